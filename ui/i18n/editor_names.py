"""What the window calls a definition's keys and languages. Qt knows the languages, and the commands load no Qt."""

from collections.abc import Callable, Sequence

from ui.i18n.text import mark, tr

_TABS = {
    "languages": mark("Languages"),
    "kiosk": mark("Kiosk"),
    "allocation": mark("Visit"),
    **dict.fromkeys(("goal", "declared", "sitting", "price"), mark("Goal")),
}
_name_language: Callable[[str], str] = str


def name_languages_with(name: Callable[[str], str]) -> None:
    global _name_language
    _name_language = name


def tab_and_field(key: Sequence[str]) -> str:
    """Such as "Goal > precision". A key that has no tab stays as `study.toml` has it."""
    if len(key) < 2 or key[0] not in _TABS:
        return ".".join(key)
    field = _name_language(key[1]) if key[0] == "languages" else key[-1].replace("_", " ")
    return tr(_TABS[key[0]]) + f" > {field}"
