"""A language's reply templates, from `ontology/LANG/replies.yaml`."""

from collections.abc import Iterator
from pathlib import Path
from string import Formatter

from pydantic import Field

from smarthome.dialog.goals import Task
from smarthome.hangul import attach
from smarthome.house.capabilities import load_capabilities, template_fault
from smarthome.house.catalog import Catalog
from smarthome.house.vocabulary import ActionForms, AttributeWords
from smarthome.storage.ontology import ontology_file
from smarthome.storage.yaml_file import Place, Schema

# Each sentence that the code asks for, and the blanks that it fills in.
_SENTENCES = {
    "first last": "and or either among state_and",
    "name room": "device device_in_room greeting",
    "place kinds what count": "group_in_place group_everywhere group_but counted",
    "done value": "done_to",
    "what is state": "state already no_response unable not_obeyed moving overtaken unreported",
    "what is": "sent assumed left_on not_moving only_measures",
    "what attribute options": "abilities readings only_options any_room any_value",
    "what room attribute value state": """in_room unmeasured_in unmeasured_by upon_value
        became_value""",
    "what room attribute value is state": "above below at_least at_most",
    "what upon is state": "if when whenever any_of upon upon_state",
    "goal when": """timed scheduled will_end restore missed uncertain
        never_later never_reopens""",
    "what became when state is length": "history_when history_since no_history",
    "what became when cause goal": "history_why cause_rule",
    "hour minute time": """am pm either_half am_sharp pm_sharp either_half_sharp at until after_sun
        before_sun""",
    "weekday day month time length": """tomorrow on_day on_date every_day on_days date time_is
        in_length for_length later earlier""",
    "count kinds": """hours minutes seconds days hour minute second day how_many and_more
        all_records""",
    "label length what": """timer timer_named timer_left timer_paused timer_ringing rang rang_late
        cue name_of scene_of routine_of routine_taught programme_ends run_scene ran_scene
        run_scene_asked agenda taught can_here put_back dropped_record""",
    "result": "fired",
    "goal state what": "so_that so_that_on",
    "goal": "confirm instead offer",
    "what model": "copy copy_asked",
    "options name what": "select_value select select_goal select_room why_equal why_select",
    "goal amount": "by_amount",
    "goal percent": """why_commit why_confirm why_confirmed why_risky why_impossible why_talk
        why_guide""",
    "kind": "request_kind",
    "what attribute": "request_action request_value do_something ask_about",
    "words": """too_many
        lacking unknown_value why_heard operation limit unfinished why_left_over why_asking
        why_other_clause why_second_opinion why_direction why_fahrenheit why_clash why_erases
        why_scope why_wakes why_likeness reserved no_such_scene no_such_room untimed not_now
        no_such_timer clash not_taught go_on why_misheard""",
    "what words": """which_sensor not_scheduled_for not_last no_notches all_but undo_for
        undo_for_asked""",
    "attribute low high": "out_of_range",
    "programme channel time": "guide_now guide_at",
    "slot count": "other one_of",
    "": """a_moment
        devices something repaired undone undo nothing_to_undo request_target repeat dropped
        given_up nothing_left nothing_able no_such_channel guide_empty anything anything_else
        unknown_setting yes no undo_asked state_separator unheard usual_step request_room why_repeat
        why_request_target why_request_action why_request_value no_model noted why_offer
        why_offer_again why_left_on why_dropped why_given_up unmeasured no_such_ability yes_or_no
        no_yes why_no_yes no_timer not_scheduled how_to_name how_to_save how_to_teach which_room
        request_time request_length why_request_timing hushed redo redo_asked nothing_to_redo partly
        none_low rises sets this_programme weekdays weekends past too_far no_sun no_programme
        memory_full nothing_scheduled nothing_taught nothing_ends cause_asked cause_by_hand
        cause_outside cause_ending whole_house so_left gone can_also at_once it not_kept
        not_saved not_hands_free""",
}
_BLANKS = {key: blanks.split() for blanks, keys in _SENTENCES.items() for key in keys.split()}


class _Grammar(Schema):
    plural_ending: str
    after_it: tuple[str, ...] = ()
    """The words that a pronoun goes before: "turn it on"."""
    is_: str = Field(alias="is")
    are: str


class Phrasebook(Schema):
    grammar: _Grammar
    sentences: dict[str, str]
    remarks: dict[str, str]
    tasks: dict[Task, str]
    errands: dict[str, ActionForms]
    weekdays: tuple[str, ...] = Field(min_length=7, max_length=7)
    months: tuple[str, ...] = Field(min_length=12, max_length=12)
    slots: dict[str, str]
    terms: dict[str, str] = Field(default={})
    """Words for the ids that the belief pane shows. English can do with the ids themselves."""
    colors: dict[str, str] = Field(default={})
    # These come from the capabilities, unless the language's own file has the entry.
    types: dict[str, tuple[str, str]] = Field(default={})
    actions: dict[str, ActionForms] = Field(default={})
    attributes: dict[str, AttributeWords] = Field(default={})
    questions: dict[str, str] = Field(default={})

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
    own, words = file.load(Phrasebook), load_capabilities(ontology).vocabulary(lang)
    book = own.model_copy(
        update={
            "types": {name: said.name for name, said in words.types.items()} | own.types,
            "actions": {name: said.says for name, said in words.actions.items()} | own.actions,
            "attributes": words.attributes | _over(own.attributes, words.attributes),
            "questions": {name: said.name for name, said in words.questions.items()}
            | own.questions,
        }
    )
    file.require(("types",), book.types, catalog.types)
    file.require(("actions",), book.actions, catalog.actions)
    file.require(("attributes",), book.attributes, catalog.attributes)
    for place, template, allowed in _templates(book):
        if cause := template_fault(template, allowed):
            raise file.fault(place, cause)
    return book


def _over(
    own: dict[str, AttributeWords], shipped: dict[str, AttributeWords]
) -> dict[str, AttributeWords]:
    return {
        name: shipped.get(name, words).model_copy(update=words.model_dump(exclude_unset=True))
        for name, words in own.items()
    }


def _templates(book: Phrasebook) -> Iterator[tuple[Place, str, list[str]]]:
    for key, blanks in _BLANKS.items():
        yield ("sentences", key), book.sentences[key], blanks
    for key, template in book.remarks.items():
        yield ("remarks", key), template, ["what"]
    for key, forms in book.errands.items():
        yield from ((("errands", key), form, ["what", "label", "time"]) for form in forms)
    for key, forms in book.actions.items():
        yield from ((("actions", key), form, ["what", "value"]) for form in forms)
    for key, words in book.attributes.items():
        yield from ((("attributes", key), form, ["value"]) for form in (words.value, words.state))
