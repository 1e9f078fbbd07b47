"""Write docs/reference.md from the algorithms: tools/dev run python tools/reference.py.

It takes none of QGIS's own wording, which differs between versions and languages.
"""

from pathlib import Path

from qgis.core import (
    Qgis,
    QgsProcessingAlgorithm,
    QgsProcessingParameterDefinition,
    QgsProcessingProvider,
)
from registered import registered_provider

PAGE = Path(__file__).resolve().parent.parent / "docs" / "reference.md"
_INTRODUCTION = """\
# Reference

Every algorithm's parameters and outputs, as its dialog gives them. A dagger (†) marks those under
*Advanced Parameters*. [Algorithms](algorithms.md) says how to run them.
`tools/reference.py` writes this page, so edit the help texts instead.
"""
_KINDS = {
    "boolean": "`true` or `false`",
    "extent": "Extent",
    "file": "Path",
    "folderDestination": "Folder",
    "layer": "Raster or vector layer",
    "outputNumber": "Number",
    "outputRaster": "Raster",
    "outputString": "Text",
    "outputVariant": "List",
    "outputVector": "Vector layer",
    "raster": "Raster",
    "string": "Text",
}
_LAYERS = {
    Qgis.ProcessingSourceType.Raster: "Raster",
    Qgis.ProcessingSourceType.Vector: "Table",
    Qgis.ProcessingSourceType.VectorAnyGeometry: "Vector layer",
    Qgis.ProcessingSourceType.VectorPoint: "Point layer",
    Qgis.ProcessingSourceType.VectorPolygon: "Polygon layer",
}
_UNBOUNDED = 1e300


def code(*words: object) -> str:
    return ", ".join(f"`{word}`" for word in words)


def table(titles: list[str], rows: list[list[str]]) -> str:
    lines = [" | ".join(cell.replace("|", r"\|") for cell in row) for row in (titles, *rows)]
    heading, *body = (f"| {line} |" for line in lines)
    return "\n".join([heading, "|---" * len(titles) + "|", *body]) if rows else ""


def number_kind(number: QgsProcessingParameterDefinition) -> str:
    is_whole = number.dataType() == Qgis.ProcessingNumberParameterType.Integer
    limits = {"from": number.minimum(), "to": number.maximum()}
    words = [f"{word} {value:,.10g}" for word, value in limits.items() if abs(value) < _UNBOUNDED]
    return " ".join(["Whole number" if is_whole else "Number", *words])


def kind_of(parameter: QgsProcessingParameterDefinition) -> str:
    match kind := parameter.type():
        case "number":
            return number_kind(parameter)
        case "enum":
            return (
                f"{'Any' if parameter.allowMultiple() else 'One'} of {code(*parameter.options())}"
            )
        case "field":
            fields = "Fields" if parameter.allowMultiple() else "Field"
            return f"{fields} of {code(parameter.parentLayerParameterName())}"
        case "matrix":
            return f"Rows of {' and '.join(parameter.headers()).lower()}"
        case "multilayer":
            return f"{_LAYERS[parameter.layerType()]}s"
        case "source" | "vector":
            return " or ".join(_LAYERS[Qgis.ProcessingSourceType(t)] for t in parameter.dataTypes())
    return _KINDS[kind]


def file_kind(output: QgsProcessingParameterDefinition) -> str:
    match kind := output.type():
        case "rasterDestination":
            suffixes = output.supportedOutputRasterLayerExtensions()
        case "vectorDestination":
            suffixes = output.supportedOutputVectorLayerExtensions()
        case "fileDestination":
            suffixes = [output.defaultFileExtension()]
        case _:
            return _KINDS[kind]
    return code(*(f".{suffix}" for suffix in suffixes))


def default_of(parameter: QgsProcessingParameterDefinition) -> str:
    if isinstance(value := parameter.defaultValue(), list):
        return code(*value)
    if value is not None:
        return code(str(value).lower() if isinstance(value, bool) else value)
    is_optional = parameter.flags() & Qgis.ProcessingParameterFlag.Optional
    return "Optional" if is_optional else "**Required**"


def row_of(parameter: QgsProcessingParameterDefinition) -> list[str]:
    mark = "†" if parameter.flags() & Qgis.ProcessingParameterFlag.Advanced else ""
    kind = file_kind(parameter) if parameter.isDestination() else kind_of(parameter)
    title = parameter.description() + mark
    return [code(parameter.name()), title, kind, default_of(parameter), parameter.help()]


def section(algorithm: QgsProcessingAlgorithm) -> list[str]:
    parameters = algorithm.parameterDefinitions()
    titles = ["In the dialog", "Type", "Default", "Help"]
    results = [
        [code(output.name()), output.description(), _KINDS[output.type()]]
        for output in algorithm.outputDefinitions()
        if not algorithm.parameterDefinition(output.name())
    ]
    return [
        f"## {code(algorithm.name())}",
        f"**{algorithm.displayName()}** ({code(algorithm.id())}). {algorithm.shortDescription()}",
        *algorithm.help_paragraphs(),
        table(["Input", *titles], [row_of(p) for p in parameters if not p.isDestination()]),
        table(["Output", *titles], [row_of(p) for p in parameters if p.isDestination()]),
        table(["Also returned", "Is", "Type"], results),
    ]


def reference(provider: QgsProcessingProvider) -> str:
    algorithms = sorted(provider.algorithms(), key=lambda algorithm: algorithm.name())
    index = " · ".join(f"[{code(a.name())}](#{a.name()})" for a in algorithms)
    parts = [_INTRODUCTION.strip(), index, *(part for a in algorithms for part in section(a))]
    return "\n\n".join(filter(None, parts)) + "\n"


if __name__ == "__main__":
    with registered_provider() as registered:
        PAGE.write_text(reference(registered), encoding="utf-8")
