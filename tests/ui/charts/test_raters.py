from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsSimpleTextItem

from engine.analysis.raters.findings import rater_findings
from resources import RESOURCES
from tests import example_results as studies
from tests.rated import graded, said, study_of, with_machine
from tests.ui.charts.test_summary import everything
from ui.charts.blocks import Table, Text
from ui.charts.contents import SECTIONS
from ui.charts.drawing.canvas import Canvas
from ui.charts.drawing.colours import LIGHT
from ui.charts.raters import agreement, machines
from ui.charts.raters.findings import RaterView
from ui.charts.summary import summary
from ui.i18n.wording import english
from ui.report.chapters import report
from ui.report.flow import stages


def offered(results):
    return {section.key: blocks for section in SECTIONS if (blocks := section.blocks(results))}


def cells(blocks):
    return " ".join(cell for block in blocks if isinstance(block, Table) for row in block.rows for cell in row)


def test_a_study_of_grades_has_scores_and_rater_effects():
    results = studies.graded_essays()
    assert {"scores", "verdicts", "agreement", "generalizability", "raters"} <= offered(results).keys()
    assert not {"labels", "machines"} & offered(results).keys()
    told = summary(results)
    assert told.sure[-1] == "This rests on 84 answers from 3 respondents."
    best = max(results.posterior.raters.facets[0].fair_scores, key=lambda score: score.mean)
    assert told.answer.startswith(f"“x ({best.stimulus})” (adjusted grade {best.mean:.1f})")
    assert "grades harshly" in told.also[-1] and "Alpha is 0 for chance" in told.sure[1]
    assert stages(results)[1].title == "3 respondents analysed"


def test_labels_lead_the_findings_and_machines_follow():
    told, labels = summary(studies.labels_and_machines()), studies.labels_and_machines().posterior.labels
    cats = sum(label.settled and label.label == "cat" for label in labels)
    assert "of 30 labels are settled" in told.answer and f"{cats} as “cat”" in told.answer
    assert "Of the 30 with a gold answer" in told.sure[0] and "% (95% interval " in told.sure[0]
    assert "The machine “big” agrees with people" in told.also[-1]
    assert "Fallback alone: the people's vote" in cells(offered(studies.labels_and_machines())["machines"])


def test_the_window_names_raters_and_the_report_does_not():
    for results, key in ((studies.graded_essays(), "raters"), (studies.labels_and_machines(), "labels")):
        assert "r01" in cells(offered(results)[key])
        printed = cells(block for chapter in report(results).chapters for block in chapter.blocks)
        assert "Rater 2" in printed
        assert "r01" not in printed


def test_the_chart_of_severity_names_raters_in_the_window_alone():
    def names(blocks):
        (chart,) = (block for block in blocks if getattr(block, "title", "") == "Harsh and lenient raters")
        return " ".join(row.name for row in chart.draw.keywords["rows"])

    results = studies.graded_essays()
    assert "r01" in names(offered(results)["raters"])
    assert "r01" not in names(block for chapter in report(results).chapters for block in chapter.blocks)


def test_a_harsh_rater_is_told_in_points_and_named_in_the_window_alone():
    rng = np.random.default_rng(0)
    table = graded(rng, rng.normal(0, 1.5, (60, 1)) - np.array([0, 2.5, 0, 0, 0]))
    results = studies.rated(study_of("grade", table.tolist()))
    offset, gap = results.posterior.raters.facets[0].offsets["r01"], table[:, 1].mean() - table.mean()
    assert offset.lower < gap < offset.upper < 0 and offset.mean == pytest.approx(gap, abs=0.1)
    told = f" grades harshly: about {-offset.mean:.1f} points below the average rater."
    assert summary(results, codes=True).also[-1].startswith(f"r01{told}")
    assert f"Rater 2{told}" in everything(results) and "r01" not in everything(results)
    assert "alpha" not in everything(results).lower() and "aters agree" in everything(results)


def test_labels_without_an_answer_are_counted_and_not_called_unlinked():
    study = study_of("yesno", [[1]] * 5 + [[None]] * 15, goal={"kind": "labels"})
    told = summary(studies.rated(study))
    assert told.answer == "No label is settled yet. No answer yet for 15 of the 20." and not told.warnings


def test_a_study_of_grades_shows_no_empty_column_and_says_how_many_raters_a_mean_is_of():
    found = offered(studies.graded_essays())
    tables = {block.title: block for blocks in found.values() for block in blocks if isinstance(block, Table)}
    assert tables["The questions"].header == ["Question", "Answers", "Difficulty ± SD", "Skipped"]
    assert "the mean of 3 raters" in tables["Coefficients · style"].caption


