import pytest

from hunch.services.core.parsing.splits import MAX_PRIZES, BadSplit, parse_split

THREE = (
    "50 30 20|50/30/20|50,30,20|50:30:20|50; 30; 20|50%, 30%, 20%|50-30-20|50 - 30 - 20|50–30–20"
    "|50 % 30 % 20 %|50%-30%-20%|%50 %30 %20|50+30+20|50, 30 and 20|[50, 30, 20]|50 30 20.|٥٠ ٣٠ ٢٠"
    "|1st 50%, 2nd 30%, 3rd 20%|1st place: 50, 2nd place: 30, 3rd place: 20"
)
WRONG = "|50 30|20 30 50|100 0|-50 50|50.5 49.5|60 40 x|2nd 60 1st 40|1st 60 3rd 40|0.5 0.5"


@pytest.mark.parametrize("text", THREE.split("|"))
def test_shares_may_be_set_apart_in_any_ordinary_way(text):
    assert parse_split(text) == [50, 30, 20]


@pytest.mark.parametrize("text", ["100", "100 %", "100 percent", "Winner-takes-all"])
def test_the_winner_may_take_all(text):
    assert parse_split(text) == [100]


@pytest.mark.parametrize("text", WRONG.split("|"))
def test_shares_are_whole_and_fall_and_add_up(text):
    with pytest.raises(BadSplit):
        parse_split(text)


def test_there_is_a_limit_to_the_prizes():
    assert len(parse_split("10 " * 10)) == MAX_PRIZES
    with pytest.raises(BadSplit):
        parse_split("10 " * 9 + "5 5")
