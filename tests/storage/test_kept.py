"""What is kept on the laptop: when it is used, when it goes, and that it is never needed."""

import io
import os
import pickle
import shutil
import threading

import numpy as np
import pytest

from storage.file import sittings
from storage.kept import cache, digests, entries
from storage.opening import open_study
from tests.fieldwork import copy_of, files_holding, in_child, limit_files, make_study, needs_fork, seat
from ui.operations.locking import set_passphrase
from ui.operations.merging import merge_studies
from ui.operations.respondents import set_excluded, withdraw

VALUE = "Mx-secret" * 30_000  # several pages


@pytest.fixture
def study(tmp_path):
    path = make_study(tmp_path)
    for code in ("ann", "bo"):
        seat(path, code)
    return path


def cache_of(path):
    with open_study(path) as file:
        return cache.Cache.of(file)


def get(path, value="anew", **options):
    return cache_of(path).get("fit", lambda _: value, None, **options)


def kept(laptop, name="first"):
    return list(laptop(name).glob("backups/*/kept/*"))


def test_it_is_made_once_for_the_same_answers_and_question(study):
    assert [get(study, VALUE), get(study)] == [VALUE, VALUE]
    with open_study(study, to_write=True) as file:
        sittings.add_event(file, None, "declined", {})
    assert (get(study), cache_of(study).outdated("fit")) == (VALUE, None)
    seat(study, "cy")
    assert [cache_of(study).outdated("fit"), get(study), get(study, "other", of=1)] == [VALUE, "anew", "other"]


def test_arrays_come_back_exactly(study):
    draws = np.random.default_rng(0).normal(size=(300, 200))
    get(study, arrays := [draws, draws.T, draws[::2, ::3], draws > 0, np.zeros((0, 3)), draws[0, 0]])
    assert all(np.array_equal(*pair) for pair in zip(get(study), arrays, strict=True))


def test_another_program_makes_it_anew(study, tmp_path, monkeypatch):
    (source := tmp_path / "engine").mkdir()
    monkeypatch.setattr(digests, "ROOT", tmp_path)
    monkeypatch.setattr(digests, "of_program", digests.of_program.__wrapped__)
    (source / "priors.py").write_text("SD = 1")
    assert [get(study, VALUE), get(study)] == [VALUE, VALUE]
    (source / "priors.py").write_text("SD = 2")
    assert (cache_of(study).outdated("fit"), get(study)) == (None, "anew")


def test_it_changes_no_study_and_is_unreadable_even_without_a_passphrase(study, tmp_path, laptop):
    before = study.read_bytes()
    get(study, VALUE)
    assert (study.read_bytes(), files_holding("Mx-secret", tmp_path, laptop("first"))) == (before, [])
    assert os.name != "posix" or [path.stat().st_mode & 0o077 for path in kept(laptop)] == [0]


def by_merge(study, laptop):
    laptop("second")
    withdraw(other := copy_of(study, "other"), "bo")
    laptop("first")
    merge_studies(study, [other])


REMOVALS = {
    "withdrawal": lambda study, _: withdraw(study, "bo"),
    "merge": by_merge,
    "from another copy": lambda study, _: withdraw(copy_of(study, "other"), "bo"),
    "passphrase": lambda study, _: set_passphrase(study, "correct horse"),
}


@pytest.mark.parametrize("remove", REMOVALS.values(), ids=REMOVALS)
def test_it_goes_with_a_withdrawal_or_a_passphrase(study, laptop, remove):
    get(study, VALUE)
    remove(study, laptop)
    assert kept(laptop) == []


@pytest.mark.parametrize("remove", REMOVALS.values(), ids=REMOVALS)
def test_a_fit_that_was_under_way_then_is_not_kept(study, laptop, remove):
    assert cache_of(study).get("fit", lambda _: (remove(study, laptop), VALUE)[1], None) == VALUE
    assert kept(laptop) == []


def test_a_locked_study_keeps_it_until_the_passphrase_changes(study, laptop):
    set_passphrase(study, "correct horse")
    assert [get(study, VALUE), get(study)] == [VALUE, VALUE]
    content = (place := kept(laptop)[0]).read_bytes()
    set_passphrase(study, "battery staple")
    assert kept(laptop) == []
    place.write_bytes(content)
    assert get(study) == "anew"


def test_an_exclusion_hides_it(study):
    get(study, VALUE)
    set_excluded(study, "bo", "asleep")
    assert cache_of(study).outdated("fit") is None


def test_one_from_another_laptop_is_never_read(study, laptop):
    get(study, VALUE)
    shutil.copytree(laptop("first") / "backups", laptop("second") / "backups")
    assert (len(kept(laptop, "second")), get(study)) == (1, "anew")


class Calls:
    def __init__(self, *call):
        self.call = call

    def __reduce__(self):
        return self.call


def test_it_can_call_nothing(study, tmp_path):
    get(study, Calls(os.mkdir, (str(tmp_path / "made"),)))
    assert (get(study), (tmp_path / "made").exists()) == ("anew", False)
    for module, name in (("engine.arrays", "np.load"), ("engine.arrays", "numbered"), ("engine.messages", "Any")):
        with pytest.raises(pickle.UnpicklingError):
            entries._Reader(io.BytesIO()).find_class(module, name)


PAGE = 65536


@pytest.mark.parametrize(
    "damage",
    [
        lambda _: b"",
        lambda content: content[: len(content) // 2],
        lambda content: content[:-PAGE] + bytes(PAGE),
        lambda content: content[:-999] + bytes([content[-999] ^ 1]) + content[-998:],
    ],
)
def test_a_damaged_one_is_made_anew(study, laptop, damage, capfd):
    get(study, VALUE)
    (place := kept(laptop)[0]).write_bytes(damage(place.read_bytes()))
    assert [get(study), get(study, "again"), *capfd.readouterr()] == ["anew", "anew", "", ""]


def test_nothing_fails_where_it_cannot_be_kept(study, laptop):
    known = cache_of(study)
    for name in ("locks", "backups"):
        shutil.rmtree(folder := laptop("first") / name)
        folder.touch()
    assert [known.get("fit", lambda _, n=n: n, None) for n in (1, 2)] == [1, 2]


@needs_fork
def test_a_full_disk_leaves_nothing_behind(study, laptop):
    def work(tell):
        limit_files(3 * PAGE, fatal=False)
        tell(get(study, VALUE) == VALUE)

    assert (in_child(work), kept(laptop)) == ((False, [True]), [])


def test_its_size_is_bounded(study, laptop, monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES", 4 * len(VALUE))
    monkeypatch.setattr(entries, "MOST_BYTES", 2 * len(VALUE))
    for name, value in {"a": VALUE, "b": VALUE, "c": VALUE, "d": VALUE, "e": 3 * VALUE}.items():
        cache_of(study).get(name, lambda _, value=value: value, None)
    assert sorted(path.name[-1] for path in kept(laptop)) == ["c", "d"]


def test_whoever_comes_second_waits_for_the_first_and_may_cancel(study):
    known, begun, waited = cache_of(study), threading.Event(), threading.Event()

    def slowly(tell):
        tell(0.4)
        begun.set()
        waited.wait(30)
        return VALUE

    def cancel(share):
        raise KeyboardInterrupt(share)

    (first := threading.Thread(target=known.get, args=("fit", slowly, None))).start()
    begun.wait(30)
    with pytest.raises(KeyboardInterrupt, match=r"0\.4"):
        known.get("fit", lambda _: "anew", cancel)
    assert known.get("fit", lambda _: "anew", lambda _: waited.set()) == VALUE
    first.join()
