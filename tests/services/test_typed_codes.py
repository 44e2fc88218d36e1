import pytest

from hunch.services.core.parsing.guesses import parse_code
from hunch.services.core.refusals import BadCode


@pytest.mark.parametrize(
    "typed",
    [
        *("012", "0 1 2", " 0,1,2 ", "0, 1, 2", "0-1-2", "01 2", "`012`", "012.", "is it 012?"),
        *("٠١٢", "० १ २", "０１２", "〇一二", "0️⃣1️⃣2️⃣", "0️⃣ 1️⃣ 2️⃣", "012 🙏", "zero one two"),
    ],
)
def test_a_code_is_read_in_any_script_and_with_any_spacing(typed):
    assert parse_code(typed, 3) == 12


@pytest.mark.parametrize(
    ("typed", "digits"),
    [
        *(("12", 2), ("0123", 4), ("0 1", 2), ("012 345", 6), ("0" * 5_000, 5_000)),
        *(
            (text, None)
            for text in ("", "abc", "-012", "twelve", "not 012", "012 or 345", "1k", "01²")
        ),
    ],
)
def test_anything_else_is_refused_with_the_count_of_its_digits(typed, digits):
    with pytest.raises(BadCode) as refused:
        parse_code(typed, 3)
    assert refused.value.typed == digits
