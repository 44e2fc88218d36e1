"""A worker's chart is in the language of whoever will see it."""

from hunch.charts import profile
from hunch.cli.demo.simulator import clients_in


async def test_a_private_chart_follows_the_member_and_a_shared_one_the_server(alice, monkeypatch):
    thousands, form = [], profile.form

    def watched(accuracies, wins, labels):
        thousands.append(labels.figures.whole(1_000))
        return form(accuracies, wins, labels)

    await alice.win()
    monkeypatch.setattr(profile, "form", watched)
    with clients_in("de"):
        await alice.press(await alice.do("profile"), "Teilen")
    assert thousands == ["1.000", "1,000"]
