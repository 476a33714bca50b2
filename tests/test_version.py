from importlib.metadata import version

import touchline


def test_the_version_is_that_of_the_installed_package():
    assert touchline.__version__ == version("touchline")
