"""The sections of the results, in order. One more line here is a view in the window and a section of the report."""

from ui.charts import cutoff
from ui.charts.blocks import Section
from ui.charts.options import simulator, trade_offs
from ui.charts.protocol import arms, control, participants, parts
from ui.charts.raters.topics import RATER_SECTIONS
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

PARTICIPANTS = Section("participants", mark("Participants"), participants.blocks, in_report=False)
LAPTOPS = Section("laptops", mark("Laptops"), laptops.blocks, in_report=False)
SECTIONS = (
    Section("scores", mark("Scores"), scores.blocks, printed_details=16),
    Section("ratings", mark("Ratings"), parts.ratings),
    Section("personal", mark("Each person"), personal.blocks, printed=personal.unnamed),
    Section("cutoff", mark("Cut-off"), cutoff.blocks, printed=cutoff.unnamed),
    Section("trade_offs", mark("Trade-offs"), trade_offs.blocks),
    Section("simulator", mark("Simulator"), simulator.blocks, in_report=False),
    Section("changes", mark("Change"), changes.blocks),
    RATER_SECTIONS[0],
    Section("verdicts", mark("Verdicts"), verdicts.blocks),
    Section("quality", mark("Checks and ordering"), quality.blocks),
    Section("camps", mark("Camps"), camps.blocks),
    Section("contrasts", mark("Contrasts"), contrasts.blocks, printed=contrasts.printed),
    *RATER_SECTIONS[1:],
    Section("goal", mark("Progress"), goal.blocks),
    Section("comparisons", mark("Comparisons"), comparisons.blocks),
    Section("questions", mark("Questions"), questions.blocks),
    PARTICIPANTS,
    Section("respondents", mark("Respondents"), respondents.blocks),
    Section("burden", mark("Burden"), burden.blocks),
    LAPTOPS,
    Section("grade", mark("Grade"), grade.blocks),
)
# Of a study in parts as a whole. Each part has the sections above.
OVER_PARTS = (
    Section("scores", mark("The parts"), parts.overview, in_report=False),
    PARTICIPANTS,
    Section("arms", mark("Arms side by side"), arms.blocks),
    Section("control", mark("Binary or ratings"), control.blocks),
    Section("respondents", mark("Respondents"), lambda _: [], in_report=False),
    Section("burden", mark("Burden"), parts.burden_by_part),
    LAPTOPS,
)


def sections_of(results: Results) -> tuple[Section, ...]:
    if results.parts:
        return OVER_PARTS
    return tuple(section for section in SECTIONS if not (results.part and section is LAPTOPS))
