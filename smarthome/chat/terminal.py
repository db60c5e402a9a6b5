"""`smarthome chat`: a typed conversation in the terminal."""

from rich.console import Console
from rich.text import Text

from smarthome.assistant import Assistant
from smarthome.errors import InputError
from smarthome.messages import TurnRecord, pooled

_SHOWN_GOALS = 4
_BAR_WIDTH = 20


def converse(assistant: Assistant, console: Console, show_belief: bool) -> None:
    console.print(Text(assistant.greeting, "dim"))
    while True:
        try:
            line = console.input("[bold]> [/]" if console.is_terminal else "")
            if line.strip():
                _show(assistant.turn(line), console, show_belief)
        except InputError as error:
            console.print(Text(str(error), "red"))
        except (EOFError, KeyboardInterrupt):
            return


def _show(record: TurnRecord, console: Console, show_belief: bool) -> None:
    for deliberation in record.deliberations if show_belief else ():
        goals = pooled(((leaf.goal, leaf.p) for leaf in deliberation.tree.leaves()), floor=0.005)
        for goal in goals[:_SHOWN_GOALS]:
            bar = "█" * round(goal.p * _BAR_WIDTH)
            console.print(Text(f"  {bar:<{_BAR_WIDTH}} {goal.p:4.0%}  {goal.item}", "dim"))
    console.print(Text(record.response.reply, "cyan"))
