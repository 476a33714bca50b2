"""Make docs/report.png from the sample video. Needs Chromium on PATH."""

import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2
import numpy as np
from playwright.sync_api import sync_playwright

import touchline

ROOT = Path(__file__).parents[1]
WINDOW = {"width": 1100, "height": 860}
MOMENT = 10  # Seconds: the attack.
COLOUR_STEP = 4  # Fewer shades make a smaller file, and do not show.


def main() -> None:
    chromium = shutil.which("chromium") or sys.exit("needs chromium on PATH")
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        report = Path(folder) / "sample.html"
        touchline.summarize(ROOT / "videos" / "sample.mp4").save(report)
        page = playwright.chromium.launch(executable_path=chromium).new_page(viewport=WINDOW)
        page.goto(f"{report.as_uri()}#t={MOMENT}")
        page.wait_for_function(f"() => video.currentTime >= {MOMENT} && !video.seeking")
        page.evaluate("video.controls = false")  # They would show a spinner.
        picture = cv2.imdecode(np.frombuffer(page.screenshot(), np.uint8), cv2.IMREAD_COLOR)
    cv2.imwrite(str(ROOT / "docs" / "report.png"), picture | (COLOUR_STEP - 1), [cv2.IMWRITE_PNG_COMPRESSION, 9])


if __name__ == "__main__":
    main()
