"""Many videos at once, on local processes or a Dask cluster, with results that a later run builds on."""

from touchline.batch.run import Listener, run
from touchline.batch.work import Settings

__all__ = ["Listener", "Settings", "run"]
