"""What the study file knows of a respondent whose sitting starts, and of whom this laptop has allocated."""

from collections.abc import Mapping

from engine.adaptive.course import Arrival
from engine.messages import Message
from engine.study.definition import Definition
from engine.study.problems import InputError
from engine.study.protocol import ARM
from storage.file.ledger import Person
from storage.file.stored import StoredSitting
from ui.operations.asking.file import AskingFile


def arrival(
    file: AskingFile,
    person: Person | None,
    code: str,
    groups: Mapping[str, str],
    context: str,
    resumed: StoredSitting | None = None,
) -> Arrival:
    """Test sittings have blocks of their own, and whoever was found ineligible after all takes no place in one."""
    ledger = file.ledger
    earlier = [s for s in ledger.sittings_of(person) if not (resumed and s.id == resumed.id)] if person else []
    known = dict(person.respondent.groups) if person else {}
    if resumed:  # its own background answers may yet be undone
        said = {stored.answer.presentation.question for stored in resumed.declared}
        known = {kind: label for kind, label in known.items() if kind not in said}
    if not ledger.edition.definition.has_protocol:
        return Arrival(known | dict(groups), earlier, context)
    people = [other for other in ledger.people() if other.test == file.test]
    # The same code from another laptop or a table may be the same person, who must not meet a second arm.
    namesakes = (p.respondent.groups for p in people if any(s.code.casefold() == code.casefold() for s in p.sittings))
    arm = known.get(ARM) or next((each[ARM] for each in namesakes if ARM in each), "")
    firsts = (next((s for s in p.sittings if s.course.parts and not s.ineligible), None) for p in people)
    given = [sitting.course for sitting in firsts if sitting and sitting.device in file.own_devices]
    return Arrival(known | dict(groups) | {ARM: arm}, earlier, context, given)


def require_groups(definition: Definition, given: Mapping[str, str], arrived: Arrival) -> None:
    """A required kind that a background question gives is asked for there."""
    if (
        definition.arms
        and ARM in given
        and not (definition.allocation.show_staff and given[ARM] == arrived.groups[ARM])
    ):
        raise InputError([Message("protocol.arm_given")])
    known = {*arrived.groups, *(question.id for question in definition.background if not question.retired)}
    if missing := [kind for kind in definition.required_groups if kind not in known]:
        raise InputError([Message("protocol.group_required", kinds=missing)])
