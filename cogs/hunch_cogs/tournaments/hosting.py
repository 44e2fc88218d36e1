"""Handle /host, for admins."""

from typing import Any, Literal

import discord
from discord import app_commands
from discord.app_commands import Range

from hunch.services.core.refusals import ConflictingOptions
from hunch.services.core.types import Format
from hunch.services.tournaments import guess_export, hosting
from hunch.services.tournaments.lookup import Named
from hunch.services.tournaments.planning import MAX_DAYS, MAX_NAME, PlanChanges, Scoring
from hunch.services.tournaments.teams import MAX_COUNTED
from hunch.solver.grades import Review
from hunch_cogs.core.callers import name_of
from hunch_cogs.core.cog import Cog, admin_group, answered, handles
from hunch_cogs.core.delivery.roles import require_safe_to_offer
from hunch_cogs.core.inputs import amounts, options, start_option, typed
from hunch_cogs.core.questions import Question
from hunch_cogs.core.request import Request
from hunch_cogs.tournaments import hosting_cards, results_csv, teams_option
from hunch_cogs.tournaments.actions import ExportGuesses
from hunch_cogs.tournaments.commands import WHICH, suggest_names
from hunch_cogs.tournaments.hosting_cards import ANNOUNCED, CANCELLED, hosted_card
from hunch_cogs.tournaments.standings_cards import title
from hunch_cogs.ui import words
from hunch_cogs.ui.card import Card
from hunch_cogs.ui.translation import Message, _

Name = Range[str, 1, MAX_NAME]
Rounds = Range[int, 1, 20]
Minutes = Range[int, 1, 1_440]
Days = Range[int, 1, MAX_DAYS]
Teams = Range[str, 1, teams_option.MAX_LENGTH]
TeamBest = Range[int, 1, MAX_COUNTED]
BestOf = Literal[1, 3, 5]
Repeat = Literal["never", "daily", "weekly"]

GAMES_PER_TURN = 50

_EVERY_DAYS = {"never": 0, "daily": 1, "weekly": 7}
_PLAN = {
    "start": "Such as “in 2 hours”, “friday 19:00” or a Discord timestamp",
    "difficulty": "Default: this channel's",
    "twists": "Names such as “liar drift”, all, or none (default: this channel's)",
    "escalate": "Add a twist with each round",
    "rounds": "Arena and Swiss: how many rounds. Open: how many boards (default 5)",
    "minutes": "The time for each game (default 5). Open: how long it lasts, if under a day",
    "days": "Open: how many days it lasts (default 3)",
    "best_of": "Swiss and knockout: games in a match (default 1)",
    "required_role": "A role that entrants must have; @everyone for none",
    "fee": "Coins to enter, which go into the pool. Needs stakes to be on",
    "budget": "Coins that the server adds to the pool, each time it runs",
    "split": "Percentages of the pool by place (default: 50 30 20)",
    "champion_role": "A role for the winner; @everyone for none",
    "remind_role": "A role to mention before the start; @everyone for none",
    "check_in": "Whether entrants must confirm in the last 15 minutes",
    "repeat": "Run it again at the same local time",
    "scoring": "Arena and open: points for few attempts (default), or skill for good guesses",
    "same_boards": "Open: give everyone the same boards. It can then have no fee or prize",
    "teams": "Arena and open: 2 to 8 roles that play each other, such as @Red @Blue, or none",
    "team_best": "How many of a team's best players count for it (default 3)",
}


