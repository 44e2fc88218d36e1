"""Why a request about a party was turned down, in words."""

from hunch.engine.game import OnlyTheMoleLies
from hunch.services.games import refusals as table
from hunch.services.parties import refusals as r
from hunch_cogs.ui import actions
from hunch_cogs.ui.card import Button, Card
from hunch_cogs.ui.refusals import warning

_OWN_PARTY = Button("New party", actions.ChooseParty())


def cause(error: Exception) -> str | Card | None:
    match error:
        case table.PartyOver():
            return warning("That party is over.", _OWN_PARTY)
        case table.PartyStarted():
            return warning("That party has started already.", _OWN_PARTY)
        case table.NoSeat(started=True):
            return warning(
                "You have no seat at this party. If you had one and left or ran out of time, a"
                " computer player took it.",
                _OWN_PARTY,
            )
        case table.NoSeat():
            return warning("Only those who have joined this party can do that.", _OWN_PARTY)
        case table.NotYourTurn():
            return "It is not your turn. The party's card shows whose it is."
        case table.HintFirst():
            return "Tell the table the hint first. Press **See the hint** on the party's card."
        case table.TableGoesOn(party):
            return warning(
                "You cannot give up for the whole table, but you can leave it.",
                Button("Leave", actions.LeaveParty(party)),
            )
        case OnlyTheMoleLies():
            return "Only the mole may lie, and you are honest. Press the other button."
        case r.AlreadySeated(party):
            return warning(
                f"You already have a seat at party {party}.",
                Button("My seat", actions.OwnSeat(party), primary=True),
                Button("Leave", actions.LeaveParty(party)),
            )
        case r.PartyFull(seats):
            return warning(f"That party is full: it has {seats} seats.", _OWN_PARTY)
        case r.TooManyParties(in_a_channel, on_a_server):
            return (
                f"At most {in_a_channel} parties can be open in a channel, and {on_a_server} on a"
                " server. Join one, or wait for one to end."
            )
        case r.OpenedEnough(most):
            return (
                f"You have opened {most} parties today, which is the most. You can still join one."
            )
        case r.TeamsOnlyInVersus():
            return "Only versus has teams. Leave out `teams`, or choose versus."
        case r.HasVoted():
            return "You have voted already, and a vote cannot be changed."
        case r.VoteForAnother():
            return "You cannot vote for yourself. Pick another player."
        case r.VoteOver():
            return "That vote is over."
    return None
