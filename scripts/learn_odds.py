"""Recount the shipped odds of one shot after another: learn_odds.py LABELS... (whole matches)."""

import sys

from fuzzyrules import yamlfile
from touchline.formats.labels import read_labels, timelines
from touchline.learning.odds import learn_odds
from touchline.scenes.sequence import ODDS

HEADING = (
    "# Counted by scripts/learn_odds.py on matches that people labelled for SoccerNet-v2 (Deliège et al., 2021).\n"
)

if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    odds = learn_odds(timeline for path in sys.argv[1:] for timeline in timelines(read_labels(path)))
    ODDS.write_text(HEADING + yamlfile.dumps(odds), encoding="utf-8")
