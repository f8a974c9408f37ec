"""Tables of choices between options made of attributes."""

import pytest

from engine.study.attributes import Attribute
from engine.study.definition import Definition
from storage.imports.appending import sides_are_real
from storage.tables.option_ids import level_of
from tests.fieldwork import write
from tests.storage.tables.test_answers import notes
from tests.storage.tables.typed import read, read_answers, said, typed
from tests.worded import refused
from ui.operations.exporting import export_study
from ui.operations.importing import import_table
from ui.operations.making import current_definition

CARE = Definition.model_validate({
    "title": "Care",
    "question": [{"id": "prefer", "kind": "pair", "text": "Which?"}],
    "attribute": [
        {"id": "price", "levels": [5, 20], "unit": "€"}, {"id": "by", "levels": ["nurse", "doctor; on call"]},
    ],
    "options": {"max_differences": 1, "forbid": [{"price": 5, "by": "nurse"}]},
})  # fmt: skip
DEAR = "price=20;by=doctor; on call"


def of_ids(tmp_path, *rows):
    lines = "".join(f'r,"{left}","{right}",{answer}\n' for left, right, answer in rows)
    return read_answers(write(tmp_path / "t.csv", "respondent,left,right,answer\n" + lines), CARE)


@pytest.mark.parametrize(
    "cell", ["price=7.5;by=nurse", "price=7.50;by=nurse", "by = Nurse ; Price = 7,5;", "price=7.5 €;by=nurse"]
)
def test_an_option_is_stored_in_one_spelling(tmp_path, cell):
    assert said(of_ids(tmp_path, (cell, "by=doctor; on call;price=2e1", "left"))) == [f"r: price=7.5;by=nurse>{DEAR}"]


def test_a_level_is_found_as_respondents_read_it_and_when_it_is_retired():
    price = Attribute(id="price", levels=(0, 5), unit="${n} a day", texts={"0": "Free"})
    assert [level_of(price, cell) for cell in ("Free", "$7 a day")] == [0, 7]
    assert level_of(Attribute(id="by", levels=("nurse", "gp"), retired=("vet",)), "Vet") == "vet"


@pytest.mark.parametrize("levels", [(1.5, -2), ("1.5", "-2")])
def test_a_price_is_found_with_or_without_its_cents(levels):
    fare = Attribute(id="fare", levels=levels, unit="$")
    assert [level_of(fare, cell) for cell in ("$1.50", "-$2.00", "$1.5", "$-2")] == [*levels, *levels]


def test_a_level_is_found_whatever_its_spaces():
    by = Attribute(id="by", levels=("a nurse", "a gp"))
    assert [level_of(by, cell) for cell in ("a\xa0nurse", "A  GP")] == ["a nurse", "a gp"]


def test_one_table_may_hold_a_part_about_options_and_one_about_stimuli(tmp_path):
    study = Definition.model_validate({
        **CARE.model_dump(by_alias=True, exclude_defaults=True),
        "question": [{"id": name, "kind": "pair", "text": "Which?", "dimension": name} for name in ("care", "look")],
        "stimulus": [{"id": name, "text": name, "set": "posters"} for name in "pq"],
        "part": [{"id": "a", "questions": ["care"]}, {"id": "b", "questions": ["look"], "sets": ["posters"]}],
    })  # fmt: skip
    text = "respondent,question,left,right,answer\nr,care,by=nurse;price=5,by=nurse;price=6,left\nr,look,p,Q,right"
    assert said(read(write(tmp_path / "t.csv", text), definition=study)) == [
        "r: price=5;by=nurse>price=6;by=nurse",
        "r: q>p",
    ]


def test_the_rules_of_asking_do_not_bind_a_table(tmp_path):
    assert said(of_ids(tmp_path, ("price=5;by=nurse", DEAR, "right"))) == [f"r: {DEAR}>price=5;by=nurse"]


