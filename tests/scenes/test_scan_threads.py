from itertools import count, islice

import pytest

from touchline.scenes.scan_threads import BACKLOG, SPARE_TASKS, chained, mapped


@pytest.mark.parametrize("jobs", [1, 2, 5])
def test_items_come_in_the_order_of_their_tasks(jobs):
    tasks = (iter(range(start, start + 20)) for start in range(0, 400, 20))
    assert list(chained(tasks, jobs, room=3)) == list(range(400))


def test_endless_tasks_run_only_so_far_ahead_and_stop_when_closed():
    made = []

    def endless():
        for number in count():
            made.append(number)
            yield number

    items = chained((endless() for _ in count()), jobs=2, room=4)
    assert list(islice(items, 10)) == list(range(10))
    items.close()
    assert len(made) <= 10 + (2 + SPARE_TASKS) * (4 + 1)


def test_a_task_that_fails_does_so_after_its_items():
    def failing():
        yield 1
        raise KeyError

    items = chained([failing(), iter([2])], jobs=2, room=4)
    assert next(items) == 1
    with pytest.raises(KeyError):
        next(items)


def test_mapping_keeps_order_and_takes_items_only_as_it_gets_through_them():
    done, leads = [], []

    def items():
        for number in range(500):
            leads.append(number - len(done))
            yield number

    assert mapped(lambda number: done.append(number) or -number, items(), jobs=3) == [-n for n in range(500)]
    assert max(leads) <= BACKLOG
