import csv
import json
import random
from contextlib import suppress
from dataclasses import replace

import pytest

from touchline.errors import TouchlineError
from touchline.formats import text
from touchline.formats.labels import Label, StillLabel, read_labels, timelines, write_labels

CLEAN = """video,start,end,scene,transition,replay,match
clips/a.mp4,0.000,3.640,midfield,start,no,final
clips/a.mp4,3.640,1204.500,close_up,logo,yes,final
clips/b.mp4,0.000,2.000,unsure,start,unsure,final
"""
HEADER = "video,start,end,scene\n"


@pytest.fixture
def read(tmp_path):
    def read(content, name="labels.csv"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_labels(tmp_path / name)

    return read


def test_rows_are_read_with_paths_from_the_files_folder(read, tmp_path):
    assert read(CLEAN) == [
        Label(tmp_path / "clips/a.mp4", 0, 3.64, "midfield", "start", "no", "final", "confirmed"),
        Label(tmp_path / "clips/a.mp4", 3.64, 1204.5, "close_up", "logo", "yes", "final", "confirmed"),
        Label(tmp_path / "clips/b.mp4", 0, 2, "unsure", "start", "unsure", "final", "confirmed"),
    ]


SAVED_BY_PEOPLE = {
    "byte order mark and CRLF": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "semicolons and decimal commas": CLEAN.replace(",", ";").replace(".", ",").replace(",mp4", ".mp4"),
    "tabs": CLEAN.replace(",", "\t"),
    "a title and empty rows": "Labels of the final,,\n\n" + CLEAN.replace("final\n", "final\n,,,,,,\n"),
    "Excel's separator line": "sep=;\n" + CLEAN.replace(",", ";"),
    "spaces": CLEAN.replace(",", " , "),
    "empty columns": CLEAN.replace("\n", ",,\n"),
    "capitals": CLEAN.replace("video,start,end", "Video,START,End (s)").replace("close_up,logo", "Close-Up,Logo"),
    "booleans": CLEAN.replace(",no,", ",FALSE,").replace(",yes,", ",TRUE,"),
    "clock times": CLEAN.replace("1204.500", "0:20:04.5").replace("3.640", "0:03.64"),
    "thousands": CLEAN.replace("1204.500", '"1,204.50"'),
    "backslashes": CLEAN.replace("/", "\\"),
    "rounded differently": CLEAN.replace("3.640,1204", "3.635,1204"),
    "sorted otherwise": "".join(CLEAN.splitlines(keepends=True)[row] for row in (0, 2, 3, 1)),
    "two files joined": CLEAN.replace("clips/b", CLEAN.splitlines()[0] + "\nclips/b"),
}


@pytest.mark.parametrize("way", SAVED_BY_PEOPLE)
def test_a_file_as_people_save_it_reads_like_a_clean_one(read, way):
    assert read(SAVED_BY_PEOPLE[way]) == read(CLEAN)


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("a.mp4,0,5,crowd\n\na.mp4,4,9,bench", "row 4: starts at 4.000 s and overlaps row 2"),
        ("a.mp4,0,5,crowd\na.mp4,6,9,bench", "row 3: leaves a gap from 5.000 to 6.000"),
        ("a.mp4,2,5,crowd", "row 2: leaves a gap from 0.000 to 2.000"),
        ("a.mp4,0,0,crowd", "row 2: ends at 0, which is not after"),
        ("a.mp4,-1,5,crowd", "row 2: start '-1' is not a time"),
        ("a.mp4,0,nan,crowd", "row 2: end 'nan' is not a time"),
        ("a.mp4,0,1:75,crowd", "row 2: end '1:75' is not a time"),
        ("a.mp4,0,1e999,crowd", "row 2: .* limit of 48 hours"),
        ('a.mp4,0,3.5,crowd\na.mp4,3.5,"4,200",bench', "row 3: '4,200' is unclear"),
        ("a.mp4,0,5,", "row 2: has no scene"),
        ("a.mp4,0,3,5,crowd", "row 2: has more cells than the header"),
        ('a.mp4,0,5,crowd\na.mp4,5,6,"crowd\na.mp4,6,7,bench', "row 3: not CSV"),
        ("a.mp4,0,5,midfeild", "row 2: .* did you mean 'midfield'"),
        ("a.mp4,0,5,crowds", "did you mean 'crowd'"),
        ("a.mp4,0,5,Goal Aera", "did you mean 'goal_area'"),
        ("a\0.mp4,0,5,crowd", "row 2: .* is not a file's name"),
    ],
)
def test_a_faulty_row_is_refused_by_its_number(read, rows, message):
    with pytest.raises(TouchlineError, match=f"labels.csv: .*{message}"):
        read(HEADER + rows)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "is empty"),
        ("a,b\n1,2", "no header row"),
        (CLEAN.encode("utf-16"), "CSV UTF-8"),
        ("video,start,end,scene,staus\na.mp4,0,1,crowd,proposed", "did you mean 'status'"),
        ("video,start,end,scene,status\na.mp4,0,1,crowd,maybe", "row 2: status 'maybe'"),
        ("video,start,end,scene,Scene\n", "two columns are named 'scene'"),
        (HEADER.strip() + "".join(f",c{n}" for n in range(300)), "limit of 200 columns"),
    ],
)
def test_a_faulty_file_is_refused_with_the_cause(read, content, message):
    with pytest.raises(TouchlineError, match=message):
        read(content)


