"""Whatever a player has on, a typed command lands only in the game that the rule names."""

import json
import random
import re
from collections import Counter

import pytest

from hunch.store.games.games import EVERYONE, TABLE
from tests.support.tournaments import Cup
from tests.support.world import buttons, text

STEPS = 70


class Player:
    """Acts at random, and works out the game touched last from the cards that they were shown."""

    def __init__(self, world, seed):
        self.world, self.me, self.random = world, world.alice, random.Random(seed)
        self.last, self.boards, self.seen = None, [], Counter()

    def open_games(self, *players):
        rows = self.world.sql(
            "SELECT id, player_id FROM game WHERE ended_at IS NULL AND mode <> 'trap'"
        )
        return {game for game, player in rows if player in players}

    def state(self):
        """Each game's moves, whether its clock has started, and whether it took a hint."""
        moves = Counter(game for (game,) in self.world.sql("SELECT game_id FROM move"))
        rows = self.world.sql(
            "SELECT id, terms FROM game WHERE player_id IN (?, ?, ?)", self.me.id, EVERYONE, TABLE
        )
        terms = {game: json.loads(stored) for game, stored in rows}
        return {
            game: (moves[game], t.get("opened_at"), t.get("assisted")) for game, t in terms.items()
        }

    def saw(self, shown):
        if found := re.search(r"-# Game (\d+)", text(shown)):
            self.last = int(found[1])
            self.boards.append((self.last, shown))

    async def typed(self, command, **options):
        before = self.state()
        shown = await self.me.do(command, **options)
        return shown, self.changed_since(before)

    def changed_since(self, before):
        return {game for game, now in self.state().items() if now != before.get(game)}

    async def start(self):
        command = self.random.choice(["play", "play", "daily", "ladder", "tournament play"])
        shown = await self.me.do(command)
        if "attempts left" in text(shown) or "attempt left" in text(shown):
            self.saw(shown)
        elif command == "tournament play":
            ((self.last,),) = self.world.sql(
                "SELECT max(id) FROM game WHERE player_id = ? AND mode = 'tournament'", self.me.id
            )

    async def press_rules(self):
        if usable := [(game, shown) for game, shown in self.boards if "Rules" in buttons(shown)]:
            self.last, shown = self.random.choice(usable)
            await self.me.press(shown, "Rules")
            self.boards = [board for board in self.boards if board[1] is not shown]

    async def be_dealt_a_duel(self):
        if "is posted" in await self.me.says("duel", hours=24):
            await self.world.member("rival").press(self.world.posts()[-1], "Accept")
            self.last = None

    async def start_a_party(self):
        kind = self.random.choice(["coop", "versus"])
        if "took a seat" in await self.me.says("party", kind=kind):
            await self.me.press(self.world.posts()[-1], "Start")
            self.last = max(self.open_games(self.me.id, TABLE))

    async def try_a_trap(self):
        await self.world.member("setter").do("trap", number="77", lies="1")
        self.saw(await self.me.press(self.world.posts()[-1], "Play"))

    async def guess(self):
        playable = self.open_games(self.me.id, TABLE, EVERYONE)
        named = {self.last} & playable
        shown, changed = await self.typed("guess", number=str(self.random.randint(1, 50)))
        assert changed <= named
        assert ("Where do you guess" in text(shown)) == (not named)
        self.seen["guessed"] += bool(changed)
        if not named:
            await self.answer(shown)

    async def give_up(self):
        own = self.open_games(self.me.id, TABLE)
        named = own if own == {self.last} else set()
        shown, changed = await self.typed("giveup")
        assert changed <= named
        if own and not named:
            assert "Which game" in text(shown)
            await self.answer(shown)

    async def hint(self):
        solo = self.world.sql("SELECT id FROM game WHERE mode = 'solo' AND ended_at IS NULL")
        shown, changed = await self.typed("hint")
        assert not changed
        if solo:
            ((self.last,),) = solo
            assert f"marks game {self.last} " in text(shown)
        else:
            assert "only for free solo" in text(shown)

    async def answer(self, question):
        label = self.random.choice([b for b in buttons(question) if " game " in b] or ["Cancel"])
        chosen, before = {int(n) for n in re.findall(r"\d+", label)}, self.state()
        shown = await self.me.press(question, label)
        assert self.changed_since(before) <= chosen
        if chosen and not text(shown).startswith("⚠️"):
            (self.last,) = chosen
            self.seen["answered"] += 1


@pytest.mark.slow(on_postgres=True)
@pytest.mark.parametrize("seed", range(3))
async def test_no_typed_command_lands_in_a_game_that_the_rule_does_not_name(world, admin, seed):
    player = Player(world, seed)
    cup = await Cup.announced(world, "arena")
    await cup.join(player.me)
    await cup.host("start")
    player.saw(await player.me.do("play"))
    await admin.do("race start", high=10**9, cooldown=1)
    weights = {
        player.guess: 7,
        player.give_up: 4,
        player.hint: 1,
        player.start: 3,
        player.press_rules: 2,
        player.be_dealt_a_duel: 1,
        player.start_a_party: 1,
        player.try_a_trap: 1,
    }
    for act in player.random.choices(list(weights), list(weights.values()), k=STEPS):
        await act()
    assert min(player.seen["guessed"], player.seen["answered"]) >= 3
