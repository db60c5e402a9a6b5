"""The `smarthome` command. Heavy imports wait inside the commands, so that faults show at once."""

import sys

import typer

from smarthome.cli.chat import chat
from smarthome.cli.check import check
from smarthome.cli.doctor import doctor
from smarthome.cli.download import download
from smarthome.cli.import_plan import import_plan
from smarthome.cli.login import login, logout
from smarthome.cli.memory import memory
from smarthome.cli.output import errors
from smarthome.cli.serve import serve
from smarthome.cli.simulate import simulate
from smarthome.cli.tour import tour
from smarthome.cli.train import train
from smarthome.cli.window import window
from smarthome.errors import SmartHomeError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.callback(invoke_without_command=True)(window)
for command in (chat, check, doctor, download, login, logout, memory, serve, simulate, tour, train):
    app.command()(command)
app.command("import")(import_plan)


def main(worker: object = None) -> None:
    """`worker` is the window's, if it has been started already."""
    try:
        app(prog_name="smarthome", obj=worker)
    except SmartHomeError as error:
        errors.print(f"smarthome: {error}")
        sys.exit(1)
