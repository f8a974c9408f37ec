import re
from dataclasses import replace
from html.parser import HTMLParser
from itertools import pairwise

import pytest
from PySide6.QtPdf import QPdfDocument

from engine.study.kiosk_words import WORDS
from storage.file.schema import BOOKKEEPING, LOG
from storage.opening import open_study
from tests import example_results as studies
from tests.engine.analysis.simulate import define, probes
from tests.fieldwork import make_study
from ui.application import application
from ui.charts.blocks import Figure, Note, Table, Text
from ui.charts.contents import SECTIONS
from ui.charts.glossary import MEANINGS
from ui.charts.summary import summary
from ui.i18n.language import set_language
from ui.i18n.text import tr
from ui.report import chapters
from ui.report.chapters import report
from ui.report.document import Chapter, Document
from ui.report.ethics import ethics
from ui.report.ethics.stored import STORED
from ui.report.flow import stages
from ui.report.methods import methods
from ui.report.pdf import pdf
from ui.report.rendering import write_documents


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.addresses, self.text = set(), [], ""
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.addresses += [value for name, value in attrs if name in ("src", "href")]

    def handle_data(self, data):
        self.text += data


def pages_of(path):
    document = QPdfDocument()
    assert document.load(str(path)) == QPdfDocument.Error.None_
    return [" ".join(document.getAllText(page).text().split()) for page in range(document.pageCount())]


def test_users_text_stays_text_and_the_page_needs_nothing_else(qapp, tmp_path):
    write_documents(studies.hostile(), tmp_path, lambda _: None)
    for name in ("report", "ethics"):
        page, printed = Page(tmp_path / f"{name}.html"), " ".join(pages_of(tmp_path / f"{name}.pdf"))
        assert not page.tags & {"script", "b", "i", "u", "r", "link"}
        assert all(address.startswith(("data:image/png", "#")) for address in page.addresses)
        for text in [*studies.HOSTILE, "<h1>標題</h1>", "<script>alert(1)</script>"]:
            assert text in page.text
            assert text.replace(" ", "") in printed.replace(" ", "")


def test_the_report_names_no_respondent(qapp, tmp_path):
    write_documents(studies.self_report(), tmp_path, lambda _: None)
    printed = " ".join(pages_of(tmp_path / "report.pdf"))
    assert "24 respondents" in printed
    assert "r13" not in printed + Page(tmp_path / "report.html").text


def test_long_tables_and_cells_run_over_pages_with_their_header_and_lose_nothing(qapp, tmp_path):
    application()
    rows = [[f"row{n};", "short"] for n in range(70)] + [["long", " ".join(f"w{n};" for n in range(2500))]]
    document = Document("Title", "", "", [Chapter("Chapter", [Table("", ["Name", "Wording"], rows)])])
    (tmp_path / "long.pdf").write_bytes(pdf(document, None))
    pages = [page.replace(" ", "") for page in pages_of(tmp_path / "long.pdf")]  # the reader only guesses at spaces
    assert len(pages) > 3 and all("NameWording" in page for page in pages)
    assert "".join(pages).count(";") == 70 + 2500 and "w2499;" in pages[-1]


@pytest.mark.parametrize("lines", range(24, 34))
def test_a_heading_and_a_short_table_stay_on_one_page_with_the_caption(qapp, tmp_path, lines):
    application()
    table = Table("Heading", ["Name"], [[f"row{n};"] for n in range(3)], (), "Caption")
    chapters = [Chapter("First", [Text("Line")] * lines), Chapter("Second", [table])]
    (tmp_path / "short.pdf").write_bytes(pdf(Document("Title", "", "", chapters), None))
    pages = [page.replace(" ", "") for page in pages_of(tmp_path / "short.pdf")]
    assert all(word in pages[-1] for word in ("Second", "Heading", "row0;", "row2;", "Caption"))
    assert "".join(pages).count("Line") == lines and len(pages) <= 2


def test_a_chapters_introduction_stays_with_its_table(qapp, tmp_path):
    application()
    table = Table("Heading", ["Name"], [[f"row{n};"] for n in range(16)], ())
    chapters = [Chapter("First", [Text("Line")] * 20), Chapter("Second", [Text("Intro " * 40), table])]
    (tmp_path / "intro.pdf").write_bytes(pdf(Document("Title", "", "", chapters), None))
    _, last = pages_of(tmp_path / "intro.pdf")
    assert all(word in last.replace(" ", "") for word in ("Second", "Intro", "row0;"))


