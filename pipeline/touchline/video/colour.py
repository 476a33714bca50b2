"""Y'CbCr of any matrix, range and transfer -> 8-bit BGR as a standard screen shows it."""

from functools import cache

import cv2
import numpy as np
from av.video.reformatter import ColorTrc
from numpy.typing import NDArray

# Luma's weights for red and blue, by the matrix's code in ITU-T H.273.
BT709, BT601, BT2020 = 1, 6, 9
LUMA_WEIGHTS = {BT709: (0.2126, 0.0722), 5: (0.299, 0.114), BT601: (0.299, 0.114), BT2020: (0.2627, 0.0593)}
SD_LINES, SD_COLUMNS = 576, 1024  # Players take untagged video up to this size for BT.601, and larger for BT.709.
HIGH_DYNAMIC_RANGE = (ColorTrc.SMPTE2084, ColorTrc.ARIB_STD_B67)

WHITE_NITS = 203.0  # HDR's reference white (ITU-R BT.2408).
HLG_PEAK_NITS, HLG_GAMMA = 1000.0, 1.2  # The nominal HLG screen (ITU-R BT.2100).
KNEE = 0.75  # Light above this share of white is compressed; below it nothing changes.
SCREEN_GAMMA = 2.4  # ITU-R BT.1886.
SIGNAL_LEVELS, LIGHT_LEVELS = 4095, 32768  # Steps in the look-up tables: too fine to show in 8 bits.
BT2020_TO_BT709 = np.array(  # Linear light, in BGR order (ITU-R BT.2407).
    [[1.1187, -0.1006, -0.0182], [-0.0083, 1.1329, -0.1246], [-0.0728, -0.5876, 1.6605]]
)


def matrix_of(tag: int, width: int, height: int) -> int:
    """The matrix that a frame is tagged with, or else the one that is usual at its size."""
    if tag in LUMA_WEIGHTS:
        return tag
    return BT601 if min(width, height) <= SD_LINES and max(width, height) <= SD_COLUMNS else BT709


def to_bgr(ycbcr: NDArray, bits: int, matrix: int, full_range: bool, transfer: int) -> NDArray:
    """Convert (height, width, 3) samples of `bits` bits each."""
    weights = _weights(matrix, full_range, bits)
    if transfer in HIGH_DYNAMIC_RANGE:
        return _tone_map(cv2.transform(ycbcr.astype(np.uint16), weights * SIGNAL_LEVELS / 255), transfer)
    if bits == 8:
        return cv2.transform(ycbcr, weights)
    return np.minimum(cv2.transform(ycbcr, weights), 255).astype(np.uint8)


@cache
def _weights(matrix: int, full_range: bool, bits: int) -> NDArray:
    """The affine map from samples to BGR in 0..255."""
    red, blue = LUMA_WEIGHTS[matrix]
    green = 1 - red - blue
    unit = 2 ** (bits - 8)
    black, luma_span, chroma_span = (0, 255, 255) if full_range else (16, 219, 224)
    linear = np.array(
        [
            [1, 2 * (1 - blue), 0],
            [1, -2 * blue * (1 - blue) / green, -2 * red * (1 - red) / green],
            [1, 0, 2 * (1 - red)],
        ]
    ) * (255 / np.array([luma_span, chroma_span, chroma_span]))
    return np.column_stack([linear / unit, -linear @ [black, 128, 128]])


def _pq_nits(signal: NDArray) -> NDArray:
    """The PQ transfer function of ITU-R BT.2100, table 4."""
    root = signal ** (1 / 78.84375)
    return 10_000 * (np.maximum(root - 0.8359375, 0) / (18.8515625 - 18.6875 * root)) ** (1 / 0.1593017578125)


def _hlg_scene_light(signal: NDArray) -> NDArray:
    """The inverse of HLG's camera curve in ITU-R BT.2100, table 5."""
    return np.where(signal <= 0.5, signal**2 / 3, (np.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12)


@cache
def _light_table(transfer: int) -> NDArray:
    """Linear light for each level of the signal, where 1 is reference white."""
    signal = np.linspace(0, 1, SIGNAL_LEVELS + 1)
    nits = _pq_nits(signal) if transfer == ColorTrc.SMPTE2084 else HLG_PEAK_NITS * _hlg_scene_light(signal)
    return (nits / WHITE_NITS).astype(np.float32)


@cache
def _screen_table() -> NDArray:
    """The 8-bit value for each level of linear light, up to twice white."""
    light = np.arange(2 * LIGHT_LEVELS) / LIGHT_LEVELS
    light = np.minimum(light, KNEE) + (1 - KNEE) * np.tanh(np.maximum(light - KNEE, 0) / (1 - KNEE))
    return np.rint(255 * light ** (1 / SCREEN_GAMMA)).astype(np.uint8)


def _tone_map(signal: NDArray, transfer: int) -> NDArray:
    light = _light_table(transfer).take(signal, mode="clip")
    if transfer == ColorTrc.ARIB_STD_B67:  # An HLG screen adds a gamma that follows luminance.
        red, blue = LUMA_WEIGHTS[BT2020]
        luminance = cv2.transform(light, np.array([[blue, 1 - red - blue, red]]) * WHITE_NITS / HLG_PEAK_NITS)
        light *= cv2.merge([luminance ** (HLG_GAMMA - 1)] * 3)
    levels = cv2.transform(light, BT2020_TO_BT709 * LIGHT_LEVELS)
    return _screen_table().take(levels.astype(np.intp), mode="clip")
