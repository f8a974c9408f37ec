"""What a user says about a table: which column has which role, what each value means, and which rows count."""

import re
import shlex
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError

from engine.messages import Message
from engine.study.places import refusal
from engine.study.problems import InputError
from storage.disk import staged
from storage.tables.words import COLUMNS, folded
from storage.text import decode, read_bytes

ANSWERS_TO, ANSWERS_BY = "answers-to", "answers-by"  # a column of answers to one question, or by one rater
SIDES, OUTCOMES = ("left", "right"), ("winner", "loser")
COUNTS = ("left-wins", "right-wins", "ties", "count")
NUMBER, LEVELS = "number", "levels"  # an attribute of a study that the table makes
ATTRIBUTE = "attribute"  # as "attribute:ID", one of the study's
OF_SEVERAL = ("ignore", ANSWERS_TO, ANSWERS_BY, NUMBER, LEVELS)  # roles that any number of columns may have
ROLES = (*COLUMNS, *COUNTS, "task", "option", *OF_SEVERAL)
ANY = "*"
FIRST_BATCH = "1"

Texts = Annotated[tuple[str, ...], BeforeValidator(lambda given: (given,) if isinstance(given, str) else given)]


class TableMapping(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    columns: dict[str, Texts] = {}  # headings, by role
    values: dict[str, str] = {}  # meanings, by CELL or HEADING:CELL
    keep: dict[str, Texts] = {}  # cells, by heading
    drop: dict[str, Texts] = {}
    respondent: str | None = None  # the code of whoever gave every row; empty where the table names nobody
    winners: Literal["rows", "columns"] | None = None  # of a matrix
    labels: Literal["grades", "categories"] | None = None  # what an SPSS or Stata file's labelled answers are
    alike: Literal["same", "different"] | None = None  # the people whose codes are spelt almost alike
    alike_ids: Literal["same", "different"] | None = None  # the new stimuli or questions that are
    changed: Literal["skip", "add"] | None = None  # the rows that differ from an earlier import's
    drop_faulty: bool = False
    encoding: str | None = None
    batch: str | None = None  # of a table that names nobody; equal rows of different batches are different answers

    def __bool__(self) -> bool:
        return bool(self.model_dump(exclude_defaults=True))

    def __or__(self, later: "TableMapping") -> "TableMapping":
        """Where the two disagree, the later holds."""
        taken = {_key(name) for names in later.columns.values() for name in names}
        columns = {role: tuple(n for n in names if _key(n) not in taken) for role, names in self.columns.items()}
        for role, names in later.columns.items():
            columns[role] = (*columns.get(role, ()), *names) if role in OF_SEVERAL else names
        if later.respondent is not None:
            columns.pop("respondent", None)
        kept = set(map(_key, later.keep))
        drop = {name: cells for name, cells in self.drop.items() if _key(name) not in kept}
        drop |= {name: tuple(dict.fromkeys((*drop.get(name, ()), *cells))) for name, cells in later.drop.items()}
        earlier = self.model_copy(update={"respondent": None}) if "respondent" in later.columns else self
        merged = {
            "columns": {role: names for role, names in columns.items() if names},
            "values": self.values | later.values,
            "keep": {name: cells for name, cells in self.keep.items() if _key(name) not in kept} | later.keep,
            "drop": drop,
        }
        return earlier.model_copy(update=later.model_dump(exclude_defaults=True) | merged)

    def reusable(self) -> "TableMapping":
        """Without what holds for one file only."""
        nobody = "" if self.respondent == "" else None
        once = {"respondent": nobody, "changed": None, "drop_faulty": False, "encoding": None, "batch": None}
        return self.model_copy(update=once)

    def options(self) -> str:
        """As they are typed after `import`."""
        return " ".join(self._options())

    def _options(self) -> Iterator[str]:
        for option, given in (("--column", self.columns), ("--keep", self.keep), ("--drop", self.drop)):
            yield from (f"{option} {_quoted(f'{key}={text}')}" for key, texts in given.items() for text in texts)
        yield from (f"--value {_quoted(f'{cell}={meaning}')}" for cell, meaning in self.values.items())
        for name in ("respondent", "winners", "labels", "alike", "alike_ids", "changed", "encoding", "batch"):
            if text := getattr(self, name):
                yield f"--{name.replace('_', '-')} {_quoted(text)}"
        yield from ["--no-respondents"] * (self.respondent == "") + ["--drop-faulty"] * self.drop_faulty


def _key(heading: str) -> str:
    return folded(heading) or heading


def _quoted(text: str) -> str:
    """Double quotes serve in every shell, unless the text has what one would expand there."""
    if re.fullmatch(r"[\w=:./+-]+", text):
        return text
    return shlex.quote(text) if re.search(r'["$`!\\]', text) else f'"{text}"'


def load_mapping(path: Path) -> TableMapping:
    try:
        return TableMapping.model_validate(tomllib.loads(decode(path, read_bytes(path, 1))[0]))
    except tomllib.TOMLDecodeError as error:
        raise refusal(path, Message("mapping.unreadable", cause=str(error))) from None
    except ValidationError as error:
        key = ".".join(map(str, error.errors()[0]["loc"]))
        raise refusal(path, Message("mapping.bad_key", key=key, keys=list(TableMapping.model_fields))) from None


def check_room(path: Path) -> None:
    """A mapping replaces only another mapping."""
    if not path.parent.is_dir():
        raise InputError([Message("folder.missing", path=path, folder=path.parent)])
    try:
        if path.exists():
            load_mapping(path)
    except InputError:
        raise refusal(path, Message("mapping.in_the_way")) from None


def save_mapping(path: Path, mapping: TableMapping) -> None:
    import tomlkit

    check_room(path)
    with staged(path, overwrite=True) as draft:
        draft.write_text(tomlkit.dumps(mapping.reusable().model_dump(mode="json", exclude_defaults=True)), "utf-8")
