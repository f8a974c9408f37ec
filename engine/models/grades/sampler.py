"""One chain of the model in `fit.py`, by Metropolis steps on all levels of an effect at once.

Location and scale moves change several effects together, where single steps would mix slowly.
"""

from dataclasses import replace

import numpy as np
from numpy.random import Generator
from scipy.special import expit, log_expit

from engine.arrays import Bools, Floats, Ints, totals
from engine.mcmc.runner import Draw
from engine.mcmc.steps import accepted, draw_normal
from engine.models.grades.effects import SCALES, Nesting, effects, has_consistency, nestings
from engine.models.grades.grades import Grades, moments, summed
from engine.models.grades.likelihood import FURTHEST_SUM, Likelihood, State

FREEDOM = 3
UPHILL_SCALE = 0.75  # of a step that follows the slope, over one that does not
HEAVY_TAILED = ("taste_for_condition",)  # one rater's favourite must not cast doubt on every condition
STEP_SD = 6.0  # up to four steps; a longer scale spans more in proportion


class Chain:
    def __init__(self, grades: Grades, rng: Generator, aspects_every: int) -> None:
        """Only one draw in `aspects_every` holds the aspects, which are many."""
        self.grades, self.rng, g = grades, rng, grades
        self._aspects_every, self._draws = aspects_every, 0
        self.effects, self.likelihood = effects(g), Likelihood(g)
        self.nestings = nestings(g, self.effects)
        self.value = {name: np.zeros(effect.size) for name, effect in self.effects.items()}
        if has_consistency(g):
            self.value["consistency"] = np.zeros(len(g.raters))  # its logarithm
        self.spread = {name: SCALES[name] / 2 for name in self.value}
        self.local = {name: np.ones(len(values)) for name, values in self.value.items() if name in HEAVY_TAILED}
        # The rater of each stimulus that has only one, and whether each grade is of a stimulus that has more.
        raters_each = np.bincount(g.cell_stimulus, minlength=g.stimuli)
        self.sole = np.full(g.stimuli, len(g.raters))
        self.sole[g.cell_stimulus] = np.where(raters_each[g.cell_stimulus] == 1, g.cell_rater, len(g.raters))
        self.shared, self.graded = raters_each[g.stimulus] > 1, raters_each > 0
        self.free, self.answers = g.used[:, 1:], np.bincount(g.rater)
        self.step_sd = STEP_SD * max(self.free.shape[1] / 4, 1)
        steps = -np.diff(np.log(self.likelihood.counts + 0.5)) * self.free
        self.state = self.likelihood.state(steps, np.ones(len(g.raters)), np.zeros(g.size))
        self.information: dict[str, Floats] = {"consistency": self.answers / 2}
        # The effects whose spread may well be near nothing, where redrawing it from their values would stick.
        small = self.value.keys() - {"severity", "condition", "set"} - ({"score"} if len(g.conditions) < 2 else set())
        self.scale_steps = {"all": g.size**-0.5} | {name: 0.1 for name in self.value if name in small}

    def step(self, sweep: int, warm_up: int) -> None:
        if sweep < warm_up and sweep % 15 == 0:
            self._tune()
        for name in self.effects:
            self._move_effect(name)
        if not self.shared.all():
            self._move_raters_with_their_stimuli()
        for nesting in self.nestings:
            self._recentre(nesting)
        if "consistency" in self.value:
            self._move_consistency()
        self._move_steps_and_origins()
        for name in self.local:
            squares = FREEDOM + (self.value[name] / self.spread[name]) ** 2
            self.local[name] = np.sqrt(squares / self.rng.chisquare(FREEDOM + 1, len(squares)))
        for name in self.value:
            values = self.value[name] / self.local.get(name, 1.0)
            rate = FREEDOM / self.spread[name] ** 2 + SCALES[name] ** -2
            squares = values @ values + 2 * FREEDOM * self.rng.standard_gamma((FREEDOM + 1) / 2) / rate
            self.spread[name] = max(float(np.sqrt(squares / self.rng.chisquare(len(values) + FREEDOM))), 1e-4)
        for what in self.scale_steps:
            self._move_scale(what, sweep < warm_up)
        if sweep % 50 == 49:  # the moves of the scale multiply the rounding errors too
            self.state = self.state.at(self.summed_effects())

    def summed_effects(self) -> Floats:
        """(grade,) log-odds, which the moves keep up by shortcuts."""
        return np.asarray(sum(sign * self.value[name][level] for name, (level, _, sign) in self.effects.items()))

    def draw(self) -> Draw:
        """On the unit of the average rater, whose severity is 0 and consistency 1."""
        g, unit = self.grades, float(np.exp(np.log(self.state.consistency).mean()))
        value = {name: self.value[name] * unit for name in self.effects}
        sets = value["set"][g.set] if "set" in value else np.zeros(g.stimuli)
        score = value["score"] + sets + (value["condition"][g.condition] if "condition" in value else 0)
        severity, centre = value["severity"], score[self.graded].mean()
        if leaning := self.effects.get("taste_for_condition"):
            severity = severity - totals(g.rater, value["taste_for_condition"][leaning.level], 0) / self.answers
        draw = {
            "scores": score - centre,
            "severity": severity - severity.mean(),
            "consistency": self.state.consistency / unit,
            "steps": (self.state.steps * unit - centre + severity.mean()) * self.free,
            "spreads": np.array([self.spread.get(name, 0.0) * (unit if name in value else 1) for name in SCALES]),
        }
        if "condition" in value:
            draw["conditions"] = value["condition"] + sets[self.graded].mean() - centre
        aspects = value.get("aspect", np.zeros(0)).reshape(g.stimuli, -1)
        if aspects.size:
            draw["works"] = score - centre + aspects.mean(1)
        if self._draws % self._aspects_every == 0:
            draw["aspects"] = aspects.astype(np.float32)
        self._draws += 1
        return draw

    def _tune(self) -> None:
        g, state = self.grades, self.state
        each = moments(g.chances(state.steps, state.log_odds, consistency=state.slope))[1] * state.slope**2
        self.information |= {name: totals(index, each, size) for name, (index, size, _) in self.effects.items()}
        own = np.bincount(self.sole, minlength=len(g.raters))[: len(g.raters)] / self.spread["score"] ** 2
        self.information["sole"] = totals(g.rater, each * self.shared, 0) + own

    def _sd(self, name: str) -> Floats | float:
        """Of each level's prior."""
        return self.spread[name] * self.local.get(name, 1.0)

    def _propose(self, name: str, information: Floats | None = None) -> Floats:
        """Scaled to the conditional's SD, and never close to nothing (Yang and Rodriguez, 2013)."""
        sd = ((self.information[name] if information is None else information) + self._sd(name) ** -2) ** -0.5
        return np.asarray(4.6 * sd * np.copysign(0.3 + 0.35 * np.abs(u := self.rng.uniform(-1, 1, len(sd))), u))

    def _move_effect(self, name: str) -> None:
        """Barker's proposal (Livingstone and Zanella, 2022): the steeper the slope, the likelier a step uphill."""
        (index, size, sign), old, values = self.effects[name], self.state, self.value[name]

        def slope(state: State, values: Floats) -> Floats:
            residuals = state.slope * (self.grades.level - state.expected())
            return np.asarray(sign * totals(index, residuals, size) - values / self._sd(name) ** 2)

        step, here = UPHILL_SCALE * self._propose(name), slope(old, values)
        step *= np.where(self.rng.random(size) < expit(step * here), 1, -1)
        new = old.at(old.log_odds + (sign * step)[index])
        back = log_expit(-step * slope(new, values + step)) - log_expit(step * here)
        values += step * self._metropolis(index, new, self._prior_gain(name, step) + back)

    def _metropolis(self, index: Ints, new: State, rest: Floats) -> Bools:
        """Each grade's new log-odds stand or fall with the others of its index. `rest` is added to their gain."""
        old, change = self.state, new.log_odds - self.state.log_odds
        gain = old.slope * self.grades.level * change - new.norm + old.norm
        taken = accepted(self.rng, totals(index, gain, len(rest)) + rest)
        rows = taken[index]
        self.state = replace(old, log_odds=old.log_odds + change * rows, norm=np.where(rows, new.norm, old.norm))
        return taken

    def _prior_gain(self, name: str, step: Floats) -> Floats:
        return -step * (self.value[name] + step / 2) / self._sd(name) ** 2

    def _spread_gain(self, name: str, log: float) -> float:
        """Of the half-t prior on the spread's logarithm, when `log` is added to that."""
        before = (self.spread[name] / SCALES[name]) ** 2 / FREEDOM
        return float(log - (FREEDOM + 1) / 2 * (np.log1p(before * np.exp(2 * log)) - np.log1p(before)))

    def _scale_gain(self, what: str, log: float) -> float:
        """Of the prior, when effects are scaled together with their spreads, and under "all" the steps too."""
        if what != "all":
            return self._spread_gain(what, log)
        steps = log * self.free.sum() - np.expm1(2 * log) * np.sum(self.state.steps**2) / (2 * self.step_sd**2)
        return float(steps + sum(self._spread_gain(name, log) for name in self.effects))

    def _scale(self, what: str, factor: float) -> None:
        for name in self.effects if what == "all" else [what]:
            self.value[name] *= factor
            self.spread[name] *= factor

    def _move_raters_with_their_stimuli(self) -> None:
        step, rater = np.append(self._propose("severity", self.information["sole"]), 0), self.grades.rater
        prior = totals(self.sole, self._prior_gain("score", step[self.sole]), len(step))[:-1]
        new = self.state.at(self.state.log_odds - step[rater] * self.shared)
        step[:-1] *= self._metropolis(rater, new, prior + self._prior_gain("severity", step[:-1]))
        self.value["severity"] += step[:-1]
        self.value["score"] += step[self.sole]

    def _recentre(self, nesting: Nesting) -> None:
        """Keep the sums of the two effects. Redraw the outer one's spread with its values integrated out, then them."""
        outer, inner, owner = nesting
        sign, values = self.effects[outer].sign * self.effects[inner].sign, self.value[outer]
        weight = np.full(len(owner), self._sd(inner) ** -2)
        precision = totals(owner, weight, len(values))
        shift = sign * totals(owner, weight * self.value[inner], len(values)) + precision * values

        def evidence(spread: Floats | float) -> float:
            return float(np.sum(shift**2 / (precision + spread**-2) - np.log1p(precision * spread**2)) / 2)

        log, spread = 3 * self.rng.standard_normal() / np.sqrt(len(values)), self._sd(outer)
        if accepted(self.rng, evidence(spread * np.exp(log)) - evidence(spread) + self._spread_gain(outer, log)):
            self.spread[outer] *= np.exp(log)
        self.value[outer] = draw_normal(self.rng, shift, precision + self._sd(outer) ** -2)
        self.value[inner] -= sign * (self.value[outer] - values)[owner]

    def _move_consistency(self) -> None:
        """Each rater's own; then everyone's against the unit of all else, which changes no chance."""
        old, logs, likelihood = self.state, self.value["consistency"], self.likelihood
        step = self._propose("consistency")
        step *= np.exp(logs + step) * np.abs(summed(old.steps)).max() < FURTHEST_SUM
        new = likelihood.state(old.steps, np.exp(logs + step), old.log_odds)
        gain = totals(self.grades.rater, likelihood.logs(new) - likelihood.logs(old), 0)
        logs += step * accepted(self.rng, gain + self._prior_gain("consistency", step))
        log = 2 * self.spread["consistency"] * self.rng.standard_normal() / np.sqrt(len(logs))
        prior = self._scale_gain("all", log) + self._prior_gain("consistency", np.full(len(logs), -log)).sum()
        factor = np.exp(log) if accepted(self.rng, prior) else 1.0
        self._scale("all", factor)
        logs -= np.log(factor)
        self.state = likelihood.state(old.steps * factor, np.exp(logs), old.log_odds * factor)

    def _shift(self, size: int, *moved: tuple[Floats, Ints, float]) -> Floats:
        """The prior's draw along lines that change no chance. Each term is values, their line and their spread."""
        precision = sum(np.bincount(line, minlength=size) / spread**2 for _, line, spread in moved)
        shift = sum(-totals(line, values, size) / spread**2 for values, line, spread in moved)
        return draw_normal(self.rng, np.asarray(shift), np.asarray(precision))

    def _move_steps_and_origins(self) -> None:
        g, value, spread, old = self.grades, self.value, self.spread, self.state
        steps = self.likelihood.redrawn_steps(self.rng, old)
        taken = accepted(self.rng, np.sum(old.steps**2 - steps**2, axis=1) / (2 * self.step_sd**2))
        taken &= np.abs(summed(steps)).max(1) * old.consistency.max() < FURTHEST_SUM
        steps, moved = np.where(taken[:, None], steps, old.steps), np.zeros(len(steps))
        parts = (
            (value["score"], g.stimulus_part, spread["score"]),
            (value["severity"], g.rater_part, spread["severity"]),
        )
        shift = self._shift(max(g.stimulus_part.max(), g.rater_part.max()) + 1, *parts)
        value["score"] += shift[g.stimulus_part]
        value["severity"] += shift[g.rater_part]
        for name in (name for name in ("aspect", "score", "condition", "severity") if name in value):
            lines, sign = len(steps) if name == "aspect" else 1, self.effects[name].sign
            line, of_step = np.arange(len(value[name])) % lines, np.nonzero(self.free)[0] % lines
            shift = self._shift(
                lines, (sign * value[name], line, spread[name]), (steps[self.free], of_step, self.step_sd)
            )
            value[name] += sign * shift[line]
            steps, moved = steps + shift[:, None] * self.free, moved + shift
        self.state = self.likelihood.state(steps, old.consistency, old.log_odds + moved[g.question])

    def _move_scale(self, what: str, tuning: bool) -> None:
        old, likelihood, log = self.state, self.likelihood, self.scale_steps[what] * self.rng.standard_normal()
        factor = float(np.exp(log))
        if what in self.effects:
            new = old.at(old.log_odds + ((factor - 1) * self.value[what])[self.effects[what].level])
        else:
            whole, power = (factor, 1.0) if what == "all" else (1.0, factor)
            if np.abs(summed(old.steps)).max() * whole * old.consistency.max() ** power > FURTHEST_SUM:
                return
            new = likelihood.state(old.steps * whole, old.consistency**power, old.log_odds * whole)
        taken = accepted(self.rng, np.sum(likelihood.logs(new) - likelihood.logs(old)) + self._scale_gain(what, log))
        if tuning:
            self.scale_steps[what] = min(self.scale_steps[what] * (1.15 if taken else 0.9), 0.5)
        if taken:
            self.state = new
            self._scale(what, factor)