@pytest.mark.parametrize(
    ("cell", "message"),
    [
        ("price=5;by=nurs", 'row 2: "by" has no level "nurs".*Did you mean "nurse"'),
        ("price=low;by=nurse", '"price" is a number, and "low" is none'),
        ("price=1,200;by=nurse", "may mark thousands or decimals"),
        ("price=5", 'no level of "by"'),
        ("price=5;by=nurse;price=6", "Name each attribute once"),
        ("cheap", 'as in "price=5;by=nurse"'),
    ],
)
def test_what_is_no_option_is_named_with_its_remedy(tmp_path, cell, message):
    with refused(message):
        of_ids(tmp_path, (cell, DEAR, "left"))


def test_two_equal_options_are_left_out_and_named(tmp_path):
    table = of_ids(tmp_path, ("price=5;by=nurse", DEAR, "left"), ("price=5;by=nurse", "price=5.0;by=nurse", "left"))
    assert len(table.answers) == 1
    assert 'Left out, since both options are the same: 1 row ("3").' in notes(table)


def test_sides_are_real_unless_an_attribute_keeps_to_one(tmp_path):
    rows = [("price=5;by=nurse", DEAR, "left"), ("price=30;by=nurse", DEAR, "right")]
    assert not sides_are_real(of_ids(tmp_path, *rows))
    assert sides_are_real(of_ids(tmp_path, *rows, (DEAR, "price=9;by=nurse", "right")))


# Four tasks: who, the left option's price and provider, the right one's, and whether the left was chosen.
TASKS = [
    ("a", 5, "nurse", 20, "gp", 1),
    ("a", 20, "gp", 10, "nurse", 0),
    ("b", 10, "gp", 5, "nurse", 1),
    ("b", 5, "nurse", 5, "gp", 0),
]
MEANT = [
    "a: price=5;by=nurse>price=20;by=gp",
    "a: price=10;by=nurse>price=20;by=gp",
    "b: price=10;by=gp>price=5;by=nurse",
    "b: price=5;by=gp>price=5;by=nurse",
]
CLINIC = CARE.model_copy(update={"attributes": (CARE.attributes[0], Attribute(id="by", levels=("nurse", "gp")))})


def wide(folder, header, answers=("A", "B"), rest=""):
    lines = [",".join(map(str, [*task[:-1], answers[1 - task[-1]]])) + rest for task in TASKS]
    return write(folder / "t.csv", "\n".join([header, *lines]))


def long(folder, header, row, extra=""):
    """All first options come before the second ones, as cregg has them."""
    lines = [
        row.format(who=who, task=n % 2 + 1, obs=n + 1, alt=side + 1, price=levels[2 * side], by=levels[2 * side + 1],
                   code=1 + (levels[2 * side + 1] == "gp"), chosen=abs(side - left), pick=2 - left,
                   row=4 * side + n + 1)
        for side in (0, 1)
        for n, (who, *levels, left) in enumerate(TASKS)
    ]  # fmt: skip
    return write(folder / "t.csv", "\n".join([header, *lines, extra]))


@pytest.mark.parametrize("study", [None, CLINIC], ids=["new", "existing"])
@pytest.mark.parametrize(
    ("header", "answers"),
    [
        ("id,price_A,by_A,price_B,by_B,choice", ("A", "B")),
        ("ID,price1,by1,price2,by2,choice", ("1", "2")),
        ("id,price1,by1,price2,by2,choice", ("choice1", "choice2")),
        ("respondent,left_price,left_by,right_price,right_by,chosen", ("left", "right")),
        ("respID,A.price,A.by,B.price,B.by,selected", ("Option A", "Option B")),
        ("id,alt1_price,alt1_by,alt2_price,alt2_by,choice", ("alt1", "alt2")),
        ("id,price (A),by (A),price (B),by (B),preference", ("a", "b")),
    ],
)
def test_a_column_for_each_sides_attribute(tmp_path, study, header, answers):
    assert said(read(wide(tmp_path, header, answers), definition=study)) == MEANT


