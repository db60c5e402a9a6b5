import pytest

from smarthome.errors import FileError
from smarthome.language.times.words import load_time_words


@pytest.mark.parametrize(
    ("faulty", "cause"),
    [
        ("today <dais=0>", "unknown mark 'dais'"),
        ("today {weekdy}", "unknown rule 'weekdy'"),
        ("(today <days=0>", "a bracket is not closed"),
        ("today) <days=0>", "unexpected '\\)'"),
        ("today {relative_day}", "a rule cannot contain itself"),
    ],
)
def test_a_faulty_rule_gives_the_file_the_line_and_the_cause(edited_ontology, faulty, cause):
    ontology = edited_ontology("en/times.yaml", "today <days=0>", faulty)
    with pytest.raises(FileError, match=rf"times\.yaml:\d+: rules\.relative_day: {cause}"):
        load_time_words(ontology, "en")
