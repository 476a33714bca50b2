"""SMPTE timecode, counted in whole frames so that it stays exact."""

import re
from dataclasses import dataclass
from fractions import Fraction

TIMECODE = re.compile(r"(\d\d?)[:;.](\d\d)[:;.](\d\d)([:;.,])(\d{2,3})", re.ASCII)
DROP_RATES = (Fraction(30000, 1001), Fraction(60000, 1001))
RATE_ROUNDING = Fraction(1, 1000)  # Frames a second. Some files declare 2997/100.


@dataclass(frozen=True)
class Timebase:
    """A way to number frames. Drop-frame keeps to the clock by skipping numbers in nine minutes out of ten."""

    rate: Fraction
    drop: bool = False

    @property
    def nominal(self) -> int:
        """Frame numbers in a second of timecode."""
        return max(round(self.rate), 1)

    @property
    def skipped(self) -> int:
        """Frame numbers left out of a minute: 2 at 29.97 frames a second, 4 at 59.94."""
        return self.nominal // 15 if self.drop else 0

    @property
    def day(self) -> int:
        """Frames until the timecode starts again."""
        return self.count(24, 0, 0, 0)

    def frames(self, seconds: float) -> int:
        return round(Fraction(float(seconds)) * self.rate)

    def count(self, hours: int, minutes: int, seconds: int, frames: int) -> int:
        minutes += 60 * hours
        return (60 * minutes + seconds) * self.nominal + frames - self.skipped * (minutes - minutes // 10)

    def timecode(self, frame: int) -> str:
        tens, rest = divmod(frame % self.day, self.count(0, 10, 0, 0))
        short_minutes = max(rest - self.skipped, 0) // (60 * self.nominal - self.skipped)
        number = frame % self.day + self.skipped * (9 * tens + short_minutes)
        seconds, frames = divmod(number, self.nominal)
        return f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}{';' if self.drop else ':'}{frames:02}"


def timebase_of(rate: Fraction, timecode: str | None) -> tuple[Timebase, int]:
    """A video's timebase and the number of its first frame. With no timecode it starts at 0, drop-frame if it can."""
    drop_rate = next((known for known in DROP_RATES if abs(rate - known) < RATE_ROUNDING), None)
    parts = TIMECODE.fullmatch(timecode or "")
    timebase = Timebase(drop_rate or rate, drop=drop_rate is not None and (parts is None or parts[4] != ":"))
    return timebase, timebase.count(*map(int, parts.group(1, 2, 3, 5))) if parts else 0
