"""What all our algorithms share: errors, cancelling, threads and whole outputs."""

from __future__ import annotations

import html
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeAlias

from qgis.core import (
    QgsApplication,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsSettings,
)
from qgis.PyQt.QtGui import QIcon

from ..engine.dependencies import require_packages
from ..engine.errors import BayesCoverError
from ..engine.job import Job, usable_cores
from ..engine.staging import Staging
from .collector import sparing_older_objects
from .icons import icon, icon_path
from .loading import LayersToLoad
from .parameters import Arguments, unmet_limits

Results: TypeAlias = dict[str, Any]
Work: TypeAlias = Callable[[Staging, Job], Results]


class Algorithm(QgsProcessingAlgorithm):
    needs_packages = True

    def plan(self, arguments: Arguments) -> Work:
        """Read the layers on the main thread, and return the work for the background."""
        raise NotImplementedError

    def help_paragraphs(self) -> list[str]:
        raise NotImplementedError

    def createInstance(self) -> Algorithm:
        return type(self)()

    def icon(self) -> QIcon:
        return icon(self.name())

    def svgIconPath(self) -> str:
        return icon_path(self.name())

    def shortHelpString(self) -> str:
        return "\n\n".join(html.escape(text, quote=False) for text in self.help_paragraphs())

    def checkParameterValues(
        self, parameters: dict[str, Any], context: QgsProcessingContext
    ) -> tuple[bool, str]:
        is_fine, complaint = super().checkParameterValues(parameters, context)
        if not is_fine:
            complaint = unmet_limits(self, parameters, context) or complaint
        return is_fine, complaint

    def prepareAlgorithm(
        self, parameters: dict[str, Any], context: QgsProcessingContext, _: QgsProcessingFeedback
    ) -> bool:
        self._failure: BayesCoverError | None = None
        self._to_load = LayersToLoad()
        try:
            self._work = self.plan(Arguments(self, parameters, context, self._to_load))
        except BayesCoverError as error:
            self._failure = error  # raised from here, it would reach scripts without its message
        return True

    def processAlgorithm(
        self, _: dict[str, Any], context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> Results:
        job = job_for(feedback, allowed_threads(context))
        try:
            if self._failure:
                raise self._failure
            with _signals_cancel(feedback), sparing_older_objects(), Staging() as staging:
                if self.needs_packages:
                    require_packages()
                results = self._work(staging, job)
                job.advance(1)
                return results
        except BayesCoverError as error:
            raise QgsProcessingException(str(error)) from None

    def postProcessAlgorithm(
        self, context: QgsProcessingContext, _: QgsProcessingFeedback
    ) -> Results:
        self._to_load.hand_to(context)
        return {}


def job_for(feedback: QgsProcessingFeedback, threads: int) -> Job:
    return Job(
        threads,
        note=feedback.pushInfo,
        warn=feedback.pushWarning,
        progress=lambda done: feedback.setProgress(100 * done),
        is_cancelled=feedback.isCanceled,
    )


def allowed_threads(context: QgsProcessingContext) -> int:
    """The strictest of QGIS's limits. `qgis_process` puts neither setting into the context."""
    keys = "qgis/max_threads", "Processing/Configuration/MAX_THREADS"
    limits = [context.maximumThreads(), *(int(QgsSettings().value(key) or 0) for key in keys)]
    return min((limit for limit in limits if limit > 0), default=usable_cores())


@contextmanager
def _signals_cancel(feedback: QgsProcessingFeedback) -> Iterator[None]:
    """Left alone, `qgis_process` ignores Ctrl-C, and SIGTERM leaves our drafts behind."""
    is_main = threading.current_thread() is threading.main_thread()
    is_ours = is_main and QgsApplication.platform() == "qgis_process"
    numbers = (signal.SIGINT, signal.SIGTERM) if is_ours else ()
    earlier = {number: signal.signal(number, lambda *_: feedback.cancel()) for number in numbers}
    try:
        yield
    finally:
        for number, handler in earlier.items():
            signal.signal(number, handler or signal.SIG_DFL)
