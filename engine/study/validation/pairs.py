"""Cross-checks of the rules for pairs of options: the differences of the askable pairs must have full rank."""

from collections.abc import Iterator

import numpy as np

from engine.messages import Message, at
from engine.study.definition import Definition
from engine.study.option_pairs import OptionSpace
from engine.study.places import setting


def pair_problems(definition: Definition) -> Iterator[Message]:
    """Rules that leave no pair, or a worth that no answers could reveal. The attributes themselves must be valid."""
    ordered = any(attribute.better for attribute in definition.attributes)
    if not (definition.kind.composes_options and (definition.options.forbid or ordered)):
        return
    space = OptionSpace(definition)
    useful = {
        "remedy.forbid_less": bool(definition.options.forbid),
        "remedy.more_differences": space.most_differences < len(space.counts),
        "remedy.drop_better": ordered,
    }
    remedies = [Message(code) for code, helps in useful.items() if helps]
    if not len(space.known_pairs):
        yield at(setting("options"), Message("pairs.none", remedies=remedies))
    elif levels := list(_unknowable(space)):
        yield at(setting("options"), Message("pairs.unknowable", levels=levels, remedies=remedies))


def _unknowable(space: OptionSpace) -> Iterator[str]:
    """Two levels can be compared when every change of worths that no pair would show moves them alike."""
    coded = space.coded(space.known_pairs)
    gaps = (1.0 * coded[:, 0] - coded[:, 1]) @ space.weights
    sizes, directions = np.linalg.eigh(gaps.T @ gaps)
    unseen = directions[:, sizes < 1e-12 * sizes.max()]  # (scored level, direction)
    ends = np.cumsum([len(attribute.scored_levels) for attribute in space.attributes])
    for attribute, moves in zip(space.attributes, np.split(unseen, ends[:-1]), strict=True):
        shown = moves[: len(moves) - len(attribute.retired)]
        alike = np.abs(shown[:, None] - shown).sum(2) < 1e-6
        apart = [attribute.scored_levels[place] for place in np.flatnonzero(~alike[alike.sum(1).argmax()])]
        yield from (attribute.id if attribute.numeric else attribute.level_id(level) for level in apart)
