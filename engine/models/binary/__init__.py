"""The model of yes/no and pair answers, and its fit.

Start at `terms.model`, which has the equation and says how to add a term, and `priors`. Data flow from `layout`
(answers as arrays) through `terms`, `moves` and `chain` (sampling) to `population`, `unit` and `summary` (the `Fit`).
"""
