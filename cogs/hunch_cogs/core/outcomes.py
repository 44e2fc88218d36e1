"""How an interaction ended, and the card for one that failed."""

import logging
import secrets
from collections.abc import Sequence
from enum import StrEnum

from hunch.services.core.backend import (
    Busy,
    StorageUnavailable,
)
from hunch_cogs.ui.card import Card
from hunch_cogs.ui.refusals import Cause, bug_card, refusal_card

log = logging.getLogger(__name__)


class Outcome(StrEnum):
    ANSWERED = "answered"
    REFUSED = "refused"
    REPEATED = "repeated"
    EXPIRED = "expired"
    SHED = "shed"
    BUSY = "busy"
    UNAVAILABLE = "unavailable"
    BUG = "bug"


def explain(error: Exception, refusals: Sequence[Cause]) -> tuple[Outcome, Card]:
    """Return the outcome and card for an error. A bug gets a reference, logged beside its trace."""
    if refusal := refusal_card(error, refusals):
        if isinstance(error, StorageUnavailable):
            log.warning("The database is unavailable: %s", error)
            return Outcome.UNAVAILABLE, refusal
        return Outcome.BUSY if isinstance(error, Busy) else Outcome.REFUSED, refusal
    reference = secrets.token_hex(3)
    log.error("Unexpected error, reference %s", reference, exc_info=error)
    return Outcome.BUG, bug_card(reference)
