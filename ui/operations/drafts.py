"""Between a study and the editor's draft of its definition."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from engine.messages import Message
from engine.study.definition import Definition, Stimulus
from engine.study.drafting.values import Values, ids_of, rebased, unused, values_of, with_files_renamed
from engine.study.parsing import all_problems, parse
from engine.study.places import refusal
from engine.study.problems import InputError
from engine.study.validation.cross_check import cross_check
from storage import media
from storage.definitions import Source, read_source
from storage.file.versions import digest
from storage.text import read_bytes
from ui.operations.clips import try_clips
from ui.operations.making import Edited, current_definition, edit_study, succeeding
from ui.operations.overview import Overview, overview
from ui.operations.progress import OnProgress
from ui.operations.templates import folder_stimuli, with_texts

Files = dict[str, Path]  # media that are not in the study yet, by the name that the draft gives


def examine(values: Values) -> tuple[Definition | None, list[Message]]:
    """The nearest definition that can be previewed, and what stops the draft from being saved."""
    definition, problems = parse(values)
    return definition, all_problems(problems, cross_check(definition) if definition else [])


def valid(values: Values) -> Definition:
    definition, problems = examine(values)
    if problems or definition is None:
        raise InputError(problems)
    return definition


def save_draft(
    path: Path,
    base: Values,
    values: Values,
    files: Files,
    corrections: Collection[str],
    note: str,
    on_progress: OnProgress,
) -> tuple[Edited, Overview]:
    """Edits that a sync or the kiosk made since `base` are kept. Also gives the study as it then stands."""
    definition = valid(rebased(base, values, values_of(current_definition(path))))
    source = Source(definition, {name: files[name] for name in definition.files() if name in files})
    edited = edit_study(path, source, corrections=corrections, note=note, on_progress=on_progress)
    return edited, overview(path)


def read_draft(study: Overview, source: Path, taken: Collection[str]) -> tuple[Values, Files]:
    """A definition file as a draft. A file that differs from the stored one of its name gets another name."""
    old, stored = study.definition, study.edition.media
    read = read_source(source, stored=stored, complete=lambda new: succeeding(old, new))
    if old.attributes and not read.definition.attributes:
        raise refusal(source, Message("attribute.in_place_of_stimuli"))
    values, files = values_of(read.definition), Files()
    names = {}
    for name, path in read.files.items():
        if stored.get(name) != digest(read_bytes(path, media.MOST_MEGABYTES)):
            names[name] = file_name(name, {*stored, *taken, *files, *read.files.keys() - {name}})
            files[names[name]] = path
    return with_files_renamed(values, names), files


def file_name(name: str, taken: Collection[str]) -> str:
    stem, dot, ending = name.rpartition(".")
    return unused(stem or ending, taken, dot + ending if stem else "")


def found_stimuli(paths: Sequence[Path]) -> list[tuple[dict[str, str], Path]]:
    """From files and folders, each with the folder that its file's name starts from."""
    found = []
    for path in paths:
        folder = path if path.is_dir() else path.parent
        rows = folder_stimuli(path) if path.is_dir() else [{"id": path.stem, "file": path.name, "set": "all"}]
        found += [(row, folder) for row in with_texts(folder, rows)]
    _refuse_unfit({str(folder / row["file"]): folder / row["file"] for row, folder in found if row["file"]})
    return found


def _refuse_unfit(files: Files) -> None:
    def read(name: str) -> bytes:
        return read_bytes(files[name], media.MOST_MEGABYTES)

    faults: dict[str, Message | None] = {name: media.fault(name, read(name)) for name in files}
    faults |= {name: clip.fault for name, clip in try_clips((n for n in files if not faults[n]), read).items()}
    problems = [Message("media.named", name=files[name].name, fault=fault) for name, fault in faults.items() if fault]
    if problems:
        raise InputError(problems)


def with_stimuli(
    values: Values, found: Sequence[tuple[Mapping[str, str], Path]], taken: Collection[str]
) -> tuple[Values, Files]:
    ids, names, files, rows = set(ids_of(values, "stimulus")), set(taken), Files(), []
    for row, folder in found:
        ids.add(name := unused(row["id"].strip() or "stimulus", ids))
        names.add(file := row["file"] and file_name(row["file"], names))
        if file:
            files[file] = folder / row["file"]
        rows.append(Stimulus(id=name, text=row.get("text", ""), file=file, set=row["set"]).model_dump(mode="json"))
    return values | {"stimulus": [*values["stimulus"], *rows]}, files