def test_agreement_on_a_pair_question_counts_pairs():
    tables = [block for block in offered(studies.clear_winner())["agreement"] if isinstance(block, Table)]
    assert (tables[0].header[2], tables[0].rows[0][2]) == ("Pairs", "6")


def test_every_label_is_listed_settled_or_not():
    results = studies.labels_and_machines()
    tables = [block for block in offered(results)["labels"] if isinstance(block, Table)]
    listed = [row[0] for table in tables if table.title == "Every label" for row in table.rows]
    assert len(listed) == len(set(listed)) == 30


def view_of(study):
    found = rater_findings(study)
    return RaterView(study.definition, found.raters, found.agreement, [])


def test_conditions_biases_and_a_machines_offset_are_told_only_to_those_who_have_them():
    results = studies.graded_systems()
    told, found = everything(results), offered(results)
    assert "“new” is higher than “old”" in told
    assert "lower than these people" in told and "It treats “<b>house” differently" in told
    (table,) = (block for block in found["raters"] if getattr(block, "title", "") == "Bias by kind of stimulus")
    assert [row[:3] for row in table.rows] == [["r00 (Rater 1)", "Condition · <b>house", "16"]]
    assert "contrasts" in found and "contrasts" not in offered(studies.graded_essays())
    assert "by kind" not in repr(offered(studies.graded_essays())["raters"])


def test_many_raters_of_few_stimuli_are_told_how_many_stimuli_the_figures_rest_on():
    view = view_of(study_of("category", np.random.default_rng(0).choice(["a", "b"], (6, 192)).tolist()))
    sentence = "The figures rest on only 6 stimuli, so they and their intervals are rough."
    assert Text(sentence, "notice") in agreement.blocks(view)
    assert english(view.raters.questions[0].cautions["few_stimuli"]) == sentence
    assert "only 6 pairs" in repr(offered(studies.clear_winner())["agreement"])


def test_a_reason_that_a_rater_typed_is_quoted_in_the_window_alone():
    study = study_of("category", [["a", "b"], ["a", "a"], ["b", "b"]])
    first, *others = study.sittings
    first = replace(first, answers=tuple(replace(answer, reason="like my son") for answer in first.answers))
    view = view_of(replace(study, sittings=(first, *others)))
    assert ["my son" in cells(agreement.blocks(replace(view, codes=codes))) for codes in (True, False)] == [True, False]


def test_questions_are_ranked_by_agreement_only_where_their_intervals_part():
    rng = np.random.default_rng(1)
    one, two = rng.choice(["a", "b"], (2, 40, 3)).tolist()
    assert "overlap" in agreement.headline(view_of(study_of("category", {"one": one, "two": two})))[0]
    agreed = [row[:1] * 3 for row in two]
    assert "least on “one”" in agreement.headline(view_of(study_of("category", {"one": one, "two": agreed})))[0]


def test_a_machine_among_evenly_split_people_is_not_said_to_share_nothing_with_them():
    study = with_machine(study_of("category", [["a", "b"]] * 4), "m", [said("category", s, "a") for s in range(4)])
    assert "no commonest answer" in machines.headline(view_of(study))[0]


def test_categories_alone_lead_with_how_often_raters_agree():
    told = summary(studies.rated(study_of("category", [["a", "a"], ["b", "b"], ["a", "a"], ["a", "b"]] * 5)))
    assert told.answer == "Two raters give the same answer 75% of the time."
    assert "Krippendorff's alpha is 0.4" in told.sure[0] and told.chart


@pytest.mark.parametrize(
    ("apart", "times", "verdict"),
    [(0, 8, "agree well."), (0, 4, "agree fairly well."), (1, 4, "not yet sure"), (5, 4, "agree poorly.")],
)
def test_agreement_has_a_verdict_only_where_its_whole_interval_gives_one(apart, times, verdict):
    rows = [["a", "a"], ["b", "b"]] * 5 + [["a", "b"]] * apart
    said = agreement.headline(view_of(study_of("category", rows * times)))[0]
    assert said.startswith((f"The raters {verdict}", f"It is {verdict}"))


def test_many_labels_with_pictures_are_shown_as_their_pictures(qapp):
    results = studies.labels_and_machines()
    picture = (RESOURCES / "demos/pictures/dawn.png").read_bytes()
    chart = summary(replace(results, thumbnails={each.id: picture for each in results.definition.stimuli})).chart
    canvas = Canvas(chart.draw, LIGHT, 540)
    assert sum(isinstance(item, QGraphicsPixmapItem) for item in canvas.scene().items()) == 21
    written = {item.text() for item in canvas.scene().items() if isinstance(item, QGraphicsSimpleTextItem)}
    assert {bar.name for bar in chart.draw.keywords["bars"]} <= written
    assert chart.caption.endswith("Shown are the first 21 of 30.")
    canvas.discard()
