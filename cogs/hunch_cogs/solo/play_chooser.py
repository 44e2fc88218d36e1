"""The card on which a player chooses a difficulty and twists by buttons."""

from dataclasses import astuple, replace

from discord import ui

from hunch.engine.kinds import KINDS, NUMBER, Kind
from hunch.engine.twists import TWISTS
from hunch.services.games.modes.solo import Choice
from hunch.services.servers.presets import CUSTOM, PRESETS
from hunch.services.solo.free import Preview
from hunch_cogs.solo.actions import AskForRange, ChooseRange
from hunch_cogs.ui import actions, names, words
from hunch_cogs.ui.buttons import home_button
from hunch_cogs.ui.card import Block, Button, Card, card, rows_of
from hunch_cogs.ui.game import pay, twists
from hunch_cogs.ui.game.board import ACROSS
from hunch_cogs.ui.game.wording import wording
from hunch_cogs.ui.modal import number_modal
from hunch_cogs.ui.translation import _, ngettext


def chooser_card(preview: Preview) -> Card:
    """Draw the chooser. Text that grows comes last, so that buttons stay under the thumb."""
    game, rules = preview.game, preview.game.rules
    return card(
        "## " + _("Choose your game"),
        *_difficulty_rows(preview),
        _("**Twists** change the rules. Add as many as you like."),
        *rows_of([_twist_button(preview, name) for name in TWISTS], ACROSS),
        [
            Button(_("Play"), actions.Play(*astuple(preview.choice)), primary=True),
            # Translators: a button that shows the chances of winning.
            Button(_("Odds"), actions.ShowOdds(*astuple(preview.choice))),
            home_button(),
        ],
        words.lines(
            wording(rules.kind).task(rules),
            *(
                f"**{words.lead_in(twists.label(t.name))}** {twists.teaser(t.name)}"
                for t in rules.twists
            ),
            _why_greyed(preview),
        ),
        words.small(pay.unranked_notice())
        if game.unranked
        else words.lines(pay.for_a_win(rules, game.economy), pay.conditions(game.economy)),
    )


def range_modal(twist: str | None) -> ui.Modal:
    return number_modal(_("Own range"), ChooseRange(twist), _("From 1 up to which number?"))


def _difficulty_rows(preview: Preview) -> list[Block]:
    """Offer the difficulties, with each kind of game on rows of its own."""
    choice, chosen = preview.choice, preview.game.channel.difficulty.name
    unset = Choice(twist=choice.twist)
    offered = {name: replace(unset, difficulty=name) for name in PRESETS}
    if chosen == CUSTOM:
        offered[CUSTOM] = choice
    elif preview.channel.difficulty.name == CUSTOM:
        offered[CUSTOM] = unset
    by_kind: dict[type[Kind], list[Button]] = {}
    for name, leads_to in offered.items():
        kind = KINDS[PRESETS[name].kind] if name in PRESETS else NUMBER
        button = _toggle(names.difficulty(name), name, leads_to, is_on=name == chosen)
        by_kind.setdefault(type(kind), []).append(button)
    by_kind[type(NUMBER)].append(Button(_("Own range"), AskForRange(choice.twist)))
    return [row for buttons in by_kind.values() for row in rows_of(buttons, ACROSS)]


def _twist_button(preview: Preview, name: str) -> Button:
    choice, rules = preview.choice, preview.game.rules
    flipped = choice.with_twists(n for n in TWISTS if (n in choice.twists) != (n == name))
    is_on = any(twist.name == name for twist in rules.twists)
    is_fixed = any(twist.name == name for twist in preview.channel.twists)
    button = _toggle(names.twist(name), name, flipped, is_on=is_on)
    return replace(button, disabled=is_fixed or not TWISTS[name].suits(rules.kind))


def _toggle(label: str, name: str, leads_to: Choice, *, is_on: bool) -> Button:
    action = replace(actions.ChooseGame(*astuple(leads_to)), pressed=name)
    return Button(f"✅ {label}" if is_on else label, action)


def _why_greyed(preview: Preview) -> str:
    kind = preview.game.rules.kind
    fixed = [names.twist(twist.name) for twist in preview.channel.twists if twist.suits(kind)]
    unsuited = [names.twist(name) for name, twist in TWISTS.items() if not twist.suits(kind)]
    return words.small(
        ngettext(
            "{twists} is always on in this channel.",
            "{twists} are always on in this channel.",
            len(fixed),
            twists=words.all_of(fixed),
        )
        if fixed
        else None,
        ngettext(
            "{twists} does not work with this difficulty.",
            "{twists} do not work with this difficulty.",
            len(unsuited),
            twists=words.all_of(unsuited),
        )
        if unsuited
        else None,
    )
