"""Takes a line apart word by word, noting what could stand at each place."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, NoReturn

from tracker.language.scope import Scope
from tracker.rules.core import limits
from tracker.rules.core.notation import Amount, is_notation, read_amount
from tracker.rules.core.problems import Mistake, not_one_of, quoted, suggestion

QUOTED = r'"(?:[^"]|"")*+"'
_WORD = re.compile(rf'(?:{QUOTED}|[^\s"])++')
_QUOTED_PART = re.compile(QUOTED)
_SPACES = re.compile(r"\s*")
_WITH_ITS_NUMBER = re.compile(
    r"(dc|nat|bonus|lane|mod|recharge|uses)=?(?=[0-9+\u2212-])", re.IGNORECASE
)
_BEGINS_AS_A_FIGURE = re.compile(r"[-+(.]*(?:[0-9]|[dD][0-9]+[-+/])")
_GOES_ON = re.compile(r"[-+*/]\s*(?:[0-9(]|d[0-9%])|\)", re.IGNORECASE)

Options = Callable[[], Iterable[str]]


class Word(NamedTuple):
    raw: str
    end: int

    @property
    def text(self) -> str:
        return unquoted(self.raw)

    @property
    def keyword(self) -> str:
        """Empty for a quoted word, which is never a keyword, a number or a pattern."""
        return "" if '"' in self.raw else self.raw.lower()

    @property
    def is_number(self) -> bool:
        return bool(limits.WHOLE_NUMBER.fullmatch(limits.in_plain_signs(self.raw)))

    @property
    def is_amount(self) -> bool:
        return is_notation(limits.in_plain_signs(self.raw))


def is_figure(word: Word | None) -> bool:
    """An amount, or meant as one: that is better refused than taken for part of a name."""
    if word is None:
        return False
    return word.is_amount or bool(_BEGINS_AS_A_FIGURE.match(limits.in_plain_signs(word.raw)))


class Expectation(NamedTuple):
    position: int
    label: str
    options: Options
    names: bool  # Whether the options need quotes when they are not one plain word.


class Incomplete(Mistake):
    pass


def unquoted(raw: str) -> str:
    return _QUOTED_PART.sub(lambda part: part[0][1:-1].replace('""', '"'), raw)


def in_quotes(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


class Reader:
    def __init__(self, line: str, scope: Scope, *, loose_names: bool = False) -> None:
        self.line = line
        self.scope = scope
        self.loose_names = loose_names  # Whether a number may finish an unquoted name.
        self.position = 0
        self.picked = scope.picked.creatures
        self.usage = ""
        self.reading: list[str] = []
        self.expectations: list[Expectation] = []
        self.advice: dict[int, str] = {}  # For a word that is rejected at that position.
        self.read_a_group = False
        self.move_to(0)

    def move_to(self, position: int) -> None:
        spaces = _SPACES.match(self.line, position)
        self.position = spaces.end() if spaces else position

    def peek(self) -> Word | None:
        if self.position == len(self.line):
            return None
        word = _WORD.match(self.line, self.position)
        if word is None or self.line.startswith('"', word.end()):
            raise Mistake('A quote is left open: close it with ".')
        return Word(word[0], word.end())

    def peek_keyword(self) -> str:
        word = self.peek()
        return word.keyword if word else ""

    def peek_second(self) -> Word | None:
        start, first = self.position, self.peek()
        self.move_to(first.end if first else start)
        second, self.position = self.peek(), start
        return second

    def expect(self, label: str, options: Options = tuple, *, names: bool = False) -> None:
        self.expectations.append(Expectation(self.position, label, options, names))

    def take(self, label: str) -> Word:
        word = self.peek()
        if word is None:
            raise Incomplete(f"Missing {label}: {self.usage}")
        self.move_to(word.end)
        return word

    def note(self, reading: str) -> None:
        self.reading.append(reading)

    def keyword(self, *keywords: str) -> str | None:
        self.expect(", ".join(keywords), lambda: keywords)
        word = self.peek()
        if word and word.keyword in keywords:
            self.move_to(word.end)
            return word.keyword
        joined = _WITH_ITS_NUMBER.match(self.line, self.position)
        if joined and joined[1].lower() in keywords:
            self.move_to(joined.end())
            return joined[1].lower()
        return None

    def skip(self, *fillers: str) -> None:
        """Words that people add and that say nothing more."""
        if (word := self.peek()) and word.keyword in fillers:
            self.move_to(word.end)

    def flag(self, keyword: str) -> bool:
        found = self.keyword(keyword) is not None
        if found:
            self.note(keyword)
        return found

    def choice(self, what: str, choices: Iterable[str]) -> str:
        known = tuple(choices)
        self.expect(" | ".join(known), lambda: known)
        word = self.take(what)
        if word.keyword not in known:
            raise not_one_of(word.text, what, known)
        self.note(word.keyword)
        return word.keyword

    def number(self, what: str, low: int, high: int) -> int:
        self.expect(what)
        number = limits.checked_number(self.take(what).raw, _opening(what), low, high)
        self.note(f"{what.removeprefix('the ')} {number}")
        return number

    def optional_number(self, what: str, low: int, high: int) -> int | None:
        word = self.peek()
        if word is not None and word.is_number:
            return self.number(what, low, high)
        self.expect(what)
        return None

    def amount(self, what: str, low: int = 0, high: int = limits.AMOUNT) -> Amount:
        self.expect(f"{what}: a number, or dice such as {'d20+5' if low < 0 else '2d6+3'}")
        text = self.with_spaced_terms(self.take(what).raw)
        amount = read_amount(text, _opening(what), low, high)
        self.note(f"{what.removeprefix('the ')} {amount}")
        return amount

    def with_spaced_terms(self, text: str) -> str:
        """With the rest of `2d6 + 3`."""
        text, line = limits.in_plain_signs(text), limits.in_plain_signs(self.line)
        while len(text) <= limits.NOTATION_LENGTH and (word := self.peek()):
            if not (text.endswith(tuple("+-*/(")) or _GOES_ON.match(line, self.position)):
                break
            text += line[self.position : word.end]
            self.move_to(word.end)
        return text

    def expect_a_name(self, is_no_name: Callable[[Word], bool]) -> None:
        if (word := self.peek()) and is_no_name(word):
            raise Mistake(f"Give a name before {quoted(word.text)}, or quote it if it is one.")

    def name(self, what: str, stops: Callable[[Word], bool], then: Iterable[str] = ()) -> str:
        """A further word may be the start of one of `then`, rather than more of the name."""
        words = [self.take(what).text]
        while (word := self.peek()) and not stops(word):
            self.expect("", lambda: then)
            words.append(self.take(what).text)
        return limits.checked_name(" ".join(words))

    def text(self, what: str, options: Options = tuple) -> str:
        self.expect(what, options)
        rest = " ".join(self.line[self.position :].split())
        self.position = len(self.line)
        if rest:
            self.note(quoted(unquoted(rest)))
        return unquoted(rest) if _QUOTED_PART.fullmatch(rest) else rest

    def clauses(self, *keywords: str) -> Iterator[str]:
        """Keywords in any order, each at most once. The caller reads what follows each."""
        left = list(keywords)
        while left and (keyword := self.keyword(*left)):
            left.remove(keyword)
            yield keyword
            if keyword == "for":  # Its text took the rest of the line.
                return

    def finish(self) -> None:
        if word := self.peek():
            self.reject(word)

    def reject(self, word: Word) -> NoReturn:
        here = [expected for expected in self.expectations if expected.position == self.position]
        known = [option for expected in here if not expected.names for option in expected.options()]
        typed, equals, _ = word.text.partition("=")
        advice = suggestion(typed + equals, known)
        advice = advice or f"{self.advice.get(self.position, '')} Use: {self.usage}"
        raise Mistake(f"Did not expect {quoted(word.text)} here.{advice}")


def _opening(what: str) -> str:
    return what[0].upper() + what[1:]
