"""The wording of refusals in parties."""

from hunch.engine.mole_table import OnlyTheMoleLies
from hunch.services.games import refusals as table
from hunch.services.parties import refusals as r
from hunch_cogs.parties import actions
from hunch_cogs.parties.seats import new_button, take_back_button
from hunch_cogs.ui.card import Button, Card
from hunch_cogs.ui.refusals import warning
from hunch_cogs.ui.translation import _, ngettext


def cause(error: Exception) -> str | Card | None:
    match error:
        case table.PartyOver():
            return warning(_("That party is over."), new_button())
        case table.PartyStarted():
            return warning(_("That party has started already."), new_button())
        case table.NoSeat(started=True):
            return warning(_("You have no seat at this party."), new_button())
        case table.SeatGivenUp(party):
            return warning(_("A computer is playing for you."), take_back_button(party))
        case table.NoSeat():
            return _("You have not joined this party. To play, press **Join** on its card.")
        case table.NotYourTurn():
            return _("It is not your turn. The party's card shows whose it is.")
        case table.TableGoesOn(party):
            return warning(
                _("You cannot give up for the whole table, but you can leave it."),
                Button(_("Leave"), actions.LeaveParty(party)),
            )
        case OnlyTheMoleLies():
            return _("Only the mole may lie, and you are honest.")
        case r.AlreadySeated(party):
            return warning(
                _("You already have a seat at party {party}.", party=str(party)),
                Button(_("My seat"), actions.OwnSeat(party), primary=True),
                Button(_("Leave"), actions.LeaveParty(party)),
            )
        case r.PartyFull(seats):
            return warning(
                ngettext(
                    "That party is full: it has {n} seat.",
                    "That party is full: it has {n} seats.",
                    seats,
                ),
                new_button(),
            )
        case r.TooManyParties(in_a_channel, on_a_server):
            return ngettext(
                "At most {n} party can be open in a channel, and {on_a_server} on a server. Join"
                " one, or wait for one to end.",
                "At most {n} parties can be open in a channel, and {on_a_server} on a server."
                " Join one, or wait for one to end.",
                in_a_channel,
                on_a_server=on_a_server,
            )
        case r.OpenedEnough(most):
            return ngettext(
                "You have opened {n} party today, which is the most. You can still join one.",
                "You have opened {n} parties today, which is the most. You can still join one.",
                most,
            )
        case r.TeamsOnlyInVersus():
            return _("Only versus has teams. Leave out `teams`, or choose versus.")
        case r.NotOnTheOtherTeam():
            return _("You can only swap with a player on the other team.")
        case r.VoteForAnother():
            return _("You cannot suspect yourself. Pick another player.")
        case r.VoteOver():
            return _("That vote is over.")
    return None
