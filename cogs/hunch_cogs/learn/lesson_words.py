"""What each lesson says on its board, and once it is played out."""

from typing import NamedTuple

from hunch.services.learn.lessons import Lesson
from hunch_cogs.ui.translation import Message


class Words(NamedTuple):
    name: Message
    advice: Message
    """This is shown on every board of the lesson, so it must be true after any guess."""
    after: Message
    opening: Message | None = None
    """This describes the starting position, and is shown only until the first guess."""
    wrong_doubt: Message | None = None
    """The correction for doubting any hint but the first, which is the one to doubt."""


LESSONS = {
    Lesson.HALVING: Words(
        Message("Halving"),
        Message(
            "Tap the middle number every time. Whatever I answer, half of the numbers are gone."
        ),
        Message(
            "15 numbers become 7, then 3, then 1. So four middle guesses always win, and no"
            " other way is sure to."
        ),
    ),
    Lesson.SEVEN: Words(
        Message("Why seven is enough"),
        Message(
            "One attempt can search 1 number, two can search 3, and three can search 7. Keep"
            " tapping the middle, and watch the count."
        ),
        Message(
            "Each attempt doubles what you can search, and adds one: 1, 3, 7, 15, 31, 63, 127."
            " Six attempts are too few for 100 numbers, and seven are enough."
        ),
    ),
    Lesson.ONE_LIE: Words(
        Message("What one lie does"),
        Message(
            "I have lied exactly once. Doubt the one hint that can explain it all, and then find"
            " the number."
        ),
        Message(
            "The first hint was the lie. One lie sends you to the wrong half, where every true"
            " hint points back toward it."
        ),
        opening=Message("No number is above 8 and below 9!"),
        wrong_doubt=Message(
            "That hint cannot be the lie: with it set aside, the others still leave no number."
            " Only “8 Higher” can be the lie."
        ),
    ),
    Lesson.WEIGHING: Words(
        Message("Weighing hints"),
        Message(
            "Now any hint may be false, so it only makes one side likelier. Guess where half of"
            " the chance is below you and half above."
        ),
        Message(
            "When one hint in five is false, a hint makes its side four times as likely as the"
            " other. Two hints that agree make it sixteen times."
        ),
    ),
    Lesson.DOUBTING: Words(
        Message("Choosing what to doubt"),
        Message(
            "When hints cannot all be right, believe in as few lies as you can. Then doubt the"
            " hint that leaves the most numbers."
        ),
        Message(
            "Either “30 Higher” or “31 Lower” could have been the only lie. But 29 numbers fit the"
            " first story, and only one fits the second, so the first is 29 times as likely."
        ),
        opening=Message("Here one lie is enough: either “30 Higher” or “31 Lower”. Which is it?"),
        wrong_doubt=Message(
            "That is possible, but unlikely. If “31 Lower” is the only lie, the number must be 32."
            " If “30 Higher” is, it can be any of 29 numbers."
        ),
    ),
    Lesson.LAST_ATTEMPTS: Words(
        Message("The last attempts"),
        Message(
            "Near the end of a game it is too late to test old hints. Go for the numbers that are"
            " likeliest, each on its own."
        ),
        Message(
            "Early guesses are for learning, and late ones are for hitting. A wide part can hold"
            " much of the chance while each of its numbers has little."
        ),
    ),
    Lesson.MOVING: Words(
        Message("A number that moves"),
        Message(
            "Every hint is true when I give it, but the number may move afterwards. If you run"
            " out of numbers, look just past an old hint."
        ),
        Message(
            "Old hints get blurry at their edges. Trust the newest hint most, and remember that"
            " the number may move onto one that you have tried."
        ),
    ),
    Lesson.STAKES: Words(
        Message("Why stakes lose"),
        Message(
            "Pretend that you stake 100. A quick win pays the most, but it is rare. Nothing"
            " real is at stake."
        ),
        Message(
            "Multiply each prize by its chance and add them up: that is the expected value. It"
            " is set below the stake, so the longer anyone stakes, the surer they are to lose."
        ),
    ),
    Lesson.FITTING: Words(
        Message("Codes that fit"),
        Message(
            "🟢 is a digit in the right place, and 🟡 is one that belongs elsewhere. Before you"
            " guess, pretend that your guess is the code. Would each old answer still be right?"
        ),
        Message(
            "A guess that fits every answer may be the code, and one that does not fit cannot be."
            " Guess only codes that fit, and you will win nearly every game."
        ),
        opening=Message(
            "Here 1 to 6 are out. Only two of 7, 8 and 9 are in, so 0 must be in too. Tap"
            " three digits that fit."
        ),
    ),
    Lesson.TESTING: Words(
        Message("A guess that only tests"),
        Message(
            "When the codes that are left differ in one digit, trying each in turn is slow. Put"
            " two of those digits in one guess, even though it cannot win."
        ),
        Message(
            "Trying 120, 128 and 129 in turn can take three attempts. But 398 tells them apart at"
            " once: 🟢 means 128, 🟡 means 129, and ⚫ means 120. The next guess is sure to win."
        ),
        opening=Message(
            "The code is 120, 128 or 129, and you have only two attempts. Which guess gets a"
            " different answer from each?"
        ),
    ),
}
