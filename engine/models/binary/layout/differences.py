"""A pair of options as a design row: one option's worth less the other's, in terms of the scored levels' worths."""

from collections.abc import Sequence

import numpy as np

from engine.arrays import Floats, Ints
from engine.study.definition import Definition


def option_weights(definition: Definition, names: Sequence[str]) -> Floats:
    """(option, level): what each scored level's worth counts for in an option's. All 0 for a name that is no option."""
    ids, none = definition.option_ids, [0.0] * len(definition.scored_stimuli)
    known = {name: ids.weights(option) for name in set(names) if (option := ids.read(name))}
    return np.array([known.get(name, none) for name in names]).reshape(len(names), len(none))


def differences(definition: Definition, left: Sequence[str], right: Sequence[str]) -> tuple[Ints, Floats]:
    """(slot, pair) levels and their coefficients. Each attribute that differs fills two slots, as two stimuli do.

    The first of the two is the level of which the left option has more. Unused slots come last, with coefficient 0.
    """
    gaps = option_weights(definition, left) - option_weights(definition, right)
    ends = np.cumsum([len(attribute.scored_levels) for attribute in definition.attributes])
    by_attribute = list(zip(np.append(0, ends[:-1]), np.split(gaps, ends[:-1], axis=1), strict=True))
    levels = np.array([(start + own.argmax(1), start + own.argmin(1)) for start, own in by_attribute])
    sizes = np.array([own.max(1) for _, own in by_attribute])
    order = np.argsort(sizes == 0, axis=0, kind="stable")[: np.count_nonzero(sizes, axis=0).max(initial=1), None]
    signs = np.take_along_axis(sizes[:, None], order, 0) * np.array([[1.0], [-1.0]])
    shape = 2 * len(order), len(left)
    return np.take_along_axis(levels, order, 0).reshape(shape), signs.reshape(shape)
