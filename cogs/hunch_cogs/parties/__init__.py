"""Parties: co-op, versus and the Mole."""
