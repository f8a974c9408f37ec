"""The label fit beside crowd-kit's Dawid-Skene, on a public crowd: processor time, and claimed and real accuracy.

    pip install --group benchmark && python -m tests.benchmarks.label_peer FOLDER

The folder has answers.csv, with `respondent`, `stimulus` and `answer`, and gold.csv, with the last two.
"""

import sys
import time
from pathlib import Path

import numpy as np
import pandas as pd
from crowdkit.aggregation.classification.dawid_skene import DawidSkene

from engine.mcmc.diagnostics import Monitored, diagnose
from engine.models.labels.model import fit_labels
from engine.models.labels.votes import Votes


def binquire(table):
    (stimulus, stimuli), (rater, raters), (label, labels) = (
        pd.factorize(table[column], sort=True) for column in ("task", "worker", "label")
    )
    fit = fit_labels(Votes(stimulus, rater, label, (len(stimuli), len(raters), len(labels)), np.full(len(stimuli), -1)))
    found = fit.diagnostics
    print(f"{found.draws} draws, {found.low_effective_draws:.0f} effective, largest R-hat {found.largest_rhat:.3f}")
    return pd.DataFrame(fit.labels, stimuli, labels)


def crowd_kit(table):
    return DawidSkene().fit_predict_proba(table)


if __name__ == "__main__":
    answers, gold = (pd.read_csv(Path(sys.argv[1], name), dtype=str) for name in ("answers.csv", "gold.csv"))
    answers = answers.rename(columns={"stimulus": "task", "respondent": "worker", "answer": "label"})
    diagnose(Monitored(np.arange(8.0)[:, None]), 1)  # its library loads on first use
    seconds = []
    for fitter in (binquire, crowd_kit):
        began = time.process_time()
        chances = fitter(answers).loc[gold.stimulus]
        seconds.append(time.process_time() - began)
        claimed, real = chances.max(axis=1).mean(), np.mean(chances.idxmax(axis=1).to_numpy() == gold.answer.to_numpy())
        print(f"{fitter.__name__:10}{seconds[-1]:6.2f} s   x{seconds[-1] / seconds[0]:.2f}   {claimed:.1%}, {real:.1%}")
