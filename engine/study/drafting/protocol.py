"""Edits of a draft's background questions, arms and parts, which name each other and the questions."""

from collections.abc import Collection, Iterator, Mapping
from copy import deepcopy
from typing import Any

from engine.study.protocol import ARM

Values = dict[str, Any]
LISTS = ("background", "arm", "part")


def uses_protocol(values: Values) -> bool:
    return any(values.get(key) for key in (*LISTS, "required_groups"))


def part_of(values: Values, question: str) -> Values:
    """Empty for a question that is in none."""
    return next((part for part in values.get("part", ()) if question in part["questions"]), {})


def measured_by(values: Values, part: Mapping[str, Any]) -> str:
    return str(part.get("measures") or values["measures"])


def may_rate(values: Values, part: Mapping[str, Any]) -> bool:
    controls = {arm["id"] for arm in values.get("arm", ()) if arm["control"]}
    return bool(part.get("arms")) and controls.issuperset(part["arms"])


def unmatched_dimension(values: Values, part: Mapping[str, Any]) -> str:
    """What other arms are asked about and this part's are not yet. Only on a shared dimension are parts compared."""
    arms, theirs, ours = set(part.get("arms", ())), list[str](), list[str]()
    for other in values["part"] if arms else ():
        alike = measured_by(values, other) == measured_by(values, part) and not other["retired"]
        asked = (q["dimension"] for q in values["question"] if q["id"] in other["questions"] and not q["retired"])
        if alike and (other["arms"] or may_rate(values, part)):
            (theirs if arms.isdisjoint(other["arms"]) else ours).extend(asked)
    return next((dimension for dimension in theirs if dimension not in ours), "")


def visit_texts(values: Values) -> Iterator[tuple[str, str, str, bool]]:
    """What respondents read in a protocol: a language's table, the key there, the text, and if it needs translating."""
    asked = [row for row in values.get("background", ()) if not row["retired"] and row["answered_by"] == "respondent"]
    yield from (("background", row["id"], row["text"], True) for row in asked)
    lists = [*(row["options"] for row in asked), *(q.get("ends", ()) for q in values["question"] if not q["retired"])]
    labels = dict.fromkeys(label for labels in lists for label in labels if label)
    yield from (("labels", label, label, any(map(str.isalpha, label))) for label in labels)
    introduced = (part for part in values.get("part", ()) if part["intro"] and not part["retired"])
    yield from (("intros", part["id"], part["intro"], True) for part in introduced)


def labelled(values: Values, label: str) -> tuple[str, str]:
    """The list and the id of the first question that shows it."""
    lists = (("background", "options"), ("question", "ends"))
    found = ((kind, row["id"]) for kind, key in lists for row in values.get(kind, ()) if label in row.get(key, ()))
    return next(found, ("question", ""))


def moved(values: Values, questions: Collection[str], to: str) -> Values:
    """Into that part and out of any other. An empty id leaves them in none."""

    def held(part: Values) -> list[str]:
        if part["id"] == to:
            return list(dict.fromkeys([*part["questions"], *questions]))
        return [name for name in part["questions"] if name not in questions]

    parts = [part | {"questions": held(part)} for part in values.get("part", ())]
    return values | {"part": parts} if parts else values


def rename_in_protocol(values: Values, kind: str, names: Mapping[str, str]) -> None:
    """In place, wherever parts, groups and the allocation name a question, a background question or an arm."""

    def each(old: list[str]) -> list[str]:
        return [new for name in old if (new := names.get(name, name))]

    for part in values.get("part", ()) if kind in ("question", "arm") else ():
        part[f"{kind}s"] = each(part[f"{kind}s"])
    if kind == "arm":
        _rename_groups(values, ARM, names)
    if kind == "background":
        values["group"] = [group | {"kind": new} for group in values["group"] for new in each([group["kind"]])]
        for table, key in ((values, "required_groups"), (values.get("allocation", {}), "within")):
            if key in table:
                table[key] = each(table[key])
    drop_unused(values)


def with_label(values: Values, kind: str, place: int, number: int, text: str) -> Values:
    """A background question's option, or a rating's end, reworded. An empty text removes it; one past the last is new.

    Its picture, eligibility, quota, translations and recordings go with it.
    """
    values = deepcopy(values)
    row = values[kind][place]
    labels = row.setdefault("options" if kind == "background" else "ends", [])
    old = labels[number] if number < len(labels) else None
    labels[number : number + 1] = [text] if text or kind != "background" else []
    if kind == "background" and old is not None:
        row["ineligible"] = [new for label in row["ineligible"] if (new := text if label == old else label)]
        row["files"] = {new: file for label, file in row["files"].items() if (new := text if label == old else label)}
        _rename_groups(values, row["id"], {old: text})
    for table in _label_tables(values) if old not in _labels(values) else ():
        if old in table:
            table.setdefault(text, table[old])
    drop_unused(values)
    return values


def drop_unused(values: Values) -> None:
    """In place: the translations and recordings of labels that have gone, and lists that are empty."""
    labels = _labels(values)
    for table in _label_tables(values):
        for label in table.keys() - labels:
            del table[label]
    for key in (key for key in LISTS if values.get(key) == []):
        del values[key]


def _labels(values: Values) -> set[str]:
    lists = [
        *(row["options"] for row in values.get("background", ())),
        *(q.get("ends", ()) for q in values["question"]),
    ]
    return {label for labels in lists for label in labels if label}


def _label_tables(values: Values) -> Iterator[Values]:
    for language in values["languages"].values():
        yield from (language.get("labels", {}), language["recordings"].get("labels", {}))


def _rename_groups(values: Values, kind: str, names: Mapping[str, str]) -> None:
    labels = [names.get(g["label"], g["label"]) if g["kind"] == kind else g["label"] for g in values["group"]]
    values["group"] = [
        g | {"label": new} for g, new in zip(values["group"], labels, strict=True) if new or not g["label"]
    ]
