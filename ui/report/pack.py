"""Writing the report's folder: the documents, the workbook and the tables, all from one fit."""

import multiprocessing
import os
import shutil
import signal
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from multiprocessing.connection import Connection
from pathlib import Path

from engine.analysis.posterior import Posterior
from engine.messages import Message
from storage.export.folder import UNUSED, check_folder, whole_folder
from storage.export.ownership import DOCUMENTS, TABLES
from storage.export.records import read_events, write_listings
from storage.notices import notify
from storage.opening import open_study
from ui.i18n.wording import english
from ui.operations.conflicts import conflicts
from ui.operations.exporting import write_findings
from ui.operations.progress import OnProgress
from ui.operations.results import ResultInputs, Results

FITTED, TABLES_WRITTEN = 0.7, 0.75  # shares of the time, for progress


@dataclass(frozen=True)
class Report:
    html: Path
    pdf: Path
    posterior: Posterior


def write_report(path: Path, folder: Path, on_progress: OnProgress | None = None, language: str = "en") -> Report:
    """Safe on a worker thread. Nothing appears until all is written. `on_progress` may raise, to cancel."""
    tell = on_progress or (lambda _: None)
    with open_study(path) as file, file.reading():
        inputs, events = ResultInputs.of(file), read_events(file)
        notify(*conflicts(file))
    check_folder(folder, [*DOCUMENTS, f"{TABLES}/answers.csv"])  # the likeliest, before the long fit
    with whole_folder(folder, file.id) as draft, _drawing_process(draft, language) as pipe:
        results, export = inputs.fitted(lambda share: tell(FITTED * share)), draft / UNUSED
        export.mkdir()  # fails if a withdrawal has taken the draft away
        write_findings(export, inputs.snapshot)
        write_listings(export, inputs.ledger, events)
        _hand_over(results, pipe, lambda share: tell(TABLES_WRITTEN + (1 - TABLES_WRITTEN) * share))
        tell(1.0)
    return Report(folder / "report.html", folder / "report.pdf", results.posterior)


@contextmanager
def _drawing_process(draft: Path, language: str) -> Iterator[Connection]:
    """Qt draws only on a main thread, and the window's own must stay free. It loads while the answers are fitted."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_write_the_rest, args=(theirs, draft, language), daemon=True)
    process.start()
    theirs.close()
    try:
        yield ours
    finally:
        process.kill()
        process.join()
        ours.close()


def _hand_over(results: Results, pipe: Connection, tell: OnProgress) -> None:
    try:
        pipe.send(results)
        news: float | list[Message] | Exception = 0.0
        while isinstance(news, float):
            tell(news)
            news = pipe.recv() if pipe.poll(0.2) else news
    except (EOFError, ConnectionError):
        raise RuntimeError("The process that draws the report ended before it was done.") from None
    if isinstance(news, Exception):
        raise news
    notify(*news)


def _write_the_rest(pipe: Connection, draft: Path, language: str) -> None:
    """Sends shares done, and last either what had to be left out or the error."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent hears Ctrl-C too, and ends this process
    threading.Thread(target=_end_with_parent, args=(draft,), daemon=True).start()
    try:
        from storage.export.matrices import write_matrices
        from storage.export.report_tables import write_tables
        from ui.report.rendering import start_drawing, write_documents

        start_drawing(language)
        results: Results = pipe.recv()
        graded = any(own.posterior.raters.facets for own in results.fitted)
        left_out = write_matrices(draft / UNUSED, *(own.fit for own in results.fitted), graded=graded)
        left_out += write_tables(draft, results.whole_definition, results.posterior, english)
        write_documents(results, draft, pipe.send)
        pipe.send(left_out)
    except Exception as error:
        error.add_note(traceback.format_exc())
        try:
            pipe.send(error)
        except ConnectionError:
            _end_with_parent(draft)


def _end_with_parent(draft: Path) -> None:
    """A killed parent can neither stop this process nor remove the draft."""
    if parent := multiprocessing.parent_process():
        parent.join()
        for _ in range(3):  # the main thread may still be adding files
            shutil.rmtree(draft, ignore_errors=True)
        os._exit(1)
