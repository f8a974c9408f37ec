"""How far a study has got, in the one sentence that the window and the kiosk both give."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ui.i18n.text import tr

if TYPE_CHECKING:
    from engine.analysis.goal import GoalProgress
    from engine.analysis.progress import Progress


def progress_text(progress: Progress | GoalProgress | None) -> str:
    if progress is None:
        return tr("Working out how far the study has got…")
    if progress.done:
        return tr("The study has reached its goal. You may stop here, or go on collecting.")
    needed = progress.respondents_needed
    if needed is None:
        return tr("It is too early to say how many more respondents the goal needs.")
    if needed == 1:
        return tr("About 1 more respondent needed to reach the goal.")
    return tr("About {n:,} more respondents needed to reach the goal.", n=needed)
