"""What a batch shows: summaries on stdout in the order of the inputs, and errors and one progress bar on stderr."""

import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, nullcontext
from typing import TYPE_CHECKING

import click

from touchline.errors import TouchlineError
from touchline.formats.text import one_line

if TYPE_CHECKING:
    from tqdm import tqdm

BAR = "{desc} {percentage:3.0f}%|{bar}| {elapsed} gone, {remaining} left"


class Console:
    def __init__(self) -> None:
        self.watching = sys.stderr.isatty()
        self.failures = 0
        self._names: Sequence[str] = ()
        self._summaries: dict[int, str | None] = {}  # Of videos that finished before their turn.
        self._turn = 0
        self._bar: tqdm | None = None
        self._sizes: dict[int, int] = {}
        self._left: dict[int, int] = {}  # Bytes of each unfinished video that the bar has not counted yet.

    def found(self, names: Sequence[str]) -> None:
        self._names = names

    def started(self, sizes: dict[int, int]) -> None:
        self._sizes, self._left = sizes, dict(sizes)
        if self.watching:
            from tqdm import tqdm  # Slow to import, and of no use in a pipe.

            # With no smoothing the time left follows the whole run, not the last video.
            self._bar = tqdm(desc=self._count(), total=sum(sizes.values()), bar_format=BAR, leave=False, smoothing=0)

    def advanced(self, number: int, share: float) -> None:
        if self._bar and number in self._left:
            step = min(round(share * self._sizes[number]), self._left[number])
            self._left[number] -= step
            self._bar.update(step)

    def finished(self, number: int, summary: str | None) -> None:
        self.advanced(number, 1.0)
        self._left.pop(number, None)
        if self._bar:
            self._bar.set_description_str(self._count(), refresh=False)
        self._summaries[number] = summary
        while self._turn in self._summaries:
            self._show(self._turn)
            self._turn += 1

    def failed(self, error: TouchlineError) -> None:
        self.failures += 1
        self.note(f"Error: {error}")

    def note(self, text: str) -> None:
        self._print(one_line(text), err=True)

    def close(self) -> None:
        """Take the bar away, and print what an interruption left waiting."""
        if self._bar:
            self._bar.close()
            self._bar = None
        for number in sorted(self._summaries):
            self._show(number)

    def _count(self) -> str:
        return f"{len(self._sizes) - len(self._left)}/{len(self._sizes)} videos"

    def _show(self, number: int) -> None:
        if (summary := self._summaries.pop(number)) is not None:
            text = "\n".join(map(one_line, summary.splitlines()))
            self._print(f"{one_line(self._names[number])}\n{text}\n" if len(self._names) > 1 else text)

    def _print(self, text: str, err: bool = False) -> None:
        with self._bar.external_write_mode() if self._bar else nullcontext():
            click.echo(text, err=err)


@contextmanager
def reporting() -> Iterator[Console]:
    """The console of a command with several inputs, which exits with 1 if any failed. A kill is taken as Ctrl-C."""
    on_kill = signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that no draft or worker is left behind.
    try:
        with closing(Console()) as console:
            yield console
    finally:
        signal.signal(signal.SIGTERM, on_kill)
    if console.failures:
        raise SystemExit(1)
