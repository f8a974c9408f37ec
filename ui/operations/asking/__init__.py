"""Opening and closing sittings on a study file, one at a time, for the kiosk and for `drive`.

An answer goes to `sitting`, which stores it through `file`. Between sittings, `file` is backed up and `fitter` refits.
"""

import json
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Self

import numpy as np

from engine.adaptive.course import Arrival
from engine.adaptive.machine_sitting import MachineSitting, run_for
from engine.adaptive.visit import Visit
from engine.messages import Message
from engine.study.definition import Definition
from engine.study.problems import InputError
from engine.study.projection import project
from engine.study.records import NO_COURSE, Presentation
from engine.study.validation.attributes import unknown_options
from engine.study.versions.edition import Edition
from storage.file import sittings
from storage.file.ledger import fits
from storage.file.roster import add_records
from ui.operations.asking.admitting import admit
from ui.operations.asking.arriving import arrival, require_groups
from ui.operations.asking.current_sitting import CurrentSitting, Replay
from ui.operations.asking.file import AskingFile, with_pin
from ui.operations.asking.live_fit import LiveFit, LiveFitter
from ui.operations.asking.returning import RespondentFinder
from ui.operations.roster import refusal_of


class Asking:
    def __init__(self, path: Path, *, seed: int | None = None, test: bool = False) -> None:
        self.file = AskingFile(Path(path), test=test)
        self._ledger = self.file.ledger
        # A restart with the same seed must not replay the same random choices.
        self._rng = np.random.default_rng(None if seed is None else [seed, len(self._ledger.answers)])
        self.fitter = LiveFitter(self.file, self._rng)
        self.finder = RespondentFinder(self.file)
        self.sitting: CurrentSitting | None = None  # from its start until it is dismissed
        self.partly_erased: list[str] = []  # codes of those who took one visit back, until staff have been told

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.file.close()

    @property
    def edition(self) -> Edition:
        """The one that the current sitting, or else the next, is asked from."""
        return (self.sitting or self.fitter.latest or self._ledger).edition

    @property
    def definition(self) -> Definition:
        """The edition's, but with the newest PIN, which takes effect at once."""
        return with_pin(self.edition.definition, self._ledger.edition.definition.kiosk.pin)

    def media(self, name: str) -> bytes:
        return self.file.media(self.edition, name)

    def log(self, kind: str, detail: Mapping[str, object] | None = None) -> None:
        """Record an event of the current sitting, which a withdrawal erases with it, or else of the device."""
        with self.file.transaction() as file:
            sittings.add_event(file, self.sitting.id if self.sitting else None, kind, detail or {})

    def decline(self, code: str, language: str) -> None:
        """Record that someone declined at the consent page. If they are on the roster, they are no longer due."""
        self.file.update()
        with self.file.transaction() as file:
            sittings.add_event(file, None, "declined", {"language": language})
            add_records(file, [] if self.file.test else refusal_of(self._ledger, code))

    def start(
        self,
        code: str | None = None,
        groups: Mapping[str, str] | None = None,
        context: str = "",
        language: str = "",
        machine: str | None = None,
    ) -> CurrentSitting:
        """Open a sitting. A code from the roster, this device or the thanks is the same person on a new visit.

        `machine` is the version of a respondent that is one, and may be empty.
        """
        fit, code, by_machine = self.fitter.current(), (code or "").strip(), machine is not None
        self.file.update()
        who = admit(self.finder, code, groups or {}, by_machine=by_machine)
        code, withdrawal_code = who.code, who.withdrawal_code
        arrived = arrival(self.file, who.person, code, who.groups, context)
        if not by_machine:
            require_groups(fit.definition, who.groups, arrived)
        replay = self._replay(fit, arrived, machine)
        state = replay((), None, NO_COURSE)
        with self.file.transaction() as file:
            name = sittings.add_sitting(
                file,
                respondent=who.respondent,
                code=code,
                withdrawal_code=withdrawal_code,
                groups=who.groups,
                context=context,
                language=language or fit.definition.language,
                step=1 + max((other.step for other in self._ledger.sittings.values()), default=0),
                test=self.file.test,
            )
            if by_machine:
                sittings.add_event(file, name, "machine", {"version": machine})
            elif fit.definition.stores_time:
                sittings.add_time_of_day(file, name)
            if who.person and who.person.rows:
                sittings.add_follows(file, name, (earlier.id for earlier in who.person.sittings))
            sitting = CurrentSitting(
                self.file, fit.edition, name, code, withdrawal_code, context, by_machine, replay, state, answer_ids=[]
            )
            sitting.presentation_id = sitting.store_next(file, state)
        self.sitting = sitting
        return sitting

    def refusal(self, code: str, groups: Mapping[str, str]) -> Message | None:
        """Why a person's sitting could not `start` with these."""
        self.file.update()
        try:
            who = admit(self.finder, code, groups, by_machine=False)
            require_groups(self.definition, who.groups, arrival(self.file, who.person, who.code, who.groups, ""))
        except InputError as error:
            return error.problems[0]
        return None

    def answer_for_staff(self) -> None:
        """Answer the staff's background questions that are due, with the groups that the sitting was started with."""
        while self.sitting and (shown := self.sitting.pending) and is_for_staff(self.definition, shown):
            self.file.update()
            given = json.loads(self._ledger.sittings[self.sitting.id].groups).get(shown.question, "skip")
            if given not in self.sitting.state.choices:  # an edit came in between
                return
            self.sitting.answer(given)

    def resume(self, code: str | None = None, machine: str | None = None) -> CurrentSitting:
        """Go on with `finder.unfinished(code)` at the question that was on screen."""
        fit, stored = self.fitter.current(), self.finder.unfinished(code, machine)
        if stored is None or (person := self.finder.person_of(stored)) is None:
            raise InputError([Message("sitting.none_to_resume")])
        standing = [each for each in stored.standing if fits(fit.definition, each.answer.presentation)]
        standing = [*stored.declared, *standing]
        replay = self._replay(fit, arrival(self.file, person, stored.code, {}, stored.context, stored), machine)
        with self.file.transaction() as file:
            shown_id, version, shown = sittings.on_screen(file, stored.id) or ("", "", None)
            shown = shown if shown and _still_asked(fit.definition, shown) else None
            state = replay([each.answer for each in standing], shown, stored.course)
            sitting = CurrentSitting(
                self.file,
                fit.edition,
                stored.id,
                stored.code,
                stored.withdrawal_code,
                stored.context,
                machine is not None,
                replay,
                state,
                answer_ids=[each.id for each in standing],
            )
            unchanged = shown and state.pending == shown and version == fit.edition.name
            sitting.presentation_id = shown_id if unchanged else sitting.store_next(file, state, stored.course)
        self.sitting = sitting
        return sitting

    def dismiss(self) -> None:
        """Let go of the current sitting. One that has not ended stays open in the file."""
        self.sitting = None
        self.file.mirror.close()

    def take_back(self) -> None:
        """Withdraw the current sitting and dismiss it. `file.back_up` must follow.

        The person's other visits stay. If they are on the roster, they are no longer due.
        """
        if self.sitting:
            self.file.update()
            name, code, real = self.sitting.id, self.sitting.code, not self.file.test
            person = self.finder.person_of(self._ledger.sittings[name]) if name in self._ledger.sittings else None
            self.file.erase(name, refusal_of(self._ledger, code, name) if real else [])
            if real and person and any(each.id != name and each.standing for each in person.sittings):
                self.partly_erased.append(code)
            self.dismiss()
            self.file.update_register()

    def _replay(self, fit: LiveFit, arrived: Arrival, machine: str | None) -> Replay:
        """How to build the state machine for this respondent. A machine has no arm, and runs over every part."""
        if machine is None:
            return partial(Visit, fit.live, self._rng, arrived)
        parts = project(replace(self._ledger.study(), definition=fit.definition)).values()
        if not (judged := [part for part in parts if part.definition.kind.shows_stimuli]):
            raise InputError([Message("sitting.no_machines")])
        earlier = [sitting for sitting in arrived.earlier if sitting.machine == machine]
        run = [shown for part in judged for shown in run_for(part, earlier, arrived.context)]
        return lambda answers, pending, _: MachineSitting(run, answers, pending)


def is_for_staff(definition: Definition, shown: Presentation) -> bool:
    question = definition.background_by_id.get(shown.question) if shown.kind == "background" else None
    return bool(question and question.answered_by == "staff")


def _still_asked(definition: Definition, shown: Presentation) -> bool:
    if shown.kind == "background":
        return any(question.id == shown.question and not question.retired for question in definition.background)
    if not fits(definition, shown) or any(definition.question_by_id[name].retired for name in shown.questions):
        return False
    if definition.kind_for(shown.question).composes_options:
        return not list(unknown_options(definition, shown.stimuli))
    return not any(definition.stimulus_by_id[name].retired for name in shown.stimuli)
