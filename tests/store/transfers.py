from hunch.store import ledger
from hunch.store.ledger import Reason


def move(key, source, target, amount):
    return lambda tx: ledger.transfer(tx, key, source, target, amount, Reason.PRIZE, 7)
