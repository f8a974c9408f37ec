"""For whom and where the result holds."""

from ui.i18n.text import tr
from ui.staff.controller import Controller
from ui.staff.editor.form import as_list
from ui.staff.editor.section import Section


class Boundary(Section):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        form = self.form
        form.add(tr("Population"), form.line_edit("boundary.population", empty=tr("Adults in the waiting room")))
        form.add(tr("Context"), form.line_edit("boundary.context", empty=tr("A clinic, in the morning")))
        form.add(tr("Task"), form.line_edit("boundary.task", empty=tr("Finding out what to do next")))
        form.add(tr("Presentation"), form.line_edit("boundary.presentation", empty=tr("14-inch touch screen")))
        if self.draft.options.offers("declared.blind"):
            blind = form.check_box("declared.blind", tr("I declare that no stimulus gives away its origin"))
            form.add(tr("Blinding"), blind)
        contexts = form.line_edit("declared.contexts", as_list, empty=tr("For grade A+, such as: Ward, Waiting room"))
        form.add(tr("Contexts to compare"), contexts)
        self.stack(form)
