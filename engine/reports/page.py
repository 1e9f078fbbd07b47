"""Building blocks of a self-contained HTML page. Only `Markup` escapes escaping."""

from __future__ import annotations

import html
import math
from collections.abc import Iterable, Sequence

from ..models.legend import LandClass
from ..version import ROOT


class Markup(str):
    """Text that is already HTML."""


def join(*children: object) -> Markup:
    return Markup("".join(c if isinstance(c, Markup) else html.escape(str(c)) for c in children))


def tag(name: str, *children: object, **attributes: object) -> Markup:
    """`class_` gives class, and `stroke_width` gives stroke-width."""
    pairs = ((key.rstrip("_").replace("_", "-"), value) for key, value in attributes.items())
    listed = "".join(f' {key}="{html.escape(str(value))}"' for key, value in pairs)
    return Markup(f"<{name}{listed}>{join(*children)}</{name}>")


def page(title: str, subject: str, verdict: str, remarks: Iterable[str], *body: object) -> str:
    """Every report opens with what it is about, its verdict, and remarks on that."""
    listed = tag("ul", *(tag("li", remark) for remark in remarks))
    opening = join(
        tag("h1", title),
        tag("p", subject, class_="note"),
        tag("div", tag("p", verdict), listed, class_="verdict"),
    )
    style = Markup((ROOT / "resources" / "report.css").read_text(encoding="utf-8"))
    head = Markup('<meta charset="utf-8"><meta name="viewport" content="width=device-width">')
    document = tag(
        "html",
        tag("head", head, tag("title", title), tag("style", style)),
        tag("body", opening, *body),
    )
    return f"<!DOCTYPE html>\n{document}\n"


def section(title: str, explanation: str, *content: object) -> Markup:
    return tag("section", tag("h2", title), tag("p", explanation, class_="note"), *content)


def table(
    headings: Sequence[object], rows: Iterable[Sequence[object]], *, is_text: bool = False
) -> Markup:
    head = tag("tr", *(tag("th", heading) for heading in headings))
    body = (tag("tr", tag("th", row[0]), *(tag("td", cell) for cell in row[1:])) for row in rows)
    kind = {"class_": "text"} if is_text else {}
    return tag(
        "div", tag("table", tag("thead", head), tag("tbody", *body), **kind), class_="scroll"
    )


def swatch(land_class: LandClass) -> Markup:
    return join(
        tag("span", class_="swatch", style=f"background:{land_class.colour}"), land_class.name
    )


def percent(share: float, decimals: int = 1) -> str:
    return "–" if math.isnan(share) else f"{100 * share:.{decimals}f}\u00a0%"


def decimal(value: float, decimals: int = 2) -> str:
    return "–" if math.isnan(value) else f"{value:.{decimals}f}"