def test_files_past_the_limits_are_refused(read, tmp_path):
    with (tmp_path / "huge.csv").open("wb") as file:
        file.truncate(text.LARGEST_FILE + 1)
    with pytest.raises(TouchlineError, match="limit of 32 MiB"):
        read_labels(tmp_path / "huge.csv")
    with pytest.raises(TouchlineError, match="nested too deeply"):
        read("[" * 200_000, "Labels-cameras.json")
    with pytest.raises(TouchlineError, match="limit of 500,000 rows"):
        read(CLEAN + "\n" * 500_000)
    with pytest.raises(TouchlineError, match="limit of 100,000 letters"):
        read(CLEAN + "," * 100_001)


def test_a_new_name_is_the_users_class_in_its_first_spelling(read):
    labels = read(HEADER + "a.mp4,0,1,Corner kick\na.mp4,1,2,corner_kick\na.mp4,2,3,goal_area_left\na.mp4,3,4,goal")
    assert [label.scene for label in labels] == ["Corner kick", "Corner kick", "goal_area_left", "goal"]


def test_without_a_match_column_each_video_is_a_match_of_its_own(read):
    assert len({label.match for label in read(HEADER + "a/1.mp4,0,1,crowd\nb/1.mp4,0,1,crowd")}) == 2


def test_a_compilation_may_hold_several_matches_each_named_once(read):
    labels = read("video,start,end,scene,match\na.mp4,0,1,crowd,semi\na.mp4,1,2,bench,final\na.mp4,2,3,crowd,")
    assert [label.match for label in labels] == ["semi", "final", "final"]


def test_unsure_rows_make_scenes_with_no_confidence(read):
    first, second = timelines(read(CLEAN))
    assert (first.video, first.duration, [scene.replay for scene in first.scenes]) == ("a.mp4", 1204.5, [False, True])
    assert (second.scenes[0].scene, second.scenes[0].confidence, second.scenes[0].replay) == ("unsure", 0, False)


def test_writing_keeps_the_users_columns_and_paths_reach_the_same_videos(read, tmp_path):
    labels = read('video,start,end,scene,todo,notes\na.mp4,0,1,crowd,,\na.mp4,1,2,bench,,"=1+1, ""é"""')
    write_labels(tmp_path / "other/copy.csv", labels)
    with (tmp_path / "other/copy.csv").open(encoding="utf-8", newline="") as file:
        row = list(csv.DictReader(file))[1]
    assert (row["video"], row["todo"], row["notes"]) == ("../a.mp4", "", '\'=1+1, "é"')
    assert read_labels(tmp_path / "other/copy.csv") == labels


