"""A sweep as tables and plots."""

import csv
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import astuple, fields
from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from smarthome.dialog.policy.strategy import DEFAULT_POLICY
from smarthome.simulation.dialogs import Outcome
from smarthome.simulation.sweep import MEASURES, TUNED_AT, Estimate, Sweep, difference, estimate

_TITLES = {
    "success": "Success",
    "wrong_actions": "Wrong actions per 100 dialogs",
    "turns": "Turns per dialog",
    "reward": "Reward per dialog",
}
_SCALES = {"success": 100, "wrong_actions": 100}
# Okabe and Ito's colours, with markers and dashes for those who cannot tell them apart.
_LOOKS = (
    ("#0072b2", "o-"), ("#009e73", "s-"), ("#56b4e9", "^-"), ("#d55e00", "D--"), ("#cc79a7", "v--")
)  # fmt: skip


def tables(sweep: Sweep) -> Iterator[str]:
    """Lines of Markdown."""
    for rate in sweep.outcomes[DEFAULT_POLICY]:
        rows = {name: by_rate[rate] for name, by_rate in sweep.outcomes.items()}
        yield from _table(f"{rate:.0%} error", rows)
    ours = sweep.outcomes[DEFAULT_POLICY]
    yield from _header(f"{DEFAULT_POLICY} less each other, paired, at {TUNED_AT:.0%} error")
    for name, by_rate in sweep.outcomes.items():
        if name != DEFAULT_POLICY:
            yield _row(
                name, {m: difference(ours[TUNED_AT], by_rate[TUNED_AT], m) for m in MEASURES}
            )
    yield ""
    for name, curve in sweep.curves.items():
        title = f"{name} at {TUNED_AT:.0%} error, acting above"
        yield from _table(title, {f"{act:g}": outcomes for act, outcomes in curve.items()})
    for name, best in sweep.tuned.items():
        yield f"Tuned for reward, {name} acts above {best.act:g} and asks above {best.ask:g}."
    clear = [outcome for outcome in ours[0] if outcome.clear]
    at_once = sum(outcome.success and outcome.turns == 1 for outcome in clear)
    yield f"At 0% error, {at_once} of {len(clear)} clear commands took one turn."


def write_dialogs(sweep: Sweep, path: Path) -> None:
    """A row for each dialog. Rows with the same number and error rate are paired."""
    with path.open("w", encoding="utf-8", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(["manager", "error_rate", "dialog", *(f.name for f in fields(Outcome))])
        for name, by_rate in sweep.outcomes.items():
            for rate, outcomes in by_rate.items():
                for number, outcome in enumerate(outcomes):
                    rows.writerow([name, rate, number, *(f"{v:g}" for v in astuple(outcome))])


def _table(title: str, rows: Mapping[str, Sequence[Outcome]]) -> Iterator[str]:
    yield from _header(title)
    for name, outcomes in rows.items():
        yield _row(name, {measure: estimate(outcomes, measure) for measure in MEASURES})
    yield ""


def _header(title: str) -> Iterator[str]:
    yield f"| {title} | Success, % | {' | '.join(_TITLES[m] for m in MEASURES[1:])} |"
    yield "|---" * (1 + len(MEASURES)) + "|"


def _row(name: str, estimates: Mapping[str, Estimate]) -> str:
    cells = (
        "{:.2f} ± {:.2f}".format(*_scaled(estimated, measure))
        for measure, estimated in estimates.items()
    )
    return f"| {name} | {' | '.join(cells)} |"


def _scaled(estimated: Estimate, measure: str) -> tuple[float, float]:
    scale = _SCALES.get(measure, 1)
    return estimated.mean * scale, estimated.margin * scale


def plot_sweep(sweep: Sweep, path: Path) -> None:
    figure = Figure(figsize=(10, 7), layout="constrained")
    for axes, measure in zip(figure.subplots(2, 2).flat, MEASURES, strict=True):
        for (name, by_rate), (color, style) in zip(sweep.outcomes.items(), _LOOKS, strict=True):
            means, margins = _series(by_rate, measure)
            axes.errorbar([*by_rate], means, margins, fmt=style, color=color, label=name, capsize=2)
        axes.set(title=_TITLES[measure], xlabel="Commands whose top transcript is wrong")
        axes.xaxis.set_major_formatter(PercentFormatter(1))
        if measure == "success":
            axes.yaxis.set_major_formatter(PercentFormatter())
        _tidy(axes)
    figure.legend(*axes.get_legend_handles_labels(), loc="outside upper center", ncols=len(_LOOKS))
    figure.savefig(path, dpi=110)


def plot_thresholds(sweep: Sweep, path: Path) -> None:
    figure = Figure(figsize=(8, 5), layout="constrained")
    axes = figure.subplots()
    for (name, by_rate), (color, style) in zip(sweep.outcomes.items(), _LOOKS, strict=True):
        points = sweep.curves.get(name, {0: by_rate[TUNED_AT]})
        turns, turn_margins = _series(points, "turns")
        wrong, margins = _series(points, "wrong_actions")
        axes.errorbar(turns, wrong, margins, turn_margins, style, color=color, label=name, lw=1)
        for act, place in zip(points, zip(turns, wrong, strict=True), strict=True):
            if name in sweep.tuned:
                label = f"{act:g}" + (", tuned" if act == sweep.tuned[name].act else "")
                axes.annotate(label, place, (5, 5), textcoords="offset points", color=color, size=8)
    axes.set(xlabel=_TITLES["turns"], ylabel=_TITLES["wrong_actions"])
    axes.set_title(f"The baselines at each threshold for acting, at {TUNED_AT:.0%} error")
    axes.legend()
    _tidy(axes)
    figure.savefig(path, dpi=110)


def _series(
    runs: Mapping[float, Sequence[Outcome]], measure: str
) -> tuple[list[float], list[float]]:
    pairs = [_scaled(estimate(outcomes, measure), measure) for outcomes in runs.values()]
    return [mean for mean, _ in pairs], [margin for _, margin in pairs]


def _tidy(axes: Axes) -> None:
    axes.grid(alpha=0.3)
    axes.spines[["top", "right"]].set_visible(False)
