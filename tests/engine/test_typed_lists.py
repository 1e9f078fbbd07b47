import pytest

from bayescover.engine.errors import InputError
from bayescover.engine.typed_lists import numbers, words


@pytest.mark.parametrize(
    "text",
    [
        "0.05,0.1,0",
        " 0.05, 0.1, 0,\n",
        ".05 1e-1 0",
        "[0.05, 0.1, 0.0]",
        "0,05; 0,1; 0",
        "0,05, 0,10, 0",
        "0,05\t0,1\t0,0",
        "0.05\u00a00.1\r\n0",
    ],
)
def test_numbers_as_people_type_them(text):
    assert numbers(text, "X") == [0.05, 0.1, 0]


def test_a_zero_with_a_decimal_comma_is_one_number():
    assert numbers("0,0; 0,1", "X") == [0, 0.1]
    assert numbers("0,0,0", "X") == [0, 0, 0]


@pytest.mark.parametrize("text", ["0,05,0,1", "0.1,0,2", "0.1-0.2", "10%", "nan", "0.1,inf"])
def test_what_could_be_misread_is_refused(text):
    with pytest.raises(InputError, match="X holds"):
        numbers(text, "X")


def test_words():
    assert words("['B02', B03;B8A  -]") == ["B02", "B03", "B8A", "-"]
