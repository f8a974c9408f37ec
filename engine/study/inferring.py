"""The definition that a table of answers implies, where no author wrote one."""

from collections.abc import Callable, Sequence

from engine.study.attributes import Attribute
from engine.study.definition import Definition, Question, Stimulus, revised
from engine.study.kinds import SELF_REPORT, STIMULI
from engine.study.records import Answer, Presentation
from engine.study.versions.edition import Version, edition_of
from engine.study.versions.keys import Key

# All that a table gives a definition
_IMPLIED = {"question": {"id", "kind", "text", "dimension", "reverse"}, "stimulus": {"id", "text", "set"}}
_IMPLIED_SETTINGS = {"title", "measures"}
# Keys whose change leaves what is asked, and about what, to the tables
_INCIDENTAL = {("kiosk", "pin"), ("gold",), ("anchor",)}


def implied_definition(
    title: str,
    answers: Sequence[tuple[str, Answer]],
    old: Definition | None = None,
    earlier: Sequence[Presentation] = (),
    attributes: Sequence[Attribute] = (),
) -> Definition:
    """From (visit, answer) pairs, or `old` extended by them. `earlier` is what `old` has had answers to.

    With `attributes`, what was shown are options made of them.
    """
    shown = list(dict.fromkeys([*earlier, *(answer.presentation for _, answer in answers)]))
    kinds = {name: "statement" if p.kind == "statements" else p.kind for p in shown for name in p.questions}
    kind = old.kind if old else STIMULI if any(p.stimuli for p in shown) else SELF_REPORT
    # Questions about oneself are one scale. Of stimuli, nothing says that two questions measure the same.
    one_scale = not kind.shows_stimuli
    backwards = _reverse_keyed(answers) if one_scale and not old else set()
    questions = dict(old.question_by_id) if old else {}
    for name in sorted(kinds.keys() - questions.keys()):
        dimension = "score" if one_scale or (len(kinds) == 1 and not old) else name
        if kinds[name] == "grade" and not one_scale and len(kinds) > 1:  # but graded criteria mostly do
            dimension = next((q.dimension for q in questions.values() if q.kind == "grade"), "grade")
        values = {"id": name, "kind": kinds[name], "text": name, "dimension": dimension, "reverse": name in backwards}
        questions[name] = Question.model_validate(values)
    stimuli = dict(old.stimulus_by_id) if old else {}
    for name, part in _connected_sets(() if attributes else shown).items():
        stimuli[name] = stimuli.get(name, Stimulus(id=name, text=name)).model_copy(update={"set": part})
    keys = {"question": tuple(questions.values()), "stimulus": tuple(stimuli.values())}
    if old:
        return revised(old, **keys)
    return Definition.model_validate({"title": title, "measures": kind.targets, "attribute": attributes, **keys})


def is_implied(versions: Sequence[Version], presented: Callable[[], Sequence[Presentation]]) -> bool:
    """Whether the versions hold no more than tables imply, so that a further table may extend the study.

    `presented` gives what the study has had answers to, and is called only where that decides.
    """
    regrouped = False
    for version in versions:
        changes = set(version.changes) - _INCIDENTAL
        if version.parents and not changes:
            continue
        values = version.definition.model_dump(exclude_defaults=True)
        rows = ((table, row) for table in _IMPLIED for row in values.get(table, ()))
        if not all(row.keys() <= _IMPLIED[table] and row.get("text") == row["id"] for table, row in rows):
            return False
        if not version.parents and not values.keys() <= {*_IMPLIED, *_IMPLIED_SETTINGS}:
            return False
        added = {key[:2] for key in changes if key[0] in _IMPLIED and key[2] == "id"}
        if not all(key[:2] in added or _is_set(key) for key in changes):
            return False
        regrouped |= bool(changes) and not added
    # Both an author and a table can change sets alone, but a table only to those that the answers link.
    stimuli = edition_of(versions).definition.stimulus_by_id
    return not regrouped or all(stimuli[name].set == part for name, part in _connected_sets(presented()).items())


def _is_set(key: Key) -> bool:
    return key[0] == "stimulus" and key[2] == "set"


def _connected_sets(shown: Sequence[Presentation]) -> dict[str, str]:
    """Each stimulus's connected component, by union-find. A pair links its two, and any other question all of its."""
    parents: dict[str, str] = {}

    def root(name: str) -> str:
        while parents.setdefault(name, name) != name:
            parents[name] = parents[parents[name]]
            name = parents[name]
        return name

    first: dict[str, str] = {}
    for p in (p for p in shown if p.stimuli):
        ends = p.stimuli if p.two_sided else (p.stimulus, first.setdefault(p.question, p.stimulus))
        low, high = sorted(map(root, ends))
        parents[high] = low
    parts = {name: root(name) for name in sorted(parents)}
    numbers = {part: number for number, part in enumerate(dict.fromkeys(parts.values()), 1)}
    return {name: f"set {numbers[part]}" if len(numbers) > 1 else "all" for name, part in parts.items()}


def _reverse_keyed(answers: Sequence[tuple[str, Answer]]) -> set[str]:
    """Yes/no questions that clearly go against the rest.

    Their correlation with the rest, weighted by the first principal component, has z < -2.
    """
    import numpy as np

    given = [(who, a.presentation.question, a.value == "yes") for who, a in answers if a.value in ("yes", "no")]
    people = {who: place for place, who in enumerate(dict.fromkeys(who for who, _, _ in given))}
    questions = {name: place for place, name in enumerate(sorted({name for _, name, _ in given}))}
    if len(questions) < 2 or len(people) * len(questions) > 5e7:
        return set()
    rows, columns, said = np.array([(people[who], questions[name], yes) for who, name, yes in given]).T
    centred = np.zeros((len(people), len(questions)))  # 0 where not answered
    centred[rows, columns] = said - (np.bincount(columns, said) / np.bincount(columns))[columns]
    loadings = np.linalg.eigh(centred.T @ centred)[1][:, -1]
    loadings *= np.sign(np.sign(loadings).sum() or loadings[0])  # most questions, or else the first, run forwards
    with_rest = centred * ((centred @ loadings)[:, None] - centred * loadings)
    z = with_rest.sum(0) / np.sqrt((with_rest**2).sum(0) + 1e-12)
    return {name for name, place in questions.items() if z[place] < -2}
