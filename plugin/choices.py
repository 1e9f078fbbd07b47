"""What the user has chosen in the dock, and the algorithms that carry it out."""

from __future__ import annotations

import json
from dataclasses import dataclass, field
from pathlib import Path

from qgis.core import QgsMapLayer, QgsProject

from ..engine.models.lineage import MOST_PARENTS
from ..engine.models.methods import Recipe
from ..processing_provider.maps import USUAL_MAPS
from .tasks import Values

MODEL_FILE, REPORT_FILE, ACCURACY_REPORT_FILE = "model.json", "report.html", "accuracy.html"
AUDIT_FILE, AREAS_FILE, VECTORS_FILE = "audit.gpkg", "areas.gpkg", "vectors.gpkg"
ACCURACY_TABLE_FILE = "accuracy.gpkg"


@dataclass(frozen=True)
class Choices:
    """Parameter values by what they describe. Layers are given by id, and unset ones left out."""

    imagery: Values = field(default_factory=dict)
    training: Values = field(default_factory=dict)
    model: str = ""  # a file to map with, instead of training
    has_aerosol: bool = False
    aerosol: Values = field(default_factory=dict)  # for `perturb`, beyond what the product says
    folder: str = ""
    sample: str = ""  # the layer by which the map is assessed

    @property
    def is_complete(self) -> bool:
        has_labels = "LABELS" in self.training and "FIELD" in self.training
        return "INPUT" in self.imagery and (has_labels or bool(self.model))

    @property
    def has_areas(self) -> bool:
        return all(layer_with_id(key).crs().isValid() for key in self.imagery["INPUT"])

    @property
    def layer_ids(self) -> list[str]:
        others = self.training.get("LABELS"), self.training.get("SITES"), self.imagery.get("MASK")
        return [
            key
            for key in (*self.imagery.get("INPUT", []), *others)
            if layer_with_id(key or "") is not None
        ]

    @property
    def perturbing(self) -> Values:
        scaling = {name: self.imagery[name] for name in ("SCALE", "OFFSET") if name in self.imagery}
        seed = {"SEED": self.training.get("SEED", 0)}
        return {"INPUT": self.imagery["INPUT"]} | seed | self.aerosol | scaling

    @property
    def _recipe(self) -> Recipe:
        given = {
            name.lower(): v for name, v in self.training.items() if name in ("METHOD", "BASIS")
        }
        return Recipe(**given)

    @property
    def _trained_parents(self) -> int:
        stated = len(self.training.get("PARENTS", ()))
        return min(stated, MOST_PARENTS) or _parent_levels(self.training.get("PRIOR_MODEL", ""))

    def steps(self, folder: Path, extent: str = "") -> list[tuple[str, Values]]:
        """With an `extent`, those of a preview: just the maps, of just that part."""
        steps, maps, files = [], list(USUAL_MAPS), {}
        mapping = self.imagery | {"PRODUCT_AEROSOL": self.has_aerosol}
        if self.has_aerosol and self.aerosol and "REALISATIONS" not in mapping:
            drawn = {"REALISATIONS": str(folder / "realisations.json")}
            steps.append(("perturb", self.perturbing | drawn))
            mapping |= drawn
        if extent:
            mapping["EXTENT"] = extent
        else:
            maps += ["SPREAD"] if self.has_aerosol or "REALISATIONS" in mapping else []
            if self.has_areas:
                files["AREAS"] = AREAS_FILE
        if self.model:
            mapping["MODEL"] = self.model
        else:
            mapping |= self.training
            files |= {"MODEL": MODEL_FILE, "AUDIT": AUDIT_FILE}
            files |= {} if extent else {"REPORT": REPORT_FILE}
            files |= {"VECTORS": VECTORS_FILE} if self._recipe.has_vectors and not extent else {}
        if parents := _parent_levels(self.model) if self.model else self._trained_parents:
            maps += [*(f"LEVEL_{number + 1}" for number in range(parents)), "FALLBACK"]
        files |= {name: f"{name.lower()}.tif" for name in maps}
        outputs = {name: str(folder / file) for name, file in files.items()}
        return [*steps, ("predict" if self.model else "classify", mapping | outputs)]


def layer_with_id(key: str) -> QgsMapLayer:
    return QgsProject.instance().mapLayer(key)


def _parent_levels(model_path: str) -> int:
    """Without loading the model, which would stall the window. The run reports a bad file."""
    try:
        return len(json.loads(Path(model_path).read_bytes())["levels"])
    except (OSError, ValueError, KeyError, TypeError, RecursionError):
        return 0