@pytest.mark.parametrize("study", [None, CLINIC], ids=["new", "existing"])
@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("id,obsID,alt,choice,price,by", "{who},{obs},{alt},{chosen},{price},{by}"),
        ("CaseID,contest_no,price,by,Chosen_Clinic,age,profile", "{who},{task},{price},{by},{chosen},4{who},{alt}"),
        ("sys_RespNum,Task,Concept,price,by,Response", "{who},{task},{alt},{price},{by},{chosen}"),
        ("ID,X,price,by,resp", "{who},set{task}.alt{alt},{price},{by},{chosen}"),
        (",participant,question,option,price,by,choice", "{row},{who},{task},{alt},{price},{by},{pick}"),
        ("id,respondent,task,price,by,chosen", "{row},{who},{task},{price},{by},{chosen}"),
    ],
)
def test_a_row_for_each_option(tmp_path, study, header, row):
    table = read(long(tmp_path, header, row), definition=study)
    assert said(table) == MEANT
    assert {row.answer.presentation.question for row in table.answers} == {"prefer" if study else "q"}


def test_a_number_that_may_name_either_side_is_asked_about(tmp_path):
    table = wide(tmp_path, "id,price1,by1,price2,by2,choice", ("1", "0"))
    assert said(read(table, "--value 0=right --value 1=left")) == MEANT


def test_small_whole_numbers_are_asked_about(tmp_path):
    table = write(tmp_path / "t.csv", "id,x1,t1,x2,t2,choice\na,1,30,2,45,1\na,3,45,1,15,2\n")
    assert [a.levels for a in read(table, "--column levels=x1").attributes] == [("1", "2", "3"), (15, 30, 45)]
    assert read(table, "--column number=x1").attributes[0].levels == (1, 2, 3)


def test_numbers_with_a_unit_a_word_or_a_point_for_thousands_are_asked_about(tmp_path):
    def prices(cells, *answers):
        text = "id,p1,by1,p2,by2,choice\na,{},x,{},y,1\na,{},y,{},x,2\nTotal,9,,9,,".format(*cells.split())
        return read(write(tmp_path / "t.csv", text), *answers).attributes[0].levels

    assert prices("$5 $10 $10 $20", "--column number=p1") == (5, 10, 20)
    assert prices("5 10 10 free", "--column levels=p1") == ("5", "10", "free")
    assert prices("800 1.200 900 800", "--value p1:1.200=1200") == (800, 900, 1200)
    assert prices("0.8 1.200 0.9 0.8") == (0.8, 0.9, 1.2)


def test_codes_and_other_headings_are_matched_to_the_studys_levels(tmp_path):
    table = long(tmp_path, "id,task,alt,price,Att 2,choice", "{who},{task},{alt},{price},{code},{chosen}")
    answers = ('--column "attribute:by=Att 2"', '--value "Att 2:1=nurse" --value "Att 2:2=gp"')
    assert said(read(table, *answers, definition=CLINIC)) == MEANT


def test_columns_whose_headings_do_not_pair_are_named_left_first(tmp_path):
    mapping = typed("--column attribute:price=fee --column attribute:price=cost")
    assert said(read_answers(wide(tmp_path, "id,fee,by_A,cost,by_B,choice"), CLINIC, mapping)) == MEANT


def test_what_may_be_no_attribute_is_asked_about(tmp_path):
    table = long(tmp_path, "id,task,price,by,chosen,rating", "{who},{task},{price},{by},{chosen},{code}")
    assert said(read(table, "--column ignore=rating")) == MEANT
    table = wide(tmp_path, "id,price1,by1,price2,by2,choice,child1,child2", ("1", "2"), ",12,9")
    assert said(read(table, "--column ignore=child1 --column ignore=child2")) == MEANT


