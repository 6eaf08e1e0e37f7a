"""Chance: every draw is a keyed hash of a secret seed, a stream's name and that stream's own counter."""

import random
import secrets
from collections.abc import Iterable, Mapping, Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")


def new_seed() -> str:
    """128 secret bits."""
    return secrets.token_hex(16)


class Chance:
    """Named streams of draws: `chance("combat", seat).below(3)`.

    Streams are independent, so a hidden draw never shifts a visible one. Every draw goes through `draw`, which an
    adapter may override to enumerate the outcomes.
    """

    def __init__(self, seed: str | int, counters: Mapping[str, int] | None = None) -> None:
        self._seed = str(seed)
        self.counters = dict(counters or {})

    def __call__(self, *purpose: str | int) -> "Stream":
        return Stream(self, "/".join(map(str, purpose)))

    def draw(self, stream: str, outcomes: int) -> int:
        """The stream's next draw: one of `outcomes` equally likely numbers, from 0."""
        count = self.counters.get(stream, 0)
        self.counters[stream] = count + 1
        return int.from_bytes(self._hash(f"{stream}#{count}")) % outcomes

    def fork(self, *purpose: str | int) -> "Chance":
        """An unrelated Chance that this one's seed determines."""
        return Chance(self._hash("fork:" + "/".join(map(str, purpose))).hex())

    def _hash(self, text: str) -> bytes:
        key = blake2b(self._seed.encode(), digest_size=32).digest()
        return blake2b(text.encode(), key=key, digest_size=32).digest()


class QuickChance(Chance):
    """Several times faster, for a bot's imagined games. Its streams are not independent: no match may use it."""

    def __init__(self, generator: random.Random) -> None:
        super().__init__(generator.getrandbits(128))
        self._generator = generator

    def draw(self, stream: str, outcomes: int) -> int:
        return self._generator.randrange(outcomes)


class Stream:
    """The draws made for one purpose."""

    __slots__ = ("_chance", "_name")

    def __init__(self, chance: Chance, name: str) -> None:
        self._chance = chance
        self._name = name

    def below(self, outcomes: int) -> int:
        if outcomes < 1:
            raise ValueError(f"stream {self._name!r} was asked to draw from nothing")
        return self._chance.draw(self._name, outcomes)

    def between(self, lowest: int, highest: int) -> int:
        """Both ends included: a die is `between(1, 6)`."""
        return lowest + self.below(highest - lowest + 1)

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        deck = list(items)
        for top in range(len(deck) - 1, 0, -1):
            other = self.below(top + 1)
            deck[top], deck[other] = deck[other], deck[top]
        return deck

    def generator(self) -> random.Random:
        """A fast generator for bots and map makers. Rules must not use it: its draws may differ between Pythons."""
        return random.Random(self.below(2**128))
