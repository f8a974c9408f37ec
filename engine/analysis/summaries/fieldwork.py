"""Descriptive figures of how the answers were collected."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, median

from engine.analysis.posterior import Posterior
from engine.models.binary.result import Fit
from engine.study.records import Sitting, Study


@dataclass(frozen=True)
class Flow:
    """From the respondents who are not excluded to the answers behind the findings."""

    respondents: int
    analysed: int  # respondents with an answer that was used; the counts below are theirs
    sittings: int
    presented: int
    skips: int
    ties: int
    used: int  # answers that were fitted, and grades and labels of stimuli


def flow(study: Study, fit: Fit, posterior: Posterior) -> Flow:
    used = Counter(sitting.respondent.id for sitting in fit.answers.sittings)
    rated = posterior.agreement.keys() - set(fit.questions)
    for sitting in study.sittings if rated else ():
        used.update(
            sitting.respondent.id for a in sitting.answers if a.presentation.question in rated and not a.missing
        )
    kept = [sitting for sitting in study.sittings if sitting.respondent.id in used]
    values = Counter(answer.value for sitting in kept for answer in sitting.answers)
    everyone = {sitting.respondent.id for sitting in study.sittings}
    return Flow(len(everyone), len(used), len(kept), values.total(), values["skip"], values["tie"], used.total())


class Collection:
    """Counts over any sittings. A figure is None where they hold nothing to take it from."""

    def __init__(self, sittings: Sequence[Sitting], posterior: Posterior) -> None:
        answers = [answer for sitting in sittings for answer in sitting.answers]
        presented = [answer.presentation for answer in answers]
        seconds = [answer.seconds for answer in answers if answer.seconds is not None]
        codes = {sitting.respondent.code for sitting in sittings}
        inattention = [p.inattention for p in posterior.respondents if p.id in codes and p.inattention is not None]

        self.sittings = len(sittings)
        self.respondents = len({sitting.respondent.id for sitting in sittings})
        self.devices = len({sitting.device for sitting in sittings})
        self.questions = len({name for each in presented for name in each.questions})
        self.stimuli = len({name for each in presented for name in each.stimuli})
        self.sittings_by_date = Counter(sitting.date for sitting in sittings)
        self.sittings_by_ending = Counter(sitting.ending for sitting in sittings)
        self.presentations_by_purpose = Counter(each.purpose for each in presented)
        self.answers_by_kind = Counter(answer.presentation.kind for answer in answers if not answer.missing)
        self.median_length = median([len(sitting.answers) for sitting in sittings] or [0])  # in questions
        self.median_seconds = median(seconds) if seconds else None
        self.skipped = fmean(answer.missing for answer in answers) if answers else None  # the share of questions
        self.left_early = fmean([sitting.dropped_out for sitting in sittings] or [0])  # of sittings
        self.inattention = fmean(inattention) if inattention else None  # the mean over respondents


def by_device(study: Study, posterior: Posterior) -> dict[str, Collection]:
    """Imported sittings belong to no device."""
    sittings = defaultdict(list)
    for sitting in study.sittings:
        if not sitting.imported:
            sittings[sitting.device].append(sitting)
    return {device: Collection(own, posterior) for device, own in sittings.items()}
