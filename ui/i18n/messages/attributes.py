"""Faults in a definition's attributes, and in edits of them."""

from ui.i18n.text import mark

MESSAGES: dict[str, str | tuple[str, str]] = {
    "unknown.attribute": mark('there is no attribute "{name}". {remedy}'),
    "unknown.level": mark('there is no level "{name}"; a level is named as attribute=level. {remedy}'),
    "duplicate.attribute": mark('duplicate id "{name}". Give each attribute an id of its own.'),
    "levels.few": mark("an attribute needs two levels or more. Add one, or remove the attribute."),
    "levels.mixed": (
        "numbers and texts are mixed. Put every level in quotes, for a worth each, or write only numbers, for one "
        'slope. A number can be shown as a text: texts = {{ 0 = "Free" }}.'
    ),
    "levels.boolean": 'true and false are no levels. Write what respondents should read, such as ["no", "yes"].',
    "levels.other": mark("a level is a finite number, or a text that is not empty. Correct it or remove it."),
    "attribute.no_level": mark('"{attribute}" has no level "{name}". {remedy}'),
    "attribute.level_twice": mark('the level "{name}" is listed twice. Remove one.'),
    "attribute.comma": mark('the comma in "{name}" may mark thousands or decimals. Write it without, or with a point.'),
    "attribute.takes_no_stimuli": mark(
        "Options are made of attributes here. Give a level its picture under Attributes."
    ),
    "attribute.too_many": mark("there are {n:,} attributes, and a study takes {most:,}. Leave some out."),
    "attribute.too_many_levels": mark("there are {n:,} levels, and an attribute takes {most:,}. Leave some out."),
    "attribute.too_large": mark("a level is within ±{most:,.0f}. Use a larger unit."),
    "attribute.beside_stimuli": mark(
        "a study shows either options made of attributes or stimuli. Remove one of the two, or make a study of each."
    ),
    "attribute.separator": (
        'its id holds "=" or ";", which part the ids of options. Choose another id, and give this one as its text.'
    ),
    "attribute.ambiguous": mark('the level "{name}" holds "{part}", so two options could have one id. Reword it.'),
    "attribute.unordered": mark("one end is better, but the numbers are out of order. List them rising or falling."),
    "attribute.retired_number": "only texts are retired, since answers count with any number. Remove retired.",
    "attribute.nothing_to_show": mark('the level "{name}" has nothing to show. Give it a text or a picture.'),
    "attribute.no_picture": mark("must be a picture. Name a PNG, JPEG or SVG file."),
    "attribute.empty_rule": mark("it names no level. Name the levels that may not come together, or remove it."),
    "attribute.no_option": mark(
        '"{name}" is no option. Give one level of every attribute, in their order, as in "{example}".'
    ),
    "attribute.forbidden_option": mark('"{name}" has a forbidden combination. Name another option.'),
    "attribute.pairs_only": mark('options are chosen between, two at a time. Make its kind "pair", or remove it.'),
    "attribute.in_place_of_stimuli": mark(
        "a study cannot change between stimuli and attributes. Make a new study for that."
    ),
    "attribute.answered": mark(
        "Answers about options ({n:,}) would be lost: they need the attributes {names:list20}, in this order, with "
        "numbers kept as numbers and texts as texts. Put them back, or make a new study. "
        "Levels and wordings may change."
    ),
    "readiness.attributes_untranslated": (
        "In {language}, options will show {names:list} untranslated. "
        "Add them under attributes, units and levels of [languages.{tag}].",
        mark("In {language}, options will show {names:list} untranslated. Translate them under Languages."),
    ),
    "unspoken.attributes": mark("the attributes and levels ({n})"),
    "conflict.attributes": mark(
        "Answers about options ({n:,}) are kept but left out of the results: the attributes were changed elsewhere "
        'while people were asked about options such as "{name}". To count them, edit the attributes back to those.'
    ),
}
