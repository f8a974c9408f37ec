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
    share, needed = int(100 * progress.share), progress.respondents_needed
    if needed is None:
        return tr(
            "{share}% of the way to the goal. It is too early to say how many more respondents it needs.", share=share
        )
    if needed == 1:
        return tr("{share}% of the way to the goal. About 1 more respondent needed.", share=share)
    return tr("{share}% of the way to the goal. About {n:,} more respondents needed.", share=share, n=needed)
