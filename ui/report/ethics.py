"""Every question and every stored field, as a list for an ethics board."""

from engine.study.attributes import written
from engine.study.definition import Definition, Question
from engine.study.kiosk_words import WORDS
from ui.charts.blocks import Block, Table, Text
from ui.charts.kinds.display import display_of
from ui.report import protocol
from ui.report.document import Chapter, Document, stated_boundary

_ANSWERS = {
    "pair": "Left, right or skip",
    "yesno": "Yes, no or skip",
    "statement": "This statement, the other, or skip",
    "grade": "A grade (imported only)",
    "category": "A category (imported only)",
}
# What a study file holds: a description for each run of columns, by table.
STORED = {
    "sitting": {
        "respondent code": "An id and a code for the respondent. The code is random unless staff or a table give it.",
        "withdrawal_code": "A random code with which the respondent can later have their answers erased. Where their "
        "own code was made at random or is on a roster, that serves: the last page shows it, and exports hold it.",
        "groups": "Labels that staff give the respondent, such as a site or an age band.",
        "context visit": "The setting of the sitting, and which of the person's visits it is.",
        "language": "The language in which they were asked.",
        "device date": "A random id of the laptop, and the date.",
        "test imported sides_real order_real": "Whether it is a test or imported, and its sides and order are real.",
    },
    "presentation": {
        "version kind question stimulus left_side right_side": "What was shown, on which side, and in which wording.",
        "position purpose": "Its place in the sitting, and why it was asked.",
    },
    "answer": {"value seconds context": "The answer or skip, the seconds that it took, and its setting."},
    "undo": {"answer": "That the respondent took an answer back. The answer stays stored, and is not analysed."},
    "ending": {"position reason": "When and why the sitting ended."},
    "event": {
        "position kind detail device date": "Consent and its wording, a refusal, practice answers, plays of sound or "
        "video, ignored taps, faults of media or display, any reason typed or imported, "
        "a machine judge's version and confidence, and where the study has them the arm, the parts and the time of "
        "day. Each code on a roster with its groups, and each correction of a group with its reason."
    },
    "exclusion": {"respondent excluded reason device date": "That staff excluded or again included someone, and why."},
    "link": {"respondent same_as": "That staff said two records are one person."},
    "withdrawal": {"subject scope": "A marker of what was erased, so that no merge or import brings it back."},
    "version": {
        "parents definition media changes corrections note device date": "Each version of the study's own definition."
    },
}


def ethics(definition: Definition, product_version: str, on_roster: int = 0) -> Document:
    chapters = [
        Chapter("The study", _study(definition, on_roster)),
        Chapter("What respondents are told", _told(definition)),
        Chapter("Every background question", protocol.background_list(definition)),
        Chapter("Every part", protocol.part_list(definition)),
        Chapter("Every question", _questions(definition)),
        Chapter("Every stimulus", _stimuli(definition)),
        Chapter("Every attribute", _attributes(definition)),
        Chapter("Every stored field", _stored(definition)),
    ]
    subtitle = "Questions and stored fields, for an ethics board"
    return Document(definition.title, subtitle, f"Binquire {product_version}", [c for c in chapters if c.blocks])


def _study(definition: Definition, on_roster: int) -> list[Block]:
    rules = definition.sitting
    rows = {
        "Respondents answer about": display_of(definition).subject,
        **stated_boundary(definition),
        "A sitting": f"At most {rules.max_questions} questions or {rules.max_minutes:g} minutes of answering",
        "Languages": ", ".join(dict.fromkeys([definition.language, *definition.languages])),
        "Groups": ", ".join(g.label if g.kind == "group" else f"{g.kind}: {g.label}" for g in definition.groups),
        "Arms": " ".join(protocol.allocation(definition)) if definition.arms else "",
        "Roster": f"{on_roster:,} codes with their groups, stored before anyone comes" * bool(on_roster),
        "Time of day": "Stored for each sitting, by the laptop's own clock" * definition.stores_time,
    }
    if definition.parts:
        rows |= dict.fromkeys(("Respondents answer about", "A sitting"), "See each part, below")
    rights = (
        "In Binquire's kiosk a respondent may skip any question, undo their last answer and stop at any time. "
        "One who stops may have that sitting's answers erased at once. The list below is all that can be asked; "
        "each person may get only part of it, and some questions twice."
    )
    rights += " A background question can be skipped only where its entry says so." * bool(definition.background)
    return [Table("", ["Item", "In this study"], [[name, text] for name, text in rows.items() if text]), Text(rights)]


