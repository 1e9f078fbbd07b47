"""The parameters that choose a method and its settings."""

from __future__ import annotations

from dataclasses import replace

from qgis.core import QgsProcessingAlgorithm

from ..engine.models.graph.variants import DEFAULT_SAMPLE_SIZE, VARIANTS
from ..engine.models.methods import BASES, METHODS, MOST_NODES, PIXEL_METHODS, Recipe
from ..engine.text import tr
from .parameters import Arguments, add, choice, whole_number


def add_recipe(algorithm: QgsProcessingAlgorithm, *, with_graph: bool) -> None:
    methods = tr(
        "bqda is the fast default. ensemble pools it with rvm, a relevance vector machine, and "
        "is usually a little more accurate. bqda-classic is the published, overconfident form."
    )
    if with_graph:
        methods += " " + tr("graph is slower, and also learns from the unlabelled pixels.")
    entries = [
        (choice("METHOD", tr("Method"), METHODS if with_graph else PIXEL_METHODS), methods),
        (
            choice("BASIS", tr("Basis of the machine"), BASES),
            tr(
                "For rvm and ensemble. The linear one prunes bands, and the report shows which "
                "it kept."
            ),
        ),
    ]
    if with_graph:
        entries += [
            (
                choice("VARIANT", tr("Variant of the graph network"), [*reversed(VARIANTS)]),
                tr("For graph. The simpler ones are there to compare with."),
            ),
            (
                whole_number(
                    "NODES",
                    tr("Unlabelled pixels in the graph"),
                    DEFAULT_SAMPLE_SIZE,
                    0,
                    MOST_NODES,
                ),
                tr(
                    "For graph. Training takes time in proportion. Other pixels are attached later."
                ),
            ),
        ]
    for parameter, help_text in entries:
        add(algorithm, parameter, help_text, advanced=True)


def recipe_of(arguments: Arguments) -> Recipe:
    method, basis = (arguments.get("EnumString", name) for name in ("METHOD", "BASIS"))
    recipe = Recipe(method, arguments.get("Int", "SEED"), basis)
    if not recipe.has_graph:
        return recipe
    return replace(
        recipe, variant=arguments.get("EnumString", "VARIANT"), nodes=arguments.get("Int", "NODES")
    )