class Hosting(Cog):
    host = admin_group("host", "Set up and run tournaments")

    @host.command(description="Announce a tournament in this channel")
    @app_commands.describe(name="What to call it", format="How it is played", **_PLAN)
    @app_commands.choices(format=options.choices(Format), difficulty=options.DIFFICULTIES)
    @answered
    async def create(
        self,
        request: Request,
        name: Name,
        format: str,
        start: str,
        difficulty: str | None = None,
        twists: str | None = None,
        escalate: bool | None = None,
        rounds: Rounds | None = None,
        minutes: Minutes | None = None,
        best_of: BestOf | None = None,
        required_role: discord.Role | None = None,
        fee: str | None = None,
        budget: str | None = None,
        split: str | None = None,
        champion_role: discord.Role | None = None,
        remind_role: discord.Role | None = None,
        check_in: bool | None = None,
        repeat: Repeat | None = None,
        scoring: Literal["points", "skill"] | None = None,
        days: Days | None = None,
        same_boards: bool | None = None,
        teams: Teams | None = None,
        team_best: TeamBest | None = None,
    ) -> Card:
        request.require_can_post()
        asked = await self._changes(request, name, "format")
        return hosted_card(ANNOUNCED, await request.write(hosting.create, Format(format), asked))

    @host.command(description="Change a tournament, and with it any repeats")
    @app_commands.describe(name=WHICH, new_name="Rename it", channel="Post it there", **_PLAN)
    @app_commands.choices(difficulty=options.DIFFICULTIES)
    @answered
    async def edit(
        self,
        request: Request,
        name: str | None = None,
        new_name: Name | None = None,
        channel: options.TextChannel | None = None,
        start: str | None = None,
        difficulty: str | None = None,
        twists: str | None = None,
        escalate: bool | None = None,
        rounds: Rounds | None = None,
        minutes: Minutes | None = None,
        best_of: BestOf | None = None,
        required_role: discord.Role | None = None,
        fee: str | None = None,
        budget: str | None = None,
        split: str | None = None,
        champion_role: discord.Role | None = None,
        remind_role: discord.Role | None = None,
        check_in: bool | None = None,
        repeat: Repeat | None = None,
        scoring: Literal["points", "skill"] | None = None,
        days: Days | None = None,
        same_boards: bool | None = None,
        teams: Teams | None = None,
        team_best: TeamBest | None = None,
    ) -> Card:
        if channel is not None:
            request.require_can_post(channel.channel)
        asked = await self._changes(request, new_name, "new_name")
        return hosted_card(
            Message("{name} is saved"), await request.write(hosting.edit, name, asked)
        )

    @host.command(description="Start now, with everyone who has joined")
    @app_commands.describe(name=WHICH)
    @answered
    async def start(self, request: Request, name: str | None = None) -> Card:
        return hosted_card(
            Message("{name} has started"), await request.write(hosting.start_now, name)
        )

    @host.command(description="Stop the clocks and all guessing")
    @app_commands.describe(name=WHICH)
    @answered
    async def pause(self, request: Request, name: str | None = None) -> Card:
        return hosted_card(Message("{name} is paused"), await request.write(hosting.pause, name))

    @host.command(description="Carry on after a pause")
    @app_commands.describe(name=WHICH)
    @answered
    async def resume(self, request: Request, name: str | None = None) -> Card:
        return hosted_card(Message("{name} has resumed"), await request.write(hosting.resume, name))

    @host.command(description="Take a player out, with no prize, up to a day after the end")
    @app_commands.describe(member="Who", reason="Why; it goes in the log", name=WHICH)
    @answered
    async def disqualify(
        self,
        request: Request,
        member: discord.User,
        reason: Range[str, 1, 200] | None = None,
        name: str | None = None,
    ) -> Card:
        if not (number := request.answers.get("tournament")):
            entered = await request.read(hosting.entered_by, name, member.id)
            raise hosting_cards.disqualify_question(words.name(name_of(member)), entered)
        done = await request.write(hosting.disqualify, number, member.id, reason)
        return hosting_cards.disqualified_card(member.mention, done)

    @host.command(description="Call it off, refund every fee, and stop it repeating")
    @app_commands.describe(name=WHICH)
    @answered
    async def cancel(self, request: Request, name: str | None = None) -> Card:
        if not (number := request.answers.get("tournament")):
            tournament = (await request.read(hosting.meant, name)).tournament
            number = tournament.id
            if tournament.round:
                raise Question(
                    "tournament",
                    words.lines(
                        "### " + _("Call off {name}?", name=title(tournament)),
                        _(
                            "It has started. Its games stop, nobody wins, and it does not repeat."
                            " This cannot be undone."
                        ),
                    ),
                    {_("Call it off"): number},
                )
        return hosted_card(CANCELLED, await request.write(hosting.cancel, number))

    @host.command(description="Get every entrant's guesses and grades, once an open event is over")
    @app_commands.describe(name=WHICH)
    @answered
    async def export(self, request: Request, name: str | None = None) -> Card:
        return await self._export(request, name, 1)

    @handles(ExportGuesses)
    async def press_export(self, request: Request, pressed: ExportGuesses) -> Card:
        number = pressed.tournament or int(request.chosen[0])
        return await self._export(request, number, pressed.part)

    async def _export(self, request: Request, named: Named, number: int) -> Card:
        self.backend.workers.pace.count(request.caller.player, self.backend.clock())
        await request.acknowledge(new_message=True)
        part = await request.read(guess_export.part, named, number)
        games, reviews = [each.game for each in part.boards], list[Review | None]()
        while left := games[len(reviews) :]:
            reviews += await request.compute(guess_export.some_reviews, left[:GAMES_PER_TURN])
        return results_csv.guesses_card(part, reviews)

    @export.autocomplete("name")
    @edit.autocomplete("name")
    @start.autocomplete("name")
    @pause.autocomplete("name")
    @resume.autocomplete("name")
    @disqualify.autocomplete("name")
    @cancel.autocomplete("name")
    async def names(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        return await suggest_names(self, interaction, typed)

    @create.autocomplete("start")
    @edit.autocomplete("start")
    async def starts(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        return await start_option.suggest(self, interaction, typed)

    async def _changes(self, request: Request, name: str | None, not_a_change: str) -> PlanChanges:
        """Collect the changes from the options that were given to `create` or `edit`."""
        given: dict[str, Any] = request.options | {"name": name}
        given.pop(not_a_change, None)
        typed_repeat = None
        for option, value in list(given.items()):
            if isinstance(value, discord.Role):
                if option == "champion_role" and not value.is_default():
                    require_safe_to_offer(request, value)
                given[option] = 0 if value.is_default() else value.id
            elif option in ("fee", "budget"):
                given[option] = await amounts.coins(request, value)
            elif option == "twists":
                given[option] = await typed.twists(request, value)
            elif option == "split":
                given[option] = await typed.split(request, value)
            elif option == "teams":
                given[option] = await teams_option.from_text(request, value)
            elif option == "channel":
                given[option] = value.id
            elif option == "scoring":
                given[option] = Scoring(value)
            elif option == "repeat":
                given["every_days"] = _EVERY_DAYS[given.pop(option)]
            elif option == "start":
                start = await start_option.meant(self, request, value)
                given[option] = start.at
                typed_repeat = start.every_days
        if typed_repeat and given.setdefault("every_days", typed_repeat) != typed_repeat:
            raise ConflictingOptions("start", "repeat")
        return PlanChanges(**given)
