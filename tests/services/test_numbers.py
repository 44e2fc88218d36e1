import pytest
from hypothesis import given
from hypothesis import strategies as st

from hunch.services.core.numbers import parse_number
from hunch.services.core.refusals import BadNumber, NumberFault

SPELLINGS = {
    42: [" 42 ", "４２", "४२", "٤٢", "+42", "042", "42.", "42.0", "\u200f42\u200e", "42\n"],
    1_000: [
        "1,000",
        "1 000",
        "1\u00a0000",
        "1\u202f000",
        "1'000",
        "1_000",
        "１，０００",
        "1k",
        "1 K",
    ],
    1_500: ["1.5k"],
    100_000: ["1,00,000", "१,००,०००"],
    1_000_000: ["1.000.000", "10,00,000", "1m"],
    0: ["0"],
}
FAULTS = {
    NumberFault.EMPTY: ["", "  ", "\u200b"],
    NumberFault.TOO_LONG: ["9" * 5000],
    NumberFault.NEGATIVE: ["-5", "−5"],
    NumberFault.FRACTION: ["4.5", ".5", "1.2345k"],
    NumberFault.AMBIGUOUS: ["1.000", "1,5", "4 2", "1,000 000", "10,00", "0,100", "1.2.3", "42,"],
    NumberFault.NOT_A_NUMBER: ["-5a", "1e3", "²", "4²", "½", "④", "0x10", "ten", "k", "nan"],
}


@pytest.mark.parametrize(("text", "number"), [(t, n) for n, ts in SPELLINGS.items() for t in ts])
def test_an_ordinary_spelling_is_understood(text, number):
    assert parse_number(text) == number


@pytest.mark.parametrize(
    ("text", "fault"), [(t, f) for f, ts in FAULTS.items() for t in ts], ids=lambda v: str(v)[:20]
)
def test_a_wrong_or_ambiguous_number_is_refused_with_its_cause(text, fault):
    with pytest.raises(BadNumber) as refused:
        parse_number(text)
    assert refused.value.fault is fault


@given(st.integers(0, 10**12), st.sampled_from(", '_"))
def test_any_number_is_read_back_from_its_grouped_form(number, separator):
    assert parse_number(f"{number:,}".replace(",", separator)) == number


@given(st.text("0123456789,. '-+km²٣", max_size=12))
def test_any_text_is_a_number_or_a_refusal(text):
    try:
        assert parse_number(text) >= 0
    except BadNumber as refusal:
        assert refusal.text == text
