"""The window's part of `waits`: each action, until all the work that it began is done."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QLineEdit

from tests.ui.kiosk.harness import until
from tests.ui.staff.harness import User
from ui.application import application
from ui.charts.contents import topics_of
from ui.staff.actions import asking, decisions, editing, exporting, importing, restoring, roster, sharing


def window(watch, once):
    application()
    user = User()
    controller, here = user.controller, Path.cwd()

    def act(name, action, *dialogs, kinds=once, needed=False):
        if needed or watch.wants(f"window: {name}", kinds):
            with watch.timing(f"window: {name}"):
                user.expect(*dialogs)
                action(controller)
                until(lambda: not controller.jobs.running or user._faults, 1200)
                user.wait()
                user.window.repaint()

    def accept(dialog, text=""):
        until(lambda: not controller.jobs.running, 1200)
        for field in dialog.findChildren(QLineEdit) if text else ():
            field.setText(text)
        dialog.accept()

    def go_to(place):
        return lambda controller: controller.page_requested.emit(place)

    def leave(kiosk):
        until(lambda: kiosk.progress is not None, 1200)
        kiosk.close()

    def retitle(controller):
        controller.draft.apply(controller.draft.values | {"title": "Another"})
        editing.save(controller)

    every = partial(act, kinds=watch.column[:1])
    every("open", lambda controller: controller.open(here / "study.binquire"), needed=True)
    every("Results", go_to("results"))
    topics = topics_of(user.page.results) if watch.wants("window: Results") else ()
    for section in (section for topic in topics for section in topic.sections):
        every("Results, the slowest view", go_to(f"results/{section.key}"))
    for place in ("respondents", "editor", "editor/readiness", "data"):
        every(place.capitalize(), go_to(place))
    act("export", exporting.export, here / "stick")
    act("report", exporting.report)
    act("write the definition", editing.write_definition, here / "written.toml")
    act("start the kiosk", partial(asking.start, test=True), leave)
    act("restore", restoring.restore_open_study)
    go_to("data")(controller)  # Today and Results would begin a fit after each change
    act("save an edit", retitle)
    act("import", partial(importing.import_answers, table=here / "more.csv"), accept)
    act("exclude", partial(decisions.exclude, code="r1"), partial(accept, text="Asleep"))
    act("include", partial(decisions.include, code="r1"))
    act("join", partial(decisions.link, codes=["r1", "r4"]), accept)
    act("merge", sharing.merge, here / "copy.binquire")
    act("sync", sharing.sync, here / "stick")
    act("roster", roster.import_roster, here / "roster.csv", accept)
    act("withdraw", partial(decisions.withdraw, code="r2"), accept)
    user.leave()
