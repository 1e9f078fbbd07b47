"""Draw resources/models/*.model3: tools/dev run python tools/modeler_graphs.py.

A graph's inputs, outputs and texts are those of its algorithm. Its steps and their links are here.
"""

from pathlib import Path
from xml.etree import ElementTree

from qgis.core import (
    Qgis,
    QgsProcessingAlgorithm,
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingModelGroupBox,
    QgsProcessingModelOutput,
    QgsProcessingModelParameter,
    QgsProcessingParameterField,
)
from qgis.core import QgsProcessingModelChildParameterSource as Source
from qgis.PyQt.QtCore import QPointF, QSizeF
from qgis.PyQt.QtGui import QColor
from registered import registered_provider

FOLDER = Path(__file__).resolve().parent.parent / "resources" / "models"
_MAPS = "CLASSES PROBABILITIES VACUITY DISSONANCE PRIORITY"

# For each step, its heading and its links. A link is THEIRS=OURS for an input or output of the
# graph, THEIRS=step.OUTPUT for an earlier step's result, or just the name if both have the same.
STEPS = {
    "producttomap": {
        "importproduct": ("Open the download", "PRODUCT MASK_CLOUDS OFFSET OUTPUT=REFLECTANCE"),
        "perturb": (
            "Redo the correction with other amounts of haze",
            "INPUT=importproduct.OUTPUT AOD AOD_UNCERTAINTY AOD_RASTER SUN_ZENITH SEED",
        ),
        "train": (
            "Learn the classes, widened by that error",
            "INPUT=importproduct.OUTPUT REALISATIONS=perturb.REALISATIONS LABELS FIELD METHOD SEED "
            "REPORT MODEL",
        ),
        "predict": (
            "Map the scene, and how far haze could move it",
            "INPUT=importproduct.OUTPUT REALISATIONS=perturb.REALISATIONS MODEL=train.MODEL EXTENT "
            f"{_MAPS} SPREAD AREAS",
        ),
    },
    "maptosites": {
        "train": (
            "Learn from the labels and the visited sites",
            "INPUT LABELS FIELD SITES=VISITED METHOD MASK INVERT_MASK SEED REPORT MODEL",
        ),
        "predict": (
            "Map the classes and the doubt",
            f"INPUT MASK INVERT_MASK MODEL=train.MODEL {_MAPS}",
        ),
        "fieldsites": (
            "Choose where to go next",
            "PRIORITY=predict.PRIORITY PROBABILITIES=predict.PROBABILITIES VACUITY=predict.VACUITY "
            "INPUT LABELS VISITED COUNT ACCESS ACCESS_DISTANCE MIN_DISTANCE SEED SITES",
        ),
    },
    "maptosample": {
        "smooth": (
            "Finish the map",
            "INPUT_PROBABILITIES INPUT_VACUITY RADIUS KEEP_ABOVE CLASSES PROBABILITIES PRIORITY",
        ),
        "sample": (
            "Draw the points that will measure it",
            "CLASSES=smooth.CLASSES PRIORITY=smooth.PRIORITY COUNT PRECISION SEED SAMPLE",
        ),
    },
}

# Each step has a band of the canvas: its new inputs on the left, and its outputs on the right.
_INPUTS_X, _STEP_X, _OUTPUTS_X, _WIDTH = 160, 530, 870, 980
_INPUT_ROW, _OUTPUT_ROW, _HEADING, _GAP = 62, 38, 36, 12  # QGIS 3.44 writes beneath each input
_BOX = QSizeF(230, 30)


def links_of(text: str) -> dict[str, str]:
    return {word.partition("=")[0]: word.rpartition("=")[2] for word in text.split()}


def is_required(parameter) -> bool:
    return not parameter.flags() & Qgis.ProcessingParameterFlag.Optional


