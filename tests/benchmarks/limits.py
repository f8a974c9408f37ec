"""Every stated limit, under a cap on memory and time: at the limit the work is done, and just past it refused.

    python -m tests.benchmarks.limits [CASE ...]

Each case is a corner that bounds the smaller studies near it. Each command runs in a process of its own, with 4 GB of
data memory and 20 minutes of CPU. Times are CPU seconds. Both figures include its workers, and it fails if together
they pass the 4 GB. Linux only.

With BRIEF=1, a chain makes one sweep in 50 and is never run on. It keeps as many draws, so its memory is the true one,
but the time of an export or a report is far too low. SHARE=0.01 runs the cases from `all_labels` on at a hundredth of
their size.
"""

import json
import os
import resource
import struct
import subprocess
import sys
import tempfile
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path
from random import Random
from string import ascii_uppercase
from types import SimpleNamespace

from PIL import Image

from engine.adaptive import live
from engine.analysis import posterior, verdicts
from engine.models.labels import status
from engine.study import validation
from storage import definitions, media
from storage.export import matrices
from storage.pictures import MOST_PIXELS
from storage.tables import sheets
from ui.operations.results import MOST_THUMBNAILS

MEMORY, SECONDS = 4 * 2**30, 1200
COMMAND = [sys.executable, str(Path(__file__).resolve().parents[2] / "main.py")]
if os.environ.get("BRIEF"):
    COMMAND[1] = str(Path(__file__).resolve().with_name("brief.py"))
KIOSK = [sys.executable, "-c", f"""
import sys
sys.path.insert(0, {str(Path(__file__).resolve().parents[2])!r})
from tests.benchmarks.limits import at_the_kiosk
at_the_kiosk(*sys.argv[2:])
"""]  # fmt: skip
CASES, FAILED = {}, []


def scaled(count):
    return max(round(count * float(os.environ.get("SHARE", 1))), 2)


def case(work):
    CASES[work.__name__] = work


def _cap():
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS))


