"""Decisions about a respondent. Those that cannot be undone are confirmed first."""

from collections.abc import Callable, Sequence

from ui.i18n.text import tr
from ui.staff.controller import Controller
from ui.staff.formatting import answers
from ui.staff.widgets.dialog import get_text


def exclude(controller: Controller, code: str) -> None:
    path = controller.study.path

    def excluded(_: object) -> None:
        undo = {tr("Include again"): lambda: include(controller, code)} if controller.shows(path) else {}
        controller.notify(tr("{code} is excluded.", code=code), actions=undo)

    text = tr("Their answers stay in the study but out of the scores. The report gives the reason. You can undo this.")
    if reason := get_text(controller.window, tr("Why is {code} excluded?", code=code), text, tr("Exclude")):
        _decide(controller, code, reason, excluded)


def include(controller: Controller, code: str) -> None:
    _decide(controller, code, None, lambda _: controller.notify(tr("{code} counts in the scores.", code=code)))


def _decide(controller: Controller, code: str, reason: str | None, done: Callable[[object], None]) -> None:
    from ui.operations.respondents import set_excluded

    path = controller.study.path
    controller.modify(tr("Saving the decision on {code}…", code=code), lambda _: set_excluded(path, code, reason), done)


def link(controller: Controller, codes: Sequence[str]) -> None:
    from ui.operations.respondents import link_respondents

    path = controller.study.path
    text = tr("{codes} will count as one respondent. This cannot be undone.", codes=", ".join(codes))
    if controller.confirm(tr("Are they one person?"), text, tr("Join them"), danger=True):
        controller.modify(
            tr("Joining…"),
            lambda _: link_respondents(path, codes),
            lambda count: controller.notify(tr("{n} respondents now count as one.", n=count)),
        )


def withdraw_by_code(controller: Controller) -> None:
    text = tr("Type the code that they were given at the end of their sitting, or their respondent code.")
    if code := get_text(controller.window, tr("Withdraw a respondent"), text, tr("Find them")):
        withdraw(controller, code)


def withdraw(controller: Controller, code: str) -> None:
    from ui.operations import respondents

    path = controller.study.path

    def erased(count: int) -> None:
        controller.notify(
            tr("Erased {answers} from the study and this laptop's backups.", answers=answers(count)),
            tr("Sync every stick and laptop to erase them there, and delete earlier exports and reports."),
        )

    def found(person: respondents.Listed) -> None:
        title = tr("Erase {code} for good?", code=person.code)
        text = tr("Their {answers} cannot be brought back, not even from a backup.", answers=answers(person.answers))
        if person.concealed:
            text = tr("Their answers cannot be brought back, not even from a backup.")
        if controller.confirm(title, text, tr("Erase"), danger=True):
            erasing = tr("Erasing {code}…", code=person.code)
            controller.modify(erasing, lambda _: respondents.withdraw(path, code), erased)

    controller.read(tr("Finding them…"), lambda: respondents.find_respondent(path, code), found)
