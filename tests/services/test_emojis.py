import pytest

from hunch.services.economy.emojis import one_emoji

CUSTOM = "<:gem:123456789012345678>"


@pytest.mark.parametrize(
    "text", ["💎", "🪙", "1️⃣", "‼️", "🫆", "👍🏽", "🇳🇴", "👨‍👩‍👧‍👦", "🏳️‍🌈", CUSTOM, f"<a{CUSTOM[1:]}"]
)
def test_one_emoji_is_kept_as_it_is(text):
    assert one_emoji(text) == text


@pytest.mark.parametrize(
    ("text", "stored"),
    [
        (" 💎 ", "💎"),
        (":gem:", "💎"),
        (":GEM:", "💎"),
        (":moneybag:", "💰"),
        (":flag_no:", "🇳🇴"),
        ("❤", "❤\ufe0f"),
        ("💎\ufe0f", "💎"),
    ],
)
def test_other_spellings_are_stored_as_the_emoji(text, stored):
    assert one_emoji(text) == stored


@pytest.mark.parametrize(
    "text",
    [
        "",
        "1",
        "gem",
        "💎💎💎",
        "💎 x",
        ":gem::gem:",
        ":nothing:",
        ":flag_zz:",
        "🏽",
        "★",
        CUSTOM * 2,
    ],
)
def test_anything_else_is_not_an_emoji(text):
    assert one_emoji(text) is None
