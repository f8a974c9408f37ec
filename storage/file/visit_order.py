"""The order of one rostered person's sittings. Steps cannot give it, since their laptops may not have synced."""

from collections.abc import Sequence

from storage.file.stored import StoredSitting

FOLLOWS = "follows"  # an event: the person's sittings that this one's laptop had when it started


def in_visit_order(sittings: Sequence[StoredSitting]) -> list[StoredSitting]:
    """They come by step. A laptop's clock counts only between sittings that did not know of each other."""
    rest, asked = [sitting for sitting in sittings if not sitting.imported], []
    while rest:
        ready = [one for one in rest if not any(_follows(one, other) for other in rest)]
        asked.append(min(ready, key=lambda sitting: (sitting.date, sitting.time)))
        rest.remove(asked[-1])
    return [sitting if sitting.imported else asked.pop(0) for sitting in sittings]


def _follows(one: StoredSitting, other: StoredSitting) -> bool:
    return other.step < one.step and (other.device == one.device or other.id in one.follows)
