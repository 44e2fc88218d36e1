"""What each lesson says: its name, before the board, and after it."""

from typing import NamedTuple

from hunch.services.learn.lessons import Lesson
from hunch_cogs.ui.translation import Message


class Words(NamedTuple):
    name: Message
    before: Message
    after: Message


LESSONS = {
    Lesson.HALVING: Words(
        Message("Halving"),
        Message(
            "Tap the middle number every time. Whatever I answer, half of the numbers are gone."
        ),
        Message(
            "15 numbers become 7, then 3, then 1. So four middle guesses always win, and no"
            " other way does."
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
            "I have lied once. No number is above 8 and below 9! Doubt the one hint that can"
            " explain it all, and then find the number."
        ),
        Message(
            "The first hint was the lie. One lie sends you to the wrong half, where every true"
            " hint points back toward it."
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
            "These hints cannot all be right. One says Higher and four say Lower. Which is"
            " easier to believe: one lie, or several? Doubt, and play on."
        ),
        Message(
            "Doubt the hint that stands alone. When the answers keep pushing you against one old"
            " hint, that hint is the likely lie."
        ),
    ),
    Lesson.LAST_ATTEMPTS: Words(
        Message("The last attempts"),
        Message(
            "You have two attempts left, so it is too late to test old hints. Go for the numbers"
            " that are likeliest, each on its own."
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
            "Pretend that you stake 100. A quick win pays the most, but it is rare. No real"
            " coins are at stake."
        ),
        Message(
            "Multiply each prize by its chance and add them up: that is the expected value. It"
            " is set below the stake, so the longer anyone stakes, the surer they are to lose."
        ),
    ),
}
