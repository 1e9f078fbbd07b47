"""Work in the background, whose outcome reaches the dock only while it is still wanted."""

from __future__ import annotations

import traceback
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from qgis.core import (
    Qgis,
    QgsApplication,
    QgsMessageLog,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProject,
    QgsTask,
)
from qgis.PyQt.QtCore import QObject, Qt, pyqtSignal

from ..engine.errors import BayesCoverError
from ..engine.job import Job
from ..engine.text import tr
from ..processing_provider.algorithm import Results, allowed_threads, job_for
from ..processing_provider.collector import sparing_older_objects
from ..processing_provider.loading import LayersToLoad
from ..processing_provider.parameters import Arguments

Values: TypeAlias = dict[str, Any]  # of an algorithm's parameters


class Feedback(QgsProcessingFeedback):
    def __init__(self) -> None:
        super().__init__(False)
        self.warnings: list[str] = []

    def pushWarning(self, text: str) -> None:
        self.warnings.append(text)


@dataclass(frozen=True)
class Outcome:
    """Cancelled work has neither a value nor an error."""

    value: Any = None
    error: str = ""
    warnings: tuple[str, ...] = ()


class Session:
    """What one piece of work reads its layers through, on the main thread."""

    def __init__(self) -> None:
        self.feedback, self._context = Feedback(), QgsProcessingContext()
        self._context.setProject(QgsProject.instance())
        self.job: Job = job_for(self.feedback, allowed_threads(self._context))

    def arguments(self, name: str, values: Mapping[str, Any]) -> Arguments:
        return Arguments(_algorithm(name), dict(values), self._context, LayersToLoad())

    def prepare(self, name: str, values: Mapping[str, Any]) -> Callable[[], Results]:
        """Take what an algorithm needs from the layers now. The result runs it, on any thread."""
        algorithm, given = _algorithm(name), dict(values)
        algorithm.prepare(given, self._context, self.feedback)
        return lambda: algorithm.runPrepared(given, self._context, self.feedback)


def _algorithm(name: str) -> QgsProcessingAlgorithm:
    return QgsApplication.processingRegistry().createAlgorithmById(f"bayescover:{name}")


class _Task(QgsTask):
    def __init__(
        self,
        title: str,
        session: Session,
        work: Callable[[], Any],
        ended: Callable[[_Task, Outcome], None],
    ) -> None:
        flags = QgsTask.Flag.CanCancel | QgsTask.Flag.Silent
        unseen = QgsTask.Flag.Hidden | QgsTask.Flag.CancelWithoutPrompt
        super().__init__(title, flags if title else flags | unseen)
        self._feedback, self._outcome = session.feedback, Outcome()
        self._work, self._ended = work, ended
        session.feedback.progressChanged.connect(
            self.setProgress, Qt.ConnectionType.DirectConnection
        )

    def cancel(self) -> None:
        self._feedback.cancel()
        super().cancel()

    def run(self) -> bool:
        try:
            with sparing_older_objects():
                self._outcome = Outcome(self._work(), warnings=tuple(self._feedback.warnings))
        except (BayesCoverError, QgsProcessingException) as error:
            self._outcome = Outcome(error=str(error))
        except Exception as error:  # noqa: BLE001 - a fault of ours must not take QGIS down
            QgsMessageLog.logMessage(
                traceback.format_exc(), "BayesCover", Qgis.MessageLevel.Critical
            )
            message = tr("Something unforeseen went wrong ({cause}). QGIS's log has the details.")
            self._outcome = Outcome(error=message.format(cause=repr(error)))
        return True

    def finished(self, _: bool) -> None:
        # Here, and not whenever Python collects: QGIS's objects must die on the main thread.
        self._feedback.progressChanged.disconnect()
        ended = self._ended
        del self._work, self._ended
        ended(self, Outcome() if self.isCanceled() else self._outcome)


class Lane(QObject):
    """Runs one task at a time. A new one cancels the last, which is not heard from again."""

    busy_changed = pyqtSignal(bool)
    progressed = pyqtSignal(float)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._current: _Task | None = None
        self._unfinished: set[_Task] = set()

    @property
    def is_busy(self) -> bool:
        return self._current is not None

    def start(
        self,
        session: Session,
        work: Callable[[], Any],
        done: Callable[[Outcome], None],
        title: str = "",
        abandoned: Callable[[], None] = lambda: None,
    ) -> None:
        """A task with a `title` shows in QGIS's status bar. `abandoned` tidies up unused work."""

        def ended(task: _Task, outcome: Outcome) -> None:
            self._unfinished.discard(task)
            if outcome.value is None or task is not self._current:
                abandoned()
            if task is self._current:
                self._current = None
                self.busy_changed.emit(False)
                done(outcome)

        self.cancel()
        self._current = _Task(title, session, work, ended)
        self._current.progressChanged.connect(self.progressed)
        self._unfinished.add(self._current)
        QgsApplication.taskManager().addTask(self._current)
        self.busy_changed.emit(True)

    def cancel(self) -> None:
        if task := self._current:
            self._current = None
            task.progressChanged.disconnect(self.progressed)
            task.cancel()
            self.busy_changed.emit(False)

    def wait(self) -> None:
        """For cancelled tasks to stop, before the code that they run is unloaded."""
        for task in list(self._unfinished):
            task.waitForFinished(0)