class Drawing:
    def __init__(self, algorithm: QgsProcessingAlgorithm) -> None:
        self.algorithm, self._top = algorithm, 20
        self.graph = QgsProcessingModelAlgorithm(algorithm.displayName(), "BayesCover")
        steps = STEPS[algorithm.name()]
        self._read = {ours for _, text in steps.values() for ours in links_of(text).values()}
        self._outputs = {}
        for number, (step, (heading, text)) in enumerate(steps.items(), 1):
            self._add_step(step, f"{number}. {heading}", links_of(text))
        parameters = algorithm.parameterDefinitions()
        names = [p.name() for p in parameters]
        self.graph.setParameterOrder([n.lower() for n in names if n not in self._outputs])
        # The last is loaded on top.
        self.graph.setOutputOrder([self._outputs[n] for n in names[::-1] if n in self._outputs])
        self.graph.setHelpContent(
            {p.name().lower(): p.help() for p in parameters}
            | {
                "SHORT_DESCRIPTION": algorithm.shortDescription(),
                "ALG_DESC": "".join(f"<p>{text}</p>" for text in algorithm.help_paragraphs()),
            }
        )

    def _add_step(self, step: str, heading: str, links: dict[str, str]) -> None:
        child = QgsProcessingModelChildAlgorithm(f"bayescover:{step}")
        child.setChildId(step)
        child.setDescription(child.algorithm().displayName())
        inputs, outputs = [], []
        for parameter in child.algorithm().parameterDefinitions():
            name, ours = parameter.name(), links.get(parameter.name(), "")
            if parameter.isDestination():
                outputs += [self._output(step, name, ours)] if ours else []
            elif "." in ours:
                child.addParameterSources(name, [Source.fromChildOutput(*ours.split("."))])
            elif ours:
                child.addParameterSources(name, [Source.fromModelParameter(ours.lower())])
                inputs += [] if self.graph.parameterDefinition(ours.lower()) else [ours]
            elif is_required(parameter):  # the Modeler calls a step invalid without its defaults
                child.addParameterSources(name, [Source.fromStaticValue(parameter.defaultValue())])

        height = _HEADING + max(_INPUT_ROW * max(len(inputs), 2), _OUTPUT_ROW * len(outputs) + _GAP)
        middle = self._top + (height + _HEADING) / 2 - _GAP
        components = [QgsProcessingModelParameter(name.lower()) for name in inputs]
        columns = (_INPUTS_X, _INPUT_ROW, components), (_OUTPUTS_X, _OUTPUT_ROW, outputs)
        for x, pitch, column in (*columns, (_STEP_X, 0, [child])):
            for row, component in enumerate(column):
                component.setSize(_BOX)
                component.setPosition(QPointF(x, middle + pitch * (row - (len(column) - 1) / 2)))
        for name, component in zip(inputs, components, strict=True):
            self.graph.addModelParameter(self._input(name), component)
        child.setModelOutputs({output.name(): output for output in outputs})
        self.graph.addChildAlgorithm(child)
        self._add_band(step, heading, height)

    def _input(self, name: str):
        parameter = self.algorithm.parameterDefinition(name).clone()
        parameter.setName(name.lower())
        if isinstance(parameter, QgsProcessingParameterField):
            parameter.setParentLayerParameterName(parameter.parentLayerParameterName().lower())
        return parameter

    def _output(self, step: str, theirs: str, ours: str) -> QgsProcessingModelOutput:
        output = QgsProcessingModelOutput(ours.capitalize(), ours.capitalize())
        output.setChildId(step)
        output.setChildOutputName(theirs)
        # QGIS gives a skipped output no temporary file, even if a later step reads it.
        is_read = f"{step}.{theirs}" in self._read
        own = self.algorithm.parameterDefinition(ours)
        output.setMandatory(is_read or is_required(own))
        if own.createByDefault() and not output.isMandatory():
            output.setDefaultValue("TEMPORARY_OUTPUT")
        self._outputs[ours] = f"{step}:{theirs}"
        return output

    def _add_band(self, step: str, heading: str, height: float) -> None:
        band = QgsProcessingModelGroupBox(heading)
        band.setPosition(QPointF(20 + _WIDTH / 2, self._top + height / 2))
        band.setSize(QSizeF(_WIDTH, height))
        band.setColor(QColor("#f1f5f0"))
        band.loadVariant(band.toVariant() | {"uuid": step})  # or each drawing would differ
        self.graph.addGroupBox(band)
        self._top += height + _GAP


def save(graph: QgsProcessingModelAlgorithm, path: Path) -> None:
    """With attributes sorted, since Qt writes them in a new order each time."""
    graph.toFile(str(path))
    root = ElementTree.fromstring(ElementTree.canonicalize(from_file=path))
    path.write_text(f"<!DOCTYPE model>\n{ElementTree.tostring(root, 'unicode')}\n", "utf-8")


if __name__ == "__main__":
    with registered_provider() as provider:
        for graph_name in STEPS:
            save(Drawing(provider.algorithm(graph_name)).graph, FOLDER / f"{graph_name}.model3")
