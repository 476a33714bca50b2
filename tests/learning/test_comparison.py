import zlib

import numpy as np
import pytest
from sklearn.neighbors import KNeighborsClassifier

import touchline
from touchline import TouchlineError
from touchline.learning.comparison import interval
from touchline.learning.learners import named_learners


def test_a_feature_that_tells_the_classes_apart_beats_noise(sorted_images):
    @touchline.feature
    def noise(glance):
        return zlib.crc32(glance.picture.tobytes())

    learners = {"ours": "type2", "nearest": KNeighborsClassifier(3)}
    trials = touchline.compare(sorted_images, features=["noise", "pitch"], learners=learners, jobs=1).trials
    assert [(each.features, each.learner) for each in trials] == [
        (features, learner) for features in ("noise", "pitch") for learner in learners
    ]
    assert {each.score.count for each in trials} == {24}
    assert trials[0].score.accuracy < 0.8
    for trial in trials[2:]:
        assert trial.score.accuracy == 1
        assert 0 < trial.interval[0] <= trial.difference == pytest.approx(1 - trials[0].score.accuracy)
    assert [each.rules is None for each in trials[2:]] == [False, True]


def test_the_command_takes_a_scikit_learn_classifier_that_cannot_take_missing_motion(run, matches):
    words = ("--learner", "sklearn.dummy.DummyClassifier", "--learner", "sklearn.svm.SVC(C=3)", "--folds", 2)
    _, dummy, svm, *notes = run("compare", matches / "labels.csv", *words).stdout.splitlines()
    assert float(dummy.split()[2]) <= 0.5 < 0.9 < float(svm.split()[2])
    assert "too narrow to trust" in notes[-1]


def test_the_interval_is_that_of_the_matches_and_not_of_their_frames():
    gains = np.random.default_rng(1).normal(0.1, 0.2, 200)
    error = 1.96 * gains.std() / np.sqrt(200)
    found = interval(np.repeat(gains, 50), np.repeat(np.arange(200).astype(str), 50))
    assert found == pytest.approx((gains.mean() - error, gains.mean() + error), abs=0.003)


@pytest.mark.parametrize(
    "text", ["type3", "os.getcwd()", "sklearn.svm.SVR", "sklearn.svm.SVC(C=len('a'))", "sklearn.svm.SVC(c=1)", "a b"]
)
def test_what_is_no_classifier_is_refused(text):
    with pytest.raises(TouchlineError, match="the learner"):
        named_learners([text])


def test_one_match_is_too_few(relabelled):
    with pytest.raises(TouchlineError, match="one match"):
        touchline.compare(relabelled((",dawn", ",noon"), (",dusk", ",noon")), jobs=1)
