"""What a study file holds, and where it goes."""

from engine.study.definition import Definition
from ui.charts.blocks import Block, Table, Text
from ui.charts.words import sentences
from ui.i18n.text import mark, tr

# A description for each run of columns, by table.
STORED = {
    "sitting": {
        "respondent code": mark(
            "An id and a code for the respondent. The code is random unless staff or a table give it."
        ),
        "withdrawal_code": mark(
            "A random code with which the respondent can later have their answers erased. Where their own code was "
            "made at random or is on a roster, that serves: the last page shows it, and exports hold it."
        ),
        "groups": mark("Labels that staff give the respondent, such as a site or an age band."),
        "context visit": mark("The setting of the sitting, and which of the person's visits it is."),
        "language": mark("The language in which they were asked."),
        "device date": mark("A random id of the laptop, and the date."),
        "test imported sides_real order_real": mark(
            "Whether it is a test or imported, and its sides and order are real."
        ),
    },
    "presentation": {
        "version kind question stimulus left_side right_side": mark(
            "What was shown, on which side, and in which wording."
        ),
        "position purpose": mark("Its place in the sitting, and why it was asked."),
    },
    "answer": {"value seconds context": mark("The answer or skip, the seconds that it took, and its setting.")},
    "undo": {"answer": mark("That the respondent took an answer back. The answer stays stored, and is not analysed.")},
    "ending": {"position reason": mark("When and why the sitting ended.")},
    "event": {
        "position kind detail device date": mark(
            "Consent and its wording, a refusal, practice answers, plays of sound or video, ignored taps, faults "
            "of media or display, any reason typed or imported, a machine judge's version and confidence, and "
            "where the study has them the arm, the parts and the time of day. Each code on a roster with its "
            "groups and whether they declined or erased a sitting, and each correction of a group with its reason."
        )
    },
    "exclusion": {
        "respondent excluded reason device date": mark("That staff excluded or again included someone, and why.")
    },
    "link": {"respondent same_as": mark("That staff said two records are one person.")},
    "withdrawal": {"subject scope": mark("A marker of what was erased, so that no merge or import brings it back.")},
    "version": {
        "parents definition media changes corrections note device date": mark(
            "Each version of the study's own definition."
        )
    },
}


def stored(definition: Definition) -> list[Block]:
    rows = [
        [table, ", ".join(names.split()), tr(said)] for table, runs in STORED.items() for names, said in runs.items()
    ]
    private = [
        tr(
            "No field asks for a name, and nothing is recorded by camera or microphone. Free text (a code, a label "
            "or staff's reason for an exclusion) could still identify someone."
        ),
        tr("So could a typed reason for an answer.") * definition.kiosk.reasons,
    ]
    ties = [
        tr("Records also carry ids and sequence numbers that tie them together."),
        tr("The time of day is stored, by the laptop's own clock.")
        if definition.stores_time
        else tr("The time of day is not stored."),
    ]
    kept = tr(
        "Everything is kept in one study file, with automatic backups on the same laptop. Binquire sends "
        "nothing over a network; answers move only when staff copy, sync or export them. A study may be "
        "encrypted with a passphrase; exports and reports are not. A withdrawal erases the person's records "
        "from the file and from that laptop's backups, and from other copies when they are next merged or "
        "synced. It does not reach exports that were already made."
    )
    fit = tr("The laptop also keeps the last analysis, encrypted. A withdrawal deletes that too.")
    header = [tr("Kind of record"), tr("Fields"), tr("What they hold")]
    return [Text(sentences(*private)), Table("", header, rows, (), sentences(*ties)), Text(sentences(kept, fit))]
