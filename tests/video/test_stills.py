"""An image gives the picture that a viewer shows."""

import struct

import cv2
import numpy as np
import pytest
from rendering import numbered

from touchline.errors import TouchlineError
from touchline.video import read_still

PICTURE = numbered(1, (640, 360), first=37)[0]
SMALL = cv2.resize(PICTURE, (320, 180), interpolation=cv2.INTER_AREA)


def write(path, image, kind=None):
    path.write_bytes(cv2.imencode(kind or path.suffix, image)[1].tobytes())
    return path


@pytest.mark.parametrize(
    ("name", "image"),
    [
        ("a.jpg", PICTURE),
        ("a.webp", PICTURE),
        ("a.bmp", PICTURE),
        ("a.tif", PICTURE),
        ("alpha.png", cv2.cvtColor(PICTURE, cv2.COLOR_BGR2BGRA)),
        ("deep.png", PICTURE.astype(np.uint16) * 257),
        ("50% of %d: *.JPG", PICTURE),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_every_kind_of_image_gives_the_same_picture(name, image, tmp_path):
    assert cv2.absdiff(read_still(write(tmp_path / name, image), 320), SMALL).mean() < 2


def test_the_content_decides_the_kind_and_not_the_suffix(tmp_path):
    for kind in (".png", ".webp"):
        assert cv2.absdiff(read_still(write(tmp_path / "a.jpg", PICTURE, kind), 320), SMALL).mean() < 2
    assert cv2.absdiff(read_still(write(tmp_path / "a.png", PICTURE, ".jpg"), 320), SMALL).mean() < 2


def test_a_tiff_that_is_compressed_as_jpeg_is_not_black(tmp_path):
    how = [cv2.IMWRITE_TIFF_COMPRESSION, cv2.IMWRITE_TIFF_COMPRESSION_JPEG, cv2.IMWRITE_TIFF_ROWSPERSTRIP, 16]
    assert cv2.imwrite(tmp_path / "a.tif", PICTURE, how)
    assert cv2.absdiff(read_still(tmp_path / "a.tif", 320), SMALL).mean() < 2


@pytest.mark.parametrize("name", ["a.png", "a.webp"])
def test_an_animation_gives_its_first_picture(name, tmp_path):
    animation = cv2.Animation()
    animation.frames, animation.durations = [PICTURE, 255 - PICTURE], [100, 100]
    assert cv2.imwriteanimation(str(tmp_path / name), animation)
    assert cv2.absdiff(read_still(tmp_path / name, 320), SMALL).mean() < 2


@pytest.mark.parametrize("name", ["a.jpg", "a.png"])
def test_grey_stays_grey(name, tmp_path):
    picture = read_still(write(tmp_path / name, np.full((90, 160), 50, np.uint8)), 320)
    assert picture.shape == (180, 320, 3) and np.ptp(picture) == 0 and abs(int(picture[0, 0, 0]) - 50) <= 1


def test_a_large_untagged_jpeg_keeps_its_colours(tmp_path):
    picture = read_still(write(tmp_path / "a.jpg", numbered(1, (1920, 1080))[0]), 320)
    assert picture[90, 160].tolist() == pytest.approx((60, 140, 80), abs=2)


@pytest.mark.parametrize("orientation", range(1, 9))
def test_exif_orientation_is_obeyed_as_opencv_obeys_it(orientation, tmp_path):
    jpeg = cv2.imencode(".jpg", PICTURE)[1].tobytes()
    exif = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x0112, 3, 1, orientation, 0, 0)
    (tmp_path / "a.jpg").write_bytes(jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + jpeg[2:])
    expected = cv2.imread(tmp_path / "a.jpg")
    assert expected.shape[0] == (640 if orientation > 4 else 360)
    assert cv2.absdiff(read_still(tmp_path / "a.jpg", 640), expected).mean() < 2


@pytest.mark.parametrize(("content", "cause"), [(b"", "empty"), (b"<html>Gone</html>", "readable")])
def test_a_file_that_is_no_image_gets_its_cause(content, cause, tmp_path):
    (tmp_path / "a.jpg").write_bytes(content)
    with pytest.raises(TouchlineError, match=cause):
        read_still(tmp_path / "a.jpg", 320)