def test_a_link_to_a_video_keeps_its_name(read, tmp_path):
    (tmp_path / "a.mp4").symlink_to(tmp_path / "store/3fa9")
    labels = read(HEADER + "a.mp4,0,1,crowd")
    write_labels(tmp_path / "labels.csv", labels)
    assert [(label.name, label.video) for label in read_labels(tmp_path / "labels.csv")] == [
        ("a.mp4", tmp_path / "store/3fa9")
    ]


def test_still_labels_are_read_and_written(read, tmp_path):
    labels = read("file,scene,match,status\nstills/1.jpg,bench,final,proposed")
    assert labels == [StillLabel(tmp_path / "stills/1.jpg", "bench", "final", "proposed")]
    write_labels(tmp_path / "copy.csv", [replace(labels[0], confidence=0.5)])
    assert read_labels(tmp_path / "copy.csv")[0].confidence == 0.5


def test_folders_name_the_class_and_the_match_of_their_images(tmp_path):
    for name in ("Close up/final/1.JPG", "crowd/2.png", "crowd/._2.png", "crowd/notes.txt", "cover.jpg"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    found = [(label.file.name, label.scene, label.match) for label in read_labels(tmp_path)]
    assert found == [("1.JPG", "close_up", "final"), ("2.png", "crowd", "crowd/2.png")]


def test_a_folders_own_label_file_goes_before_its_folders_names(tmp_path):
    (tmp_path / "crowd").mkdir()
    (tmp_path / "crowd/1.jpg").touch()
    (tmp_path / "stills.csv").write_text("file,scene,status\ncrowd/1.jpg,crowd,proposed")
    assert [label.status for label in read_labels(tmp_path)] == ["proposed"]


def annotation(half, position, label, change, replay="real-time"):
    return {
        "gameTime": f"{half} - 00:00",
        "position": position,
        "label": label,
        "change_type": change,
        "replay": replay,
    }


CAMERAS = json.dumps(
    {
        "annotations": [
            annotation(1, "9000", "Close-up side staff", "smooth", "replay"),
            annotation(1, "4500", "Main camera left", "logo"),
            annotation(1, "9000", "Public", "abrupt"),
            annotation(1, "12000", "I don't know", ""),
            annotation(2, "3000", "Main camera center", "abrupt"),
        ]
    }
)


def test_a_soccernet_annotation_describes_the_shot_that_ends_at_it(read):
    found = [
        (row.start, row.end, row.scene, row.transition, row.replay) for row in read(CAMERAS, "Labels-cameras.json")
    ]
    assert found == [
        (0, 4.5, "goal_area", "start", "no"),
        (4.5, 9, "bench", "logo", "yes"),
        (9, 12, "other", "dissolve", "no"),
        (0, 3, "midfield", "start", "no"),
    ]


def test_soccernet_halves_take_the_sharpest_video_beside_them(read, tmp_path):
    (tmp_path / "1_224p.mkv").touch()
    (tmp_path / "1_720p.mkv").touch()
    names = [timeline.video for timeline in timelines(read(CAMERAS, "Labels-cameras.json"))]
    assert names == ["1_720p.mkv", f"{tmp_path.name}-2.mkv"]


@pytest.mark.parametrize(("content", "name"), [(CLEAN, "labels.csv"), (CAMERAS, "Labels-cameras.json")])
def test_a_mangled_file_gives_rows_that_tile_or_one_of_our_errors(read, content, name):
    chance = random.Random(0)
    pieces = [*'",;\t\n\r\0.:-\\/{}[]e9 é', "", "null", "1e400", "nan", "9" * 5000, "..", "true", "\ud800", "٣"]
    read_whole = 0
    for _ in range(600):
        mangled = content
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(mangled))
            mangled = mangled[:at] + chance.choice(pieces) + mangled[at + chance.choice((0, 1, 5)) :]
        with suppress(TouchlineError):
            for timeline in timelines(read(mangled.encode(errors="surrogatepass"), name)):
                assert [scene.start for scene in timeline.scenes] == [0, *(scene.end for scene in timeline.scenes[:-1])]
                assert all(scene.duration > 0 for scene in timeline.scenes)
            read_whole += 1
    assert 0 < read_whole < 600
