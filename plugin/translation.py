"""Translations, read straight from Qt Linguist's files so that no compiled copy can go stale."""

from __future__ import annotations

import re
from xml.etree import ElementTree

from ..engine.version import ROOT

_TRADITIONAL_CHINESE = {"Hant", "TW", "HK", "MO"}


def translations(locale: str) -> dict[str, str]:
    """From English to the locale's language. Empty if we do not have it."""
    language, *details = re.split("[-_.]", locale)
    if language == "zh":
        language = "zh-Hant" if _TRADITIONAL_CHINESE & set(details) else "zh-Hans"
    path = ROOT / "i18n" / f"bayescover_{language}.ts"
    if not path.is_file():
        return {}
    return {
        message.findtext("source", ""): text
        for message in ElementTree.parse(path).iter("message")
        if (text := message.findtext("translation"))
    }
