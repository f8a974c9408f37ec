"""A study as the engine sees it, from a path."""

from pathlib import Path

from engine.messages import Message
from engine.study.problems import InputError
from engine.study.records import Study
from storage.definitions import read_source
from storage.file.ledger import Ledger
from storage.opening import open_study


def stored_study(path: Path) -> Study:
    with open_study(path) as file, file.reading():
        return Ledger(file).study()


def without_parts(study: Study) -> Study:
    """For what treats all of a study's answers as one set of judgements."""
    if study.definition.parts:
        raise InputError([Message("protocol.export_instead")])
    return study


def read_study(source: Path) -> Study:
    """From a study file, or without answers from a definition's."""
    return stored_study(source) if source.suffix.lower() == ".binquire" else Study(read_source(source).definition)
