"""Reading a definition and its media from `study.toml`, a workbook or a folder of media, and writing it back."""

import os
import re
import tomllib
import unicodedata
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from engine.messages import Message, at, together
from engine.study.definition import Definition
from engine.study.parsing import all_problems, parse
from engine.study.places import as_written, by_id, refusal, setting, within
from engine.study.problems import InputError, refuse
from engine.study.validation.cross_check import cross_check
from storage import media
from storage.disk import staged
from storage.text import decode, read_bytes

MOST_MEGABYTES = 20
WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
_MEDIA = (*media.PICTURES, *media.SOUNDS, *media.VIDEOS, *media.UNSUPPORTED)
_TOML_SLIPS = {
    "[\u201c\u201d\u2018\u2019\u00a0\u3000\uff1d]": "toml.curly_quotes",
    r"\\": "toml.backslash",
    r"=\s*-?\d+,\d": "toml.decimal_comma",
}


@dataclass(frozen=True)
class Source:
    definition: Definition
    files: dict[str, Path]  # by the name that the definition gives


def needs_question(source: Path) -> bool:
    return source.is_dir() and not (source / "study.toml").exists()


def read_source(
    source: Path,
    question: str | None = None,
    kind: str = "pair",
    *,
    stored: Collection[str] = (),
    complete: Callable[[Definition], Definition] = lambda definition: definition,
) -> Source:
    """Raise every problem at once. An edit passes the names of the `stored` media, and `complete`s the definition."""
    placed: Callable[[Message], Message] = as_written
    if needs_question(source):
        folder, raw = source, _from_folder(source, question, kind)
    elif question:
        raise refusal(source, Message("source.has_questions"))
    elif source.suffix.lower() in WORKBOOKS and not source.is_dir():
        from storage.workbook.reading import Workbook

        book = Workbook(source)
        folder, raw, placed = source.parent, book.raw, book.placed
    else:
        source = source / "study.toml" if source.is_dir() else source
        folder, raw = source.parent, _from_toml(source)
    definition, problems = parse(raw)
    files: dict[str, Path] = {}
    if definition:
        ids = [*(("question", q.id) for q in definition.questions), *(("stimulus", s.id) for s in definition.stimuli)]
        definition = complete(definition) if len(set(ids)) == len(ids) else definition
        files = {name: path for name in definition.files() if (path := _find(folder, name))}
        problems = all_problems(problems, [*cross_check(definition), *media_problems(definition, files, stored)])
    refuse(source, map(placed, problems))
    assert definition is not None
    return Source(definition, files)


def _from_toml(path: Path) -> dict[str, Any]:
    text = decode(path, read_bytes(path, MOST_MEGABYTES))[0]
    text = unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", text))
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise refusal(path, Message("source.too_deep")) from None
    except ValueError as error:
        remedy = _toml_remedy(_faulty_line(text))
        raise refusal(path, Message("source.not_toml", cause=str(error), remedy=remedy)) from error


def _faulty_line(text: str) -> str:
    """The errors of tomllib, which is much faster, have no line number before Python 3.14."""
    import tomlkit
    from tomlkit.exceptions import ParseError, TOMLKitError

    with suppress(TOMLKitError, ValueError, RecursionError):
        try:
            tomlkit.parse(text)
        except ParseError as error:
            return "".join(text.splitlines()[error.line - 1 : error.line])
    return ""


def _toml_remedy(line: str) -> Message:
    return Message(next((code for pattern, code in _TOML_SLIPS.items() if re.search(pattern, line)), "toml.syntax"))


def _from_folder(folder: Path, question: str | None, kind: str) -> dict[str, Any]:
    if not (question and question.strip()):
        raise refusal(folder, Message("source.needs_question"))
    if not (stimuli := stimuli_in(folder)):
        raise refusal(folder, Message("source.no_media"))
    title = folder.resolve().name or "Study"
    return {"title": title, "question": [{"id": "q", "kind": kind, "text": question}], "stimulus": stimuli}


def stimuli_in(folder: Path, known: Collection[str] = _MEDIA) -> list[dict[str, str]]:
    """Each file of a known type is a stimulus, and each subfolder a set."""
    found = (path.relative_to(folder) for pattern in ("*", "*/*") for path in folder.glob(pattern) if path.is_file())
    names = [p for p in found if p.suffix.lower() in known and not any(s.startswith((".", "__")) for s in p.parts)]
    names.sort(key=lambda name: re.sub(r"\d+", lambda digits: digits[0].zfill(20), name.as_posix().casefold()))
    stems = Counter(name.with_suffix("") for name in names)
    return [
        {
            "id": unicodedata.normalize("NFC", (name if stems[stem] > 1 else stem).as_posix()),
            "file": name.as_posix(),
            "set": name.parent.name or "all",
        }
        for name in names
        for stem in [name.with_suffix("")]
    ]


def _find(folder: Path, name: str) -> Path | None:
    """A name written on Windows or macOS finds its file on any system."""
    for form in ("NFC", "NFD"):
        for spelling in (name, unicodedata.normalize(form, name.replace("\\", "/"))):
            if os.path.isfile(folder / spelling):  # noqa: PTH113 - never raises, whatever the name
                return folder / spelling
    return None


def media_problems(definition: Definition, files: dict[str, Path], stored: Collection[str]) -> Iterator[Message]:
    owners = {stimulus.file: within(by_id("stimulus", stimulus.id), "file") for stimulus in definition.stimuli}
    pictures = {
        file: within(by_id("attribute", a.id), "files") for a in definition.attributes for file in a.files.values()
    }
    for tag, language in definition.languages.items():
        translated = (file for name, file in language.files.items() if name in definition.level_by_id)
        pictures |= dict.fromkeys(translated, setting("languages", tag, "files"))
    sounds = set(definition.sound_files())
    for name in definition.files():
        fault = None
        if name in sounds and media.suffix(name) not in media.SOUNDS:
            fault = Message("media.no_sound")
        elif name in pictures and media.suffix(name) not in media.PICTURES:
            fault = Message("attribute.no_picture")
        elif name in files:
            try:
                fault = media.fault(name, read_bytes(files[name], media.MOST_MEGABYTES))
            except InputError as error:
                fault = Message("media.unreadable", problem=together(error.problems))
        elif name not in stored:
            fault = Message("media.missing")
        if fault:
            place = owners.get(name) or pictures.get(name) or setting("file")
            yield at(place, Message("media.named", name=name, fault=fault))


def write_definition_file(definition: Definition, path: Path) -> None:
    """As a workbook or as TOML, by the file's name."""
    from storage.workbook.writing import write_workbook

    ending = path.suffix.lower()
    if ending in WORKBOOKS and ending != ".xlsx":
        raise refusal(path, Message("source.xlsx_only"))
    try:
        with staged(path, overwrite=False) as draft:
            if ending != ".xlsx":
                draft.write_text(_as_toml(definition), encoding="utf-8")
            elif not write_workbook(definition, draft):
                raise refusal(path, Message("workbook.inexact"))
    except FileExistsError:
        raise refusal(path, Message("source.exists")) from None


def _as_toml(definition: Definition) -> str:
    import tomlkit

    values = definition.model_dump(mode="json", exclude_defaults=True)
    first = {key: values[key] for key in ("title", "measures", "language") if key in values}
    return tomlkit.dumps(first | values)
