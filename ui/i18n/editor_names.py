"""What the window calls a definition's keys and languages. Qt knows the languages, and the commands load no Qt."""

from collections.abc import Callable, Sequence

from ui.i18n.text import mark, tr

_TABS = {
    "languages": mark("Languages"),
    "kiosk": mark("Kiosk and PIN"),
    "allocation": mark("Arms"),
    "declared": mark("Where it holds"),
    "price": mark("Prices"),
    **dict.fromkeys(("goal", "sitting"), mark("When to stop")),
}
_KEYS = {
    "arm": mark("arm"),
    "attribute": mark("attribute"),
    "background": mark("background question"),
    "dimension": mark("dimension"),
    "ends": mark("ends"),
    "file": mark("file"),
    "files": mark("files"),
    "group": mark("group"),
    "label": mark("label"),
    "levels": mark("levels"),
    "options": mark("options"),
    "part": mark("part"),
    "practice": mark("practice"),
    "question": mark("question"),
    "questions": mark("questions"),
    "ratio": mark("ratio"),
    "sentinel": mark("sentinel"),
    "steps": mark("steps"),
    "stimulus": mark("stimulus"),
    "text": mark("text"),
}
_name_language: Callable[[str], str] = str


def name_languages_with(name: Callable[[str], str]) -> None:
    global _name_language
    _name_language = name


def key_name(key: str) -> str:
    """A list of the definition, or a key of its entries. A rare one stays as `study.toml` has it."""
    return tr(_KEYS[key]) if key in _KEYS else key


def tab_and_field(key: Sequence[str]) -> str:
    """Such as "When to stop > precision". A key that has no tab stays as `study.toml` has it."""
    if len(key) < 2 or key[0] not in _TABS:
        return ".".join(key)
    field = _name_language(key[1]) if key[0] == "languages" else key[-1].replace("_", " ")
    return (tr("Sound and pictures") if key[1] == "lab" else tr(_TABS[key[0]])) + f" > {field}"
