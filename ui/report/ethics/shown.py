"""Everything that a respondent can be shown, in each of the study's languages."""

from engine.study.attributes import written
from engine.study.definition import Definition, Question
from engine.study.kiosk_words import WORDS
from engine.study.parts import part_definitions
from engine.study.protocol import Background, Part
from ui.charts.blocks import Block, Table, Text
from ui.charts.words import count, sentences
from ui.i18n.text import mark, tr
from ui.report.methods.kinds import words_of
from ui.report.methods.protocol import steps_of

_PAGES = {"welcome": mark("Welcome"), "consent": mark("Consent"), "thanks": mark("Thanks")}
_ANSWERS = {
    "pair": mark("Left, right or skip"),
    "yesno": mark("Yes, no or skip"),
    "statement": mark("This statement, the other, or skip"),
    "grade": mark("A grade (imported only)"),
    "category": mark("A category (imported only)"),
}


def _lines(*texts: str) -> str:
    return "\n".join(filter(None, texts))


def _translations(definition: Definition, name: str, *tables: str) -> str:
    own = ((tag, getattr(each, table).get(name)) for tag, each in definition.languages.items() for table in tables)
    return _lines(*(f"[{tag}] {translated}" for tag, translated in own if translated))


def _table(header: list[str], rows: list[list[str]], caption: str = "") -> list[Block]:
    return [Table("", header, rows, (), caption).filled()] if rows else []


def length(definition: Definition) -> str:
    rules = definition.sitting
    return tr(
        "At most {questions} or {minutes:g} minutes of answering",
        questions=count(rules.max_questions, "question"),
        minutes=rules.max_minutes,
    )


def pages(definition: Definition) -> list[Block]:
    kiosk = definition.kiosk
    texts = [(definition.language, kiosk), *definition.languages.items()]
    rows = [
        [tr(name), tag, text] for tag, own in texts for page, name in _PAGES.items() if (text := getattr(own, page))
    ]
    rows += [[tr(name), tr("built in"), WORDS[p]] for p, name in _PAGES.items() if p in WORDS and not getattr(kiosk, p)]
    consented = kiosk.consent or any(language.consent for language in definition.languages.values())
    missing = Text(tr("The study has no consent text, so the kiosk shows no consent page."), "notice")
    return _table([tr("Page"), tr("Language"), tr("Text")], rows) + [missing] * (not consented)


def background(definition: Definition) -> list[Block]:
    def option(question: Background, text: str) -> str:
        said = tr("{option} (ends the sitting)", option=text) if text in question.ineligible else text
        return _lines(said, _translations(definition, text, "labels"))

    def row(question: Background) -> list[str]:
        declining = tr("May be declined, which ends the sitting") if question.ineligible else tr("May be declined")
        notes = _lines(
            tr("Answered by staff") if question.answered_by == "staff" else tr("Answered by the respondent"),
            declining
            if question.may_decline and question.id not in definition.required_groups
            else tr("Cannot be declined"),
            tr("Asked at every visit") * (not question.lasting),
            tr("No longer asked") * question.retired,
        )
        wording = _lines(question.text, _translations(definition, question.id, "background"))
        return [question.id, wording, _lines(*(option(question, text) for text in question.options)), notes]

    caption = tr("The answers are stored with the person's code, also for those who prove ineligible.")
    return _table([tr("Id"), tr("Wording"), tr("Answers"), tr("Note")], list(map(row, definition.background)), caption)


def parts(definition: Definition) -> list[Block]:
    plain = part_definitions(definition)

    def row(part: Part) -> list[str]:
        notes = _lines(
            tr(words_of(plain[part.id]).subject),
            length(plain[part.id]),
            tr("Its place varies") * part.counterbalance,
            tr("No longer asked") * part.retired,
        )
        intro = _lines(part.intro, _translations(definition, part.id, "intros"))
        return [part.id, ", ".join(part.arms), notes, ", ".join(part.questions), intro]

    header = [tr("Part"), tr("Only in arms"), tr("About, and length"), tr("Questions"), tr("Introduction")]
    return _table(header, [row(part) for part in definition.parts if part.id in plain])


def questions(definition: Definition) -> list[Block]:
    checks = {sentinel.question for sentinel in definition.sentinels}

    def row(question: Question) -> list[str]:
        answers = _lines(
            tr("A rating {steps}, or skip", steps=steps_of(question))
            if question.kind == "rating"
            else tr(_ANSWERS[question.kind]),
            *(_translations(definition, end, "labels") for end in question.ends),
            tr("Used in an attention check") * (question.id in checks),
            tr("No longer asked") * question.retired,
        )
        return [question.id, _lines(question.text, _translations(definition, question.id, "questions")), answers]

    caption = tr("Respondents may also be asked to type a reason for an answer.") * definition.kiosk.reasons
    return _table([tr("Id"), tr("Wording"), tr("Answers")], list(map(row, definition.questions)), caption)


def stimuli(definition: Definition) -> list[Block]:
    rows = [
        [
            stimulus.id,
            _lines(stimulus.text, stimulus.file, _translations(definition, stimulus.id, "stimuli", "files")),
            stimulus.set,
            tr("No longer shown") if stimulus.retired else tr("Not scored") * (not stimulus.scored),
        ]
        for stimulus in definition.stimuli
    ]
    return _table([tr("Id"), tr("Text or file"), tr("Set"), tr("Note")], rows)


def attributes(definition: Definition) -> list[Block]:
    rows = []
    for name, (attribute, level) in definition.level_by_id.items():
        heading = _lines(attribute.text or attribute.id, _translations(definition, attribute.id, "attributes", "units"))
        shown = _lines(
            attribute.label(level),
            attribute.files.get(written(level), ""),
            _translations(definition, name, "levels", "files"),
        )
        rows.append(
            [heading * (level == attribute.levels[0]), shown, tr("No longer shown") * (level in attribute.retired)]
        )
    never = [tr(" with ").join(f"{a}: {written(v)}" for a, v in rule.items()) for rule in definition.options.forbid]
    caption = [
        tr(
            "An option has one level of each attribute. The two on a screen differ in at most {n}.",
            n=definition.options.max_differences,
        ),
        tr("Never shown: {combinations}.", combinations=tr("; ").join(never)) * bool(never),
    ]
    return _table([tr("Attribute"), tr("Its levels"), tr("Note")], rows, sentences(*caption))
