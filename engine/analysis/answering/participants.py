"""The flow of participants through a protocol: screened, allocated, followed and analysed (as in CONSORT 2010)."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from pydantic import Field

from engine.analysis.estimates import Finding, optional
from engine.analysis.factors import visit_order
from engine.study.definition import Definition
from engine.study.projection import within_part
from engine.study.protocol import ARM
from engine.study.records import Sitting, Study


class Barred(Finding):
    question: str
    answer: str = Field(description="`skip` where they declined to answer.")
    respondents: int


class Attendance(Finding):
    """The rest of those who started are still open."""

    started: int
    finished: int = Field(description="Imported answers count as finished.")
    left: int


class PartFlow(Attendance):
    part: str
    left_out: int = Field(description="Not asked, since its goal was met.")


class VisitFlow(Attendance):
    visit: str
    parts: list[PartFlow]


class ArmFlow(Finding):
    arm: str | None = optional()
    allocated: int
    excluded: int = Field(description="By staff. They are in none of the figures below.")
    analysed: int = Field(description="Those who gave an answer.")
    visits: list[VisitFlow]


class ParticipantFlow(Finding):
    """In people. Those who withdrew are erased, and are in no other figure."""

    started: int
    ineligible: int
    barred_by: list[Barred]
    unscreened: int = Field(description="Stopped during the background questions.")
    allocated: int = Field(description="Found eligible, and given an arm where the study has arms.")
    turned_away_later: int = Field(description="Allocated, and found ineligible at some other sitting.")
    given_two_arms: int = Field(description="By laptops that had not synced, or by a table. Each counts in the first.")
    withdrawals: int
    arms: list[ArmFlow] = Field(description="One without a name holds those who have no arm.")


def participant_flow(study: Study, withdrawals: int) -> ParticipantFlow:
    definition, every = study.definition, (*study.sittings, *study.excluded)
    arm_of = {
        s.respondent.id: s.respondent.groups.get(ARM, "") if definition.arms else "" for s in every if _admitted(s)
    }
    barred = {s.respondent.id: s.course.barred for s in study.ineligible if s.course.barred}
    reasons = Counter(reason for person, reason in barred.items() if person not in arm_of)
    started = _people((*every, *study.ineligible))
    arms = dict.fromkeys([*(arm.id for arm in definition.arms), *sorted(set(arm_of.values()))])
    return ParticipantFlow(
        started=len(started),
        ineligible=reasons.total(),
        barred_by=[Barred(question=q, answer=answer, respondents=n) for (q, answer), n in sorted(reasons.items())],
        unscreened=len(started - arm_of.keys() - barred.keys()),
        allocated=len(arm_of),
        turned_away_later=len(barred.keys() & arm_of.keys()),
        given_two_arms=len(_people(s for s in study.sittings if s.course.arm not in ("", arm_of.get(s.respondent.id)))),
        withdrawals=withdrawals,
        arms=[_arm(study, arm, {person for person, own in arm_of.items() if own == arm}) for arm in arms],
    )


def person_visits(sittings: Iterable[Sitting]) -> list[Sitting]:
    """One for each person and visit, with all its answers. A sitting with none shares its number with the next."""
    found: dict[tuple[str, str], Sitting] = {}
    for sitting in filter(_admitted, sittings):
        earlier = found.get(key := (sitting.respondent.code, sitting.visit))
        found[key] = replace(sitting, answers=earlier.answers + sitting.answers) if earlier else sitting
    return [found[key] for key in sorted(found, key=lambda key: (key[0], visit_order(key[1])))]


def _admitted(sitting: Sitting) -> bool:
    return bool(sitting.course.parts or sitting.course.arm or sitting.answers)


def _people(sittings: Iterable[Sitting]) -> set[str]:
    return {sitting.respondent.id for sitting in sittings}


def _arm(study: Study, arm: str, people: set[str]) -> ArmFlow:
    sittings = person_visits(sitting for sitting in study.sittings if sitting.respondent.id in people)
    visits = {visit: [s for s in sittings if s.visit == visit] for visit in {s.visit for s in sittings}}
    return ArmFlow(
        arm=arm or None,
        allocated=len(people),
        excluded=len(people & _people(study.excluded)),
        analysed=len(_people(s for s in sittings if any(not answer.missing for answer in s.answers))),
        visits=[
            VisitFlow(visit=visit, parts=list(_parts(study.definition, arm, visits[visit])), **_counts(visits[visit]))
            for visit in sorted(visits, key=visit_order)
        ],
    )


def _parts(definition: Definition, arm: str, sittings: Sequence[Sitting]) -> Iterator[PartFlow]:
    for part in definition.parts:
        own = within_part(sittings, part.id, {question.id for question in definition.questions_of(part)})
        # A part may have nothing left to ask of someone who returns.
        reached = [sitting for sitting in own if sitting.answers or sitting.ending != "nothing_left"]
        if reached or (part.is_for(arm) and not part.retired):
            yield PartFlow(
                part=part.id, left_out=sum(part.id in s.course.left_out for s in sittings), **_counts(reached)
            )


def _counts(sittings: Sequence[Sitting]) -> dict[str, int]:
    left = sum(sitting.dropped_out for sitting in sittings)
    over = sum(sitting.ending is not None or sitting.imported for sitting in sittings)
    return {"started": len(sittings), "finished": over - left, "left": left}
