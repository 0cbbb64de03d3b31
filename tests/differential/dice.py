"""Seeded choices for the generators."""

import random
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


class Dice(random.Random):
    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def word(self, words: str) -> str:
        """One of the words, which are separated by spaces."""
        return self.choice(words.split())

    def one_of(self, *options: tuple[float, Callable[[], T]]) -> T:
        """Calls one of the functions. Each comes after its weight, which may be 0."""
        return self.choices(options, [weight for weight, _ in options])[0][1]()
