"""Tables in the layouts of other programs are read right unasked, and say what they left out."""

import pytest

from tests.fieldwork import write
from tests.storage.tables.test_answers import notes
from tests.storage.tables.typed import read, read_answers, said, typed

WINS = [("ann", "tea", "rum"), ("ann", "rum", "gin"), ("bo", "tea", "gin"), ("bo", "gin", "rum")]
EXPECTED = [f"{who}: {winner}>{loser}" for who, winner, loser in WINS]


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("judge,candidate_chosen,candidate_not_chosen,time_taken", "{who},{won},{lost},1{n}.5"),
        ("Candidate.Not.Chosen,Judge,Candidate.Chosen,choice", "{lost},{who},{won},right"),
        ("id,judge_id,winner,loser", "{n},{who},{won},{lost}"),
        ("id,observer,winner,loser", "{n},{who},{won},{lost}"),
        (",JudgeID,Won,Lost", "{n},{who},{won},{lost}"),
        ("subject,Marker name,Better essay,Worse essay", "maths,{who},{won},{lost}"),
        ("assessor,winner_id,loser_id,winner_score,loser_score", "{who},{won},{lost},{n},9"),
        ("id,timeTaken,createdAt,judgeId,chosen,notChosen", "d{n},900,2026-01-02 10:00:00,{who},{won},{lost}"),
        ("participant_id,choice_id1,choice_id2,winner_id", "{who},{lost},{won},{won}"),
        ("user_id,left_image,right_image,selected", "{who},{won},{lost},{won}"),
        ("question_id,model_a,model_b,winner,judge", "8{n},{lost},{won},model_b,{who}"),
        ("observer,condition_B,condition_A,is_A_selected", "{who},{won},{lost},0"),
        ("judge,id1,id2,result", "{who},{won},{lost},1"),
        ("username,drinkchosen,drinknotchosen", "{who},{won},{lost}"),
        ("judge,A,B,choseA,choseB", "{who},{lost},{won},0,1"),
        ("comparison,assessor,object A,object B,selected object", "{n},{who},{lost},{won},{won}"),
        ("user_id,item_1_id,item_2_id,selected_item_id,state", "{who},{won},{lost},{won},selected"),
        ("item,model_a,model_b,winner,judge", "p{n},{won},{lost},model_a,{who}"),
    ],
)
@pytest.mark.parametrize("title", ["", "Spring term,draft\n\n"])
def test_decisions_under_many_headings(tmp_path, header, row, title):
    rows = [row.format(who=who, won=won, lost=lost, n=n) for n, (who, won, lost) in enumerate(WINS, 1)]
    table = read(write(tmp_path / "t.csv", title + "\n".join([header, *rows])))
    assert said(table) == EXPECTED
    assert {answer.answer.presentation.question for answer in table.answers} == {"q"}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("player1,player2,win1,win2,draws\ntea,rum,2,1,1\nrum,gin,0,1,", "tea>rum tea>rum rum>tea rum~tea gin>rum"),
        ("winner,loser,count\ntea,rum,2\nrum,tea,0\ngin,tea,1", "tea>rum tea>rum gin>tea"),
        ("left,right,answer,date\ntea,rum,left,2026-01-02\ntea,gin,right,2026-01-03", "tea>rum gin>tea"),
        (
            "id,model_a,model_b,prompt,winner_model_a,winner_model_b,winner_tie\n1,x,y,Hi,0,1,0\n2,y,z,Hi,0,0,1",
            "y>x y~z",
        ),
        ("model_a,model_b,winner\nx,y,model_a\ny,z,tie (bothbad)", "x>y y~z"),
    ],
)
def test_counts_and_tables_that_name_nobody(tmp_path, text, expected):
    table = read(write(tmp_path / "t.csv", text))
    assert said(table) == expected.split()
    assert any("nobody is named" in note for note in notes(table))


def test_a_total_under_decisions_is_no_decision(tmp_path):
    rows = "judge,chosen,not chosen\nj,1,2\nj,3,2\n"
    assert said(read(write(tmp_path / "t.csv", rows + "Total,4,4"))) == ["j: 1>2", "j: 3>2"]
    assert said(read(write(tmp_path / "t.csv", rows + "Sum,1,3")))[-1] == "Sum: 1>3"


def test_summed_wins_are_no_real_sides_but_single_battles_are(tmp_path):
    head = "item1,item2,win1,win2\n"
    assert not read(write(tmp_path / "t.csv", head + "x,y,2,1\ny,x,1,1")).has_sides
    assert read(write(tmp_path / "t.csv", head + "x,y,0,1\ny,x,1,0")).has_sides


QUALTRICS = """\
StartDate,Status,Duration (in seconds),Finished,ResponseId,calm,kind,kind_3_TEXT,version
Start Date,Response Type,Duration (in seconds),Finished,Response ID,Choice,Are you kind?,Other,version
{ids}
2026-05-01 09:00:00,{normal},1,{done},R_a,Yes,No,,1
2026-05-01 09:10:00,{preview},0,{done},R_b,Yes,Yes,,0
2026-05-01 09:20:00,{normal},1,{unfinished},R_c,No,,no,0
"""
IMPORT_IDS = ",".join(
    f'"{{""ImportId"":""{name}""}}"' for name in ["startDate", "s", "d", "f", "r", "QID1", "QID2", "QID2_3_TEXT", "v"]
)


