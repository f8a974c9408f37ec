"""Any lines to `drive`, and the results of any few answers. STRESS_SEEDS=FROM:TO tries other seeds."""

import json
import re
from contextlib import suppress
from random import Random

import pytest

from engine.study.problems import InputError
from tests.fieldwork import sql
from tests.protocols import make
from tests.short_fits import short_fits  # noqa: F401
from tests.stress import awkward, generated
from tests.stress.generated import seeds
from tests.stress.test_generated_input import exported_answers, send
from ui.application import application
from ui.charts.blocks import Figure, Table, Text
from ui.charts.contents import topics_of
from ui.charts.drawing.canvas import Canvas
from ui.charts.drawing.colours import LIGHT
from ui.charts.person.sheet import sheet
from ui.charts.summary import summary
from ui.charts.window.figure_card import NARROWEST
from ui.charts.window.results import ResultsView
from ui.operations.asking import Asking
from ui.operations.importing import import_table
from ui.operations.one_person import read_people
from ui.operations.respondents import list_respondents, set_excluded
from ui.operations.results import read_results
from ui.report.chapters import report
from ui.report.ethics import ethics

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")
KINDS = [*awkward.KINDS, "table"]


@seeds(2)
def test_drive_in_parts_and_on_options_keeps_what_it_acknowledged_and_nothing_of_a_bad_line(tmp_path, seed):
    random, acknowledged = Random(seed), 0
    study = make(tmp_path, awkward.definition(random, KINDS[seed % 2]))
    for _ in range(3):  # a restart leaves its sitting open
        with Asking(study, seed=seed) as asking:
            for _ in range(30):
                line, before = awkward.line(random, asking.sitting), asking.sitting and asking.sitting.pending
                content = study.read_bytes()
                reply = send(asking, line)
                assert len(reply.keys() & {"ask", "end", "error"}) == 1
                if "error" in reply:
                    assert (asking.sitting and asking.sitting.pending, study.read_bytes()) == (before, content)
                acknowledged += "error" not in reply and "answer" in json.loads(line)
    assert sql(study, "SELECT count(*) FROM answer") == [(acknowledged,)] and acknowledged
    if exported_answers(study, tmp_path / "out"):
        assert import_table(study, tmp_path / "out" / "answers.csv").added.answers == 0


def nearly_empty(folder, random, kind):
    while kind == "table":
        header, *rows = generated.table(random)
        rows = [[awkward.SECRET * ("machine" not in header) + code, *rest] for code, *rest in rows]
        (folder / "table.csv").write_bytes(generated.as_csv(random, [header, *rows]))
        with suppress(InputError):
            import_table(study := folder / "table.binquire", folder / "table.csv")
            return study
    study = make(folder, awkward.definition(random, kind))
    with Asking(study, seed=0) as asking:
        for _ in range(random.choice([0, 1, 2, 3, 7, 15, 40])):
            said = awkward.message(random, asking.sitting)
            if said.get("start", {}).get("machine"):
                said["start"]["respondent"] = "program"
            send(asking, said)
    return study


def texts(block):
    if isinstance(block, Table):
        return [block.title, block.caption, *block.header, *(cell for row in block.rows for cell in row)]
    if isinstance(block, Figure):
        canvas = Canvas(block.draw, LIGHT, NARROWEST)
        drawn = [item.text() for item in canvas.scene().items() if hasattr(item, "text") and callable(item.text)]
        canvas.discard()
        return [block.title, block.caption, *drawn]
    return [block.text] if isinstance(block, Text) else []


def broken(blocks, pattern=r"\b(nan|inf|None(?! of| is|\.))\b|\{(?!0\}|name\}|x\}|n\} \{x)\w+.*?\}"):
    return [text for block in blocks for text in texts(block) if re.search(pattern, text)]


@pytest.fixture(scope="module")
def styled(qapp):
    application()


@seeds(3)
@pytest.mark.usefixtures("styled")
def test_a_few_answers_in_awkward_words_give_whole_results_and_a_report_that_names_nobody(qtbot, tmp_path, seed):
    random = Random(seed)
    study = nearly_empty(tmp_path, random, KINDS[seed % len(KINDS)])
    people = [person.code for person in list_respondents(study) if not person.machine]
    if people and random.random() < 0.3:
        set_excluded(study, people[0], f"{awkward.SECRET} was ill")
    results = read_results(study)
    qtbot.addWidget(view := ResultsView())
    for own in (results, *results.parts.values()):
        sections = [section for topic in topics_of(own) for section in topic.sections]
        assert broken([*summary(own, codes=True).blocks(), *(b for each in sections for b in each.blocks(own))]) == []
        view.show_results(own)
        for section in sections:
            view._open(section.key)
    if any(own.has_pages for own in results.fitted):
        pages = read_people(study)
        assert broken(sheet(pages.one(code, False, bytes)) for code in people[:2]) == []
    documents = report(results), ethics(results.whole_definition, "test")
    printed = [block for document in documents for chapter in document.chapters for block in chapter.blocks]
    assert broken(printed, rf"{awkward.SECRET}|\b(nan|inf)\b") == []
