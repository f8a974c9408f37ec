"""What a study asks, about what, and to what end. Field names are the keys of `study.toml`."""

from collections import Counter
from collections.abc import Mapping
from functools import cached_property
from typing import Any, Literal

from pydantic import Field, ValidationInfo, field_validator

from engine.study.attributes import Attribute, Level, OptionIds, OptionRules
from engine.study.examples import Known, Sentinel
from engine.study.fields import Name, Table, is_empty
from engine.study.goal import Goal, SittingRules
from engine.study.kinds import KINDS, OPTIONS, PERSONAL, Kind
from engine.study.kiosk import GroupTarget, KioskDefinition
from engine.study.protocol import ARM, Allocation, Arm, Background, Part

QuestionKind = Literal["pair", "yesno", "statement", "grade", "category", "rating"]
BINARY_KINDS = ("pair", "yesno", "statement")


class Boundary(Table):
    """For whom, where and how the result holds."""

    population: str = ""
    context: str = ""
    task: str = ""
    presentation: str = ""


class Declared(Table):
    """What the researcher vouches for, since no data can show it."""

    blind: bool = False  # nothing in a stimulus, or around it, tells respondents what made it
    contexts: tuple[Name, ...] = ()  # those that the study sets out to compare


class Price(Table):
    per_hour: float = Field(default=0, ge=0)
    per_answer: float = Field(default=0, ge=0)
    per_stimulus: float = Field(default=0, ge=0)  # for one person to judge one, however many questions that takes
    per_machine_answer: float = Field(default=0, ge=0)
    currency: str = ""

    def of(self, answers: float, minutes: float) -> float:
        """What people's answers cost, each being one judgement of a stimulus."""
        return answers * (self.per_answer + self.per_stimulus) + minutes / 60 * self.per_hour


class Policy(Table):
    """How formal, structured and human results become one ordering. Failed hard checks always come last."""

    order: tuple[Name, ...] = Field(min_length=1)  # structured results and dimensions; later ones break ties


class Question(Table):
    id: Name
    kind: QuestionKind
    text: Name
    dimension: Name = "score"
    also: tuple[Name, ...] = ()  # further dimensions that it loads on
    reverse: bool = False
    slope: float | tuple[float, ...] | None = None  # a list has one for each of `dimensions`
    threshold: float | None = None
    revises: str = ""  # the question that this is a new version of, to compare their agreement
    note: str = ""  # for the author; respondents never see it
    retired: bool = False
    steps: int | None = Field(default=None, ge=3, le=11, exclude_if=is_empty)  # of a rating
    ends: tuple[Name, ...] = Field(default=(), exclude_if=is_empty)  # the labels of its lowest and highest step

    @property
    def askable(self) -> bool:
        """Grades and categories are only imported."""
        return self.kind in (*BINARY_KINDS, "rating") and not self.retired

    @property
    def scale(self) -> tuple[str, ...]:
        """The answers to a rating. They count from 1, but eleven steps are the usual 0 to 10."""
        lowest = int(self.steps != 11)
        return tuple(map(str, range(lowest, lowest + (self.steps or 0))))

    @property
    def dimensions(self) -> tuple[str, ...]:
        return (self.dimension, *self.also)

    @property
    def slopes(self) -> tuple[float, ...]:
        """The calibrated slopes, or none."""
        if self.slope is None:
            return ()
        return self.slope if isinstance(self.slope, tuple) else (self.slope,)

    @property
    def sign(self) -> int:
        """-1 where yes, or being chosen, means less of the dimension."""
        return -1 if self.reverse or (self.slopes and self.slopes[0] < 0) else 1


class Stimulus(Table):
    id: Name
    text: str = ""
    file: str = ""
    set: Name = "all"
    condition: str = ""
    scored: bool = True  # false: only for sentinels, practice or reference
    retired: bool = False
    formal: dict[Name, bool] = {}  # hard checks
    structured: dict[Name, float] = {}  # higher is better
    ask: tuple[Name, ...] = ()  # labels: the only questions to be put about it; all, if empty

    @property
    def passes(self) -> bool:
        return all(self.formal.values())

    @property
    def showable(self) -> bool:
        return self.scored and self.passes and not self.retired


