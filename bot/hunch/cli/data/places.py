"""Names and counts servers and chats in what the data commands print."""

from collections.abc import Collection

from hunch.services.core.types import Place


def name_of(key: int) -> str:
    """Name a server by its id, and a chat by its channel's."""
    return f"{'Chat' if Place(key).is_chat else 'Server'} {abs(key)}"


def checked(keys: Collection[int]) -> str:
    """Say how many servers were checked, and how many chats if there were any."""
    chats = sum(Place(key).is_chat for key in keys)
    said = f"Servers checked: {len(keys) - chats:,}."
    return f"{said} Chats checked: {chats:,}." if chats else said
