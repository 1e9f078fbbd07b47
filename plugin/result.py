"""A finished run: a folder of maps, with a summary that the dock can show again later."""

from __future__ import annotations

import json
import shutil
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from ..engine.errors import InputError
from ..engine.json_files import json_text, require
from ..engine.models.legend import LandClass
from ..engine.staging import write_text, writing
from ..engine.text import tr
from ..engine.workflows.output_names import HIERARCHY_MAPS
from ..processing_provider.algorithm import Results
from ..processing_provider.maps import USUAL_MAPS
from .choices import AREAS_FILE, AUDIT_FILE, MODEL_FILE, Choices
from .tasks import Session, Values

_SUMMARY_FILE, _FORMAT_VERSION = "summary.json", 1
ORIGINAL_FOLDER = "original"  # within a refined result's
_MOST_SUSPECTS = 100


@dataclass(frozen=True)
class Suspect:
    label: str  # the class that it was given
    finding: str
    bounds: list[float]  # in the maps' CRS


@dataclass(frozen=True)
class Assessed:
    sample: str  # the layer's id
    verdict: str
    areas: dict[str, list[float | None]]  # by class: hectares, low and high
    folder: str = ""  # within the result's, for the report and the table
    checksum: str = ""  # of the classes that the sample then held


@dataclass(frozen=True)
class Refinement:
    layers: dict[str, str] = field(default_factory=dict)  # by id: its field, or its vacuity's id
    tables: list[list[str]] = field(default_factory=list)  # the headings, and then the rows
    has_own_tables: bool = False  # or else they only show what was learned
    radius: int = 0  # for no smoothing

    @property
    def is_empty(self) -> bool:
        return not self.layers and not self.radius


@dataclass(frozen=True)
class Result:
    folder: Path
    is_preview: bool
    imagery: Values
    classes: list[LandClass]
    areas: list[list[float | None]] = field(default_factory=list)  # hectares, low and high
    verdict: str = ""  # empty if a loaded model made the maps
    scores: dict[str, float] = field(default_factory=dict)
    reliability: list[list[float]] = field(default_factory=list)
    suspects: list[Suspect] = field(default_factory=list)
    changed: float | None = None  # the share of the map that retraining with sites changed
    assessment: Assessed | None = None
    legends: dict[str, list[LandClass]] = field(default_factory=dict)  # of the views of parents
    refinement: Refinement | None = None  # what revised the model's own maps

    def legend(self, view: str) -> list[LandClass]:
        return self.legends.get(view, self.classes)

    def file(self, view: str) -> Path:
        return self.folder / (f"{view}.vrt" if view in ("faded", "doubt") else f"{view}.tif")

    @property
    def maps(self) -> dict[str, Path]:
        return {name.lower(): self.file(name.lower()) for name in (*USUAL_MAPS, "SPREAD")}

    @property
    def steps(self) -> list[tuple[Path, Path]]:
        """The maps of steps and of classes from each run that refined the result, in order."""
        folders = (own for own in (self.folder / "combine", self.folder) if self.refinement)
        return [(own / "steps.tif", own / "classes.tif") for own in folders if own.is_dir()]

    @property
    def original(self) -> Result | None:
        """With the model's own maps. None if they are gone."""
        return Result.load(self.folder / ORIGINAL_FOLDER) if self.refinement else self

    def save(self) -> None:
        fields = {name: value for name, value in asdict(self).items() if name != "folder"}
        text = json_text({"format_version": _FORMAT_VERSION} | fields)
        write_text(self.folder / _SUMMARY_FILE, text)

    @classmethod
    def load(cls, folder: Path) -> Result | None:
        """None if the summary is gone or damaged. The maps are then just layers."""
        try:
            fields = json.loads((folder / _SUMMARY_FILE).read_bytes())
            require(fields.pop("format_version") == _FORMAT_VERSION, "format_version")
            fields["classes"] = [LandClass(**entry) for entry in fields["classes"]]
            legends = fields.get("legends", {}).items()
            fields["legends"] = {
                view: [LandClass(**entry) for entry in own] for view, own in legends
            }
            fields["suspects"] = [Suspect(**entry) for entry in fields["suspects"]]
            if assessed := fields.get("assessment"):
                fields["assessment"] = Assessed(**assessed)
            if refined := fields.get("refinement"):
                fields["refinement"] = Refinement(**refined)
            return cls(folder, **fields)
        except (OSError, ValueError, KeyError, TypeError, AttributeError):
            return None


def prepare_run(
    choices: Choices, folder: Path, extent: str, earlier: Result | None, session: Session
) -> Callable[[], Result]:
    """Reads the layers now, and returns the work. That also maps changes from `earlier`."""
    steps = [session.prepare(name, values) for name, values in choices.steps(folder, extent)]

    def work() -> Result:
        results = [step() for step in steps][-1]
        if choices.model:
            with writing(folder / MODEL_FILE):
                shutil.copyfile(choices.model, folder / MODEL_FILE)
        result = _summarise(folder, bool(extent), choices.imagery, results)
        result = with_changes(result, earlier, session)
        result.save()
        return result

    return work


def with_changes(result: Result, earlier: Result | None, session: Session) -> Result:
    """Maps where it differs from `earlier`."""
    from ..engine.workflows.changes import write_changes

    if earlier:
        with suppress(InputError):  # the earlier map has gone, or is of another place
            maps = earlier.file("classes"), result.file("classes")
            share = write_changes(*maps, result.classes, result.file("changed"), session.job)
            return replace(result, changed=share)
    return result


def _summarise(folder: Path, is_preview: bool, imagery: Values, results: Results) -> Result:
    from ..engine.models.audit import Verdict
    from ..engine.models.model_file import load_model
    from ..engine.raster.vectors import read_rows
    from ..engine.workflows.map_formats import map_classes

    model = load_model(folder / MODEL_FILE)
    classes, views = model.classes, [name for name in HIERARCHY_MAPS if name.upper() in results]
    audit = [row for row in read_rows(folder / AUDIT_FILE) if row["verdict"] != Verdict.FINE.value]
    result = Result(
        folder,
        is_preview,
        imagery,
        list(classes),
        read_areas(folder),
        results.get("VERDICT", ""),
        {name: value for name, value in results.items() if isinstance(value, float)},
        results.get("RELIABILITY", []),
        [Suspect(row["class"], _finding(row), row["bounds"]) for row in audit[:_MOST_SUSPECTS]],
        legends={view: list(map_classes(view, model.scheme).values()) for view in views},
    )
    write_blends(result)
    return result


def read_areas(folder: Path) -> list[list[float | None]]:
    from ..engine.raster.vectors import read_rows

    rows = read_rows(folder / AREAS_FILE)
    return [[row[f"area{end}_ha"] for end in ("", "_low", "_high")] for row in rows]


def write_blends(result: Result) -> None:
    from ..engine.workflows.blends import write_doubt, write_faded

    write_doubt(result.maps, result.file("doubt"))
    write_faded(result.maps, result.classes, result.file("faded"))


def _finding(row: Mapping[str, Any]) -> str:
    site = tr("Site {name}").format(name=row["site"])
    return f"{row['finding']} ({site})" if row["site"] else row["finding"]