@pytest.mark.parametrize("between", [" ", "\n"])
def test_a_paragraph_that_runs_over_pages_has_each_word_once(qapp, tmp_path, between):
    application()
    words = [f"w{n};" for n in range(1500 if between == " " else 150)]
    document = Document("", "", "", [Chapter("Chapter", [Text(between.join(words)), Text("end;")])])
    (tmp_path / "long.pdf").write_bytes(pdf(document, None))
    pages = [page.replace(" ", "") for page in pages_of(tmp_path / "long.pdf")]
    assert len(pages) > 1 and re.findall(r"w\d+;|end;", "".join(pages)) == [*words, "end;"]


def test_every_figure_has_its_title_and_caption_on_its_own_page(qapp, tmp_path):
    write_documents(studies.many_in_two_sets(), tmp_path, lambda _: None)
    pages = [page.replace(" ", "") for page in pages_of(tmp_path / "report.pdf")]
    document = report(studies.many_in_two_sets())
    for figure in document.figures:
        title, ending = (text.replace(" ", "") for text in (document.numbered(figure), figure.caption[-30:]))
        (after,) = [page.partition(title)[2] for page in pages if title in page]
        assert ending in after, title


def test_scores_are_printed_whole_or_else_only_their_top(monkeypatch):
    def figures(most):
        section = replace(next(each for each in SECTIONS if each.key == "scores"), printed_details=most)
        return sum(getattr(block, "detail", False) for block in chapters._printed(section, studies.many_in_two_sets()))

    monkeypatch.setattr(chapters, "CUT_TO", 2)
    assert (figures(4), figures(3)) == (4, 2)


def test_a_run_of_charts_that_is_cut_short_says_so(monkeypatch):
    from ui.charts import contents

    scores = next(section for section in contents.SECTIONS if section.key == "scores")
    detail = replace(contents.DETAIL, sections=(replace(scores, printed_details=1),))
    monkeypatch.setattr(contents, "TOPICS", (detail, *contents.TOPICS[1:]))
    (blocks,) = (chapter.blocks for chapter in report(studies.many_in_two_sets()).chapters if chapter.title == "Scores")
    assert sum(isinstance(block, Figure) for block in blocks) == 2
    assert "not printed: 3" in blocks[-1].text


@pytest.fixture
def chinese(qapp):
    set_language("zh-Hant")
    yield
    set_language("en")


def test_a_simple_study_has_its_answer_alone_on_the_first_of_few_pages(qapp, tmp_path):
    write_documents(results := studies.clear_winner(), tmp_path, lambda _: None)
    first, second, *rest = (page.replace(" ", "") for page in pages_of(tmp_path / "report.pdf"))
    told = summary(results)
    assert all(said.replace(" ", "") in first for said in (told.answer, told.chart.title, *told.sure, *told.next))
    assert second.startswith("Thefindingsinfull") and len(rest) <= 4
    assert not re.search("log-odds|posterior|R-hat", first)


def test_only_what_bears_on_the_study_is_printed():
    pairs, labels = (
        {c.title for c in report(study()).chapters} for study in (studies.clear_winner, studies.labels_and_machines)
    )
    assert {"Scores", "Grade"} <= pairs and not pairs & {"Agreement", "Questions", "Labels", "Camps"}
    assert {"Labels", "Agreement", "Machine judges"} <= labels and not labels & {"Scores", "Grade"}


def explained(results):
    """Each word, with the block that it is explained under."""
    pairs = (pair for chapter in report(results).chapters for pair in pairwise(chapter.blocks))
    return [(word[:-1].lower(), block) for block, note in pairs if isinstance(note, Note) for word in note.meanings]


def test_a_technical_word_is_explained_once_and_under_its_passage():
    words = explained(studies.clear_winner())
    assert len(dict(words)) == len(words) and "partial credit" not in dict(words)
    assert all(word in dict(words)[word].text.lower() for word in ("r-hat", "bayesian", "half-t"))


@pytest.mark.parametrize("study", [studies.clear_winner, studies.graded_essays, studies.options])
def test_the_chinese_report_explains_the_same_words(study, request):
    english = {word for word, _ in explained(study())}
    request.getfixturevalue("chinese")
    assert {tr(word).lower() for word in MEANINGS if word.lower() in english} <= {
        word for word, _ in explained(study())
    }