def test_named_options_become_an_attribute(tmp_path):
    table = read(wide(tmp_path, "id,price.bus,by.bus,price.car,by.car,choice", ("bus", "car")))
    assert said(table)[1] == "a: choice=car;price=10;by=nurse>choice=bus;price=20;by=gp"
    assert not sides_are_real(table)


def test_a_third_option_is_refused_and_none_is_asked_about(tmp_path):
    with refused('"price_C", "by_C" describe a third option'):
        read(
            write(
                tmp_path / "t.csv", "id,price_A,by_A,price_B,by_B,price_C,by_C,choice\na,5,x,6,y,7,x,A\na,6,y,5,x,8,y,C"
            )
        )
    header, row = "id,task,alt,price,by,choice", "{who},{task},{alt},{price},{by},{chosen}"
    third = "".join(f"{who},{task},3,{{0}},{{0}},0\n" for who in "ab" for task in (1, 2))
    with refused("row 2 .*its task has 3 options"):
        read(long(tmp_path, header, row, third.format(7).replace("7,7", "8,gp", 1)))
    none = third.format(0) + "c,1,1,5,gp,0\nc,1,2,10,nurse,0\nc,1,3,0,0,1"
    assert said(read(long(tmp_path, header, row, none), "--drop alt=3")) == [
        *MEANT,
        "c: price=5;by=gp?price=10;by=nurse",
    ]


def test_a_fault_is_named_by_its_own_row(tmp_path):
    header, row = "id,task,alt,price,by,choice", "{who},{task},{alt},{price},{by},{chosen}"
    with refused('row 11: "by" has no level "vet"'):
        read(long(tmp_path, header, row, "c,1,1,5,gp,0\nc,1,2,10,vet,1"), definition=CLINIC)
    table = long(tmp_path, header, row, "c,1,1,5,gp,0\nc,1,2,10,,1")
    assert said(read(table, "--drop-faulty", definition=CLINIC)) == MEANT


def test_what_neither_option_shows_cancels(tmp_path):
    table = write(tmp_path / "t.csv", "id,price_A,by_A,price_B,by_B,choice\na,10,,20,,B")
    assert said(read(table, definition=CLINIC)) == ["a: price=20;by=nurse>price=10;by=nurse"]


def test_dummy_codes_are_pointed_out(tmp_path):
    table = write(tmp_path / "t.csv", "id,red_A,tan_A,red_B,tan_B,choice\na,1,0,0,0,A\na,0,1,1,0,B\na,0,0,0,1,B")
    assert any(note.startswith('"red", "tan" look like dummy codes') for note in notes(read(table)))


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("judge,item1,item2,len1,len2,age1,age2,choice\nj,x,y,5,9,1,7,left", ["j: x>y"]),
        ("id,question,answer,x1,y1,x2,y2\na,calm,yes,1,2,3,4\na,sad,no,5,6,7,8", ["a: calm=yes", "a: sad=no"]),
    ],
)
def test_other_tables_with_columns_in_twos_are_no_choice_experiments(tmp_path, text, meant):
    assert said(read(write(tmp_path / "t.csv", text))) == meant


@pytest.mark.slow
def test_a_table_makes_a_study_and_neither_it_nor_the_export_adds_to_that(tmp_path):
    study, table = (
        tmp_path / "s.binquire",
        long(tmp_path, "id,task,price,by,choice", "{who},{task},{price} €,{by},{chosen}"),
    )
    assert import_table(study, table, mapping=typed("--column number=price")).added.answers == 4
    assert current_definition(study).attributes == (
        Attribute(id="price", levels=(5, 10, 20), unit="€"),
        Attribute(id="by", levels=("gp", "nurse")),
    )
    header, *lines = table.read_text("utf-8").splitlines()
    assert import_table(study, write(table, "\n".join([header, *reversed(lines)]))).added.answers == 0
    export_study(study, tmp_path / "out")
    added = import_table(study, tmp_path / "out" / "answers.csv").added
    assert (added.answers, added.known) == (0, 4)
