"""Parties, chats, traps and tournaments, held beside a crowd. Players carry on after a kill."""

import asyncio
import itertools
import re
from contextlib import suppress
from functools import partial

from tests.support.process.crowd import LeftInDoubt, number
from tests.support.process.fake_chats import Chat
from tests.support.process.payloads import Context, guild_id
from tests.support.process.promises import Fact

FEE, BUDGET = 10, 100
WITHOUT_THE_BOT = 1_000
"""Servers from this number on have not added the bot."""
REFUSED = "⚠️"
PARTIES = (("coop", 2), ("versus", 3), ("mole", 4))
FORMATS = (("arena", {"rounds": 1}), ("knockout", {}), ("swiss", {"rounds": 2}))


def button(name, card):
    found = re.search(rf'"custom_id": "({name}:.*?)"', card or "")
    return found and found[1]


class Player:
    """A command that took effect unanswered gives None, and promises nothing."""

    def __init__(self, crowd, server):
        self._crowd, self._server, self.id = crowd, server, next(crowd.players)
        self._made = crowd.promises.made

    async def send(self, command, /, *, promising=None, **options):
        send = partial(self._crowd.discord.send, command, self.id, self._server, **options)
        return await self._ask(send, promising or {})

    async def press(self, custom_id, promising=None):
        press = partial(self._crowd.discord.press, custom_id, self.id, self._server)
        return await self._ask(press, promising or {})

    async def must(self, asking):
        assert REFUSED not in (reply := await asking or ""), reply

    def fact(self, kind, coins=0):
        return {Fact(kind, self.id): coins}

    async def guess(self, board, tried):
        """The middle button that this game has not had. Returns the next board, if it is known."""
        taps = re.findall(r'"tap:(\d+):\d+:(\d+)', board)
        game, offered = int(taps[0][0]), sorted(int(guess) for _, guess in taps)
        middle = offered[len(offered) // 2]
        fresh = (n for n in sorted(range(1, 101), key=lambda n: abs(n - middle)))
        guess = next(n for n in fresh if (game, n) not in tried)
        tried.add((game, guess))
        fact = Fact("guess", self.id, game, guess)
        reply = await self._type_guess(game, guess, {fact: 0})
        if reply and REFUSED in reply:
            tried.remove((game, guess))
        return reply

    async def play_out(self, opening, promising=None):
        """Press a button, and play any board that it gives."""
        board, tried = await self.press(opening, promising), set()
        while board is None or button("tap", board):
            board = await (self.guess(board, tried) if board else self.press(opening))
        return board

    async def _type_guess(self, game, guess, promising):
        return await self.send("guess", promising=promising, number=str(guess), game=game)

    async def _ask(self, deliver, promising):
        with suppress(LeftInDoubt):
            reply = await self._crowd.ask(deliver, *promising)
            if REFUSED not in reply:
                self._made.update(promising)
            return reply
        return None


class ChatPlayer(Player):
    """One who plays by the buttons of the chat's newest card, and by the pop-up for a guess."""

    chat: Chat

    async def send(self, command, /, *, promising=None, **options):
        send = partial(self.chat.deliver, command, self.id, **options)
        return await self._ask(send, promising or {})

    async def press(self, custom_id, promising=None):
        press = partial(self._on_the_card, self.chat.deliver_press, custom_id)
        return await self._ask(press, promising or {})

    async def _type_guess(self, game, guess, promising):
        pop_up = (self.chat.deliver_pop_up, f"guessed:{game}")
        return await self._ask(partial(self._on_the_card, *pop_up, number=str(guess)), promising)

    def _on_the_card(self, deliver, custom_id, **more):
        return deliver(self.chat.public[-1], custom_id, self.id, **more)


def _next_of(choices, crowd, table, server):
    ((held,),) = crowd.host.sql(f"SELECT count(*) FROM {table} WHERE guild_id = {guild_id(server)}")
    return choices[(held + server) % len(choices)], held + 1


async def party(crowd, server):
    (kind, size), key = _next_of(PARTIES, crowd, "party", server)
    first, *_ = players = [Player(crowd, server) for _ in range(size)]
    await first.must(first.send("party", promising=first.fact("seat"), kind=kind))
    await _play_party(players, key)


async def chat_party(crowd, server):
    """Hold one in a new group DM, or in a channel of a server without the bot."""
    held = len(crowd.discord.chats)
    kind, size = PARTIES[held % len(PARTIES)]
    first, *_ = players = [ChatPlayer(crowd, server) for _ in range(size)]
    context = (Context.OTHER_DM, Context.SERVER)[held % 2]
    chat = Chat(crowd.discord, crowd.discord.new_id(), context, first.id, WITHOUT_THE_BOT + server)
    for player in players:
        player.chat = chat
    await first.must(first.send("party", promising=first.fact("seat"), kind=kind))
    if chat.public:  # Otherwise a kill came between the party and its card.
        await _play_party(players, 1)


async def _play_party(players, key):
    first, *others = players
    for player in others:
        await player.must(player.press(f"sit:{key}", player.fact("seat")))
    await first.must(first.press(f"begin:{key}"))
    tried, voted = set(), set()
    for seat, player in itertools.cycle(enumerate(players)):
        card = await player.press(f"seat:{key}")
        if button("again", card):
            return
        if plan := button("witness", card):
            await player.press(plan)
        if button("vote", card):
            first_mark = None if seat in voted else player.fact("vote")
            await player.press(f"vote:{key}:{(seat + 1) % len(players)}", first_mark)
            voted.add(seat)
        if button("tap", card):
            await player.guess(card, tried)


async def trap(crowd, server):
    setter, *others = (Player(crowd, server) for _ in range(4))
    secret = str(1 + setter.id % 100)
    await setter.must(setter.send("trap", promising=setter.fact("trap"), number=secret, lies="2"))
    ((guild, key),) = crowd.host.sql(
        "SELECT guild_id, game_id FROM trap WHERE player_id = ?", setter.id
    )
    await asyncio.gather(*(p.must(p.play_out(f"trap:{key}", p.fact("try"))) for p in others))
    crowd.host.sql(
        "UPDATE deadline SET due = 0 WHERE guild_id = ? AND subject = 'game' AND subject_id = ?",
        *(guild, key),
    )
    is_open = f"SELECT 1 FROM game WHERE guild_id = {guild} AND id = {key} AND ended_at IS NULL"
    while crowd.host.sql(is_open):  # noqa: ASYNC110 - the bot is another process.
        await asyncio.sleep(0.5)


async def tournament(crowd, server):
    (format_, rounds), key = _next_of(FORMATS, crowd, "tournament", server)
    host, *players = (Player(crowd, server) for _ in range(5))
    plan = {"start": "in 1 hour", "minutes": 60, "fee": str(FEE), "budget": str(BUDGET)} | rounds
    await host.must(host.send("host create", name=f"Cup {key}", format=format_, **plan))

    async def enter(player):
        bonus = Fact("bonus", player.id)
        with suppress(LeftInDoubt):
            reply = await crowd.ask(partial(crowd.discord.send, "bonus", player.id, server), bonus)
            crowd.promises.made[bonus] = number(r"Bonus: \S+ (\d+)", reply)
        entry = player.fact("entry") | player.fact("entry_fee", -FEE)
        await player.must(player.press(f"join:{key}:{FEE}", entry))

    await asyncio.gather(*map(enter, players))
    prizes = [Fact("tournament", player.id) for player in players]
    crowd.promises.open.update(prizes)
    await host.must(host.send("host start", name=f"#{key}"))
    here = f"guild_id = {guild_id(server)}"
    phase = f"SELECT phase FROM tournament WHERE {here} AND id = {key}"
    while (now := crowd.host.sql(phase)[0][0]) != "finished":
        assert now in ("round", "closing", "break"), now
        if now == "break":
            crowd.host.sql(f"UPDATE deadline SET due = 0 WHERE {here} AND kind = 'next_round'")
        await asyncio.gather(*(player.play_out(f"round:{key}") for player in players))
        await asyncio.sleep(0.3)
    # The standings show these.
    won = crowd.host.sql(
        f"SELECT player_id, prize FROM entrant WHERE {here} AND tournament_id = {key}"
    )
    assert 0 < sum(prize for _, prize in won) <= BUDGET + FEE * len(players)
    crowd.promises.open.difference_update(prizes)
    crowd.promises.made |= {Fact("tournament", player): prize for player, prize in won if prize}


EVENTS = (party, chat_party, trap, tournament)
