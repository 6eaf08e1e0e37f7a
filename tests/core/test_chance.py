from collections import Counter
from hashlib import blake2b
from itertools import permutations

from fogtable import Chance


def rolls(stream, count=8):
    return [stream.between(1, 6) for _ in range(count)]


def test_draws_are_pinned_since_every_record_depends_on_them():
    assert rolls(Chance("7")("combat", 1)) == [6, 1, 2, 4, 2, 5, 3, 5]
    assert Chance("0")("first").below(2**64) == 10637863689680574881
    assert Chance("0").fork("options")("deck").shuffled("abcde") == ["d", "c", "a", "b", "e"]


def test_a_draw_is_the_documented_keyed_hash():
    key = blake2b(b"seed", digest_size=32).digest()
    digest = blake2b(b"combat/2#1", key=key, digest_size=32).digest()
    assert Chance("seed", {"combat/2": 1})("combat", 2).below(1000) == int.from_bytes(digest) % 1000


def test_a_whole_number_is_the_same_seed_as_its_text():
    assert rolls(Chance(7)("a")) == rolls(Chance("7")("a")) != rolls(Chance(8)("a"))


def test_a_hidden_draw_never_shifts_a_visible_one():
    busy = Chance(1)
    rolls(busy("combat", 2))
    assert rolls(busy("combat", 1)) == rolls(Chance(1)("combat", 1))


def test_counters_carry_on_where_they_stopped():
    first = Chance(1)
    assert rolls(first("a"), 3) + rolls(Chance(1, first.counters)("a"), 5) == rolls(Chance(1)("a"))


def test_every_order_of_a_shuffle_is_equally_likely():
    stream = Chance(1)("deck")
    counts = Counter(tuple(stream.shuffled("abc")) for _ in range(6000))
    assert all(900 < counts[order] < 1100 for order in permutations("abc"))
