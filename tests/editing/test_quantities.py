import pytest

from smarthome.editing.quantities import metres_in, number_in
from smarthome.editing.remarks import RefusalError


@pytest.mark.parametrize(
    ("text", "metres"),
    [("4.2", 4.2), ("4,2", 4.2), ("420CM", 4.2), ("4,200 mm", 4.2), ("4 m 20 cm", 4.2),
     ("420센티", 4.2), ("10' 6\"", 3.2004), ("120 m", 120)],
)  # fmt: skip
def test_a_distance_is_read_with_its_unit(stock, text, metres):
    assert metres_in(text, stock.units) == pytest.approx(metres)


@pytest.mark.parametrize(
    "text",
    ["", "0 cm", "-4", "420", "4,200", "4 2", "4 m 20", "4.2.1", "4 paces", "2 m 3 m", "1e2"],
)
def test_an_unclear_distance_is_refused(stock, text):
    with pytest.raises(RefusalError):
        metres_in(text, stock.units)


def test_a_number_is_taken_whole_or_not_at_all():
    assert [number_in(text, -10, 100) for text in ("21,5", "80 %", "-3")] == [21.5, 80, -3]
    for text in ("101", "1O", "", "nan", "1,000"):
        with pytest.raises(RefusalError):
            number_in(text, -10, 100)
