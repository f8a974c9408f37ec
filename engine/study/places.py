"""Where in a definition a problem lies. Every place has a `key`, by which readers find its row or its tab."""

from collections.abc import Collection, Iterable, Iterator

from engine.messages import Message, at
from engine.study.problems import InputError, did_you_mean

Location = tuple[int | str, ...]  # such as ("goal", "precision") or ("question", 0, "text")
_CORRECT = Message("remedy.correct_or_remove")


def setting(*key: int | str) -> Message:
    return Message("place.key", key=key)


def entry(table: str, index: int) -> Message:
    """One of a list such as [[sentinel]]. `index` counts from 0."""
    return Message("place.entry", key=(table, index), of=table, number=index + 1)


def by_id(table: str, name: str) -> Message:
    return Message("place.id", key=(table, name))


def within(place: Message, *steps: str) -> Message:
    """A key of an entry."""
    return Message("place.within", key=(*place.values["key"], *steps), entry=place, steps=steps)


def key_of(problem: Message) -> Location:
    """Empty for a problem of the whole definition."""
    place = problem.values.get("place")
    return place.values.get("key", ()) if isinstance(place, Message) else ()


def as_written(problem: Message) -> Message:
    """For a problem in a file, where the window too should name the key and not the editor's tab."""
    if (key := key_of(problem)) and problem.values["place"].code == "place.key":
        return at(Message("place.written_key", key=key), problem.values["problem"])
    return problem


def all_at(place: object, problems: Iterable[Message]) -> Iterator[Message]:
    return (at(place, problem) for problem in problems)


def refusal(place: object, problem: Message) -> InputError:
    return InputError([at(place, problem)])


def unknown(what: str, names: Iterable[str], known: Collection[str], remedy: Message = _CORRECT) -> Iterator[Message]:
    """A problem for each name that is given but not known. The remedy is for those that resemble no known one."""
    for name in names:
        if name and name not in known:
            yield Message(f"unknown.{what}", name=name, remedy=did_you_mean(name, known, remedy))
