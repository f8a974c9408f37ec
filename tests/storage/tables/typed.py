"""Reading a table with options as a user types them, and with those that its refusal names."""

import shlex

import pytest

from storage.tables.doubts import Doubt
from storage.tables.reading import Reading
from tests.worded import told
from ui.cli.importing import import_, table_mapping

_SAID = (
    "column",
    "value",
    "keep",
    "drop",
    "respondent",
    "no_respondents",
    "drop_faulty",
    "winners",
    "labels",
    "alike_ids",
    "encoding",
    "batch",
)


def read_answers(path, definition, mapping=None, *, sheet=None):
    return Reading(path, definition, mapping, sheet=sheet).answers()


def typed(options):
    given = import_.make_context("import", ["study", "table", *shlex.split(options)]).params
    return table_mapping(**{key: given[key] for key in _SAID})


def read(path, *answers, definition=None):
    """Each of `answers` must be a line of options in the refusal that the ones before it leave."""
    for place, options in enumerate(answers):
        with pytest.raises(Doubt) as caught:
            read_answers(path, definition, typed(" ".join(answers[:place])))
        assert f"\n  {options}\n" in told(caught.value), told(caught.value)
    return read_answers(path, definition, typed(" ".join(answers)))


def said(table):
    """Such as "ann: tea>rum" and "ann: calm=yes"."""

    def one(row):
        answer, shown = row.answer, row.answer.presentation
        if not shown.two_sided:
            return f"{shown.stimulus or shown.question}={answer.value}"
        first, second = (shown.right, shown.left) if answer.value == "right" else (shown.left, shown.right)
        return f"{first}{ {'tie': '~', 'skip': '?'}.get(answer.value, '>') }{second}"

    return [f"{row.sitting.code}: {one(row)}".removeprefix(": ") for row in table.answers]
