"""Everything that stops a command. None of it changes the game."""

from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tracker.rules.core.state import Creature


class Problem(Exception):
    """With `who`, the reason is the rest of a sentence that begins with that creature's name.

    The name is kept apart so that the audience can withhold it. A `private` reason tells of the
    creature's numbers, and is withheld along with them: the table gets `vague` in its place.
    """

    def __init__(
        self,
        reason: str,
        who: "Creature | None" = None,
        *,
        private: bool = False,
        brief: str = "",
        vague: str = "cannot do that now.",
    ) -> None:
        super().__init__(reason)
        self.reason = reason
        self.who = who
        self.private = private
        self.brief = brief
        self.vague = vague


class Mistake(Problem):
    """Input that was not understood, and can be mended."""


class Refusal(Problem):
    """A move that the game does not allow."""


class Limit(Refusal):
    """A refusal that the GM may overrule."""


class Missing(Refusal):
    """A number that a roll needs. The app asks for it, and runs `learn WHO FIELD=` with it."""

    def __init__(self, who: "Creature", what: str, field: str, example: str = "N") -> None:
        """`field` is as far as the answer, such as `ac=` or `saves=dex`."""
        super().__init__(f"has no {what} yet. Give it with: learn WHO {field}{example}", who)
        self.creature = who
        self.what = what
        self.example = example
        self.field = field


def quoted(text: str) -> str:
    """Echo input in a message, short enough to leave room for the cause."""
    return f'"{text[:30]}..."' if len(text) > 33 else f'"{text}"'


def suggestion(word: str, known: Iterable[str]) -> str:
    from difflib import get_close_matches  # Only mistakes pay for this import.

    by_key = {name.casefold(): name for name in known}
    nearest = get_close_matches(word.casefold(), by_key, n=1)
    return f" Did you mean {by_key[nearest[0]]}?" if nearest else ""


def not_one_of(word: str, what: str, known: Collection[str]) -> Mistake:
    advice = suggestion(word, known) or f" Choose from: {', '.join(dict.fromkeys(known))}."
    return Mistake(f"{quoted(word)} is not {what}.{advice}")
