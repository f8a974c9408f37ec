import re

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtPdf import QPdfDocument
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QApplication, QFileDialog, QPushButton

from resources import RESOURCES
from tests.ui.kiosk.harness import Key, files, picture, study, until
from tests.ui.kiosk.test_staff import PIN, enter_pin
from ui.charts.person.sheet import sheet_pdf
from ui.charts.window.person import PersonView

DEMO = (RESOURCES / "demos" / "screening" / "study.toml").read_text(encoding="utf-8")
LOCKED = DEMO.replace("[kiosk]", f"[kiosk]\n{PIN}")
PERSONAL = '[goal]\nkind = "personal"\n'


def sit(k, choose):
    k.start()
    while k.page != "thanks":
        k.press(choose(k.asking.sitting.pending) if k.controller.screen.asks else Key.Key_Return)
    sitting = k.asking.sitting
    k.press(Key.Key_Return)
    until(lambda: not k.window.refitting)
    k.settle()
    return sitting


def sleeping(k, badly):
    def choose(shown):
        yes = (k.asking.definition.question_by_id[shown.question].sign > 0) == badly
        on_left = k.controller.screen.choices["left"].tone == "yes"
        return Key.Key_Left if yes == on_left else Key.Key_Right

    return choose


def as_staff(k):
    k.tap("staff")
    enter_pin(k, "258036")


def offers(k):
    return [b for b in k.window.findChildren(QPushButton) if b.isVisible() and b.text().startswith("Show the result")]


def result(k):
    as_staff(k)
    k.tap(*offers(k))
    return k.window.findChild(PersonView).figure


def test_the_page_gives_the_side_and_then_the_change(kiosk):
    k = kiosk(LOCKED)
    sitting = sit(k, sleeping(k, badly=True))
    code = sitting.code
    assert sitting.ending == "cutoff"
    first = result(k)
    assert code in first.title
    assert "Above the line" in first.caption
    assert "does not diagnose" in first.caption
    assert "last visit" not in first.caption
    k.tap(k.named("Close"))
    k.window.staff.code.setText(code)
    k.tap(k.named("Hand over"))
    sit(k, sleeping(k, badly=False))
    second = result(k).caption
    assert "Below the line" in second
    assert "Clearly lower than at the last visit" in second


@pytest.mark.parametrize("enrol", ["anyone", "staff"])
def test_staff_reach_the_result_from_the_thanks_and_its_file_is_named_for_the_day(kiosk, enrol):
    k = kiosk(LOCKED.replace("[kiosk]", f'[kiosk]\nenrol = "{enrol}"'))
    if enrol == "staff":
        as_staff(k)
        k.type("P01")
        k.tap(k.named("Hand over"))
    k.start()
    while k.page != "thanks":
        k.press(sleeping(k, badly=True)(k.asking.sitting.pending) if k.controller.screen.asks else Key.Key_Return)
    staff, undo = (k.view.tools[name] for name in ("staff", "undo"))
    assert staff.isVisible() and undo.isVisible() and not staff.geometry().intersects(undo.geometry())
    as_staff(k)
    assert k.window.focusWidget() is (k.window.staff.code if enrol == "staff" else k.window.staff.main)
    k.tap(*offers(k))
    figure, names = k.window.findChild(PersonView).figure, []
    assert "Above the line" in figure.caption

    def cancel():
        dialog = k.window.findChild(QFileDialog)
        names.extend(dialog.selectedFiles())
        dialog.reject()

    QTimer.singleShot(0, cancel)
    k.named("Save as PDF…").click()
    assert names[0].endswith(f"{figure.title} {re.search(r'[0-9-]{10}(?= ·)', figure.caption)[0]}.pdf")


def test_a_page_left_open_is_gone_with_its_dialog_before_the_next_respondent(kiosk):
    k = kiosk(LOCKED)
    sit(k, sleeping(k, badly=True))
    result(k)
    seen = []

    def walk_away():
        seen.append(QApplication.activeModalWidget())
        k.now += 301

    QTimer.singleShot(0, walk_away)
    k.named("Print…").click()
    assert isinstance(seen[0], QPrintDialog)
    assert k.view.isVisible()
    assert not any(view.isVisible() for view in k.window.findChildren(PersonView))
    assert QApplication.activeModalWidget() is None


def test_nobody_is_offered_while_someone_is_answering(kiosk):
    k = kiosk(LOCKED)
    sit(k, sleeping(k, badly=True))
    k.start().window.close()
    enter_pin(k, "258036")
    assert (k.page, offers(k)) == ("staff", [])


def test_without_a_pin_there_is_no_page_even_for_whoever_then_sets_one(kiosk):
    k = kiosk(DEMO)
    sit(k, sleeping(k, badly=True))
    k.tap("staff")
    assert not offers(k)
    k.tap(k.named("Set a PIN"))
    for field in ("New PIN", "The same again"):
        k.named(field).setText("258036")
    k.tap(k.named("Set PIN"), k.named("Hand over"))
    as_staff(k)
    assert (k.page, offers(k)) == ("staff", [])
    k.tap(k.named("Hand over"))
    sit(k, sleeping(k, badly=False))
    assert "Below the line" in result(k).caption


def test_a_study_without_results_of_one_person_offers_none(kiosk):
    k = kiosk(study(PIN))
    sit(k, lambda _: Key.Key_Left)
    as_staff(k)
    assert not offers(k) and not any("Results are shown" in text for text in k.labels())


@pytest.mark.parametrize("count", [4, 100])
def test_an_order_prints_on_one_sheet(kiosk, tmp_path, count):
    media = {f"p{n}.png": picture(f"#{n:02x}80c0") for n in range(count)}
    k = kiosk(study(PIN, stimuli=files(*media), top=PERSONAL), media)
    code = sit(k, lambda shown: Key.Key_Left if shown.left < shown.right else Key.Key_Right).code
    (path := tmp_path / "sheet.pdf").write_bytes(sheet_pdf(result(k)))
    document = QPdfDocument()
    document.load(str(path))
    text = " ".join(document.getAllText(0).text().split())
    assert document.pageCount() == 1
    assert code in text
    assert text.endswith("the other way round.")  # with nobody else, it claims to draw on no one
    assert ("85 not shown" in text) == (count == 100)
