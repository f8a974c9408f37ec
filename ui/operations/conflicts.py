"""What merging leaves for people to settle: codes that two respondents share, and edits made apart."""

from collections.abc import Iterator

from engine.messages import Message
from engine.study.versions.editing import orphaned
from engine.study.versions.edition import Edition, edition_of
from storage.file.connection import StudyFile
from storage.file.decisions import codes_in_two_arms, shared_codes
from storage.file.tallies import answers_by_pair
from storage.file.versions import read_versions


def conflicts(file: StudyFile) -> list[Message]:
    return [*unsettled(file), *two_arms(file)]


def two_arms(file: StudyFile) -> list[Message]:
    """Nobody can undo this, so it is no notice for every day. The results go on warning of it."""
    codes = codes_in_two_arms(file) if edition_of(read_versions(file)).definition.arms else []
    return [Message("conflict.arms", codes=codes)] if codes else []


def unsettled(file: StudyFile) -> list[Message]:
    found = [Message("conflict.codes", codes=codes)] if (codes := shared_codes(file)) else []
    edition = edition_of(versions := read_versions(file))
    definition = edition.definition
    if len(versions) > 1 and definition.attributes and (lost := orphaned(definition, answers_by_pair(file))):
        found.append(Message("conflict.attributes", n=sum(lost.values()), name=next(iter(lost)).left))
    return [*found, *_edits(edition)] if len(edition.heads) > 1 else found


def _edits(edition: Edition) -> Iterator[Message]:
    yield Message("conflict.edits", places=len(edition.heads))
    if edition.set_aside:
        yield Message("conflict.contradiction", version=edition.heads[-1][:8])
    for clash in () if edition.set_aside else edition.clashes:
        *others, used = (
            Message("conflict.hidden") if clash.key[-1] == "pin" else repr(v) for v in clash.values.values()
        )
        yield Message("conflict.key", key=clash.key, used=used, others=others)
    yield Message("conflict.confirm")
