"""What people come to learn, in their words. Each but the last has its settings in `operations/templates.py`."""

from dataclasses import dataclass

from engine.study.kinds import Targets
from ui.i18n.text import tr

IMPORT = "import"  # needs no template, since the table says what was asked


@dataclass(frozen=True)
class Purpose:
    icon: str
    name: str
    summary: str
    question: str = ""  # asked unless another is typed
    example: str = ""  # where no question would fit every study
    targets: Targets = "stimuli"
    question_kinds: tuple[str, ...] = ("pair",)  # the first is the usual one


def purposes() -> dict[str, Purpose]:
    prefer, either = tr("Which one do you prefer?"), ("pair", "yesno")
    return {
        "compare": Purpose(
            "chart",
            tr("Rank these"),
            tr("Put pictures, sounds, videos or texts in order."),
            prefer,
            question_kinds=either,
        ),
        "best": Purpose(
            "flag", tr("Find the best"), tr("Pick a winner, and stop once it is sure."), prefer, question_kinds=either
        ),
        "personal": Purpose(
            "person",
            tr("What matters to each person"),
            tr("Give each one their own order of priorities."),
            tr("Which one matters more to you?"),
            question_kinds=either,
        ),
        "options": Purpose(
            "rows",
            tr("Which features drive a choice"),
            tr("Weigh price against waiting time, and the like."),
            tr("Which one would you choose?"),
            targets="levels",
        ),
        "self_report": Purpose(
            "cup",
            tr("How people are doing"),
            tr("Score or screen people by their own yes or no."),
            example=tr("Yes or no questions, one a line, such as “Could you fall asleep right now?”"),
            targets="respondents",
            question_kinds=("yesno",),
        ),
        "labels": Purpose(
            "yes",
            tr("Label these"),
            tr("Settle a yes or no for each picture, sound or text."),
            example=tr("A yes or no question, such as “Is there a bird in it?”"),
            question_kinds=("yesno",),
        ),
        IMPORT: Purpose("table", tr("Analyse ratings I have"), tr("Start from a spreadsheet of ratings or choices.")),
    }
