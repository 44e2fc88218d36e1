"""Every kind of hint has all its parts. docs/architecture.md lists them."""

import json

import pytest
from click.testing import CliRunner

from hunch.cli.solver.solve import solve
from hunch.engine.kinds import KINDS
from hunch.engine.record import verify
from hunch.services.servers.presets import PRESETS
from hunch_cogs.ui import names
from tests.support.world import buttons, message_of


@pytest.mark.parametrize("kind", KINDS)
async def test_a_kind_is_played_hinted_reviewed_and_verified(alice, kind):
    preset = next(name for name, preset in PRESETS.items() if preset.kind == kind)
    assert names.difficulty(preset) != preset
    board = await alice.do("play", difficulty=preset)
    rules, secret = alice.game.rules, alice.game.truth.secret
    hint = await alice.press(await alice.press(board, "Hint"), "Show the hint")
    position = json.dumps({"rules": rules.to_json(), "history": []})
    advised = json.loads(CliRunner().invoke(solve, ["--json"], input=position).stdout)["guess"]
    assert buttons(hint)[0] == f"Guess {advised}"

    wrong = next(guess for guess in rules.secrets if guess != secret)
    for guess in (wrong, secret):
        await alice.do("guess", number=rules.kind.text(guess))
    assert "Accuracy" in await alice.says("review")
    proof = message_of(await alice.do("verify")).attachments[0]
    assert verify(json.loads(await proof.read())).board.won
