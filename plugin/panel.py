"""The dock's content: four pages and a footer, kept in step with the project."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from qgis.gui import QgisInterface
from qgis.PyQt.QtCore import QCoreApplication, QEvent, QSize
from qgis.PyQt.QtGui import QHideEvent
from qgis.PyQt.QtWidgets import QTabWidget, QWidget
from qgis.PyQt.QtXml import QDomDocument

from ..engine.errors import BayesCoverError
from ..engine.text import tr
from .checkup import Checkup, prepare_checkup
from .errands import Errands
from .field_page import FieldPage
from .fieldwork import Fieldwork
from .footer import Footer
from .gathering import gather, strays
from .held_results import HeldResults
from .install_banner import InstallBanner
from .layouts import column, scrolling
from .map_page import MapPage
from .menu import fill_menu
from .quality_page import QualityPage
from .runs import Runs
from .setup_page import SetupPage
from .sources import compare_sources, make_features
from .stored_state import State, store, stored
from .tasks import Lane, Outcome, Session
from .watchers import InputWatcher, ProjectWatcher, delayed
from .widgets import CAUTION, PROBLEM

_SET_UP, _MAP, _QUALITY, _FIELD = range(4)
_SETTLING_MS = 150  # so that a burst of changes is checked once
_LAYOUT_DEPTH = 6  # a change of size reaches one more enclosing layout in each round of events


class Panel(QWidget):
    def __init__(self, iface: QgisInterface, parent: QWidget) -> None:
        super().__init__(parent)
        self._canvas, self._results, self._checkups = iface.mapCanvas(), HeldResults(), Lane(self)
        self._check_soon = delayed(self, _SETTLING_MS, self._check)
        self._lay_out(iface)
        self._connect()
        self._restore()

    def _lay_out(self, iface: QgisInterface) -> None:
        self._setup, self._banner = SetupPage(self._results.holds), InstallBanner()
        self._maps, self._quality = MapPage(self._canvas), QualityPage(self._canvas)
        self._footer, self._tabs = Footer(), QTabWidget()
        self._runs = Runs(self._canvas, self._setup, self._footer, self._results)
        self._errands = Errands(iface, self._setup, self._footer, self._runs.lane)
        self._tabs.setDocumentMode(True)
        self._tabs.tabBar().setExpanding(True)
        self._field = FieldPage(self._canvas, self._results.maps, self._setup)
        self._fieldwork = Fieldwork(self._field, self._setup, self._results, self._errands)
        pages = self._setup, self._maps, self._quality, self._field
        for page, title in zip(
            pages, (tr("Set up"), tr("Map"), tr("Quality"), tr("Field")), strict=True
        ):
            self._tabs.addTab(scrolling(page), title)
        layout = column(self._banner, self._tabs, self._footer)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self._banner.check()

    def _connect(self) -> None:
        errands, footer, runs = self._errands, self._footer, self._runs
        for signal, command in (
            (self._setup.example_wanted, errands.try_example),
            (self._setup.product_wanted, errands.open_product),
            (self._setup.label_layer_wanted, errands.new_labels),
            (self._setup.sources.features_wanted, partial(make_features, self._setup, errands)),
            (self._setup.sources.comparison_wanted, partial(compare_sources, self._setup, errands)),
            (footer.classify_wanted, self._classify),
            (footer.preview_wanted, runs.preview),
            (footer.preview_closed, runs.close_preview),
            (footer.cancel_wanted, self._cancel),
            (self._banner.install_wanted, self._install),
            (self._field.sites.make_wanted, self._fieldwork.find_sites),
            (
                self._field.sites.use_wanted,
                lambda: runs.retrain(self._maps.refine.standing_wishes()),
            ),
            (self._field.sample.make_wanted, self._fieldwork.draw_sample),
            (self._field.sample.use_wanted, self._fieldwork.assess),
        ):
            signal.connect(partial(self._attempt, command))
        self._field.assessment.export_wanted.connect(
            lambda table: self._attempt(partial(errands.export_table, table))
        )
        self._field.assessed.connect(partial(self._reveal, _FIELD, self._field.assessment))
        for points in self._field.sites, self._field.sample:
            points.label_wanted.connect(partial(footer.say, ""))
        fill_menu(footer.menu, errands, self._results, self._attempt)
        for lane in runs.lane, runs.preview_lane:
            lane.busy_changed.connect(self._update_buttons)
            lane.progressed.connect(footer.set_progress)
        runs.replaced.connect(lambda: self._show_results(is_new=True))
        runs.mapped.connect(lambda: self._tabs.setCurrentIndex(_MAP))
        runs.retrained.connect(
            lambda own: self._maps.show_view("changed" if own.changed else "classes")
        )
        self._setup.changed.connect(self._inputs_changed)
        self._maps.refine.wanted.connect(lambda own: self._attempt(partial(runs.refine, own)))
        self._tabs.currentChanged.connect(self._page_turned)
        self._maps.inspector.answered.connect(partial(self._reveal, _MAP, self._maps.inspector))
        self._inputs = InputWatcher(self)
        self._inputs.changed.connect(self._setup.follow_fields)
        self._inputs.changed.connect(self._inputs_changed)
        self._canvas.extentsChanged.connect(self._view_changed)
        self._project = ProjectWatcher(self)
        self._project.layers_changed.connect(self._follow_layers)
        self._project.visibility_changed.connect(self._maps.follow_layers)
        self._project.replaced.connect(self._restore)
        self._project.saving.connect(self._saving)

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():  # and so not the whole window's being minimised
            self._maps.inspector.put_away()

    def sizeHint(self) -> QSize:
        return QSize(max(320, 21 * self.fontMetrics().height()), 600)

    def shut_down(self) -> None:
        """The layers stay, and a reloaded plugin takes them up again."""
        if self._results.shown or self._runs.lane.is_busy:
            self._store()
        self._project.stop()
        self._inputs.stop()
        self._canvas.extentsChanged.disconnect(self._view_changed)
        self._check_soon.stop()
        self._maps.inspector.remove()
        self._field.end_labelling()
        self._field.sample_watcher.stop()
        self._field.labeller.marker.remove()
        for lane in self.findChildren(Lane):
            lane.cancel()
        for lane in self.findChildren(Lane):
            lane.wait()

    def _attempt(self, command: Callable[[], object]) -> None:
        self._footer.say("")
        try:
            command()
        except BayesCoverError as error:
            self._footer.say(str(error), PROBLEM)

    def _update_buttons(self) -> None:
        self._footer.set_busy(self._runs.lane.is_busy or self._runs.preview_lane.is_busy)
        self._footer.set_ready(self._setup.choices().is_complete and not self._banner.is_needed)
        self._footer.set_previewing(self._results.preview.result is not None)
        for part in self._banner.button, self._field, self._setup.sources, self._maps.refine:
            part.setEnabled(not self._runs.lane.is_busy)

    def _inputs_changed(self) -> None:
        self._inputs.watch(self._setup.choices().layer_ids)
        self._footer.clear_problem()
        self._runs.is_preview_stale = True
        self._field.refresh()
        self._checkups.cancel()
        self._check_soon.start()
        self._update_buttons()

    def _view_changed(self) -> None:
        """A preview that could not be made out of view is made once the imagery is back in it."""
        if self._runs.is_preview_stale and self._results.preview.result:
            self._check_soon.start()

    def _check(self) -> None:
        self._setup.follow_project()
        self._check_soon.stop()
        choices, session = self._setup.choices(), Session()
        if "INPUT" not in choices.imagery or self._banner.is_needed:
            self._setup.show_checkup(Checkup())
            return
        self._checkups.start(session, prepare_checkup(choices, session), self._checked)

    def _checked(self, outcome: Outcome) -> None:
        found: Checkup = outcome.value or Checkup(problems={"imagery": outcome.error})
        self._banner.check(found.problems.get("packages", ""))
        self._setup.show_checkup(found)
        self._runs.known_cautions = [text for texts in found.cautions.values() for text in texts]
        self._update_buttons()
        is_previewing = self._results.preview.result and not self._runs.lane.is_busy
        if is_previewing and self._runs.is_preview_stale and found.classes and not found.problems:
            self._attempt(self._runs.preview)

    def _classify(self) -> None:
        self._maps.leave_changes()
        self._runs.classify(self._maps.refine.standing_wishes())

    def _cancel(self) -> None:
        self._runs.cancel()
        self._footer.say(tr("Cancelled. Nothing was written."))

    def _install(self) -> None:
        def done(outcome: Outcome) -> None:
            self._banner.check(outcome.error)
            self._inputs_changed()

        session = Session()
        work = session.prepare("installdependencies", {})
        self._runs.lane.start(session, work, done, tr("BayesCover: installing"))

    def _show_results(self, *, is_new: bool) -> None:
        self._field.end_labelling()
        self._maps.follow(self._results.shown, is_new=is_new)
        self._quality.follow(self._results.shown)
        for tab in _MAP, _QUALITY:
            self._tabs.setTabEnabled(tab, self._results.shown is not None)
        self._tabs.setTabEnabled(_FIELD, self._results.maps.result is not None)
        self._field.refresh()
        if self._results.shown is None:
            self._tabs.setCurrentIndex(_SET_UP)
        self._results.disposal.sweep()
        self._update_buttons()

    def _page_turned(self, page: int) -> None:
        if page == _FIELD and self._results.preview.result:  # fieldwork is about the whole map
            self._runs.close_preview()

    def _reveal(self, page: int, part: QWidget) -> None:
        for _ in range(_LAYOUT_DEPTH):
            QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        self._tabs.widget(page).ensureWidgetVisible(part, 0, 0)

    def _follow_layers(self) -> None:
        if self._results.drop_emptied():
            self._show_results(is_new=True)
        self._maps.follow_layers()
        self._maps.refine.follow_layers()
        self._setup.follow_project()
        self._field.refresh()

    def _saving(self, project: QDomDocument) -> None:
        self._field.blind.lift_in(project)
        self._gather()
        self._store()

    def _store(self) -> None:
        store(State(self._setup.choices(), self._results.layer_ids))
        self._results.disposal.keep_those_in_use()

    def _gather(self) -> None:
        if not strays():
            return
        self._field.end_labelling()
        result = self._results.maps.result
        reasons = gather(result.folder if result and self._runs.lane.is_busy else None)
        self._results.restore(self._results.layer_ids)
        self._results.disposal.sweep()
        self._field.refresh()
        if reasons:
            text = tr("Some results are still in your QGIS profile, and not beside the project.")
            self._footer.say(" ".join([text, *reasons]), CAUTION)
        else:
            self._footer.say(tr("The maps and the fieldwork are now beside the project."))

    def _restore(self) -> None:
        self._runs.cancel()
        self._checkups.cancel()
        state = stored()
        self._results.restore(state.layer_ids)
        self._footer.say("")
        self._field.blind.forget()
        self._setup.restore(state.choices)
        self._maps.refine.follow(self._results.maps.result, is_new=False)  # if a preview hides it
        self._show_results(is_new=False)
        self._inputs_changed()
        self._runs.is_preview_stale = False
