"""The tables of a study with a protocol: the flow of participants, and a row for each person and visit."""

from collections.abc import Iterator
from pathlib import Path

from engine.analysis.answering.participants import ParticipantFlow, person_visits
from engine.analysis.posterior import Posterior
from engine.study.definition import Definition
from engine.study.projection import within_part
from engine.study.protocol import ARM
from engine.study.records import Sitting, Study
from storage.export.sheet import write_csv

_VISIT = ("respondent", "visit", "date", "laptop_time", "device", "language", "ending")


def write_protocol_tables(folder: Path, study: Study, posterior: Posterior) -> None:
    if posterior.flow is None:
        return
    write_csv(
        folder / "participant-flow.csv", ["stage", "arm", "visit", "part", "reason", "people"], _flow(posterior.flow)
    )
    sittings = person_visits(study.sittings)
    columns = (
        _groups(study.definition, sittings) | _parts(study.definition, sittings) | _scores(study, posterior, sittings)
    )
    rows = (
        [s.respondent.code, s.visit, s.date, s.time, s.device, s.language, s.ending, *cells]
        for s, *cells in zip(sittings, *columns.values(), strict=True)
    )
    write_csv(folder / "person-visits.csv", [*_VISIT, *columns], rows)


def _flow(flow: ParticipantFlow) -> Iterator[list[object]]:
    yield ["started", None, None, None, None, flow.started]
    for barred in flow.barred_by:
        yield ["ineligible", None, None, None, f"{barred.question}: {barred.answer}", barred.respondents]
    for stage in ("unscreened", "turned_away_later", "given_two_arms", "withdrawals"):
        yield [stage, None, None, None, None, getattr(flow, stage)]
    for arm in flow.arms:
        yield from (
            [stage, arm.arm, None, None, None, getattr(arm, stage)] for stage in ("allocated", "excluded", "analysed")
        )
        for visit in arm.visits:
            for stage in ("started", "finished", "left"):
                yield [stage, arm.arm, visit.visit, None, None, getattr(visit, stage)]
            for part in visit.parts:
                for stage in ("started", "finished", "left", "left_out"):
                    yield [stage, arm.arm, visit.visit, part.part, None, getattr(part, stage)]


def _groups(definition: Definition, sittings: list[Sitting]) -> dict[str, list[object]]:
    """What may change between visits is as it was said at this one."""
    passing = {question.id for question in definition.background if not question.lasting}
    labels = [
        {kind: label for kind, label in s.respondent.groups.items() if s.imported or kind not in passing}
        | {
            a.presentation.question: a.value
            for a in s.background
            if a.presentation.question in passing and not a.missing
        }
        for s in sittings
    ]
    named = [ARM] * bool(definition.arms) + list(definition.background_by_id)
    kinds = dict.fromkeys([*named, *sorted({kind for each in labels for kind in each})])
    return {f"group:{kind}": [each.get(kind) for each in labels] for kind in kinds}


def _parts(definition: Definition, sittings: list[Sitting]) -> dict[str, list[object]]:
    columns: dict[str, list[object]] = {}
    for part in definition.parts:
        questions = {question.id for question in definition.questions_of(part)}
        own = [next(within_part([sitting], part.id, questions), None) for sitting in sittings]
        places = [s.course.parts.index(part.id) + 1 if part.id in s.course.parts else None for s in sittings]
        columns[f"place:{part.id}"] = [*places]
        columns[f"answered:{part.id}"] = [s and sum(not answer.missing for answer in s.answers) for s in own]
        columns[f"skipped:{part.id}"] = [s and sum(answer.missing for answer in s.answers) for s in own]
        columns[f"seconds:{part.id}"] = [s and _seconds(s) for s in own]
        columns[f"ending:{part.id}"] = [s and s.ending for s in own]
    return columns


def _seconds(sitting: Sitting) -> float | None:
    times = [answer.seconds for answer in sitting.answers if answer.seconds is not None]
    return round(sum(times), 3) if times else None


def _scores(study: Study, posterior: Posterior, sittings: list[Sitting]) -> dict[str, list[object]]:
    """People's own scores, and their ratings of themselves."""
    definition = study.definition
    columns: dict[str, list[object]] = {}
    scores = {(row.dimension, row.target, row.visit): row for row in posterior.theta if row.visit is not None}
    for dimension in dict.fromkeys(dimension for dimension, _, _ in scores):
        own = [scores.get((dimension, sitting.respondent.code, sitting.visit)) for sitting in sittings]
        columns[f"score:{dimension}"] = [row and row.mean for row in own]
        columns[f"sd:{dimension}"] = [row and row.sd for row in own]
    said = [{a.presentation.question: a.value for a in s.answers if not a.missing} for s in sittings]
    for question in definition.questions:
        if question.kind == "rating" and not definition.kind_for(question.id).shows_stimuli:
            columns[f"rating:{question.id}"] = [each.get(question.id) for each in said]
    return columns
