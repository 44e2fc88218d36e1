"""Each reader gets their own language, from the real catalogues."""

import asyncio

import pytest

from hunch_cogs.ui.languages import LANGUAGES
from hunch_cogs.ui.translation import _, speaking
from tests.support.world import buttons, text


@pytest.fixture
def pseudo_languages():
    pass


def said(code, message, **values):
    with speaking(LANGUAGES[code]):
        found = _(message, **values)
    assert code == "en-US" or found != _(message, **values)
    return found


@pytest.mark.usefixtures("full_results")
async def test_private_cards_follow_the_member_and_public_ones_the_channel(
    world, admin, alice, bob
):
    world.locales = {alice.id: "de", bob.id: "ja"}
    await admin.do("settings", language="fr")
    assert said("de", "Give up") in buttons(await alice.do("play"))
    assert "Give up" in buttons(await bob.do("play"))
    lost = {"message": "The number was **{secret}**.", "secret": alice.game.truth.secret}
    assert said("de", **lost) in await alice.says("giveup")
    assert said("fr", **lost) in text(world.posts()[-1])
    await admin.do("settings", boards="public")
    assert said("fr", "Give up") in buttons(await alice.do("play"))
    refusal = said(
        "de", "{guess} is outside {range}. That cost no attempt.", guess=500_000, range="1–100"
    )
    assert "500.000" in refusal and refusal in await alice.says("guess", number="500.000")


async def test_spanish_has_one_catalogue_and_each_locales_numbers(world, alice, bob):
    world.locales = {alice.id: "es-ES", bob.id: "es-419"}
    for member, code, top in ((alice, "es-ES", "1.000.000"), (bob, "es-419", "1,000,000")):
        board = await member.says("play", difficulty="expert")
        assert said(code, "Guess the number: {range}", range=f"1–{top}") in board


async def test_members_who_wait_for_the_worker_together_each_get_their_own(
    world, alice, bob, monkeypatch
):
    for member in (alice, bob):
        await member.win(misses=1)
    world.locales = {alice.id: "hi", bob.id: "pt-BR"}
    workers, both = world.backend.workers, asyncio.Barrier(2)
    run = workers.run

    async def together(*arguments, **named):
        await world.env.external_wait(both.wait(), reason="the other member's review")
        return await run(*arguments, **named)

    monkeypatch.setattr(workers, "run", together)
    reviews = [await member.do("review") for member in (alice, bob)]
    for code, review in zip(("hi", "pt-BR"), reviews, strict=True):
        assert said(code, "Verify") in buttons(review)


async def test_the_clock_redraws_a_private_board_in_its_players_language(world, admin, alice):
    world.locales = {alice.id: "de"}
    await admin.do("settings", language="fr")
    board = await alice.do("play", twist="timer")
    await world.wait(33)
    assert said("de", "Out of time: one attempt lost") in text(board)


async def test_a_message_that_a_catalogue_lacks_is_in_english(world, alice, monkeypatch):
    world.locales = {alice.id: "de"}
    monkeypatch.delitem(LANGUAGES["de"].messages._catalog, "Give up")
    assert {"Give up", said("de", "Rules")} <= set(buttons(await alice.do("play")))


async def test_commands_keep_their_names_and_are_described_in_every_language(world):
    world.options["force_sync"] = True
    await world.restart()
    *_, synced = (sent.json for sent in world.env.http_requests if sent.method == "PUT")
    (play,) = (command for command in synced if command["name"] == "play")
    twist = next(option for option in play["options"] if option["name"] == "twist")
    others = LANGUAGES.keys() - {"en-US"}
    assert others >= {"es-ES", "es-419", "pt-BR", "de", "fr", "hi"}
    assert play["description_localizations"].keys() == others
    assert twist["description_localizations"].keys() == others
    assert twist["choices"][0]["name_localizations"].keys() == others
    assert not play.get("name_localizations") and not twist.get("name_localizations")
