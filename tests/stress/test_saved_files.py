"""A file as people save it says what the clean one does. A spoilt one is taken whole, or refused in words.

STRESS_SEEDS=FROM:TO tries other seeds.
"""

from contextlib import contextmanager
from random import Random

import pytest

from engine.study.problems import InputError
from storage.definitions import read_source, write_definition_file
from storage.export.labelled import Column, write_dta, write_sav
from storage.kept.cache import Cache
from storage.opening import open_study
from storage.tables.reading import Reading
from storage.tables.sheets import read_sheets
from tests.fieldwork import make_study, records
from tests.protocols import defined, make, with_control
from tests.stress import generated, samples, saved
from tests.stress.generated import seeds
from tests.worded import refused, said, told
from ui.operations.importing import import_table
from ui.operations.importing.known_answers import import_known
from ui.operations.making import current_definition
from ui.operations.roster import import_roster, list_roster

each_layout = pytest.mark.parametrize("layout", samples.LAYOUTS.values(), ids=samples.LAYOUTS)
CHECKSUMMED = (".xlsx", ".ods")


def meaning(code, shown, value):
    if not shown.left:
        return code, shown.question, shown.stimulus, value
    return code, shown.question, *((shown.left, shown.right) if value == "left" else (shown.right, shown.left))


def answers_in(path, sample):
    table = Reading(path, sample.definition and defined(sample.definition), sample.mapping).answers()
    return sorted(meaning(row.sitting.code, row.answer.presentation, row.answer.value) for row in table.answers)


@contextmanager
def or_refused(path, study=None):
    """The refusal names the file, and leaves the study as it was."""
    before = study and study.exists() and records(study)
    try:
        yield
    except InputError as error:
        assert told(error).startswith(str(path))
        assert (study and study.exists() and records(study)) == before


def spoilt(random, folder, rows):
    rows = [list(row) for row in rows]
    for _ in range(random.choice([1, 1, 3])):
        generated.spoil_cells(random, rows)
    (path := folder / "spoilt.csv").write_bytes(generated.as_csv(random, rows))
    return path


@seeds(1)
@each_layout
def test_a_table_says_the_same_however_it_is_saved(tmp_path, layout, seed):
    random = Random(seed)
    for _ in range(8):
        sample = layout(random)
        path = saved.save(random, tmp_path, sample.rows)
        assert answers_in(path, sample) == sorted(sample.truth)
        saved.damage(random, path)
        with or_refused(path):
            found = answers_in(path, sample)
            assert found == sorted(sample.truth) if path.suffix in CHECKSUMMED else found


@seeds(1)
@each_layout
def test_a_table_with_slips_is_imported_whole_or_not_at_all(tmp_path, layout, seed):
    random = Random(seed)
    sample = layout(random)
    study = make(tmp_path, sample.definition) if sample.definition else tmp_path / "study.binquire"
    for _ in range(3):
        with or_refused(path := spoilt(random, tmp_path, sample.rows), study):
            before = len(records(study)["answer"]) if study.exists() else 0
            imported = import_table(study, path, mapping=sample.mapping)
            assert said(imported) and len(records(study)["answer"]) == before + imported.added.answers


@seeds(2)
@pytest.mark.parametrize("key", ["gold", "anchor"])
def test_known_answers_are_the_same_however_they_are_saved(tmp_path, key, seed):
    random = Random(f"{key}{seed}")
    sample = samples.known(random)
    import_known(study := make(tmp_path, sample.definition), saved.save(random, tmp_path, sample.rows), key)
    definition = current_definition(study)
    rows = definition.gold if key == "gold" else definition.anchors
    assert sorted(meaning("", row, row.answer) for row in rows) == sorted(sample.truth)
    for _ in range(3):
        with or_refused(path := spoilt(random, tmp_path, sample.rows), study):
            assert said(import_known(study, path, key))


@seeds(4)
def test_a_roster_is_the_same_however_it_is_saved(tmp_path, seed):
    random = Random(seed)
    sample = samples.roster(random)
    import_roster(study := make(tmp_path, sample.definition), saved.save(random, tmp_path, sample.rows))
    assert sorted((p.code, p.groups.get("age", ""), p.planned) for p in list_roster(study)) == sorted(sample.truth)
    for _ in range(3):
        with or_refused(path := spoilt(random, tmp_path, sample.rows), study):
            assert import_roster(study, path)
    assert b"Zebedee" not in study.read_bytes() or "Zebedee" in [person.code for person in list_roster(study)]


@seeds(3)
def test_a_workbook_is_the_same_definition_however_it_is_saved(tmp_path, seed):
    random = Random(seed)
    rules = {"options": {"forbid": [{"price": 5, "provider": "doctor"}]}}
    definition = defined([with_control(), samples.CLINICS | rules, samples.RATED][seed % 3])
    write_definition_file(definition, clean := tmp_path / "clean.xlsx")
    sheets = {s.name: [s.header, *(cells for _, cells in s.lines)] for s in read_sheets(clean, lambda _: 0)}
    for ending, write in [("xlsx", saved.write_xlsx), ("ods", saved.write_ods)] * 2:
        write(random, path := tmp_path / f"study.{ending}", {n: saved.untidy(random, r) for n, r in sheets.items()})
        assert read_source(path).definition.model_dump() == definition.model_dump()
        saved.damage(random, path)
        with or_refused(path):
            assert read_source(path).definition.model_dump() == definition.model_dump()
    for _ in range(6):
        slipped = {name: [list(row) for row in rows] for name, rows in sheets.items()}
        generated.spoil_cells(random, random.choice(list(slipped.values())))
        saved.write_xlsx(random, path := tmp_path / "slipped.xlsx", slipped)
        with or_refused(path):
            assert read_source(path).definition.questions


@seeds(1)
def test_a_damaged_kept_fit_is_the_same_or_made_anew(tmp_path, laptop, seed, capfd):
    with open_study(make_study(tmp_path)) as file:
        random, cache, remade = Random(seed), Cache.of(file), 0
    value = [random.randbytes(random.choice([10, 70_000])) for _ in range(4)]
    for _ in range(10):
        cache.get("fit", lambda _: value, None, of=(name := random.random()))
        (path,) = laptop("first").glob("backups/*/kept/*")
        saved.damage(random, path)
        found = cache.get("fit", lambda _: "anew", None, of=name)
        assert found in (value, "anew")
        remade += found == "anew"
    assert remade and capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("write", "damage"),
    [
        (write_sav, lambda content: content[:180] + b"{" + content[181:]),  # the first variable's width
        (write_dta, lambda content: content.replace(b"respondent", bytes(10)).replace(b"winner", bytes(6))),
    ],
)
def test_damage_that_the_library_does_not_survive_is_refused_in_words(tmp_path, write, damage):
    write(path := tmp_path / "table", [Column(name, "", [name[0]]) for name in ("respondent", "winner", "loser")])
    path.write_bytes(damage(path.read_bytes()))
    with refused("SPSS or Stata file cannot be read"):
        Reading(path, None)


def test_a_matrix_is_found_under_titles_and_away_from_the_corner(tmp_path):
    sample = samples.matrix(Random(0))
    rows = [["", *row, ""] for row in (["Exported on", "Monday"], *sample.rows)]
    saved.write_text(Random(0), path := tmp_path / "wins.csv", {"": rows})
    assert answers_in(path, sample) == sorted(sample.truth)
