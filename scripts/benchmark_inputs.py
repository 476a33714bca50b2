"""The files that benchmark.py times on. Each is built on first use and kept."""

import csv
import subprocess
import sys
from pathlib import Path

import av

REELS = {
    "default": [],
    "other": ["--seed", "1"],
    "third": ["--seed", "2"],
    "gop0": ["--gop", "0", "--seconds", "120", "--seed", "1"],
    "1080p": ["--height", "1080", "--seconds", "60"],
    "224p": ["--height", "224", "--seconds", "60", "--seed", "2"],
}


class Inputs:
    def __init__(self, shared: Path, folder: Path) -> None:
        self.shared, self.folder = shared.resolve(), folder.resolve()
        self.footage = self.shared / "footage"
        self.drafts = self.folder / "unfinished"  # So that an interrupted build is never taken for an input.
        self.drafts.mkdir(parents=True, exist_ok=True)

    def reel(self, name: str = "default") -> Path:
        def build(out: Path) -> None:
            subprocess.run([sys.executable, "-B", self.shared / "reel.py", out, *REELS[name]], check=True)
            out.with_suffix(".csv").replace(self.folder / f"{name}.csv")

        return self._kept(f"{name}.mp4", build)

    def looped(self, seconds: float) -> Path:
        """The default reel's packets over and over, up to the first keyframe after `seconds`."""

        def build(out: Path) -> None:
            with av.open(out, "w") as target:
                stream, offset = None, 0
                while True:
                    with av.open(self.reel()) as source:
                        original = source.streams.video[0]
                        stream = stream or target.add_stream_from_template(original)
                        for packet in filter(lambda packet: packet.size, source.demux(original)):
                            packet.pts, packet.dts = packet.pts + offset, packet.dts + offset
                            if packet.is_keyframe and packet.pts * packet.time_base >= seconds:
                                return
                            packet.stream = stream
                            target.mux(packet)
                        offset += original.duration

        return self._kept(f"{seconds:.0f}s.mp4", build)

    def hevc(self) -> Path:
        """The default reel's first minute."""

        def build(out: Path) -> None:
            options = {"preset": "superfast", "x265-params": "keyint=50:min-keyint=50:scenecut=0:log-level=error"}
            with av.open(self.looped(60)) as source, av.open(out, "w") as target:
                stream = target.add_stream("libx265", 25, options, width=1280, height=720, bit_rate=2_000_000)
                for frame in source.decode(video=0):
                    frame.pict_type = 0
                    target.mux(stream.encode(frame))
                target.mux(stream.encode())

        return self._kept("hevc.mp4", build)

    def labels(self, clips: int) -> Path:
        """The labels of so many clips, spread over the footage."""

        def build(out: Path) -> None:
            with (self.footage / "videos.csv").open(encoding="utf-8", newline="") as file:
                rows = list(csv.DictReader(file))
            videos = sorted({row["video"] for row in rows})
            chosen = videos[:: len(videos) // clips][:clips]
            with out.open("w", encoding="utf-8", newline="") as file:
                writer = csv.DictWriter(file, rows[0])
                writer.writeheader()
                writer.writerows(row | {"video": self.footage / row["video"]} for row in rows if row["video"] in chosen)

        return self._kept(f"{clips}-clips.csv", build)

    def _kept(self, name: str, build) -> Path:
        path = self.folder / name
        if not path.exists():
            print(f"building {path}", file=sys.stderr)
            build(self.drafts / name)
            (self.drafts / name).replace(path)
        return path


def duration(video: Path) -> float:
    with av.open(video) as container:
        return container.duration / av.time_base
