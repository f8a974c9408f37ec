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
    question: str = ""  # asked of pairs, unless another is typed
    hint: str = ""  # on how to word the questions
    targets: Targets = "stimuli"
    question_kinds: tuple[str, ...] = ("pair",)  # the first is the usual one


def example_questions() -> str:
    """On tiredness, from mild to severe. They are model-written, and not validated."""
    return tr(
        "Have you yawned in the last hour?\n"
        "Would you like a rest right now?\n"
        "Is your mind drifting today?\n"
        "Do your eyes feel heavy?\n"
        "Did you wake up tired today?\n"
        "Have you put off a task today for lack of energy?\n"
        "Would two flights of stairs feel like hard work?\n"
        "Could you fall asleep right now?\n"
        "Did you doze off by accident today?\n"
        "Did getting dressed wear you out today?"
    )


def purposes() -> dict[str, Purpose]:
    prefer, either = tr("Which one do you prefer?"), ("pair", "yesno")
    return {
        "compare": Purpose(
            "chart",
            tr("Rank these"),
            tr("Order pictures, sounds or texts."),
            prefer,
            question_kinds=either,
        ),
        "best": Purpose("flag", tr("Find the best"), tr("One winner, or the best few."), prefer, question_kinds=either),
        "personal": Purpose(
            "person",
            tr("What matters to each person"),
            tr("Everyone's own order of priorities."),
            tr("Which one matters more to you?"),
            question_kinds=either,
        ),
        "options": Purpose(
            "rows",
            tr("Which features drive a choice"),
            tr("Price against waiting time, say."),
            tr("Which one would you choose?"),
            targets="levels",
        ),
        "self_report": Purpose(
            "cup",
            tr("How people are doing"),
            tr("Score or screen them by yes or no."),
            hint=tr("Ten or so on one topic, one a line, from mild to severe. Yes must mean more of it."),
            targets="respondents",
            question_kinds=("yesno",),
        ),
        "labels": Purpose(
            "yes",
            tr("Label these"),
            tr("Settle a yes or no for each one."),
            question_kinds=("yesno",),
        ),
        IMPORT: Purpose("table", tr("Analyse ratings I have"), tr("Start from a spreadsheet of ratings or choices.")),
    }