def test_every_document_comes_in_chinese(chinese, tmp_path):
    write_documents(studies.clear_winner(), tmp_path, lambda _: None)
    assert "72 次成對選擇" in (tmp_path / "methods.txt").read_text(encoding="utf-8")
    for name, said in (("report", "貝氏階層模型"), ("ethics", "倫理審查委員會")):
        printed = " ".join(pages_of(tmp_path / f"{name}.pdf"))
        assert said in printed.replace(" ", "") and b"BinquireSansTC" in (tmp_path / f"{name}.pdf").read_bytes()
        assert not re.search(
            r"\b(the|and|of|for|were)\b", printed.replace(WORDS["welcome"], "").replace(WORDS["thanks"], "")
        )
        assert '<html lang="zh-Hant">' in (tmp_path / f"{name}.html").read_text(encoding="utf-8")


def test_the_flow_accounts_for_everyone():
    on_file, analysed, fitted = stages(studies.clear_winner())
    assert on_file.title == "14 respondents on file"
    assert on_file.lost == ["Excluded by staff: 1", "Gave no answer that can be scored: 1"]
    assert (analysed.title, fitted.title) == ("12 respondents analysed", "72 answers fitted")


@pytest.mark.parametrize(
    ("study", "said", "unsaid"),
    [
        (
            studies.clear_winner,
            ["72 paired choices", "1 skip", "on 2 laptops", "between 2030-01-01 and 2030-01-02",
             "stopped or left (2)", "excluded 1 respondent", "2 withdrawals",
             "preference for one side", "group effects", "found none"],
            ["adaptive", "imported", "yes/no", "Consent", "halves", "reversed"],
        ),
        (
            studies.many_in_two_sets,
            ["imported from a table", "about 140 stimuli", "no side effect", "were not compared", "neighbours"],
            ["laptop", "balanced", "limited to", "preference for one side"],
        ),
        (studies.two_camps, ["found 2 camps", "was a posterior SD of at most 0.3"], ["no division"]),
        (
            studies.self_report,
            ["about themselves", "two-parameter logistic", "chosen adaptively", "standardised"],
            ["Bradley", "camps", "taste", "Left and right"],
        ),
        (studies.two_visits, ["interaction of group and visit", "missing at random"], ["camps"]),
        (studies.graded_essays, ["partial credit", "R-hat", "Krippendorff"], ["Pólya", "missing at random"]),
        (studies.empty, ["No answers"], ["model", "sampled"]),
    ],
)  # fmt: skip
def test_the_methods_say_what_happened_and_nothing_else(study, said, unsaid):
    text = " ".join(methods(study()))
    assert [words for words in said if words not in text] == []
    assert [words for words in unsaid if words in text] == []


def test_the_methods_admit_a_fit_that_has_not_converged():
    results = studies.clear_winner()
    provenance = results.posterior.provenance
    for converged in (True, False):
        diagnostics = provenance.diagnostics.model_copy(update={"converged": converged})
        changed = {"provenance": provenance.model_copy(update={"diagnostics": diagnostics})}
        text = " ".join(methods(replace(results, posterior=results.posterior.model_copy(update=changed))))
        assert ("did not meet the criteria" in text) is not converged


def test_the_ethics_list_describes_every_column_of_a_real_study_file(tmp_path):
    with open_study(make_study(tmp_path)) as file:
        columns = {table: {row[1] for row in file.rows(f"PRAGMA table_info({table})")} for table in LOG}
    ties = {*BOOKKEEPING, "id", "origin", "step", "sitting", "presentation"}
    assert {table: set(" ".join(runs).split()) for table, runs in STORED.items()} == {
        table: names - ties for table, names in columns.items()
    }


def test_the_ethics_list_has_every_wording_and_says_when_there_is_no_consent():
    def blocks(**more):
        definition = define(2, [*probes(1), {**probes(2)[1], "text": "Was it so?", "retired": True}], **more)
        return [block for chapter in ethics(definition, "test").chapters for block in chapter.blocks]

    translated = blocks(kiosk={"consent": "May we?"}, languages={"fr": {"questions": {"q0": "Est-ce ainsi ?"}}})
    cells = {cell for block in translated if isinstance(block, Table) for row in block.rows for cell in row}
    assert {"Is it so?\n[fr] Est-ce ainsi ?", "Was it so?", "May we?", "Sample 1"} <= cells
    for found, lacks in ((translated, False), (blocks(), True)):
        assert any(isinstance(block, Text) and "no consent text" in block.text for block in found) is lacks


def test_the_first_page_says_what_the_grade_means():
    graded, ungraded = (
        " ".join(getattr(block, "text", "") for block in report(study()).chapters[0].blocks)
        for study in (studies.many_in_two_sets, studies.graded_essays)
    )
    assert "grade is D, on a scale from E to A+" in graded and "D means that" in graded
    assert "on a scale from E" not in ungraded
