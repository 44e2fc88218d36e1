import re

from hunch.services.moderation import evidence
from hunch.solver.numbers.strategies import best, halving
from tests.support.cards import check_card
from tests.support.duels import begin
from tests.support.economy import press
from tests.support.world import text


async def play(member, strategy, seconds):
    """A game with lies. Returns at how many guesses the solver and halving were apart."""
    await member.do("play", twist="liar")
    apart = 0
    while (game := member.game).ending is None:
        apart += abs(best(game.board) - halving(game.board)) > 1
        member.world.env.backend.advance_clock(seconds)
        await member.do("guess", number=str(strategy(game.board)))
    return apart


async def inspect(member):
    shown = check_card(await member.world.admin.do("moderate inspect", member=member))
    assert shown.ephemeral
    return text(shown)


async def test_a_script_is_shown_beside_the_norm_with_no_verdict(world, alice, bob, monkeypatch):
    monkeypatch.setattr(evidence, "SOLVER_SECONDS", 60)
    theirs, others = [], []
    while sum(theirs) < 2:
        theirs.append(await play(alice, best, 0))
    while not sum(others):
        others.append(await play(bob, halving, 8))
    before, said = world.dump(), await inspect(alice)
    assert re.search(r"\*\*alice:\*\* usually [01] s", said)
    assert re.search(r"\*\*Others here:\*\* usually [89] s .* · 0% in 1 s or less", said)
    games = sum(map(bool, theirs))
    assert f"**alice:** {sum(theirs)} of {sum(theirs)} guesses · 100% · from {games} game" in said
    assert f"**Others here:** 0 of {sum(others)} guess" in said
    assert "not a verdict" in said and "cannot be told from a strong player" in said
    assert world.dump()["score"] == before["score"]

    monkeypatch.setattr(evidence, "SOLVER_SECONDS", 0)
    assert "ran out of time" in await inspect(alice)


async def test_hinted_games_and_duels_still_open_are_left_out(world, alice, bob):
    await alice.do("play")
    await alice.miss()
    offer = await alice.do("hint")
    await press(alice, offer, "hint")
    await alice.hit()
    await begin(alice, bob)
    await alice.miss()
    await alice.hit()
    assert "no finished game" in await inspect(alice)
    await bob.hit()
    said = await inspect(alice)
    assert "from 1 game" in said and "games with twists" in said


async def test_the_games_that_are_read_are_limited(world, alice, bob, monkeypatch):
    monkeypatch.setattr(evidence, "MAX_GAMES", 2)
    monkeypatch.setattr(evidence, "MAX_OF_ONE_PLAYER", 1)
    for member in (alice, bob) * 3:
        await member.win(misses=1)
    assert re.findall(r"from (\d+) game", await inspect(alice)) == ["2", "1"]