def _resident(pid):
    """Bytes, with its descendants'."""
    try:
        own = int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * resource.getpagesize()
        children = " ".join(path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/children"))
    except OSError:  # it has just ended
        return 0
    return own + sum(map(_resident, children.split()))


def _peak(pid, ended):
    most = 0
    while not ended.wait(0.2):
        most = max(most, _resident(pid))
    return most


def run(*arguments, expect=0, talk=None, program=COMMAND):
    with tempfile.TemporaryFile("w+") as said, ThreadPoolExecutor(1) as watcher:
        child = subprocess.Popen(
            [*program, *arguments], stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=said, preexec_fn=_cap
        )
        peak = watcher.submit(_peak, child.pid, ended := threading.Event())
        try:
            if talk:
                talk(child)
            child.stdin.close()
            _, status, used = os.wait4(child.pid, 0)
        finally:
            ended.set()
        child.returncode, memory = os.waitstatus_to_exitcode(status), max(peak.result(), used.ru_maxrss * 1024)
        said.seek(0)
        holds = child.returncode == expect and memory <= MEMORY
        outcome = {0: "done", 2: "refused"}[expect] if holds else "FAILED"
        print(f"  {arguments[0]}: {outcome} in {used.ru_utime + used.ru_stime:.1f} s, {memory / 2**20:,.0f} MB")
        if child.returncode:
            print("   ", said.read()[-300:].strip())
        if not holds:
            FAILED.append(arguments)


def one_sitting(child):
    message = {"start": {"respondent": "new"}}
    while message:
        child.stdin.write(json.dumps(message).encode() + b"\n")
        child.stdin.flush()
        ask = json.loads(child.stdout.readline() or "{}").get("ask")
        message = ask and {"answer": "yes" if ask["kind"] == "yesno" else "left", "seconds": 3}


def define(stimuli, questions=1, dimensions=1, *, kind="pair", top="", sets=1, expect=0):
    asked = "".join(
        f'[[question]]\nid = "q{n}"\nkind = "{kind}"\ntext = "Q{n}?"\ndimension = "d{n % dimensions}"\n'
        for n in range(questions)
    )
    shown = "".join(f'[[stimulus]]\nid = "s{n}"\ntext = "S{n}"\nset = "{n % sets}"\n' for n in range(stimuli))
    Path("study.toml").write_text(f'title = "Limits"\n{top}\n{asked}{shown}')
    Path("study.binquire").unlink(missing_ok=True)
    run("new", "past.binquire" if expect else "study.binquire", "--from", "study.toml", expect=expect)


def answer(count, stimuli, questions=1, *, kind="pair", people=20, classes=0, expect=0):
    random = Random(1)
    truth = [random.gauss(0, 1) for _ in range(stimuli or people)]
    with Path("table.csv").open("w") as table:
        table.write("respondent,question,stimulus,left,right,answer\n")
        for row in range(count):
            who, (a, b) = row % people, random.sample(range(len(truth)), 2)
            if kind == "pair":
                cells = f",s{a},s{b},{'left' if truth[a] - truth[b] > random.gauss(0, 1.7) else 'right'}"
            elif kind == "category":
                a = row % stimuli
                cells = f"s{a},,,c{(a if random.random() < 0.7 else b) % classes}"
                who = (a + row // stimuli) % people
            else:
                said = "yes" if truth[a if stimuli else who] > random.gauss(0, 1) else "no"
                cells = f"{f's{a}' if stimuli else ''},,,{said}"
            table.write(f"r{who},q{random.randrange(questions)},{cells}\n")
    run("import", "study.binquire", "table.csv", expect=expect)


def export(command="export"):
    run(command, "study.binquire", tempfile.mkdtemp(dir="."))


def ask(expect=0):
    run("drive", "study.binquire", expect=expect, talk=None if expect else one_sitting)


@case
def stimuli():
    define(validation.MOST_STIMULI + 1, expect=2)
    define(validation.MOST_STIMULI)
    ask(expect=2)
    answer(3000, validation.MOST_STIMULI)
    export()


@case
def dimensions():
    questions, dimensions = validation.MOST_QUESTIONS, validation.MOST_DIMENSIONS
    stimuli, sets = validation.MOST_SCORES // dimensions, validation.MOST_FAMILIES // questions
    define(2, questions + 1, expect=2)
    define(2, dimensions + 1, dimensions + 1, expect=2)
    define(stimuli + 1, questions, dimensions, expect=2)
    define(stimuli, questions, dimensions, sets=sets + 1, expect=2)
    define(stimuli, questions, dimensions, kind="yesno", sets=sets)
    answer(5000, stimuli, questions, kind="yesno")
    export()


@case
def labels():
    stimuli, goal = validation.MOST_STIMULI, '[goal]\nkind = "labels"'
    questions = validation.MOST_LABELLED // stimuli
    define(stimuli, questions + 1, kind="yesno", top=goal, expect=2)
    define(stimuli, questions, kind="yesno", top=goal)
    answer(20_000, stimuli, questions, kind="yesno")
    ask()
    export("report")  # with more labels than a sheet has rows


@case
def answers():
    define(1000)
    answer(sheets.MOST_ROWS + 100, 1000, expect=2)
    answer(sheets.MOST_ROWS, 1000, people=sheets.MOST_ROWS // 40)
    export()


@case
def asked_dimensions():
    questions, dimensions = validation.MOST_QUESTIONS, validation.MOST_DIMENSIONS
    stimuli = min(int(live.MOST_STIMULI / dimensions**0.5), validation.MOST_SCORES // dimensions)
    define(stimuli, questions, dimensions, kind="yesno", sets=validation.MOST_FAMILIES // questions)
    ask()


@case
def asked_stimuli():
    define(live.MOST_STIMULI)
    answer(5000, live.MOST_STIMULI)
    ask()


@case
def files():
    define(2, top="#" * definitions.MOST_MEGABYTES * 10**6, expect=2)
    side = int(MOST_PIXELS**0.5)
    for past in (1, 0):
        Image.new("RGB", (side, side + past)).save("large.png")
        with Path("long.wav").open("wb") as sound:
            form = struct.pack("<IHHIIHH", 16, 1, 2, 48_000, 192_000, 4, 16)
            sound.write(b"RIFF\xff\xff\xff\xffWAVEfmt " + form + b"data\xff\xff\xff\xff")
            sound.truncate(media.MOST_MEGABYTES * 10**6 + past)
        for name in ("large.png", "long.wav"):
            shown = f'[[stimulus]]\nid = "a"\nfile = "{name}"\n[[question]]\nid = "q"\nkind = "yesno"\ntext = "Good?"'
            Path("study.toml").write_text(f'title = "Limits"\n{shown}')
            run("new", f"{name}.binquire", "--from", "study.toml", expect=2 * past)


@case
def definition():
    """The longest file, and the dearest to parse: nothing but short lines."""
    known = product(range(6), range(validation.MOST_STIMULI))
    gold = "".join(f'[[gold]]\nquestion = "q{q}"\nstimulus = "s{s}"\nanswer="no"\n' for q, s in known)
    define(validation.MOST_STIMULI, 6, kind="yesno", top=gold)
    assert Path("study.toml").stat().st_size > 0.95 * definitions.MOST_MEGABYTES * 10**6


@case
def numbers():
    for goal in ("precision = 0.0009", "precision = 1001", "confidence = 0.5", "confidence = 0.99991"):
        define(4, top=f"[goal]\n{goal}", expect=2)
    corners = [(0.001, 0.9999, 100, 1000), (1000, 0.5001, 0.001, -1000), (1, 0.9, 101, 0), (1, 0.9, 1, 1001)]
    for place, (precision, confidence, slope, threshold) in enumerate(corners):
        question = f'[[question]]\nid = "c"\nkind = "yesno"\ntext = "C?"\ndimension = "d0"\nslope = {slope}'
        top = f"[goal]\nprecision = {precision}\nconfidence = {confidence}\n{question}\nthreshold = {threshold}"
        define(4, kind="yesno", top=top, expect=2 * (place > 1))
        if place <= 1:
            ask()
            export()


@case
def squares():
    """The largest studies that still get every pair weighed, and square tables and a saving."""
    for stimuli in (verdicts.EACH_PAIR_WEIGHED, matrices.WIDEST_SQUARE):
        define(stimuli)
        answer(3 * stimuli, stimuli)
        ask()
        export("report")


@case
def scored_labels():
    define(posterior.MOST_SCORED_LABELS // 3, kind="yesno", top='[goal]\nkind = "labels"')
    answer(posterior.MOST_SCORED_LABELS, posterior.MOST_SCORED_LABELS // 3, kind="yesno")
    export()


@case
def categories():
    stimuli = validation.MOST_STIMULI
    define(stimuli, kind="category", top='[goal]\nkind = "labels"')
    answer(2 * stimuli, stimuli, kind="category", people=1000, classes=status.MOST_LABELS)
    export()


@case
def pictures():
    Path("pictures").mkdir()
    for n in range(MOST_THUMBNAILS + 1):
        side = 64 if n else int(media.MOST_PIXELS**0.5)
        Image.new("RGB", (side, side), (n % 256, n // 256, 0)).save(f"pictures/s{n}.png")
    run("new", "study.binquire", "--from", "pictures", "--question", "Which?")
    ask()
    export("report")


@case
def planned_raters():
    for past in (1, 0):
        stimuli = str(validation.MOST_STIMULI + past)
        run("plan", "--stimuli", stimuli, "--classes", "50", "--width", "0.001", expect=2 * past)


@case
def table_bytes():
    """Short cells, and one character that makes Python hold the whole text in four bytes each."""
    define(2, kind="yesno")
    most, spare = sheets.MOST_MEGABYTES * 10**6, 1000
    with Path("table.csv").open("wb") as table:
        table.write(f"respondent,question,stimulus,answer{''.join(f',x{n}' for n in range(spare))}\n".encode())
        while most - table.tell() > 4 * spare:
            table.write(f"\N{BIRD}{table.tell() % 97},q0,s0,yes{',12' * spare}\n".encode())
        table.write(b" " * (most - table.tell()))
    run("import", "study.binquire", "table.csv")
    os.truncate("table.csv", most + 1)
    run("import", "study.binquire", "table.csv", expect=2)


def workbook(rows, columns, *, full, padding=0):
    """Answers in four columns. The rest hold a number in every row if `full`, or else only in the last."""
    letters = ["".join(name) for size in (1, 2, 3) for name in product(ascii_uppercase, repeat=size)][:columns]
    numbers = "".join(f'<c r="{letter}#"><v>1</v></c>' for letter in letters[4:])
    office = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"

    def words(*cells):
        pairs = zip(letters, cells, strict=False)
        return "".join(f'<c r="{letter}#" t="inlineStr"><is><t>{cell}</t></is></c>' for letter, cell in pairs)

    def related(kind, target):
        return f'<Relationships><Relationship Id="a" Type="{office}/{kind}" Target="{target}"/></Relationships>'

    with zipfile.ZipFile("table.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book:
        book.writestr("_rels/.rels", related("officeDocument", "xl/workbook.xml"))
        book.writestr("xl/_rels/workbook.xml.rels", related("worksheet", "worksheets/sheet1.xml"))
        listed = '<sheets><sheet name="Answers" sheetId="1" r:id="a"/></sheets>'
        book.writestr("xl/workbook.xml", f'<workbook xmlns:r="{office}">{listed}</workbook>')
        with book.open("xl/worksheets/sheet1.xml", "w") as sheet:
            sheet.write(b"<worksheet><sheetData>")
            for row in range(1, rows + 1):
                cells = words(f"r{row % 97}", "q0", "s0", "yes") + numbers * (full or row == rows)
                if row == 1:
                    cells = words("respondent", "question", "stimulus", "answer", *(f"x{x}" for x in letters[4:]))
                sheet.write(f'<row r="#">{cells}</row>'.replace("#", str(row)).encode())
            for _ in range(padding):
                sheet.write(b" " * 10**6)
            sheet.write(b"</sheetData></worksheet>")


@case
def workbook_cells():
    define(2, kind="yesno")
    for past in (1, 0):
        workbook(sheets.MOST_CELLS // 1000 + past, 1000, full=False)
        run("import", "study.binquire", "table.xlsx", expect=2 * past)


@case
def workbook_bytes():
    define(2, kind="yesno")
    workbook(2, 4, full=False, padding=sheets.MOST_UNPACKED_MEGABYTES)
    run("import", "study.binquire", "table.xlsx", expect=2)
    workbook(sheets.MOST_UNPACKED_MEGABYTES * 36, 1000, full=True)
    with zipfile.ZipFile("table.xlsx") as book:
        assert sum(member.file_size for member in book.infolist()) > 0.95 * sheets.MOST_UNPACKED_MEGABYTES * 10**6
    run("import", "study.binquire", "table.xlsx")


@case
def all_labels():
    """Two votes on each of the most labels that a study may have."""
    stimuli, questions = scaled(validation.MOST_STIMULI), validation.MOST_LABELLED // validation.MOST_STIMULI
    define(stimuli, questions, kind="yesno", top='[goal]\nkind = "labels"')
    random = Random(1)
    with Path("table.csv").open("w") as table:
        table.write("respondent,question,stimulus,answer\n")
        for s, q, vote in product(range(stimuli), range(questions), range(2)):
            said = "yes" if (s + q) % 2 == (random.random() < 0.85) else "no"
            table.write(f"r{(s + vote * (1 + s // 100 % 99)) % 100},q{q},s{s},{said}\n")
    run("import", "study.binquire", "table.csv")
    export()
    ask()


@case
def reported_answers():
    define(scaled(1000))
    answer(rows := scaled(sheets.MOST_ROWS), scaled(1000), people=rows // 40)
    export("report")
    export()  # from the kept fit


def sheet_rows(count, columns):
    yield ["respondent", "question", "stimulus", "answer", *(f"x{n}" for n in range(4, columns))]
    yield from ([f"r{row // 40}", "q0", f"s{row % 2}", "yes", *[1] * (columns - 4)] for row in range(count - 1))


@case
def xls():
    """All the cells that the format allows a sheet."""
    import xlwt

    define(2, kind="yesno")
    sheet = (book := xlwt.Workbook()).add_sheet("Answers")
    ones = struct.pack("<HI", 15, 1 << 2 | 2) * 251
    for number, cells in enumerate(sheet_rows(scaled(2**16), 256)):
        row = sheet.row(number)
        for column in (0, 1, 2, 3, 255) if number else range(256):
            row.write(column, cells[column])
        if number:  # one MULRK record for the columns between, which xlwt would take minutes over
            record = struct.pack("<4H", 0xBD, len(ones) + 6, number, 4) + ones + struct.pack("<H", 254)
            row.insert_cell(4, SimpleNamespace(get_biff_data=lambda record=record: record))
        sheet.flush_row_data()
    book.save("table.xls")
    run("import", "study.binquire", "table.xls")


def spreadsheet(rows, columns):
    """Equal cells in a row are written once with their number, as LibreOffice does."""
    kind, names = "application/vnd.oasis.opendocument.spreadsheet", "urn:oasis:names:tc:opendocument:xmlns"
    spaces = " ".join(f'xmlns:{name}="{names}:{name}:1.0"' for name in ("office", "table", "text"))
    text = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    ones = '<table:table-cell table:number-columns-repeated="{}" office:value-type="float" office:value="1"/>'
    with zipfile.ZipFile("table.ods", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book:
        book.writestr("mimetype", kind, zipfile.ZIP_STORED)
        book.writestr("META-INF/manifest.xml", f'<manifest:manifest xmlns:manifest="{names}:manifest:1.0"/>')
        with book.open("content.xml", "w") as content:
            content.write(f"<office:document-content {spaces}><office:body><office:spreadsheet>".encode())
            content.write(b'<table:table table:name="Answers">')
            for cells in sheet_rows(rows, columns):
                words = [text.format(cell) for cell in cells if cell != 1]
                rest = ones.format(columns - len(words)) * (len(words) < columns)
                content.write(f"<table:table-row>{''.join(words)}{rest}</table:table-row>".encode())
            content.write(b"</table:table></office:spreadsheet></office:body></office:document-content>")


@case
def ods():
    """The most answers and the most cells at once."""
    define(2, kind="yesno")
    spreadsheet(scaled(sheets.MOST_ROWS), sheets.MOST_ODS_CELLS // sheets.MOST_ROWS)
    run("import", "study.binquire", "table.ods")


@case
def ods_cells():
    define(2, kind="yesno")
    spreadsheet(sheets.MOST_ODS_CELLS // 1000 + 1, 1000)
    run("import", "study.binquire", "table.ods", expect=2)
    spreadsheet(scaled(sheets.MOST_ODS_CELLS // 1000), 1000)
    run("import", "study.binquire", "table.ods")


def at_the_kiosk(study, answers):
    """In the capped process: the real window, until so many questions have been answered or passed over."""
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from tests.ui.kiosk.harness import Key, Kiosk, until
    from ui.application import application

    application()
    kiosk = Kiosk(Path(study), size=(1920, 1080), fitted=False)
    until(lambda: kiosk.window.progress is not None and not kiosk.controller.pictures.loading, SECONDS)
    file = kiosk.asking.file

    def answered():
        kiosk.press(Key.Key_Left if kiosk.controller.screen.asks else Key.Key_Return)
        file.update()
        return sum(len(s.held) for s in file.ledger.sittings.values() if not s.imported) >= int(answers)

    until(answered, SECONDS)
    until(lambda: not kiosk.window.refitting, SECONDS)
    kiosk.close()


def kiosk(answers):
    run("kiosk", "study.binquire", str(answers), program=KIOSK)


@case
def kiosk_stimuli():
    define(stimuli := scaled(live.MOST_STIMULI))
    answer(2 * stimuli, stimuli)
    kiosk(scaled(100))


@case
def kiosk_photos():
    """More photos than the kiosk holds decoded, and the largest picture among them."""
    Path("pictures").mkdir()
    Image.new("RGB", (int(scaled(MOST_PIXELS) ** 0.5),) * 2).save("pictures/s0.jpg")
    Image.new("RGB", (4000, 3000), "teal").save("photo.jpg", comment="####")
    for n in range(1, scaled(400)):
        Path(f"pictures/s{n}.jpg").write_bytes(Path("photo.jpg").read_bytes().replace(b"####", b"%4d" % n, 1))
    run("new", "study.binquire", "--from", "pictures", "--question", "Which?")
    kiosk(scaled(200))


if __name__ == "__main__":
    sys.stdout.reconfigure(line_buffering=True)
    for name in sys.argv[1:] or CASES:
        print(name)
        with tempfile.TemporaryDirectory() as scratch:
            os.chdir(scratch)
            os.environ["BINQUIRE_HOME"] = str(Path(scratch, "home"))
            CASES[name]()
    sys.exit(bool(FAILED))
