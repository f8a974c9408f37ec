"""What convergence is judged on: the draws as they are reported, in the study's unit."""

import math
from dataclasses import dataclass, field

import numpy as np

from engine.mcmc.chains import Chains
from engine.mcmc.diagnostics import Diagnostics, Monitored
from engine.mcmc.runner import Trace
from engine.models.binary.chain import Chain
from engine.models.binary.result import Fit
from engine.models.binary.summary import summarise
from engine.study.records import Study

DEAR_PATIENCE = 2  # more would keep a user waiting for minutes over a small study


@dataclass
class Monitor:
    """It keeps the `fit` that it last looked at, which lacks only its diagnostics."""

    study: Study
    chains: Chains[Chain]
    whole: bool  # else the scores alone, as a rough fit reports nothing else
    fit: Fit = field(init=False)

    def summarised(self, trace: Trace) -> Fit:
        unchecked = Diagnostics(len(self.chains), 0)
        return summarise(self.study, self.chains.own[0], self.chains.map(Chain.tallied), trace, unchecked)

    def __call__(self, trace: Trace) -> Monitored:
        self.fit = self.summarised(trace)
        return (
            _reported(self.fit, DEAR_PATIENCE if self.chains.own[0].dear else math.inf)
            if self.whole
            else Monitored(self.fit.scores)
        )


def _reported(fit: Fit, patience: float) -> Monitored:
    others = {
        "slopes": fit.slopes,
        "thresholds": fit.thresholds,
        "correlations": fit.correlation[:, *np.triu_indices(len(fit.dimensions), 1)],
        "leniency": fit.leniency,
        "side": fit.side,
        "side_habit": fit.side_habit,
    }
    by_label = {f"scores by {factor}": list(found.values()) for factor, found in fit.scores_by.items()}
    by_label |= {f"means by {factor}": list(found.values()) for factor, found in fit.means_by.items()}
    by_label |= {f"means by {factor} and visit": list(found.values()) for factor, found in fit.means_by_visit.items()}
    if len(fit.camps) > 1:
        by_label |= {"camp scores": [c.scores for c in fit.camps], "camp shares": [c.share for c in fit.camps]}
    others |= {name: np.stack(draws, 1) for name, draws in by_label.items() if draws}
    # The answers may hardly identify these, and a run many times as long would change no score.
    nuisances = {f"spread of {name}": draws for name, draws in sorted(fit.spreads.items())} | {"lapse rate": fit.lapse}
    present = {name: draws for name, draws in others.items() if draws is not None}
    return Monitored(fit.scores, present, nuisances, patience)
