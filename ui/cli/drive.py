"""Sittings over standard input and output: one JSON object in, one out."""

import json
from collections.abc import Callable, Iterable
from typing import Any

from engine.messages import Message
from engine.study.problems import InputError
from storage.errors import StorageError
from ui.i18n.wording import english
from ui.operations.asking import Asking
from ui.operations.asking.current_sitting import CurrentSitting

Json = dict[str, Any]
_START_KEYS = {"respondent", "group", "context", "language", "machine", "returning"}
_LARGEST = {"seconds": 1e9, "confidence": 1}


def drive(asking: Asking, lines: Iterable[bytes], write: Callable[[str], None]) -> None:
    for line in lines:
        try:
            write(json.dumps(_reply(asking, _parsed(line))))
        except (InputError, StorageError) as error:
            write(json.dumps({"error": "\n".join(map(english, error.problems))}))
            if isinstance(error, StorageError):
                raise


def _parsed(line: bytes) -> Json:
    try:
        request = json.loads(line)
        json.dumps(request, ensure_ascii=False).encode()  # half a surrogate pair could not be stored
    except (ValueError, RecursionError):
        raise InputError([Message("drive.not_json")]) from None
    if not isinstance(request, dict):
        raise InputError([Message("drive.not_object")])
    return request


def _reply(asking: Asking, request: Json) -> Json:
    sitting, lesson = asking.sitting, {}
    if set(request) == {"start"}:
        sitting = _start(asking, request["start"])
    elif set(request) - set(_LARGEST) == {"answer"}:
        seconds, confidence = _number(request, "seconds"), _number(request, "confidence")
        if sitting is None:
            raise InputError([Message("sitting.no_question")])
        value = request["answer"]
        sitting.answer(str(value) if type(value) is int else value, seconds, confidence)
        lesson = {"agreed": sitting.state.lesson} if sitting.state.lesson else {}
    elif set(request) == {"leave"} and request["leave"] is True:
        if sitting is None:
            raise InputError([Message("drive.nobody_to_leave")])
        sitting.end("left")
    else:
        raise InputError([Message("drive.unknown")])
    if shown := sitting.pending:
        names = {"question": shown.question, "stimulus": shown.stimulus, "left": shown.left, "right": shown.right}
        part = {"part": sitting.state.part.id} if sitting.state.part else {}
        return {"ask": {"kind": shown.kind} | {key: name for key, name in names.items() if name}} | part | lesson
    asking.dismiss()
    asking.file.back_up()
    return {"end": {"reason": sitting.ending, "study_done": bool(asking.fitter.refit().live.progress.done)}} | lesson


def _start(asking: Asking, start: object) -> CurrentSitting:
    if not isinstance(start, dict) or set(start) - _START_KEYS:
        raise InputError([Message("drive.start_keys")])
    code, group = _text(start, "respondent"), start.get("group")
    if not code:
        raise InputError([Message("drive.no_respondent")])
    groups = (
        {kind: _text(group, kind) for kind in group} if isinstance(group, dict) else {"group": _text(start, "group")}
    )
    context, language = _text(start, "context"), _text(start, "language")
    marked = start.get("machine")
    machine = None if marked is None or marked is False else "" if marked is True else _text(start, "machine")
    if not isinstance(returning := start.get("returning"), bool | None):
        raise InputError([Message("drive.not_true_or_false", key="returning")])
    asking.file.update()
    code = asking.finder.spelt(code)
    if asking.sitting:
        if (asking.sitting.code, asking.sitting.by_machine) != (code, machine is not None):
            raise InputError([Message("drive.other_open")])
        return asking.sitting
    if asking.finder.unfinished(code, machine):
        return asking.resume(code, machine)
    if returning and asking.finder.may_have_arm_elsewhere(code):
        raise InputError([Message("roster.sync_first", name=code)])
    return asking.start(code, groups, context, language, machine)


def _text(values: Json, key: str) -> str:
    value = values.get(key)
    if isinstance(value, bool) or not isinstance(value, str | int | None) or "\0" in str(value):  # tables drop it
        raise InputError([Message("drive.not_text", key=key)])
    return "" if value is None else str(value).strip()


def _number(values: Json, key: str) -> float | None:
    if (value := values.get(key)) is None:
        return None
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value <= _LARGEST[key]:
        raise InputError([Message(f"drive.wrong.{key}")])
    return float(value)
