"""The editor's steps. Each opens on its first section, and has links to the others."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ui.i18n.text import tr
from ui.staff.controller import Controller
from ui.staff.draft import Draft
from ui.staff.editor.attributes import Attributes
from ui.staff.editor.boundary import Boundary
from ui.staff.editor.combinations import Combinations, OptionExamples
from ui.staff.editor.examples import Examples
from ui.staff.editor.goal import Goal, Prices
from ui.staff.editor.groups import Groups
from ui.staff.editor.languages.recordings import Recordings
from ui.staff.editor.languages.translations import Translations
from ui.staff.editor.questions import Questions
from ui.staff.editor.readiness import Readiness
from ui.staff.editor.section import Section
from ui.staff.editor.settings import Consent, Kiosk, Lab
from ui.staff.editor.stimuli import Stimuli
from ui.staff.editor.visit.section import Visit


class Entry(NamedTuple):
    title: str
    make: Callable[[Controller], Section]
    about: str  # what it is for, with its technical word explained


def steps(draft: Draft) -> dict[str, list[str]]:
    """The keys of the sections that this draft has use for, by their step's title."""
    shown = ["attributes", "combinations"] * draft.options.offers("attribute") + ["stimuli"] * draft.takes_stimuli
    return {
        tr("What to ask"): ["questions", "languages", "recordings", "practice", "sentinels"],
        **({tr("What to show"): [*shown, "lab"]} if shown else {}),
        tr("Welcome and consent"): ["consent", "groups", "visit", "kiosk", *["lab"] * (not shown)],
        tr("When to stop"): ["goal", "plan", "prices", "boundary", "readiness"],
    }


def _planner(controller: Controller) -> Section:
    from ui.staff.editor.planner import Planner  # pyqtgraph is slow to load

    return Planner(controller)


def sections(draft: Draft) -> dict[str, Entry]:
    examples = OptionExamples if draft.options.offers("attribute") else Examples
    return {
        "questions": Entry(tr("Questions"), Questions, tr("Short, concrete questions get the truest answers.")),
        "languages": Entry(tr("Languages"), Translations, tr("Respondents choose theirs on the welcome page.")),
        "recordings": Entry(tr("Reading aloud"), Recordings, tr("For people who cannot read the screen.")),
        "practice": Entry(
            tr("Practice"), partial(examples, key="practice"), tr("Practice comes first, and is never scored.")
        ),
        "sentinels": Entry(
            tr("Attention checks"),
            partial(examples, key="sentinel"),
            tr("A sentinel is a question with an obvious answer. It tests attention and never moves a score."),
        ),
        "stimuli": Entry(
            tr("Stimuli"), Stimuli, tr("Each picture, sound, video or text is a stimulus. Drop files here to add more.")
        ),
        "attributes": Entry(
            tr("Attributes"),
            Attributes,
            tr("An attribute is a feature, such as price. Each option shows one of its values, or levels."),
        ),
        "combinations": Entry(tr("Combinations"), Combinations, tr("Keep options simple, and leave out absurd ones.")),
        "lab": Entry(tr("Sound and pictures"), Lab, tr("How they are played and shown.")),
        "consent": Entry(tr("Consent"), Consent, tr("What respondents read before and after the questions.")),
        "groups": Entry(
            tr("Groups"), Groups, tr("Staff put each respondent in a group, and the results compare them.")
        ),
        "visit": Entry(
            tr("Screening, arms and parts"), Visit, tr("Screen people, randomise them, or set several tasks in a row.")
        ),
        "kiosk": Entry(tr("Kiosk and PIN"), Kiosk, tr("The kiosk is the full screen on which people answer.")),
        "goal": Entry(tr("Goal"), Goal, tr("Binquire picks the questions, and tells you when it knows enough.")),
        "plan": Entry(
            tr("Plan how many people"), _planner, tr("Simulated respondents take the study. It takes about a minute.")
        ),
        "prices": Entry(tr("Prices"), Prices, tr("For the cost in plans and reports.")),
        "boundary": Entry(
            tr("Where it holds"), Boundary, tr("For whom and where the result holds. The report says so.")
        ),
        "readiness": Entry(tr("Readiness"), Readiness, tr("Run this on each laptop before it goes into the field.")),
    }
