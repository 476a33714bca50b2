"""Single-threaded decoders, lent to whichever thread needs one. FFmpeg decodes with the GIL released."""

from contextlib import suppress
from dataclasses import dataclass
from threading import Lock
from typing import NamedTuple

import av
from av.video.codeccontext import VideoCodecContext

from touchline.video.container import MAX_PIXELS

PAUSED_PIXELS = 6_000_000  # Decoders left waiting after a keyframe, times their picture size: six at 720p, one at 4K.
MAX_PAUSED = 6


class Setup(NamedTuple):
    """What a decoder must have been told before it can start at a given keyframe."""

    extradata: bytes | None
    parameter_sets: bytes = b""  # Those that came in the stream since.
    rough: bool = False  # Without the loop filter.


@dataclass
class Decoder:
    context: VideoCodecContext
    setup: Setup
    paused_in: object = None  # Names the stretch whose keyframe it has decoded, and nothing since.


class Decoders:
    """The decoders of one stream."""

    def __init__(self, model: VideoCodecContext) -> None:
        self._codec = model.name
        # Codecs with no header of their own (raw video, many in AVI) learn these from the container.
        self._traits = {name: getattr(model, name) for name in ("width", "height", "bits_per_coded_sample")}
        self._traits |= {name: getattr(model, name) for name in ("colorspace", "color_range", "color_trc")}
        self._traits |= {name: value for name in ("pix_fmt", "codec_tag") if (value := getattr(model, name))}
        self._traits["reorder_depth"] = model.reorder_depth
        self._room = min(max(PAUSED_PIXELS // (model.width * model.height), 1), MAX_PAUSED)
        self._idle: list[Decoder] = []  # The longest idle first.
        self._lock = Lock()

    def resume(self, token: object) -> Decoder | None:
        """The decoder that was paused under `token`, unless it has been lent out since."""
        with self._lock:
            return self._take([decoder for decoder in self._idle if decoder.paused_in is token])

    def borrow(self, setup: Setup) -> Decoder:
        """A decoder with no frame in it."""
        with self._lock:
            fitting = [decoder for decoder in self._idle if decoder.setup == setup]
            decoder = self._take([decoder for decoder in fitting if decoder.paused_in is None])
            if decoder is None and len(self._idle) >= self._room:
                decoder = self._take(fitting or self._idle)
        if decoder is None or decoder.setup != setup:
            return self._create(setup)
        decoder.context.flush_buffers()
        return decoder

    def give_back(self, decoder: Decoder, paused_in: object = None) -> None:
        decoder.paused_in = paused_in
        with self._lock:
            self._idle.append(decoder)

    def _take(self, candidates: list[Decoder]) -> Decoder | None:
        if not candidates:
            return None
        self._idle = [decoder for decoder in self._idle if decoder is not candidates[0]]
        return candidates[0]

    def _create(self, setup: Setup) -> Decoder:
        context = av.CodecContext.create(self._codec, "r")
        assert isinstance(context, VideoCodecContext)
        for name, value in self._traits.items():
            setattr(context, name, value)
        context.extradata, context.thread_count = setup.extradata, 1
        context.options = {"max_pixels": str(MAX_PIXELS), "skip_loop_filter": "all" if setup.rough else "default"}
        if setup.parameter_sets:
            with suppress(av.FFmpegError):  # It takes them in, then complains that no picture came with them.
                context.decode(av.Packet(setup.parameter_sets))
        return Decoder(context, setup)