@pytest.mark.parametrize("cells", [("IP Address", "Survey Preview", "True", "False"), ("0", "1", "1", "0")])
def test_qualtrics(tmp_path, cells):
    words = dict(zip(("normal", "preview", "done", "unfinished"), cells, strict=True))
    path = write(tmp_path / "t.csv", QUALTRICS.format(ids=IMPORT_IDS, **words))
    table = read(path)
    assert said(table) == ["R_a: calm=yes", "R_a: kind=no", "R_c: calm=no"]
    assert f'Left out: 1 row marked "{cells[1]}" under "Status". To count them, add --keep "Status=*".' in notes(table)
    assert any(note.startswith("Counted: 1 row") and f"--drop Finished={cells[3]}" in note for note in notes(table))
    other = read_answers(path, None, typed(f'--keep "Status=*" --drop Finished={cells[3]}'))
    assert {row.sitting.code for row in other.answers} == {"R_a", "R_b"}


MTURK = "HITId,Title,WorkerId,AssignmentStatus,WorkTimeInSeconds,{inputs},{answers},Approve,Reject\n"


@pytest.mark.parametrize(
    ("text", "expected", "note"),
    [
        (
            "study_no,redcap_event_name,calm,pain___1,mood_timestamp,mood_complete\n"
            "7,week_1,1,0,2026-01-02 10:00,2\n7,week_2,0,1,2026-01-09 10:00,0\n",
            ["7: calm=yes", "7: pain___1=no", "7: calm=no", "7: pain___1=yes"],
            'Counted: 1 row marked "0" under "mood_complete"',
        ),
        (
            "SubmissionDate,mood-calm,KEY,SubmitterID,AttachmentsPresent,ReviewState,Edits\n"
            "2026-01-02T10:00:00Z,yes,uuid:a,4,0,,0\n2026-01-02T11:00:00Z,no,uuid:b,4,1,rejected,1\n",
            ["uuid:a: mood-calm=yes"],
            'Left out: 1 row marked "rejected" under "ReviewState"',
        ),
        (
            "start;Calm?;_id;_submission_time;_validation_status;_index\n;#calm;;;;\n"
            "2026-01-02T10:00;No;51;2026-01-02T10:01;;1\n2026-01-02T11:00;Yes;52;2026-01-02T11:01;Not Approved;2\n",
            ["51: Calm?=no"],
            'Left out: 1 row marked "Not Approved"',
        ),
        (
            MTURK.format(inputs="Input.url", answers="Answer.bird,Answer.comments")
            + "h1,Birds,W1,Approved,9,a.png,yes,\nh1,Birds,W2,Rejected,1,a.png,no,\n"
            "h2,Birds,W1,Submitted,8,b.png,no,ok\nh2,Birds,W3,Submitted,1,b.png,no,,,Too fast\n",
            ["W1: a.png=yes", "W1: b.png=no"],
            'Left out: 1 row marked "Rejected"',
        ),
        (
            MTURK.format(inputs="Input.image_a,Input.image_b,Input.label", answers="Answer.better")
            + "h1,Pairs,W1,Approved,9,x,y,left,B\nh2,Pairs,W1,Approved,9,y,z,right,A\n",
            ["W1: y>x", "W1: y>z"],
            "an export of MTurk",
        ),
        (
            "trial_type,trial_index,subject,stimulus,left,right,response,rt\n"
            "instructions,0,s1,<p>Hi</p>,,,null,900\nhtml-keyboard-response,1,s1,<img>,x,y,ArrowRight,1500\n"
            "html-keyboard-response,2,s1,<img>,y,z,null,null\n",
            ["s1: y>x", "s1: y?z"],
            "Left out: 1 row without a stimulus",
        ),
        (
            "image,loop.thisN,start.keys,vote.keys,vote.rt,participant,expName,\n"
            ",,space,,,p1,faces,\na.png,0,,y,0.8,p1,faces,\nb.png,1,,None,,p1,faces,\nc.png,2,,n,0.7,p1,faces,\n",
            ["p1: a.png=yes", "p1: b.png=skip", "p1: c.png=no"],
            "an export of PsychoPy",
        ),
    ],
    ids=["REDCap", "ODK", "Kobo", "MTurk", "MTurk pairs", "jsPsych", "PsychoPy"],
)
def test_other_programs(tmp_path, text, expected, note):
    table = read(write(tmp_path / "t.csv", text))
    assert said(table) == expected
    assert note in " ".join(notes(table))


@pytest.mark.parametrize(
    "text",
    [
        "trial_type,trial_index,subject,left,right,response,rt\nkeys,1,s1,x,y,left,1500",
        "left,right,vote.keys,vote.rt,participant,expName\nx,y,left,1.5,p1,faces",
        "id,timeTaken,createdAt,judgeId,chosen,notChosen\nd1,1500,2026-01-02 10:00:00,j,x,y",
    ],
)
def test_times_are_read_in_each_programs_own_unit(tmp_path, text):
    assert read(write(tmp_path / "t.csv", text)).answers[0].answer.seconds == 1.5


def test_redcaps_events_are_visits(tmp_path):
    table = read(write(tmp_path / "t.csv", "record_id,redcap_event_name,calm\n1,before,1\n1,after,0\n"))
    assert [row.sitting.visit for row in table.answers] == ["before", "after"]
