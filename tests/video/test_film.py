"""A film holds exactly the frames asked for, with their sound."""

from fractions import Fraction

import av
import numpy as np
import pytest
from rendering import RATE, number_of, numbered, save_clip
from variants import joined

from touchline.errors import TouchlineError
from touchline.video import write_film, write_video


def beeps(seconds, *times):
    """Silence, but for 50 ms of tone from each time."""
    clock = np.arange(seconds * 48_000) / 48_000
    return 0.8 * np.sin(2 * np.pi * 1000 * clock) * sum((time <= clock) & (clock < time + 0.05) for time in times)


def pictures(path):
    with av.open(path) as container:
        return [frame.to_ndarray(format="bgr24") for frame in container.decode(video=0)]


def heard(path):
    """When each beep starts."""
    with av.open(path) as container:
        frames = list(container.decode(audio=0))
    loud = np.flatnonzero(np.abs(np.hstack([frame.to_ndarray()[0] for frame in frames])) > 0.25)
    return (loud[np.diff(loud, prepend=-48_000) > 4800] / 48_000 + frames[0].time).tolist()


@pytest.mark.parametrize(
    ("name", "sound_codec"), [("a.mp4", "aac"), ("a.mkv", "libopus"), ("a.ts", "mp2"), ("a.mov", "pcm_s16le")]
)
def test_pieces_are_exact_to_the_frame_and_their_sound_is_in_step(name, sound_codec, tmp_path):
    clip = save_clip(tmp_path / name, numbered(200), sound=beeps(8, 1.0, 3.0, 6.0), sound_codec=sound_codec)
    length = write_film([(clip, 5.48, 6.4), (clip, 0.8, 1.32)], tmp_path / "film.mp4")
    assert list(map(number_of, pictures(tmp_path / "film.mp4"))) == [*range(137, 160), *range(20, 33)]
    assert length == pytest.approx(1.44)
    assert heard(tmp_path / "film.mp4") == pytest.approx([0.52, 1.12], abs=0.012)


def test_sound_stays_in_step_across_a_jump_of_the_clock(tmp_path):
    parts = [
        save_clip(
            tmp_path / f"{first}.ts",
            numbered(100, first=first),
            sound=beeps(4, 3.0),
            container_options={"output_ts_offset": clock},
        )
        for first, clock in ((0, "900"), (100, "20"))
    ]
    clip = joined(tmp_path, *parts)
    write_film([(clip, 2.0, 7.4), (clip, 6.8, 7.2)], tmp_path / "film.mp4")
    assert list(map(number_of, pictures(tmp_path / "film.mp4"))) == [*range(50, 185), *range(170, 180)]
    assert heard(tmp_path / "film.mp4") == pytest.approx([1.0, 5.0, 5.6], abs=0.012)


def test_inputs_of_other_size_rate_and_silence_make_one_film_that_browsers_play(tmp_path):
    silent = save_clip(tmp_path / "silent.mkv", numbered(25, (96, 96)))
    fast = save_clip(tmp_path / "fast.mp4", numbered(50, (384, 216)), rate=50, sound=beeps(1, 0.5))
    write_film([(silent, 0, 0.4), (fast, 0.2, 0.8)], tmp_path / "film.mp4")
    film = pictures(tmp_path / "film.mp4")
    assert [number_of(picture[:, 84:300]) for picture in film[:20]] == [number // 2 for number in range(20)]
    assert film[0][:, :80].max() < 10
    assert list(map(number_of, film[20:])) == list(range(10, 40))
    assert heard(tmp_path / "film.mp4") == pytest.approx([0.7], abs=0.012)
    with av.open(tmp_path / "film.mp4") as container:
        video, audio = (stream.cctx for stream in container.streams)
        assert (video.name, video.pix_fmt, video.width, video.height, audio.name) == (
            "h264",
            "yuv420p",
            384,
            216,
            "aac",
        )
    data = (tmp_path / "film.mp4").read_bytes()
    assert data.index(b"moov") < data.index(b"mdat")


def test_times_rounded_to_a_millisecond_still_name_their_frames(tmp_path):
    clip = save_clip(tmp_path / "a.mkv", numbered(90), rate=Fraction(30_000, 1001))
    write_film([(clip, round(37 * 1.001 / 30, 3), round(80 * 1.001 / 30, 3))], tmp_path / "film.mp4", height=54)
    film = pictures(tmp_path / "film.mp4")
    assert (list(map(number_of, film)), film[0].shape) == (list(range(37, 80)), (54, 96, 3))


def test_only_the_stretches_that_are_kept_are_decoded(tmp_path, monkeypatch):
    from touchline.video import Stretch

    decoded, frames = [], Stretch.frames
    monkeypatch.setattr(Stretch, "frames", lambda self, **how: decoded.append(self.start) or frames(self, **how))
    write_film([(save_clip(tmp_path / "a.mp4", numbered(200)), 5.5, 6.5)], tmp_path / "film.mp4")
    assert decoded == [5, 6]


def test_a_piece_stops_at_the_end_of_its_video_and_one_past_it_is_an_error(tmp_path):
    clip = save_clip(tmp_path / "a.mp4", numbered(25))
    assert write_film([(clip, 0.6, 9)], tmp_path / "film.mp4") == pytest.approx(0.4)
    before = (tmp_path / "film.mp4").read_bytes()
    with pytest.raises(TouchlineError, match="has no frames from 5"):
        write_film([(clip, 0, 1), (clip, 5, 9)], tmp_path / "film.mp4")
    assert (tmp_path / "film.mp4").read_bytes() == before
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.mp4", "film.mp4"]


def test_an_input_is_never_overwritten_even_through_a_link(tmp_path):
    clip = save_clip(tmp_path / "a.mp4", numbered(25))
    before = clip.read_bytes()
    (tmp_path / "link.mp4").hardlink_to(clip)
    for out in (clip, tmp_path / "link.mp4"):
        with pytest.raises(TouchlineError, match="one of the inputs"):
            write_film([(clip, 0, 0.5)], out)
    assert clip.read_bytes() == before


def test_written_pictures_keep_their_order_and_colours(tmp_path):
    write_video(iter(numbered(10)), tmp_path / "a.mp4", RATE)
    written = pictures(tmp_path / "a.mp4")
    assert list(map(number_of, written)) == list(range(10))
    assert written[0][54, 96].tolist() == pytest.approx((60, 140, 80), abs=4)


def test_sound_that_cannot_be_mixed_is_blamed_on_its_video_and_not_on_the_film(tmp_path):
    with av.open(save_clip(tmp_path / "a.mp4", numbered(5))) as silent, av.open(tmp_path / "desk.mkv", "w") as out:
        video = out.add_stream_from_template(silent.streams.video[0])
        audio = out.add_stream("pcm_s16le", 48_000, layout="32 channels")
        frame = av.AudioFrame.from_ndarray(np.zeros((1, 32 * 9600), np.int16), "s16", "32 channels")
        frame.sample_rate, frame.pts = 48_000, 0
        out.mux(audio.encode(frame))
        for packet in filter(lambda packet: packet.size, silent.demux()):
            packet.stream = video
            out.mux(packet)
    with pytest.raises(TouchlineError, match=r"desk\.mkv: its sound \(32 channels\) cannot be mixed"):
        write_film([(tmp_path / "desk.mkv", 0, 0.2)], tmp_path / "film.mp4")
