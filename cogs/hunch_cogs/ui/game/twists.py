"""Each twist in plain words, and what its events are called when a game is over."""

from hunch.engine.events import Event
from hunch.engine.game import Game
from hunch.engine.rules import Rules
from hunch.engine.twists import Adaptive, Chaos, Drift, Liar, Shift, Timer, Trap, Twist, chaos
from hunch.engine.twists.chaos import CHAOS_DRIFT, CHAOS_LIAR, Change, Changed, Inverted
from hunch.engine.twists.drift import Drifted
from hunch.engine.twists.liar import Lied
from hunch.engine.twists.shift import MAX_WIDENINGS, Shifted
from hunch_cogs.ui import names, words

_LOOKS = {
    "liar": ("🤥", "Some hints are lies"),
    "chaos": ("🎲", "One rule may change, unannounced"),
    "drift": ("🌊", "The number wanders"),
    "shift": ("↔️", "The range answers to how you play"),
    "timer": ("⏱️", "You play against the clock"),
    "adaptive": ("📈", "Your range grows as you win"),
    "mole": ("🕵️", "The players give the hints, and one of them may lie"),
    "trap": ("🪤", "A member chose the number, and which hints are false"),
}

SETTINGS = {
    "chance": "Liar: the chance that a hint is false, as 0.1 or 10 for 10% (at most 40%)",
    "max_lies": "Liar: the most lies in a game (default: no cap)",
    "every": "Drift, shift: misses between moves, 2 to 10",
    "step": "Drift: how far the number moves, 1 to 1,000",
    "per_guess": "Timer: seconds for each guess, 5 to 600",
    "per_game": "Timer: seconds for the whole game, 10 to 3,600",
}
"""The options of `/twist on`. Twists whose settings share a name share an option."""
_MARKS: dict[type[Event], str] = {Lied: "🤥 lie", Inverted: "🙃 inverted"}

CHANGES = {
    Change.NOTHING: "nothing changes",
    Change.INVERT: "hints invert",
    Change.LIE: "hints start to lie",
    Change.DRIFT: "the number starts to drift",
    Change.GROW: "the range grows",
}


def label(name: str) -> str:
    return f"{_LOOKS[name][0]}\N{NO-BREAK SPACE}{names.twist(name)}"


def teaser(name: str) -> str:
    return _LOOKS[name][1]


def describe(twist: Twist, rules: Rules | None = None) -> str:
    """One sentence, or with `rules` the full story where there is more to tell."""
    match twist:
        case Liar(chance, max_lies):
            cap = "" if max_lies is None else f", {words.count(max_lies, 'lie')} at most"
            return f"Each hint has a {words.percent(chance)} chance to be false{cap}."
        case Trap(0):
            return "A member chose the number. Every hint is true."
        case Trap(1):
            return "A member chose the number. One hint may be a lie."
        case Trap(lies):
            return f"A member chose the number. Up to {lies} hints may be lies."
        case Drift(every, step):
            return f"After every {every} misses the number may move {step:,} up or down."
        case Shift(every):
            return (
                f"After every {every} misses the range changes. If at least half of those guesses"
                " were in the middle half of what the hints left, that is sharp play: the range"
                f" grows (up to {MAX_WIDENINGS} times), and the number may jump into the new part."
                " If not, the range shrinks a little."
            )
        case Timer(per_guess, per_game):
            limits = (
                per_guess and f"{words.seconds(per_guess)} a guess, or you lose an attempt.",
                per_game and f"{words.seconds(per_game)} for the whole game.",
            )
            return " ".join(limit for limit in limits if limit)
        case Chaos() if rules is not None:
            return _chaos(rules)
        case Chaos():
            return (
                "One rule may change, unannounced: hints may turn upside down or start to lie,"
                " the number may drift, or the range may grow."
            )
        case Adaptive(level):
            return words.lines(
                "Your range grows by half after a win, and shrinks back after a loss.",
                f"Your wins have made it {words.count(level, 'step')} larger."
                if level > 0
                else None,
                f"It is {words.count(-level, 'step')} smaller than usual." if level < 0 else None,
            )
    return f"{teaser(twist.name)}."


def explained(rules: Rules, *, fully: bool = False) -> str:
    return words.lines(
        *(f"**{label(t.name)}:** {describe(t, rules if fully else None)}" for t in rules.twists)
    )


def summary(rules: Rules) -> str:
    return words.dotted(*(label(twist.name) for twist in rules.twists))


def mark(event: Event) -> str | None:
    """What to put beside a hint that this event turned around."""
    return _MARKS.get(type(event))


def aside(event: Event) -> str | None:
    """What to say under a guess, of a change that the player was not told about."""
    match event:
        case Drifted(_, to):
            return f"🌊 The number drifted to {to:,}"
        case Shifted(_, int(to)):
            return f"↔️ The number jumped to {to:,}"
        case Changed(change, _, int(to)):
            return f"🎲 Chaos: {CHANGES[change]}, and the number jumped to {to:,}"
        case Changed(change):
            return f"🎲 Chaos: {CHANGES[change]}"
    return None


def _chaos(rules: Rules) -> str:
    details = {
        Change.LIE: f" ({words.percent(CHAOS_LIAR.chance)} of them)",
        Change.DRIFT: f" (by {CHAOS_DRIFT.step}, every {CHAOS_DRIFT.every} misses)",
        Change.GROW: f" (by {Chaos().hidden_reach(rules):,})",
    }
    menu = chaos.menu(rules)
    options = words.either(CHANGES[change] + details.get(change, "") for change in menu)
    return (
        f"Within your first {words.count(chaos.last_turn(rules), 'miss', 'misses')}, unannounced,"
        f" one of these happens, each with a 1 in {len(menu)} chance: {options}."
    )


def afterword(game: Game) -> str | None:
    """What to say at the end about a twist that left no mark on any guess."""
    if game.rules.twist(Chaos) and not game.count(Changed):
        return "🎲 Chaos changed nothing."
    return None
