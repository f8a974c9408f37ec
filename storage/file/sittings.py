"""The records that one sitting appends. Each `add_` is one step of a transaction that its caller holds."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from datetime import datetime
from typing import Any

from engine.study.records import Answer, Course, Ending, Presentation
from storage.file.connection import StudyFile
from storage.file.courses import CLOCK, COURSE
from storage.file.ledger import PRESENTED
from storage.file.versions import stamp, to_json
from storage.file.visit_order import FOLLOWS


def presented(shown: Presentation) -> dict[str, str]:
    values = (shown.kind, shown.question, shown.stimulus, shown.left, shown.right, shown.purpose)
    return dict(zip(PRESENTED.split(", "), values, strict=True))


def add_sitting(
    file: StudyFile,
    *,
    respondent: str,
    code: str,
    withdrawal_code: str,
    groups: Mapping[str, str],
    context: str,
    language: str,
    step: int,
    test: bool,
) -> str:
    return file.add(
        "sitting", origin="", respondent=respondent, code=code, withdrawal_code=withdrawal_code,
        groups=to_json(dict(groups)), context=context, visit="", step=step, test=test, imported=False,
        sides_real=True, order_real=True, language=language, **stamp(),
    )  # fmt: skip


def _position(file: StudyFile, sitting: str) -> int:
    query = "SELECT coalesce(max(position), 0) FROM {} WHERE sitting = ?"
    return max(int(file.value(query.format(table), sitting)) for table in ("presentation", "ending"))


def add_presentation(file: StudyFile, sitting: str, version: str, shown: Presentation) -> str:
    position = _position(file, sitting) + 1
    return file.add("presentation", sitting=sitting, position=position, version=version, **presented(shown))


def add_ending(file: StudyFile, sitting: str, reason: Ending) -> None:
    file.add("ending", sitting=sitting, position=_position(file, sitting) + 1, reason=reason)


def add_answer(file: StudyFile, sitting: str, presentation: str, answer: Answer) -> str:
    return file.add(
        "answer", origin="", sitting=sitting, presentation=presentation, value=answer.value, seconds=answer.seconds,
        context=answer.context,
    )  # fmt: skip


def add_undo(file: StudyFile, sitting: str, answer: str) -> None:
    file.add("undo", sitting=sitting, answer=answer)


def add_event(file: StudyFile, sitting: str | None, kind: str, detail: Mapping[str, object]) -> None:
    position = _position(file, sitting) if sitting else 0
    file.add("event", sitting=sitting, position=position, kind=kind, detail=to_json(dict(detail)), **stamp())


def add_course(file: StudyFile, sitting: str, course: Course) -> None:
    add_event(file, sitting, COURSE, asdict(course))


def add_time_of_day(file: StudyFile, sitting: str) -> None:
    add_event(file, sitting, CLOCK, {"time": datetime.now().strftime("%H:%M")})


def add_follows(file: StudyFile, sitting: str, earlier: Iterable[str]) -> None:
    add_event(file, sitting, FOLLOWS, {"sittings": " ".join(earlier)})


def read_events(file: StudyFile, kind: str, device: str) -> list[dict[str, Any]]:
    """The details of one kind of event, as one device logged them, oldest first."""
    query = "SELECT detail FROM event WHERE kind = ? AND device = ? ORDER BY n"
    return [json.loads(detail) for (detail,) in file.rows(query, kind, device)]


def on_screen(file: StudyFile, sitting: str) -> tuple[str, str, Presentation] | None:
    """The id, version and content of the last presentation, unless it has been answered."""
    rows = file.rows(
        f"SELECT id, version, {PRESENTED} FROM presentation WHERE sitting = ? ORDER BY position DESC, id LIMIT 1",
        sitting,
    )
    if not rows or file.value("SELECT 1 FROM answer WHERE presentation = ?", rows[0][0]):
        return None
    return rows[0][0], rows[0][1], Presentation(*rows[0][2:])
