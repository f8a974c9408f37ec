"""Who gets which arm, and the parts in which order.

Arms come in permuted blocks of random size, within each stratum and on each laptop apart, so laptops need not talk.
A place is drawn only when someone takes it, from those that the block has left: no list of coming arms exists.
"""

from collections import Counter
from collections.abc import Mapping, Sequence

from numpy.random import Generator

from engine.study.definition import Definition
from engine.study.protocol import Part
from engine.study.records import Block, Course

LARGEST_BLOCK = 2  # in multiples of the smallest; laptops and strata each add an open block to the imbalance


def draw_arm(
    definition: Definition, groups: Mapping[str, str], earlier: Sequence[Course], rng: Generator
) -> tuple[str, Block | None]:
    """`earlier` are the courses that this laptop has given. A place that was withdrawn from an open block is free."""
    ratios = {arm.id: arm.ratio for arm in definition.arms if not arm.retired}
    if not ratios:
        return "", None
    stratum = tuple(groups.get(kind, "") for kind in definition.allocation.within)
    blocks = [course.block for course in earlier if course.block and course.block.stratum == stratum]
    block = max(blocks, key=lambda block: block.number, default=Block(stratum, 0, 0))
    free = _places(ratios, block) - Counter(course.arm for course in earlier if course.block == block)
    if not free:
        block = Block(stratum, block.number + 1, int(rng.integers(LARGEST_BLOCK)) + 1)
        free = _places(ratios, block)
    return list(free.elements())[rng.integers(free.total())], block


def _places(ratios: Mapping[str, int], block: Block) -> Counter[str]:
    return Counter({arm: ratio * block.multiple for arm, ratio in ratios.items()})


def orders(count: int) -> list[list[int]]:
    """A Williams (1949) design: each of `count` things takes each place, and follows each other, equally often."""
    first = [(place + 1) // 2 if place % 2 else -(place // 2) for place in range(count)]
    rows = [[(each + shift) % count for each in first] for shift in range(count)]
    return rows + [row[::-1] for row in rows] * (count % 2 * (count > 1)) or [[]]


def draw_order(parts: Sequence[Part], arm: str, earlier: Sequence[Course], rng: Generator) -> int:
    """One of the orders that this laptop has given least in this arm."""
    count = len(orders(sum(part.counterbalance for part in parts)))
    given = Counter(course.order % count for course in earlier if course.arm == arm)
    return min(range(count), key=lambda order: given[order] + rng.random()) if count > 1 else 0


def in_order(parts: Sequence[Part], order: int) -> list[Part]:
    moving = [part for part in parts if part.counterbalance]
    rows = orders(len(moving))
    turns = iter(rows[order % len(rows)])
    return [moving[next(turns)] if part.counterbalance else part for part in parts]
