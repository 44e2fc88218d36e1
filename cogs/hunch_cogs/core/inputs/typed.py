"""Numbers and lists as a member types them: in their own language, or as the channel's cards do."""

from hunch.services.core import languages
from hunch.services.core.parsing.guesses import TypedGuess, parse_guess
from hunch.services.core.parsing.splits import parse_split
from hunch.services.core.parsing.typed_text import plain, unpunctuated
from hunch.services.core.parsing.vocabulary import Vocabulary
from hunch.services.servers.channel_rules import twist_names
from hunch_cogs.core.request import Request
from hunch_cogs.ui.languages import language_of
from hunch_cogs.ui.vocabulary import vocabulary


async def vocabulary_of(request: Request) -> Vocabulary:
    public = language_of(await request.read(languages.here))
    return vocabulary(language_of(request.interaction.locale), public)


async def guess(request: Request, text: str) -> TypedGuess:
    if text.isdecimal():  # Nearly every guess is plain digits, which need no vocabulary.
        return TypedGuess.of(text)
    return TypedGuess.of(text, await vocabulary_of(request))


async def number(request: Request, text: str) -> int:
    return parse_guess(text, await vocabulary_of(request))


async def twists(request: Request, text: str) -> str:
    """Translate typed twists into the names that the services know."""
    return " ".join(twist_names(text, await vocabulary_of(request)))


async def split(request: Request, text: str) -> str:
    """Rewrite a typed prize split in digits alone."""
    return " ".join(map(str, parse_split(text, await vocabulary_of(request))))


async def is_no_limit(request: Request, text: str) -> bool:
    readings = (await vocabulary_of(request)).lists.readings(unpunctuated(plain(text)))
    return any(each in ("none", "off", "no limit") for each in readings)
