"""Whatever the manual names or links to exists, also in the commands that no test runs."""

import ast
import re

import pytest
import reference
from manual import PAGES, blocks, prose, text_of
from qgis.core import QgsApplication
from support import ROOT

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def anchors(page):
    """As GitHub makes them from headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each_page
def test_links_resolve(page):
    def resolves(link):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        return target.exists() and (not anchor or anchor in anchors(target))

    links = re.findall(r"\]\((?!https?:|mailto:)([^)\s]+)", prose(page))
    assert [link for link in links if not resolves(link)] == []


@each_page
def test_scripts_exist(page):
    paths = re.findall(r"(?<![\w/])(?:tools|benchmarks|tests|\.ci)/[\w/.]*\w", text_of(page))
    assert [path for path in paths if not (ROOT / path).exists()] == []
    bare = [n for n in re.findall(r"`(\w+\.py)\b", text_of(page)) if f"/{n}" not in text_of(page)]
    assert [name for name in bare if not any(ROOT.rglob(name))] == []


@each_page
def test_algorithms_and_their_parameters_exist(page):
    """`qgis_process` passes over a parameter that it does not know."""
    find, text = QgsApplication.processingRegistry().algorithmById, text_of(page)
    assert [name for name in re.findall(r"bayescover:\w+", text) if not find(name)] == []
    for name, rest in re.findall(r"run (bayescover:\w+) -- ([^`\n]*)", text.replace("\\\n", "")):
        known = {parameter.name() for parameter in find(name).parameterDefinitions()}
        assert set(re.findall(r"(?:^| )(\w+)=", rest)) <= known, name


@each_page
def test_blocks_name_their_language_and_python_parses(page):
    for block in blocks(text_of(page)):
        assert block.language in ("sh", "python"), block.code
        if block.language == "python":
            ast.parse(block.code)


def test_the_reference_is_up_to_date():
    provider = QgsApplication.processingRegistry().providerById("bayescover")
    assert text_of(reference.PAGE) == reference.reference(provider), "run tools/reference.py"
