import pytest

from hunch.competition.rating import Skill, after_duel


@pytest.mark.parametrize("winner", [0, 1])
def test_from_a_thousand_the_winner_rises_and_the_loser_falls(winner):
    after = after_duel((Skill(), Skill()), winner)
    assert after[winner].rating > Skill().rating == 1_000 > after[1 - winner].rating


def test_a_draw_between_equals_moves_neither_estimate():
    assert [skill.mu for skill in after_duel((Skill(), Skill()), None)] == pytest.approx([25, 25])


def test_beating_a_stronger_player_is_worth_more():
    gains = [after_duel((Skill(), Skill(mu)), 0)[0].rating for mu in (15, 25, 35)]
    assert gains == sorted(set(gains))
