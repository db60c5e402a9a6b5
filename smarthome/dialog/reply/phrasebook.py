"""A language's reply templates, from `ontology/LANG/replies.yaml`."""

from collections.abc import Iterator
from pathlib import Path
from string import Formatter
from typing import Annotated

from pydantic import Field

from smarthome.dialog.goals import Task
from smarthome.hangul import attach
from smarthome.house.catalog import Catalog
from smarthome.storage.ontology import ontology_file
from smarthome.storage.yaml_file import Place, Schema

# Each sentence that the code asks for, and the blanks that it fills in.
_SENTENCES = {
    "first last": "and or among state_and",
    "name room": "device device_in_room greeting",
    "place kinds what count": "group_in_place group_everywhere group_but counted",
    "done value": "done_to",
    "what is state": "state already no_response unable not_obeyed moving overtaken unreported",
    "what is": "sent assumed left_on",
    "goal state what": "so_that so_that_on",
    "goal": "confirm instead offer",
    "what model": "copy copy_asked",
    "options name what": "select_value select select_goal select_room why_equal why_select",
    "goal amount": "by_amount",
    "goal percent": """why_commit why_confirm why_confirmed why_risky why_impossible why_talk
        why_guide""",
    "kind": "request_kind",
    "what attribute": "request_action request_value do_something ask_about",
    "words": """lacking unknown_value why_heard operation limit unfinished why_left_over why_asking
        why_other_clause why_second_opinion why_direction why_fahrenheit""",
    "what words": "not_last no_notches all_but undo_for undo_for_asked",
    "attribute low high": "out_of_range",
    "programme channel time": "guide_now guide_at",
    "slot count": "other one_of",
    "": """devices something repaired undone undo nothing_to_undo request_target repeat dropped
        given_up nothing_left nothing_able later no_such_channel guide_empty anything anything_else
        unknown_setting yes no undo_asked state_separator unheard usual_step request_room why_repeat
        why_request_target why_request_action why_request_value no_model noted why_offer
        why_offer_again why_left_on why_dropped why_given_up unmeasured
        no_such_ability yes_or_no no_yes why_no_yes""",
}
_BLANKS = {key: blanks.split() for blanks, keys in _SENTENCES.items() for key in keys.split()}


class _Grammar(Schema):
    plural_ending: str
    is_: str = Field(alias="is")
    are: str


class AttributeWords(Schema):
    name: str
    value: str = "{value}"
    state: str = "{value}"
    special: dict[str, str] = Field(default={})


class Phrasebook(Schema):
    grammar: _Grammar
    sentences: dict[str, str]
    remarks: dict[str, str]
    tasks: dict[Task, str]
    types: dict[str, tuple[str, str]]
    actions: dict[str, Annotated[tuple[str, ...], Field(min_length=2, max_length=3)]]
    """By name, once done and, where that differs from the name, as a question."""
    slots: dict[str, str]
    terms: dict[str, str] = Field(default={})
    """Words for the ids that the belief pane shows. English can do with the ids themselves."""
    colors: dict[str, str] = Field(default={})
    attributes: dict[str, AttributeWords]

    def say(self, key: str, **blanks: object) -> str:
        return fill(self.sentences[key], **blanks)


def fill(template: str, **blanks: object) -> str:
    """What goes into a blank stays as it is; a `~` particle after it is fitted to it."""
    text = ""
    for literal, blank, _, _ in Formatter().parse(template):
        text = attach(text, literal) + (str(blanks.get(blank, "")) if blank else "")
    return text


def load_phrasebook(ontology: Path, lang: str, catalog: Catalog) -> Phrasebook:
    file = ontology_file(ontology, "replies.yaml", lang)
    book = file.load(Phrasebook)
    file.require(("types",), book.types, catalog.types)
    file.require(("actions",), book.actions, catalog.actions)
    file.require(("attributes",), book.attributes, catalog.attributes)
    for place, template, allowed in _templates(book):
        try:
            for _, blank, spec, conversion in Formatter().parse(template):
                if blank is not None and (blank not in allowed or spec or conversion):
                    raise ValueError(
                        f"cannot fill {{{blank}}}; known: {', '.join(allowed) or 'none'}"
                    )
        except ValueError as error:
            raise file.fault(place, str(error)) from None
    return book


def _templates(book: Phrasebook) -> Iterator[tuple[Place, str, list[str]]]:
    for key, blanks in _BLANKS.items():
        yield ("sentences", key), book.sentences[key], blanks
    for key, template in book.remarks.items():
        yield ("remarks", key), template, ["what"]
    for key, forms in book.actions.items():
        yield from ((("actions", key), form, ["what", "value"]) for form in forms)
    for key, words in book.attributes.items():
        yield from ((("attributes", key), form, ["value"]) for form in (words.value, words.state))
