"""Making the maps and the preview."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from qgis.gui import QgsMapCanvas
from qgis.PyQt.QtCore import QObject, pyqtSignal

from ..engine.errors import InputError
from ..engine.text import tr
from .choices import layer_with_id
from .folders import discard, new_folder
from .footer import Footer
from .held_results import HeldResults
from .preview import preview_extent
from .refining import prepare_refined_run, prepare_refinement
from .result import Refinement, Result, prepare_run
from .result_group import open_layers
from .setup_page import SetupPage
from .tasks import Lane, Outcome, Session


class Runs(QObject):
    """Its commands may raise one of our errors, for the footer to show."""

    replaced = pyqtSignal()  # a result has come or gone
    mapped, retrained = pyqtSignal(), pyqtSignal(Result)  # after that, for a whole map

    def __init__(
        self, canvas: QgsMapCanvas, setup: SetupPage, footer: Footer, results: HeldResults
    ) -> None:
        super().__init__(setup)
        self._canvas, self._setup, self._footer, self._results = canvas, setup, footer, results
        self.lane, self.preview_lane = Lane(self), Lane(self)
        self.is_preview_stale = False
        self.known_cautions: list[str] = []  # the set-up page shows these already

    def classify(self, wishes: Refinement, earlier: Result | None = None) -> None:
        self.preview_lane.cancel()
        self._setup.follow_project()
        if (choices := self._setup.choices()).is_complete:
            prepare = partial(prepare_refined_run, choices, wishes, earlier)
            self._run(prepare, is_retraining=earlier is not None)

    def retrain(self, wishes: Refinement) -> None:
        if self._setup.choices().model:
            raise InputError(tr("A loaded model cannot be retrained. Press 'Use labels' first."))
        self.classify(wishes, self._results.maps.result)

    def preview(self) -> None:
        self._setup.follow_project()
        if (choices := self._setup.choices()).is_complete:
            layers = [layer_with_id(key) for key in choices.imagery["INPUT"]]
            extent, is_cut = preview_extent(self._canvas, layers)
            self.is_preview_stale = False
            self._run(partial(prepare_run, choices, extent=extent, earlier=None), is_preview=True)
            self._footer.say(tr("The view is large, so the preview maps its middle.") * is_cut)

    def refine(self, wishes: Refinement) -> None:
        if result := self._results.maps.result:
            self._run(partial(prepare_refinement, result, wishes, self._setup.choices().training))

    def cancel(self) -> None:
        self.lane.cancel()
        self.preview_lane.cancel()

    def close_preview(self) -> None:
        self.preview_lane.cancel()
        self._results.preview.remove()
        self.replaced.emit()

    def _run(
        self,
        prepare: Callable[..., Callable[[], Result]],
        *,
        is_preview: bool = False,
        is_retraining: bool = False,
    ) -> None:
        """`prepare` takes a `folder` and a `session`. Its work's result takes the group's place."""
        self._setup.stop_guessing()
        maps, preview = self._results.maps, self._results.preview
        chosen = "" if is_preview else self._setup.choices().folder
        folder, session = new_folder(chosen, "preview" if is_preview else "maps"), Session()
        run = prepare(folder=folder, session=session)

        def work() -> tuple[object, ...]:
            result = run()
            return result, open_layers(result)

        def done(outcome: Outcome) -> None:
            warnings = tuple(text for text in outcome.warnings if text not in self.known_cautions)
            if outcome.error or warnings:
                self._footer.report(replace(outcome, warnings=warnings))
            if not outcome.value:
                return
            own, other = (preview, maps) if is_preview else (maps, preview)
            other.hide()
            if kept := own.set_assessed_aside():
                text = tr(
                    "The earlier map stays as '{name}', with its accuracy report in its folder."
                )
                self._footer.add(text.format(name=kept))
            own.replace(*outcome.value)
            if not chosen:
                self._results.disposal.adopt(folder)
            if not is_preview:
                preview.remove()
            self.replaced.emit()
            if is_retraining:
                self.retrained.emit(own.result)
            elif not is_preview:
                self.mapped.emit()

        lane = self.preview_lane if is_preview else self.lane
        title = "" if is_preview else tr("BayesCover: classifying")
        lane.start(session, work, done, title, partial(discard, folder))
