from hunch.store.economy import ledger
from hunch.store.economy.ledger import Reason


def move(key, source, target, amount):
    return lambda tx: ledger.transfer(tx, key, source, target, amount, Reason.PRIZE, 7)
