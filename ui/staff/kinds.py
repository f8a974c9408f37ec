"""What the editor and the page for a new study offer for each kind of study."""

from dataclasses import dataclass
from typing import Literal

from engine.study.kinds import Targets
from ui.i18n.text import tr

_Asked = Literal["pair", "yesno", "statement"]


def question_kinds() -> dict[str, str]:
    return {
        "pair": tr("Which of two"),
        "yesno": tr("Yes or no"),
        "statement": tr("Statement"),
        "rating": tr("Rating"),
        "grade": tr("Grade", "a kind of question"),
        "category": tr("Category"),
    }


@dataclass(frozen=True)
class KindOptions:
    question_kinds: tuple[_Asked, ...]  # a new question is of the first
    keys: frozenset[str]  # of `study.toml`, that only some kinds have a section or a field for
    one_scale: bool  # questions share a dimension unless told otherwise, and a study starts with many
    about_oneself: bool  # selects the rules of the wording check

    def offers(self, key: str) -> bool:
        """Whether a key of `study.toml` gets a section or a field. One that no kind lists always does."""
        return key in self.keys or not any(key in other.keys for other in OPTIONS.values())


OPTIONS: dict[Targets, KindOptions] = {
    "stimuli": KindOptions(
        question_kinds=("pair", "yesno"),
        keys=frozenset(
            {"stimulus", "question.revises", "goal.kind", "goal.min_respondents", "goal.min_raters", "goal.max_raters"}
            | {"price.per_answer", "price.per_stimulus", "price.per_machine_answer", "declared.blind"}
        ),
        one_scale=False,
        about_oneself=False,
    ),
    "levels": KindOptions(
        question_kinds=("pair",),
        keys=frozenset({"attribute", "question.revises", "goal.kind", "goal.min_respondents"}),
        one_scale=False,
        about_oneself=False,
    ),
    "respondents": KindOptions(
        question_kinds=("yesno", "statement"),
        keys=frozenset({"goal.respondents", "goal.cutoff"}),
        one_scale=True,
        about_oneself=True,
    ),
}
