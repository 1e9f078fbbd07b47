"""The report on which sources earn their place."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from string import ascii_uppercase

from ..models.comparison import Combination, Interval, Trial
from ..models.legend import LandClass
from ..models.methods import Recipe
from ..text import listing, tr
from ..version import VERSION
from .charts import interval_chart
from .page import Markup, decimal, join, page, percent, section, table, tag
from .structure import level_name

_ENOUGH_GROUPS = 30
_MOST_ROWS = 15


@dataclass(frozen=True)
class Ranking:
    """Of the combinations that were tried, at one level."""

    sources: Sequence[str]
    classes: Sequence[LandClass]
    trials: Mapping[Combination, Trial]

    @cached_property
    def ordered(self) -> list[Combination]:
        return sorted(self.trials, key=lambda own: (self.trials[own].log_loss.value, len(own)))

    @property
    def leanest(self) -> Combination:
        """The fewest sources that are not clearly worse than the best."""
        return min((own for own in self.ordered if self.excess(own).low <= 0), key=len)

    def excess(self, combination: Combination) -> Interval:
        return self.trials[combination].excess_over(self.trials[self.ordered[0]])

    def worth(self, source: int) -> Interval:
        """How much the log-loss of all the sources rises without this one."""
        every = tuple(range(len(self.sources)))
        return self.trials[every[:source] + every[source + 1 :]].excess_over(self.trials[every])

    def name(self, combination: Combination) -> str:
        return " + ".join(self.sources[source] for source in combination)


@dataclass(frozen=True)
class Comparison:
    rankings: Sequence[Ranking]  # coarsest level first
    band_counts: Sequence[int]  # (source,)
    recipe: Recipe
    remarks: Sequence[str]


def comparison_report(comparison: Comparison) -> str:
    rankings, recipe = comparison.rankings, comparison.recipe
    sources = zip(ascii_uppercase, rankings[0].sources, comparison.band_counts, strict=False)
    footer = tr("BayesCover {version}. Method {method}, seed {seed}.")
    return page(
        tr("Which sources earn their place"),
        listing(rankings[0].sources, most=len(rankings[0].sources)),
        verdict(rankings[-1]),
        _advice(comparison),
        section(
            tr("Sources"),
            tr(
                "Every combination was cross-validated on the same pixels, those that all sources "
                "have, with whole polygons held out. Intervals are 95 %, and show how the figures "
                "would vary with other polygons to test on. They are not map accuracy."
            ),
            table(["", tr("Source"), tr("Bands")], sources, is_text=True),
        ),
        *(_level(ranking, level, len(rankings)) for level, ranking in enumerate(rankings)),
        tag("footer", footer.format(version=VERSION, method=recipe.method, seed=recipe.seed)),
    )


def verdict(ranking: Ranking) -> str:
    def filled(text: str, combination: Combination) -> str:
        trial, sources = ranking.trials[combination], ranking.name(combination)
        loss, accuracy = _thousandths(trial.log_loss.value), percent(trial.accuracy.value)
        return text.format(sources=sources, loss=loss, accuracy=accuracy)

    best = tr("{sources} did best, with a log-loss of {loss} (accuracy {accuracy}).")
    rival = tr("These labels cannot show that it beats {sources}, with {loss} ({accuracy}).")
    text = filled(best, ranking.ordered[0])
    if ranking.leanest == ranking.ordered[0]:
        return text
    return f"{text} {filled(rival, ranking.leanest)}"


def _advice(comparison: Comparison) -> Iterator[str]:
    for level, ranking in enumerate(comparison.rankings[:-1]):
        yield f"{level_name(level)}: {verdict(ranking)}"
    groups = len(comparison.rankings[-1].trials[0,].shares)
    if groups < _ENOUGH_GROUPS:
        text = tr("Only {count} separate labels were held out, so only large differences can show.")
        yield text.format(count=groups)
    yield from comparison.remarks


def _level(ranking: Ranking, level: int, depth: int) -> Markup:
    shown = [own for rank, own in enumerate(ranking.ordered) if rank < _MOST_ROWS or len(own) == 1]
    codes = ["+".join(ascii_uppercase[source] for source in own) for own in shown]
    trials = [ranking.trials[own] for own in shown]
    rows = (
        [
            code,
            _spelt(trial.log_loss, _thousandths),
            _spelt(trial.accuracy, percent),
            _spelt(ranking.excess(own), _signed) if own != shown[0] else "",
        ]
        for code, own, trial in zip(codes, shown, trials, strict=True)
    )
    worths = [ranking.worth(source) for source in range(len(ranking.sources))]
    findings = (
        [f"{letter}: {name}", _spelt(worth, _signed), _finding(worth)]
        for letter, name, worth in zip(ascii_uppercase, ranking.sources, worths, strict=False)
    )
    title = tr("Ranking") if depth == 1 else level_name(level)
    classes = listing(land_class.name for land_class in ranking.classes)
    return section(
        title,
        tr("How well these are told apart: {classes}. A lower log-loss is better.").format(
            classes=classes
        ),
        interval_chart(codes, [trial.log_loss for trial in trials], tr("Log-loss")),
        table([tr("Sources"), tr("Log-loss"), tr("Accuracy"), tr("Above the best")], rows),
        table([tr("Source"), tr("Log-loss added by leaving it out"), tr("Finding")], findings),
    )


def _finding(worth: Interval) -> str:
    if worth.low > 0:
        return tr("Earns its place")
    return tr("Does harm") if worth.high < 0 else tr("No clear gain beside the others")


def _spelt(interval: Interval, write: Callable[[float], str]) -> Markup:
    ends = tr("{low} to {high}").format(low=write(interval.low), high=write(interval.high))
    return join(write(interval.value), " ", tag("small", f"({ends})"))


def _thousandths(value: float) -> str:
    return decimal(value, 3)


def _signed(value: float) -> str:
    return f"{value:+.3f}".replace("-", "−")
