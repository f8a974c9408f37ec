"""The topics of the results and their sections, in order. One more section here shows in the window and the report."""

from dataclasses import replace

from ui.charts.blocks import Section, Topic
from ui.charts.kinds import cutoff, signs
from ui.charts.options import simulator, trade_offs
from ui.charts.protocol import arms, consort, control, parts
from ui.charts.raters.sections import rater_section
from ui.charts.sections import (
    burden,
    camps,
    changes,
    comparisons,
    contrasts,
    goal,
    grade,
    laptops,
    personal,
    quality,
    questions,
    respondents,
    scores,
    verdicts,
)
from ui.i18n.text import mark
from ui.operations.results import Results

FLOW = Section("participants", mark("Flow and background"), consort.blocks, in_report=False)
LAPTOPS = Section("laptops", mark("Laptops"), laptops.blocks, in_report=False)
_ARMS = mark("An arm is one course through the study. Each person is given one at random.")
_LEVELS = mark("An attribute is something in which options differ, such as price. A level is one of its values.")
DETAIL = Topic(
    "detail",
    mark("The findings in full"),
    (
        rater_section("labels"),
        Section("scores", mark("Scores"), scores.blocks, printed_details=16),
        Section("ratings", mark("Ratings"), parts.ratings),
        Section("personal", mark("Each person"), personal.blocks, printed=personal.unnamed),
        Section("signs", mark("Each person"), signs.blocks, in_report=False),
        Section("cutoff", mark("Cut-off"), cutoff.blocks, printed=cutoff.unnamed),
        Section("trade_offs", mark("Trade-offs"), trade_offs.blocks, about=_LEVELS),
        Section("simulator", mark("Simulator"), simulator.blocks, in_report=False),
        Section("changes", mark("Change"), changes.blocks),
        Section(
            "verdicts",
            mark("Pair by pair"),
            verdicts.blocks,
            about=mark("A verdict says whether one of two is clearly better, or that the answers cannot tell."),
        ),
        Section(
            "quality",
            mark("Checks and ordering"),
            quality.blocks,
            about=mark("Results that you measured outside the study. A hard check is one that a stimulus must pass."),
        ),
    ),
)
PEOPLE = Topic(
    "people",
    mark("Who agrees and who differs"),
    (
        Section("camps", mark("Camps"), camps.blocks, about=camps.MEANING),
        Section(
            "contrasts",
            mark("Differences"),
            contrasts.blocks,
            printed=contrasts.printed,
            about=mark(
                "Between groups, visits, contexts (where people answered) and conditions (what made a stimulus)."
            ),
        ),
        *map(rater_section, ("agreement", "raters", "machines")),
    ),
)
CHECKS = Topic(
    "checks",
    mark("How far to trust it"),
    (
        Section("grade", mark("Grade"), grade.blocks, about=grade.TERMS),
        Section("goal", mark("Progress"), goal.blocks),
        Section("comparisons", mark("Pairs asked"), comparisons.blocks),
        Section(
            "questions",
            mark("Questions"),
            questions.blocks,
            about=mark(
                "The slope is how sharply answers follow the score, and the threshold is how hard it is to say yes."
            ),
        ),
        rater_section("generalizability"),
    ),
)
FIELDWORK = Topic(
    "fieldwork",
    mark("Who answered, and how"),
    (
        FLOW,
        Section("respondents", mark("Respondents"), respondents.blocks),
        Section(
            "burden",
            mark("Time and effort"),
            burden.blocks,
            about=mark("Burden is what answering cost people: time, skips and leaving early."),
        ),
        LAPTOPS,
    ),
)
TOPICS = (DETAIL, PEOPLE, CHECKS, FIELDWORK)
SECTIONS = tuple(section for topic in TOPICS for section in topic.sections)
IN_SCORES = ("scores", "cutoff", "changes", "contrasts", "goal")  # sections that need the unit explained
# Of a study in parts as a whole. Each part has the sections above.
OVER_PARTS = {
    "detail": (
        Section(
            "scores",
            mark("The parts"),
            parts.overview,
            about=mark("The study's grade is the lowest of its parts'. Each part says what it lacks."),
        ),
        Section("arms", mark("Arms side by side"), arms.blocks, about=_ARMS),
        Section("control", mark("Binary or ratings"), control.blocks, about=control.MEANING),
    ),
    "fieldwork": (
        FLOW,
        Section("respondents", mark("Respondents"), lambda _: [], in_report=False),
        Section("burden", mark("Time and effort"), parts.burden_by_part),
        LAPTOPS,
    ),
}


def topics_of(results: Results) -> tuple[Topic, ...]:
    """A section that has no blocks for these results is to be left out, and so is a topic with no other."""
    if results.parts:
        return tuple(replace(topic, sections=OVER_PARTS.get(topic.key, ())) for topic in TOPICS)
    if results.part:
        return (DETAIL, PEOPLE, CHECKS, replace(FIELDWORK, sections=FIELDWORK.sections[:-1]))
    return TOPICS
