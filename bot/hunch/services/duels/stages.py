"""The stages of a duel, and the table of transitions through which every change goes."""

from dataclasses import replace
from enum import Enum, auto

from hunch.services.duels.refusals import DuelClosed
from hunch.store.duels import Duel, Stage


class DuelEvent(Enum):
    ACCEPT = auto()
    DECLINE = auto()
    WITHDRAW = auto()
    LAPSE = auto()
    NEXT_ROUND = auto()
    DECIDE = auto()
    CALL_OFF = auto()


TRANSITIONS = {
    Stage.OFFERED: {
        DuelEvent.ACCEPT: Stage.PLAYING,
        DuelEvent.DECLINE: Stage.DECLINED,
        DuelEvent.WITHDRAW: Stage.WITHDRAWN,
        DuelEvent.LAPSE: Stage.LAPSED,
        DuelEvent.CALL_OFF: Stage.VOID,
    },
    Stage.PLAYING: {
        DuelEvent.NEXT_ROUND: Stage.PLAYING,
        DuelEvent.DECIDE: Stage.FINISHED,
        DuelEvent.CALL_OFF: Stage.VOID,
    },
}
"""A stage that is not listed is final."""


def require(duel: Duel, event: DuelEvent) -> None:
    if event not in TRANSITIONS.get(duel.stage, {}):
        raise DuelClosed


def after(duel: Duel, event: DuelEvent) -> Duel:
    require(duel, event)
    return replace(duel, stage=TRANSITIONS[duel.stage][event])
