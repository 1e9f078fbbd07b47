"""No text is missed, and no translation can break the text that it stands for."""

import ast
import re
from pathlib import Path
from string import Formatter

import pytest
import translations as tool

from bayescover.plugin.translation import translations

# What users must type or look for, and so what no translation may change.
VERBATIM = re.compile(
    r"\b(?!CRS|ESA)[A-Z]{3,}(?:_[A-Z0-9]+)*\b|\*?\.[a-z]{3,4}\b|bayescover:\w+|qgis_process"
)
SHOWING = {
    "Text",
    "say",
    "button",
    "link",
    "heading",
    "setText",
    "setToolTip",
    "addTab",
    "note",
    "warn",
}
SHOWING |= {"InputError", "OutputError", "BayesCoverError", "QCheckBox", "section", "View"}


def fields(text):
    return sorted((name, form) for _, name, form, _ in Formatter().parse(text) if name is not None)


def test_only_literals_are_translated():
    assert not [
        (p.name, given.lineno) for p, given in tool.calls() if not isinstance(given, ast.Constant)
    ]


def test_no_sentence_is_shown_without_being_translated():
    missed = []
    for path in tool.SOURCES:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            name = getattr(node, "func", None) and getattr(
                node.func, "id", getattr(node.func, "attr", "")
            )
            for given in node.args if name in SHOWING else ():
                parts = given.values if isinstance(given, ast.JoinedStr) else [given]
                words = "".join(str(p.value) for p in parts if isinstance(p, ast.Constant))
                if isinstance(getattr(given, "value", ""), str) and re.search(
                    r"[a-z]{2} [a-z]|^[A-Z][a-z]+$", words
                ):
                    missed.append((path.name, words))
    assert not missed


@pytest.mark.parametrize("language", tool.LANGUAGES)
def test_every_text_is_translated_with_its_fields_and_names(language):
    known = translations(language)
    assert set(known) == set(tool.texts()), "run tools/translations.py, and translate what is new"
    for source, text in known.items():
        assert fields(text) == fields(source), source
        assert all(word in text for word in VERBATIM.findall(source)), source
    assert "Model-translated" in tool.file_for(language).read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("locale", "language"),
    [
        ("es_MX", "es"),
        ("zh_CN", "zh-Hans"),
        ("zh", "zh-Hans"),
        ("zh-Hant", None),
        ("zh_TW", None),
        ("de", None),
    ],
)
def test_locales(locale, language):
    assert translations(locale) == (tool.translated(language) if language else {})


def test_the_dock_shows_no_english_in_a_chinese_qgis(site, headless):
    given = {"imagery": site.raster(), "labels": site.labels()}
    scenarios = Path(__file__).with_name("scenarios.py")
    texts, width = headless.desktop(scenarios, "every_text", given, language="zh-Hans")
    names = r"QGIS|Python|BayesCover|Sentinel|Landsat|ESA|CSV|crop|forest|water"
    assert len(texts) > 60
    assert [text for text in texts if re.search("[A-Za-z]{3}", re.sub(names, "", text))] == []
    assert width == 320
