"""What staff say about the next respondent, and when the kiosk must wait for that."""

from dataclasses import dataclass, field

from engine.study.definition import Definition
from engine.study.protocol import Background


@dataclass(frozen=True)
class Enrolment:
    code: str = ""
    groups: dict[str, str] = field(default_factory=dict)
    context: str = ""
    keep_groups: bool = False
    handed_over: bool = False
    answers: dict[str, str] = field(default_factory=dict)  # to the background questions that staff answer

    @property
    def labels(self) -> dict[str, str]:
        return self.groups | {name: answer for name, answer in self.answers.items() if answer != "skip"}

    def used(self) -> "Enrolment":
        """What stays for the person after."""
        return Enrolment("", self.groups if self.keep_groups else {}, self.context, self.keep_groups)


def staff_questions(definition: Definition) -> list[Background]:
    return [question for question in definition.background if question.answered_by == "staff" and not question.retired]
