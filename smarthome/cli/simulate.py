"""`smarthome simulate`."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer
from rich.progress import Progress

from smarthome.cli.options import HouseOption, OntologyOption, Setup
from smarthome.cli.output import DownloadBar, errors
from smarthome.errors import FileError


def simulate(
    context: typer.Context,
    house: HouseOption = None,
    ontology: OntologyOption = None,
    out: Annotated[Path, typer.Option(help="The folder for plots and tables.")] = Path(
        "simulation"
    ),
    dialogs: Annotated[
        int, typer.Option(min=2, max=100_000, help="For each manager and error rate.")
    ] = 200,
    seed: int = 0,
) -> None:
    """Compare the policies with two baselines, against a simulated user and recogniser."""
    setup: Setup = context.obj.given(house=house, ontology=ontology)
    loaded = setup.load()
    try:
        out.mkdir(parents=True, exist_ok=True)
        (out / "results.md").touch()
    except OSError as error:
        raise FileError(f"Cannot write to {out}: {error.strerror}") from None
    from smarthome.simulation.dialogs import RememberingAssistant, Simulation
    from smarthome.simulation.report import plot_sweep, plot_thresholds, tables, write_dialogs
    from smarthome.simulation.sweep import sweep

    assistant = RememberingAssistant(loaded, ontology=setup.ontology)
    with closing(DownloadBar()) as bar:
        assistant.load_language(bar)
    with Progress(console=errors, transient=True) as bars:
        task = bars.add_task("Simulating")
        results = sweep(
            Simulation(assistant),
            dialogs,
            seed,
            lambda done, total: bars.update(task, completed=done, total=total),
        )
    text = "\n".join(tables(results))
    print(text)
    (out / "results.md").write_text(text + "\n", "utf-8")
    write_dialogs(results, out / "dialogs.csv")
    plot_sweep(results, out / "sweep.png")
    plot_thresholds(results, out / "thresholds.png")
    errors.print(f"The tables, a row for each dialog and two plots are in {out}.")
