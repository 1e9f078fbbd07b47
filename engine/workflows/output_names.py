"""The names of outputs, which are needed before numba is loaded."""

from ..models.lineage import MOST_PARENTS

USUAL_MAPS = "classes", "probabilities", "vacuity", "dissonance", "priority"
LEVEL_MAPS = tuple(f"level_{number + 1}" for number in range(MOST_PARENTS))
LEVEL_PROBABILITIES = tuple(f"{name}_probabilities" for name in LEVEL_MAPS)
HIERARCHY_MAPS = *LEVEL_MAPS, *LEVEL_PROBABILITIES, "fallback"
CLASS_MAPS = "classes", *LEVEL_MAPS, "fallback"
MODEL_MAPS = *USUAL_MAPS, "confidence", "entropy", "spread", *HIERARCHY_MAPS
EXAMPLE_FILES = {
    "LABELS": "simulated_labels.gpkg",
    "IMAGERY": "simulated_scene.tif",
    "TRUTH": "simulated_truth.tif",
}
