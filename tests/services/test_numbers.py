from fractions import Fraction

import pytest
from hypothesis import given, seed
from hypothesis import strategies as st

from hunch.services.core.parsing.numbers import Most, Share, parse_amount, parse_coins, parse_number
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
    50: ["50?", "50!", "50?!", "50 ?", "50...", "50…", "¿50?", "５０？", "**50**", "`50`", "fifty"],
    99: ["ninety-nine", "Ninety nine"],
    205: ["two hundred and five", "two hundred five"],
    1_500: ["1.5k", "1,5k", "1,50 K", "1.5 thousand", "15 hundred", "one thousand five hundred"],
    500_000: ["half a million", "5 lakhs", "500 grand", ".5m"],
    1_500_000: ["1,500k", "1,5 million", "1.5 mio"],
    20_000_000: ["2 crore", "2cr"],
    10**9: ["1b", "1bn", "1 billion"],
    100_000: ["1,00,000", "१,००,०००", "1 lakh", "1 lac", "a hundred thousand"],
    1_000_000: ["1.000.000", "10,00,000", "1m", "1 million", "a million", "one million!"],
    0: ["0"],
}
FAULTS = {
    NumberFault.EMPTY: ["", "  ", "\u200b"],
    NumberFault.TOO_LONG: ["9" * 5000],
    NumberFault.NEGATIVE: ["-5", "−5"],
    NumberFault.FRACTION: ["4.5", ".5", "1.2345k"],
    NumberFault.AMBIGUOUS: [
        "1.000",
        "1,5",
        "4 2",
        "1,000 000",
        "10,00",
        "0,100",
        "1.2.3",
        "42,",
        "5 mil",
    ],
    NumberFault.NOT_A_NUMBER: [
        "-5a",
        "1e3",
        "²",
        "4²",
        "½",
        "④",
        "0x10",
        "k",
        "nan",
        "?",
        "one fifty",
        "-five",
        "5 6 or 7",
        "5*5",
        "half",
        "50%",
        "five and",
        "1 million 5",
    ],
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


@seed(1)
@given(st.integers(0, 10**12), st.sampled_from(", '_"))
def test_any_number_is_read_back_from_its_grouped_form(number, separator):
    assert parse_number(f"{number:,}".replace(",", separator)) == number


@seed(1)
@given(st.text("0123456789,. '-+km²٣", max_size=12))
def test_any_text_is_a_number_or_a_refusal(text):
    try:
        assert parse_number(text) >= 0
    except BadNumber as refusal:
        assert refusal.text == text


GEM = "<:gem:123456789012345678>"
AMOUNTS = {
    100: ["100", "100 coins", "100coins", "100 Coin", "🪙 100", "100🪙", "🪙 100 coins!",
          ":coin: 100",
          "100 rubies", "100 ruby", f"{GEM} 100", f"100{GEM}", "100 :gem:", f"100 {GEM} rubies"],
    2_000: ["2k coins", "🪙2,000", "two thousand rubies"],
    500_000: ["half a million coins"],
    Share(Fraction(1)): ["all", "ALL", "all in", "all-in!", "everything", "100%", "all my coins"],
    Share(Fraction(1, 2)): ["half", "50%", "50 %", "50 percent", "1/2", "½", "half of my rubies"],
    Share(Fraction(1, 8)): ["12.5%", "12,5 %"],
    Most(): ["max", "Maximum", "max coins"],
}  # fmt: skip
BAD_AMOUNTS = {
    "SHARE_OUT_OF_RANGE": ["0%", "101%", "-5%"],
    "NEGATIVE": ["-5 coins"],
    "FRACTION": ["1.5 rubies"],
    "AMBIGUOUS": ["1.000 coins"],
    "NOT_A_NUMBER": ["coins", "100 dollars", "🪙", "1 🪙 000", "half 100"],
}


@pytest.mark.parametrize(("text", "amount"), [(t, a) for a, ts in AMOUNTS.items() for t in ts])
def test_an_amount_is_read_with_or_without_its_unit(text, amount):
    assert parse_amount(text, ("Rubies", GEM)) == amount


@pytest.mark.parametrize(("text", "fault"), [(t, f) for f, ts in BAD_AMOUNTS.items() for t in ts])
def test_a_wrong_amount_is_refused_with_its_cause(text, fault):
    with pytest.raises(BadNumber) as refused:
        parse_amount(text, ("Rubies", GEM))
    assert (refused.value.text, refused.value.fault) == (text, NumberFault[fault])


@pytest.mark.parametrize(
    ("name", "text", "amount"),
    [
        ("grand", "5k grand", 5_000),
        ("k", "5k k", 5_000),
        ("all", "100 all", 100),
        ("all", "all", Share(Fraction(1))),
        ("1up", "5 1up", 5),
        ("0", "100", 100),
        ("gold bars", "1 gold bar", 1),
        ("💎", "5 :gem:", 5),
        ("❤️", "5❤", 5),
        ("1️⃣", "1️⃣100", 100),
    ],
)
def test_a_currencys_name_does_not_change_the_number(name, text, amount):
    assert parse_amount(text, [name]) == amount


@pytest.mark.parametrize(
    ("name", "text"),
    [("grand", "5 grand"), ("Millions", "5 million"), ("K", "5k"), ("%", "50%"), ("100", "5 100")],
)
def test_a_name_that_could_be_part_of_the_number_is_not_guessed_at(name, text):
    with pytest.raises(BadNumber) as refused:
        parse_amount(text, [name])
    assert refused.value.fault is NumberFault.AMBIGUOUS


def test_a_price_takes_a_unit_but_no_share():
    assert parse_coins("1.5k gems", ["gems"]) == 1_500
    with pytest.raises(BadNumber):
        parse_coins("half")


def test_a_share_rounds_down():
    assert [parse_amount(text).of(10**12 - 1) for text in ("half", "all")] == [
        499_999_999_999,
        10**12 - 1,
    ]
