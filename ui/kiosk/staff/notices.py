"""What the kiosk has to tell staff, and whether they have seen it yet."""

from contextlib import suppress

from engine.messages import Message
from engine.study.groups import is_drawn
from storage import notices
from storage.errors import StorageError
from ui.operations.asking import Asking
from ui.operations.checking import Finding

_LATEST_EVENTS = {"media_fault": ("kiosk.media_fault", 10), "cropped": ("kiosk.cropped", 5)}  # code, how many


class StaffNotices:
    def __init__(self, asking: Asking) -> None:
        self._asking = asking
        self.findings: list[Finding] = []  # of the readiness check
        self.goal_reached = False  # it calls staff once, and the progress card tells of it
        self._from_storage: list[Message] = []
        self._seen: set[Message] = set()
        self._goal_seen = False

    def any_unseen(self) -> bool:
        return not self._seen.issuperset(self._current()) or (self.goal_reached and not self._goal_seen)

    def any_unseen_fault(self) -> bool:
        """Of those that would spoil answers, which staff must see before the kiosk opens."""
        return any(finding.spoils and finding.message not in self._seen for finding in self.findings)

    def read(self) -> list[Message]:
        """All of them, which from now on count as seen."""
        self._seen.update(current := self._current())
        self._asking.partly_erased.clear()
        self._goal_seen |= self.goal_reached
        return current

    def _current(self) -> list[Message]:
        self._from_storage += notices.take()
        current = [*(finding.message for finding in self.findings), *self._from_storage]
        current += [Message("kiosk.partly_erased", code=code) for code in self._asking.partly_erased]
        definition = self._asking.definition
        given = {*definition.background_by_id, *definition.required_groups}
        optional = [g for g in definition.groups if g.kind not in given and not is_drawn(definition, g.kind)]
        if optional and definition.kiosk.enrol != "staff" and not self._asking.finder.has_roster:
            current.append(Message("kiosk.groups"))
        with suppress(StorageError):  # the page that explains a broken disk must still open
            for kind, (code, most) in _LATEST_EVENTS.items():
                current += [Message(code, **event) for event in self._asking.file.events(kind)[-most:]]
        return list(dict.fromkeys(current))