def _told(definition: Definition) -> list[Block]:
    kiosk, pages = definition.kiosk, ("welcome", "consent", "thanks")
    rows = [[page.capitalize(), definition.language, getattr(kiosk, page)] for page in pages if getattr(kiosk, page)]
    rows += [
        [page.capitalize(), tag, getattr(language, page)]
        for tag, language in definition.languages.items()
        for page in pages
        if getattr(language, page)
    ]
    consented = kiosk.consent or any(language.consent for language in definition.languages.values())
    rows += [
        [page.capitalize(), "built in", WORDS[page]] for page in pages if page in WORDS and not getattr(kiosk, page)
    ]
    missing = Text("The study has no consent text, so the kiosk shows no consent page.", "notice")
    return [Table("", ["Page", "Language", "Text"], rows), *[missing] * (not consented)]


def _questions(definition: Definition) -> list[Block]:
    checks, rows = {sentinel.question for sentinel in definition.sentinels}, []
    for question in definition.questions:
        translated = [
            f"[{tag}] {text}" for tag, own in definition.languages.items() if (text := own.questions.get(question.id))
        ]
        notes = ["Used in an attention check"] * (question.id in checks) + ["No longer asked"] * question.retired
        rows.append(
            [question.id, "\n".join([question.text, *translated]), "\n".join([_answers(definition, question), *notes])]
        )
    caption = "Respondents may also be asked to type a reason for an answer." * definition.kiosk.reasons
    return [Table("", ["Id", "Wording", "Answers"], rows, (), caption)]


def _answers(definition: Definition, question: Question) -> str:
    if question.kind != "rating":
        return _ANSWERS[question.kind]
    ends = (line for end in question.ends for line in protocol.translations(definition, "", "labels", end).split("\n"))
    return "\n".join([f"A rating {protocol.steps_of(question)}, or skip", *filter(None, ends)])


def _stimuli(definition: Definition) -> list[Block]:
    rows = []
    for stimulus in definition.stimuli:
        shown = [stimulus.text, stimulus.file]
        for tag, own in definition.languages.items():
            shown += [f"[{tag}] {text}" for text in (own.stimuli.get(stimulus.id), own.files.get(stimulus.id)) if text]
        note = "No longer shown" if stimulus.retired else "" if stimulus.scored else "Not scored"
        rows.append([stimulus.id, "\n".join(filter(None, shown)), stimulus.set, note])
    return [Table("", ["Id", "Text or file", "Set", "Note"], rows)] if rows else []


def _attributes(definition: Definition) -> list[Block]:
    def in_all(text: str, name: str, *tables: str) -> str:
        own = ((tag, getattr(each, table).get(name)) for tag, each in definition.languages.items() for table in tables)
        return "\n".join([text, *(f"[{tag}] {translated}" for tag, translated in own if translated)])

    rows = []
    for attribute, level in definition.level_by_id.values():
        heading = in_all(attribute.text or attribute.id, attribute.id, "attributes", "units")
        shown = "\n".join(filter(None, [attribute.label(level), attribute.files.get(written(level))]))
        shown, note = in_all(shown, attribute.level_id(level), "levels", "files"), level in attribute.retired
        rows.append([heading * (level == attribute.levels[0]), shown, "No longer shown" * note])
    never = [" with ".join(f"{a}: {written(v)}" for a, v in rule.items()) for rule in definition.options.forbid]
    caption = (
        "An option has one level of each attribute. The two on a screen differ in at most "
        f"{definition.options.max_differences}." + f" Never shown: {'; '.join(never)}." * bool(never)
    )
    return [Table("", ["Attribute", "Level", "Note"], rows, (), caption)] if rows else []


def _stored(definition: Definition) -> list[Block]:
    rows = [[table, ", ".join(names.split()), words] for table, runs in STORED.items() for names, words in runs.items()]
    typed = "a typed reason, a code, a label or staff's reason for an exclusion"
    typed = typed if definition.kiosk.reasons else "a code, a label or staff's reason for an exclusion"
    time = (
        "The time of day is stored, by the laptop's own clock"
        if definition.stores_time
        else "The time of day is not stored"
    )
    ties = f"Records also carry ids and sequence numbers that tie them together. {time}."
    return [
        Text(
            "No field asks for a name, and nothing is recorded by camera or microphone. "
            f"Free text ({typed}) could still identify someone."
        ),
        Table("", ["Record", "Fields", "What they hold"], rows, (), ties),
        Text(
            "Everything is kept in one study file, with automatic backups on the same laptop. Binquire sends nothing "
            "over a network; answers move only when staff copy, sync or export them. A study may be encrypted with a "
            "passphrase; exports and reports are not. A withdrawal erases the person's records from the file and from "
            "that laptop's backups, and from other copies when they are next merged or synced. It does not reach "
            "exports that were already made."
        ),
    ]
