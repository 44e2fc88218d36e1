"""The English words for numbers and shares."""

import re
from fractions import Fraction

_UNDER_TWENTY = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
    " fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"

SMALL = {word: number for number, word in enumerate(_UNDER_TWENTY.split())}
"""Every number under a hundred, with a space for its hyphen."""
SMALL |= {
    f"{tens} {unit}" if ones else tens: 10 * count + ones
    for count, tens in enumerate(_TENS.split(), 2)
    for ones, unit in enumerate(_UNDER_TWENTY.split()[:10])
}
ORDINALS = {word: number for number, word in enumerate(_ORDINALS.split(), 1)}

SCALES = {
    word: scale
    for scale, words in {
        10**2: ("hundred",),
        10**3: ("k", "thousand", "thousands", "grand"),
        10**5: ("lakh", "lakhs", "lac", "lacs"),
        10**6: ("m", "mn", "mln", "mio", "mill", "million", "millions"),
        10**7: ("cr", "crore", "crores"),
        10**9: ("b", "bn", "bil", "billion", "billions"),
        10**12: ("trillion",),
    }.items()
    for word in words
}
DOUBTFUL_SCALES = ("mil",)
"""A million in English, and a thousand in Spanish and Portuguese."""

PERCENT = ("%", "percent", "per cent", "pct")
SHARES = {
    word: share
    for share, words in {
        Fraction(1): ("all", "all in", "all-in", "allin", "everything"),
        Fraction(1, 2): ("half", "a half", "one half", "½", "1/2"),
        Fraction(1, 3): ("third", "a third", "one third", "⅓", "1/3"),
        Fraction(2, 3): ("two thirds", "⅔", "2/3"),
        Fraction(1, 4): ("quarter", "a quarter", "one quarter", "¼", "1/4"),
        Fraction(3, 4): ("three quarters", "¾", "3/4"),
    }.items()
    for word in words
}
OF_MINE = (" of it", " of my", " my", " of")
MOST = ("max", "maximum", "max bet", "max stake")
COINS = ("coins", "🪙")


def spelled(words: str) -> int | None:
    """The number that `two hundred and five` spells. `one fifty` spells none."""
    match re.sub(r"(?<=[a-z])-(?=[a-z])", " ", words).split():
        case ["half", "a", scale] if scale in SCALES:
            return SCALES[scale] // 2
        case ["a", scale, *rest] if scale in SCALES:
            return _sum(["one", scale, *rest])
        case parts:
            return _sum(parts)


def _sum(words: list[str]) -> int | None:
    scale, at = max(((SCALES.get(word, 0), at) for at, word in enumerate(words)), default=(0, 0))
    if not scale:
        return SMALL.get(" ".join(words))
    count, after = _sum(words[:at]), words[at + 1 :]
    rest = _sum(after[1:] if after[0] == "and" else after) if after else 0
    if not count or rest is None or rest >= scale:
        return None
    return count * scale + rest
