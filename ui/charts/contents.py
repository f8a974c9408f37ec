"""The sections of the results, in order. One more line here is a view in the window and a section of the report."""

from ui.charts import cutoff
from ui.charts.blocks import Section
from ui.charts.options import simulator, trade_offs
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

SECTIONS = (
    Section("scores", mark("Scores"), scores.blocks, printed_details=16),
    Section("personal", mark("Each person"), personal.blocks, printed=personal.unnamed),
    Section("cutoff", mark("Cut-off"), cutoff.blocks, printed=cutoff.unnamed),
    Section("trade_offs", mark("Trade-offs"), trade_offs.blocks),
    Section("simulator", mark("Simulator"), simulator.blocks, in_report=False),
    Section("changes", mark("Change"), changes.blocks),
    RATER_SECTIONS[0],
    Section("verdicts", mark("Verdicts"), verdicts.blocks),
    Section("quality", mark("Checks and ordering"), quality.blocks),
    Section("camps", mark("Camps"), camps.blocks),
    Section("contrasts", mark("Contrasts"), contrasts.blocks),
    *RATER_SECTIONS[1:],
    Section("goal", mark("Progress"), goal.blocks),
    Section("comparisons", mark("Comparisons"), comparisons.blocks),
    Section("questions", mark("Questions"), questions.blocks),
    Section("respondents", mark("Respondents"), respondents.blocks),
    Section("burden", mark("Burden"), burden.blocks),
    Section("laptops", mark("Laptops"), laptops.blocks, in_report=False),
    Section("grade", mark("Grade"), grade.blocks),
)