class Definition(KioskDefinition):
    title: Name
    measures: Literal["stimuli", "respondents"] = "stimuli"
    language: Name = "en"
    boundary: Boundary = Boundary()
    # Stored only when set, so that release 1.0 still reads the studies that do without.
    declared: Declared = Field(default=Declared(), exclude_if=lambda declared: declared == Declared())
    goal: Goal = Goal()
    sitting: SittingRules = SittingRules()
    price: Price | None = None
    policy: Policy | None = None
    questions: tuple[Question, ...] = Field(alias="question", min_length=1)
    stimuli: tuple[Stimulus, ...] = Field(default=(), alias="stimulus")
    attributes: tuple[Attribute, ...] = Field(default=(), alias="attribute", exclude_if=is_empty)
    options: OptionRules = Field(default=OptionRules(), exclude_if=lambda rules: rules == OptionRules())
    sentinels: tuple[Sentinel, ...] = Field(default=(), alias="sentinel")
    anchors: tuple[Known, ...] = Field(default=(), alias="anchor")
    gold: tuple[Known, ...] = ()  # they calibrate the labels' probabilities, and change no label or score
    background: tuple[Background, ...] = Field(default=(), exclude_if=is_empty)
    arms: tuple[Arm, ...] = Field(default=(), alias="arm", exclude_if=is_empty)
    allocation: Allocation = Field(default=Allocation(), exclude_if=lambda rules: rules == Allocation())
    parts: tuple[Part, ...] = Field(default=(), alias="part", exclude_if=is_empty)
    required_groups: tuple[Name, ...] = Field(default=(), exclude_if=is_empty)  # kinds; no sitting starts without
    time_of_day: bool | None = Field(default=None, exclude_if=lambda stored: stored is None)

    @property
    def has_protocol(self) -> bool:
        """Then only its parts can be asked and fitted: see `parts.py` and `projection.py`."""
        return bool(self.background or self.arms or self.parts)

    @property
    def stores_time(self) -> bool:
        """Other studies have told their respondents that it is not stored, so there it must be asked for."""
        return self.has_protocol if self.time_of_day is None else self.time_of_day

    def shown_to_staff(self, groups: Mapping[str, str]) -> dict[str, str]:
        return {kind: label for kind, label in groups.items() if not self.conceals(kind)}

    def barring(self, said: Mapping[str, str]) -> tuple[str, str] | None:
        """The first background question whose answer makes someone ineligible, with that answer."""
        return next(((q.id, said[q.id]) for q in self.background if not q.retired and q.bars(said.get(q.id, ""))), None)

    def conceals(self, kind_of_group: str) -> bool:
        return kind_of_group == ARM and bool(self.arms) and not self.allocation.show_staff

    @property
    def concealed_parts(self) -> tuple[str, ...]:
        """Those whose name, or length, would tell staff a person's arm."""
        partial = (part.id for part in self.parts if not all(part.is_for(arm.id) for arm in self.arms))
        return tuple(partial) if self.conceals(ARM) else ()

    @cached_property
    def background_by_id(self) -> dict[str, Background]:
        return {question.id: question for question in self.background}

    @cached_property
    def part_of(self) -> dict[str, Part]:
        """By question. One that was retired before the study had parts goes to the first that measures the same."""
        rated = {question.id for question in self.questions if question.kind == "rating"}
        alike = [p for p in self.parts if p.measures in (None, self.measures) and rated.isdisjoint(p.questions)]
        earlier = {question.id: part for question in self.questions if question.retired for part in alike[:1]}
        return earlier | {name: part for part in reversed(self.parts) for name in part.questions}

    def questions_of(self, part: Part) -> tuple[Question, ...]:
        return tuple(question for question in self.questions if self.part_of.get(question.id) is part)

    @cached_property
    def rating_parts(self) -> tuple[str, ...]:
        return tuple(part.id for part in self.parts if any(q.kind == "rating" for q in self.questions_of(part)))

    def kind_of(self, part: Part | None) -> Kind:
        measures = (part and part.measures) or self.measures
        kind = OPTIONS if self.attributes and measures == "stimuli" and not (part and part.sets) else KINDS[measures]
        goal = part.goal.over(self.goal) if part else self.goal
        return PERSONAL.get(kind.targets, kind) if goal.kind == "personal" else kind

    def kind_for(self, question: str) -> Kind:
        return self.kind_of(self.part_of.get(question))

    @cached_property
    def named_groups(self) -> tuple[GroupTarget, ...]:
        """Those listed, and those that background answers and arms make."""
        made = [(q.id, label) for q in self.background for label in q.options if label not in q.ineligible]
        listed = {(group.kind, group.label) for group in self.groups}
        others = (each for each in (*made, *((ARM, arm.id) for arm in self.arms)) if each not in listed)
        return (*self.groups, *(GroupTarget(kind=kind, label=label) for kind, label in others))

    @field_validator("options")
    @classmethod
    def _naming_levels(cls, rules: OptionRules, info: ValidationInfo) -> OptionRules:
        return rules.among(info.data.get("attributes", ()))

    @property
    def kind(self) -> Kind:
        return self.kind_of(None)

    @property
    def endless(self) -> bool:
        """Whether no goal ever ends the study."""
        return self.kind.stops_each_sitting and self.goal.respondents is None

    @property
    def has_own_results(self) -> bool:
        """Whether each respondent has a result of their own."""
        return bool(self.dimensions) and self.kind.stops_each_sitting

    @property
    def cutoff(self) -> float | None:
        """The line that people are placed against, if that is the goal."""
        return self.goal.cutoff if self.goal.kind == "cutoff" and not self.kind.shows_stimuli else None

    @property
    def askable(self) -> bool:
        """Whether the kiosk has anything to ask."""
        return any(question.askable for question in self.questions)

    @cached_property
    def label_questions(self) -> tuple[Question, ...]:
        """Those whose true answers the goal asks for."""
        wanted = self.goal.kind == "labels" and self.kind.shows_stimuli
        return tuple(q for q in self.questions if wanted and q.kind != "pair")

    @cached_property
    def asks_for_labels(self) -> bool:
        """Whether sittings serve the goal `labels`. Without a yes/no question they serve the scores."""
        return any(question.kind == "yesno" and not question.retired for question in self.label_questions)

    @cached_property
    def question_by_id(self) -> dict[str, Question]:
        return {question.id: question for question in self.questions}

    @cached_property
    def stimulus_by_id(self) -> dict[str, Stimulus]:
        return {stimulus.id: stimulus for stimulus in (*self.stimuli, *self.scored_stimuli)}

    @cached_property
    def stimulus_names(self) -> dict[str, str]:
        """By id: the wording, with the id only where its start does not tell it from the others. Else the id."""
        texts = {name: _start_of(stimulus.text) or name for name, stimulus in self.stimulus_by_id.items()}
        uses = Counter(texts.values())
        return {name: text if uses[text] == 1 or text == name else f"{text} ({name})" for name, text in texts.items()}

    @cached_property
    def scored_questions(self) -> tuple[Question, ...]:
        """Those whose answers the model takes. A sentinel question about oneself measures nothing."""
        checks = set() if self.kind.shows_stimuli else {sentinel.question for sentinel in self.sentinels}
        return tuple(q for q in self.questions if q.kind in BINARY_KINDS and q.id not in checks)

    @cached_property
    def scored_stimuli(self) -> tuple[Stimulus, ...]:
        """Where options are made of attributes, each scored level stands as a stimulus of its attribute's set."""
        if self.kind.composes_options:
            return tuple(
                Stimulus(
                    id=a.level_id(level),
                    text=f"{a.text or a.id}: {a.label(level)}",
                    set=a.id,
                    retired=level in a.retired,
                )
                for a in self.attributes
                for level in a.scored_levels
            )
        return tuple(stimulus for stimulus in self.stimuli if stimulus.scored and self.kind.shows_stimuli)

    @cached_property
    def attribute_by_id(self) -> dict[str, Attribute]:
        return {attribute.id: attribute for attribute in self.attributes}

    @cached_property
    def level_by_id(self) -> dict[str, tuple[Attribute, Level]]:
        """Every level that is listed, scored or not."""
        return {a.level_id(level): (a, level) for a in self.attributes for level in a.level_by_name.values()}

    @cached_property
    def option_ids(self) -> OptionIds:
        return OptionIds(self.attributes)

    @cached_property
    def dimensions(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for question in self.scored_questions for name in question.dimensions))

    @cached_property
    def retired_dimensions(self) -> frozenset[str]:
        """Those that no question asks about any more, while others go on. No goal waits for them."""
        asked = {name for question in self.scored_questions if not question.retired for name in question.dimensions}
        return frozenset(self.dimensions) - asked if asked else frozenset()

    def can_show(self, name: str) -> bool:
        """Whether it is the id of a stimulus, or of an option."""
        return name in self.stimulus_by_id or self.option_ids.read(name) is not None

    def files(self) -> tuple[str, ...]:
        """Every media file named, as written in the definition."""
        pictures = [file for question in self.background for file in question.files.values()]
        pictures += [file for attribute in self.attributes for file in attribute.files.values()]
        return tuple(dict.fromkeys([s.file for s in self.stimuli if s.file] + list(self.kiosk_files()) + pictures))


def _start_of(text: str, most: int = 60) -> str:
    line = " ".join(text.split())
    return line if len(line) <= most else f"{line[: most - 1]}…"


def revised(definition: Definition, **keys: Any) -> Definition:
    """A copy with other values for top-level keys of `study.toml`. `model_copy` would keep stale cached lookups."""
    fields = {field.alias or name: getattr(definition, name) for name, field in Definition.model_fields.items()}
    return Definition.model_validate(fields | keys)
