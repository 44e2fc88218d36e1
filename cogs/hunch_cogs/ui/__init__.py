"""The parts that cards are made of. Nothing here talks to Discord or to the database."""
