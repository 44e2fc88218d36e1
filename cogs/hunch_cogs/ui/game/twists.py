"""Each twist in plain words, and what its events are called when a game is over."""

from collections.abc import Iterable

from hunch.engine.events import Event, Reversal
from hunch.engine.game import Game, Pass
from hunch.engine.limits import MAX_ATTEMPTS
from hunch.engine.rules import Rules
from hunch.engine.twists import Adaptive, Chaos, Drift, Liar, Shift, Timer, Trap, Twist
from hunch.engine.twists.chaos import CHAOS_DRIFT, CHAOS_LIAR, Change, Changed, Inverted
from hunch.engine.twists.drift import Drifted
from hunch.engine.twists.liar import Lied
from hunch.engine.twists.shift import MAX_WIDENINGS, Shifted
from hunch_cogs.ui import names, words
from hunch_cogs.ui.translation import Message, _, ngettext

_LOOKS = {
    "liar": ("🤥", Message("Some hints are lies")),
    "chaos": ("🎲", Message("One rule may change, unannounced")),
    "drift": ("🌊", Message("The number wanders")),
    "shift": ("↔️", Message("The range answers to how you play")),
    "timer": ("⏱️", Message("You play against the clock")),
    "adaptive": ("📈", Message("Your range grows as you win")),
    "mole": ("🕵️", Message("The players give the hints, and one of them may lie")),
    "trap": ("🪤", Message("A member chose the number, and which hints are false")),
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

_CHANGED = {
    Change.NOTHING: Message("Chaos: nothing changes"),
    Change.INVERT: Message("Chaos: hints invert"),
    Change.LIE: Message("Chaos: hints start to lie"),
    Change.DRIFT: Message("Chaos: the number starts to drift"),
    Change.GROW: Message("Chaos: the range grows"),
}
_IDLE: dict[type[Twist], Message] = {
    Liar: Message("The liar told no lie."),
    Drift: Message("Drift never moved the number."),
    Shift: Message("Shift never changed the range."),
    Chaos: Message("Chaos changed nothing."),
    Timer: Message("The timer never ran out."),
}


def label(name: str) -> str:
    return f"{_LOOKS[name][0]}\N{NO-BREAK SPACE}{names.twist(name)}"


def teaser(name: str) -> str:
    return _LOOKS[name][1]()


def describe(twist: Twist, rules: Rules | None = None) -> str:
    """Say what a twist does. Given `rules`, also list what chaos may change."""
    match twist:
        case Liar(max_lies=int(lies), within=int(within)):
            return ngettext(
                "Exactly one of the first {hints} hints is false. All the others are true.",
                "Exactly {n} of the first {hints} hints are false. All the others are true.",
                lies,
                hints=within,
            )
        case Liar(chance, None):
            return _("Each hint has a {chance} chance to be false.", chance=words.percent(chance))
        case Liar(chance, int(most)):
            return ngettext(
                "Each hint has a {chance} chance to be false, {n} lie at most.",
                "Each hint has a {chance} chance to be false, {n} lies at most.",
                most,
                chance=words.percent(chance),
            )
        case Trap(0):
            return _("A member chose the number. Every hint is true.")
        case Trap(lies):
            return ngettext(
                "A member chose the number. One hint may be a lie.",
                "A member chose the number. Up to {n} hints may be lies.",
                lies,
            )
        case Drift(every, step, True):
            return _(
                "After every {every} misses the number moves exactly {step} up or down.",
                every=every,
                step=step,
            )
        case Drift(every, step):
            return _(
                "After every {every} misses the number may move {step} up or down.",
                every=every,
                step=step,
            )
        case Shift(every):
            return _(
                "After every {every} misses the range changes. If at least half of those guesses"
                " were in the middle half of what the hints left, that is sharp play: the range"
                " grows (up to {max_widenings} times), and the number may jump into the new"
                " part. If not, the range shrinks a little.",
                every=every,
                max_widenings=MAX_WIDENINGS,
            )
        case Timer(per_guess, per_game):
            limits = (
                per_guess
                and _("{time} a guess, or you lose an attempt.", time=words.seconds(per_guess)),
                per_game and _("{time} for the whole game.", time=words.seconds(per_game)),
            )
            return " ".join(limit for limit in limits if limit)
        case Chaos(int(within)):
            return _(
                "After one of your first {misses} misses, the hints turn upside down for good:"
                " Higher means lower, and Lower means higher. You are not told when.",
                misses=within,
            )
        case Chaos() if rules is not None:
            return _chaos(twist, rules)
        case Chaos():
            return _(
                "One rule may change, unannounced: hints may turn upside down or start to lie,"
                " the number may drift, or the range may grow."
            )
        case Adaptive(level):
            return words.lines(
                _("Your range grows by half after a win, and shrinks back after a loss."),
                ngettext(
                    "Your wins have made it {n} step larger.",
                    "Your wins have made it {n} steps larger.",
                    level,
                )
                if level > 0
                else None,
                ngettext(
                    "It is {n} step smaller than usual.",
                    "It is {n} steps smaller than usual.",
                    -level,
                )
                if level < 0
                else None,
            )
    return teaser(twist.name)


def explained(rules: Rules, *, fully: bool = False) -> str:
    """Give each twist of the rules a line."""
    lines = []
    for twist in rules.twists:
        said = describe(twist, rules if fully else None)
        if rules.race and isinstance(twist, Shift):
            said += " " + _("In a race, this stops after {guesses} guesses.", guesses=MAX_ATTEMPTS)
        lines.append(f"**{words.lead_in(label(twist.name))}** {said}")
    return words.lines(*lines)


def summary(rules: Rules) -> str:
    return words.dotted(*(label(twist.name) for twist in rules.twists))


def left_out(twist_names: Iterable[str]) -> str | None:
    """Say which inherited twists a game goes without, because they do not suit it."""
    if not (named := [names.twist(name) for name in twist_names]):
        return None
    return words.small(
        ngettext(
            "{twists} is left out, because it does not work with this difficulty.",
            "{twists} are left out, because they do not work with this difficulty.",
            len(named),
            twists=words.all_of(named),
        )
    )


def mark(event: Event) -> str | None:
    """Return the mark to put beside a hint that this event made false."""
    if isinstance(event, Inverted):
        return _("🙃 inverted")
    return _("🤥 lie") if isinstance(event, Reversal) else None


def aside(event: Event) -> str | None:
    """Describe a change that the player was not told about, to go under its guess."""
    match event:
        case Drifted(_, to):
            return "🌊 " + _("The number drifted to {to}", to=to)
        case Shifted(_, int(to)):
            return "↔️ " + _("The number jumped to {to}", to=to)
        case Changed(change, _, int(to)):
            return words.dotted(f"🎲 {_CHANGED[change]()}", _("The number jumped to {to}", to=to))
        case Changed(change):
            return f"🎲 {_CHANGED[change]()}"
    return None


def _chaos(chaos: Chaos, rules: Rules) -> str:
    changes = {
        Change.NOTHING: _("Nothing changes."),
        Change.INVERT: _("Hints invert: Higher means lower, and Lower means higher."),
        Change.LIE: _(
            "Hints start to lie ({chance} of them).", chance=words.percent(CHAOS_LIAR.chance)
        ),
        Change.DRIFT: _(
            "The number starts to drift (by {step}, every {every} misses).",
            step=CHAOS_DRIFT.step,
            every=CHAOS_DRIFT.every,
        ),
        Change.GROW: _("The range grows (by {numbers}).", numbers=chaos.hidden_reach(rules.span)),
    }
    menu = chaos.menu(rules.twists)
    when = ngettext(
        "At your first miss, unannounced, one of these happens, each with a 1 in {ways} chance:",
        "Within your first {n} misses, unannounced, one of these happens, each with a 1 in"
        " {ways} chance:",
        chaos.last_turn(rules.span),
        ways=len(menu),
    )
    return words.lines(when, *(f"- {changes[change]}" for change in menu))


def afterword(game: Game) -> str | None:
    """Name each twist that did nothing in a finished game, since no guess shows a mark of it."""
    acted: dict[type[Twist], object] = {
        Liar: game.count(Lied),
        Drift: game.count(Drifted),
        Shift: game.count(Shifted),
        Chaos: game.count(Changed),
        Timer: {Pass.TIMEOUT, Pass.TIME_UP}.intersection(game.moves),
    }
    idle = (twist for twist in game.rules.twists if not acted.get(type(twist), True))
    return " ".join(f"{_LOOKS[twist.name][0]} {_IDLE[type(twist)]()}" for twist in idle) or None
