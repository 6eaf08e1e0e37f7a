"""The check must catch each kind of fault when it is planted in a sound game."""

import random
import re

import pytest
from msgspec import Struct
from msgspec.structs import replace

from examples.kuhn_poker import KuhnPoker, deal_around
from examples.liars_dice import LiarsDice
from fogtable import SPECTATOR, BadOption, Bot, Decision, Event, IllegalMove, Match, find_game, to, to_all
from fogtable.lab import check_game
from tests.toys.lowest_bid import Chose, LowestBid, View
from tests.toys.prospectors import Prospectors, TurnEnded


def fault_in(game, **settings):
    fault = check_game(game(), effort=0.05, **settings).fault
    assert fault is not None
    return fault


@pytest.mark.parametrize("game", [KuhnPoker, LiarsDice, LowestBid, Prospectors])
def test_sound_games_pass(game):
    report = check_game(game(), effort=0.05)
    assert report.fault is None
    assert report.positions >= 20


def test_32_simultaneous_seats_are_played_to_the_end():
    report = check_game(LowestBid(), seats=32, effort=0)
    assert (report.fault, report.moves) == (None, 3 * 32)


def test_a_long_game_is_sampled():
    report = check_game(Prospectors(), seats=2, options={"rounds": 400}, effort=0)
    assert report.fault is None
    assert report.moves > 3000 > 10 * report.positions


class TotalView(View, frozen=True):
    total: int = 0


class LeakyView(LowestBid):
    def view(self, state, seat):
        fair = super().view(state, seat)
        return TotalView(*(getattr(fair, name) for name in fair.__struct_fields__), sum(filter(None, state.bids)))


def test_a_leak_in_a_view_is_named_with_the_shortest_record():
    fault = fault_in(LeakyView)
    assert (fault.rule, fault.field) == ("view-leak", "view.total")
    assert len(fault.record.moves) == 1
    assert Match.replay(fault.record, LeakyView()).view().total == int(fault.record.moves[0].move)


class LeakyEvent(LowestBid):
    def play(self, state, seat, move, chance):
        state, notices = super().play(state, seat, move, chance)
        return state, [to_all(Chose(seat, move)), *notices[2:]]


def test_an_event_that_names_a_secret_move_is_caught():
    fault = fault_in(LeakyEvent)
    assert (fault.rule, fault.field) == ("event-leak", "events[0].bid")
    assert len(fault.record.moves) == 1


class Glimpse(Event, frozen=True):
    card: str


class LeaksToSpectators(KuhnPoker):
    def play(self, state, seat, move, chance):
        state, notices = super().play(state, seat, move, chance)
        return state, [*notices, to(SPECTATOR, Glimpse(state.cards[0]))]


def test_an_event_that_tells_only_spectators_a_secret_is_caught():
    fault = fault_in(LeaksToSpectators)
    assert (fault.rule, fault.field) == ("event-leak", "events[1].card")
    assert "a spectator" in str(fault)


class BetraysUnseenMoves(Prospectors):
    def play(self, state, seat, move, chance):
        state, notices = super().play(state, seat, move, chance)
        return state, [*notices, to_all(TurnEnded(0))] if move == "north" else notices


def test_an_event_that_betrays_only_that_something_happened_is_caught():
    assert fault_in(BetraysUnseenMoves).rule == "event-leak"


class CopiesTheLeak(KuhnPoker):
    """Its guess at the cards is the real deal, so an imagined state fits the leaky view perfectly."""

    def view(self, state, seat):
        return replace(super().view(state, seat), shown=state.cards)

    def imagine(self, view, chance):
        return replace(super().imagine(view, chance), cards=view.shown)


def test_a_leaked_field_that_imagine_copies_is_caught():
    fault = fault_in(CopiesTheLeak)
    assert fault.rule == "view-leak"
    assert fault.field.startswith("view.shown[")
    assert fault.record.moves == ()


class LateLeak(LowestBid):
    def view(self, state, seat):
        view = super().view(state, seat)
        return replace(view, bid=state.bids[0]) if state.rounds_left == 1 else view


def test_a_late_leak_keeps_just_the_moves_that_it_needs():
    assert len(fault_in(LateLeak).record.moves) == 5


class LeakAfterNines(LowestBid):
    def view(self, state, seat):
        view = super().view(state, seat)
        return replace(view, bid=state.bids[0]) if state.last and set(state.last.bids) == {9} else view


class BidsNine(Bot):
    def act(self, view, notes, chance, budget):
        return Decision([9])


def test_a_bot_leads_the_check_where_random_play_does_not_go():
    assert check_game(LeakAfterNines(), seats=8, effort=0.05).fault is None
    assert fault_in(LeakAfterNines, seats=8, bot=BidsNine(LeakAfterNines())).rule == "view-leak"


class DisguisesThroughView(CopiesTheLeak):
    def disguise(self, state, seat, chance):
        return self.imagine(self.view(state, seat), chance)


class SameDisguise(KuhnPoker):
    def disguise(self, state, seat, chance):
        return state


class SameGuess(KuhnPoker):
    def imagine(self, view, chance):
        return super().imagine(view, type(chance)(0))


class ForgetfulGuess(KuhnPoker):
    def imagine(self, view, chance):
        return replace(super().imagine(view, chance), cards=deal_around(SPECTATOR, None, chance))


class KingStarts(KuhnPoker):
    def to_act(self, state):
        return (2,) if state.cards[1] == "king" and not state.betting else super().to_act(state)


class Endless(LowestBid):
    def play(self, state, seat, move, chance):
        state, notices = super().play(state, seat, move, chance)
        return replace(state, rounds_left=3), notices


class Unranked(KuhnPoker):
    def ranks(self, state):
        return None


class GlobalDice(LiarsDice):
    def setup(self, options, seats, chance):
        return super().setup(options, seats, type(chance)(random.random()))


class RestlessOptions(LowestBid):
    def resolve(self, options, seats, chance):
        return replace(options, rounds=options.rounds + 1)


class BadNotation(LowestBid):
    def notate(self, move):
        return str(min(move, 8))


class RefusesItsOwnMove(KuhnPoker):
    def check(self, view, move):
        super().check(view, move)
        if move == "call":
            raise IllegalMove("No.")


class IllegalDefault(KuhnPoker):
    def default_move(self, view):
        return "check"


class AcceptsAnyBid(LowestBid):
    def check(self, view, move):
        pass


class Mutates(KuhnPoker):
    def setup(self, options, seats, chance):
        return replace(super().setup(options, seats, chance), betting=[])

    def play(self, state, seat, move, chance):
        step = super().play(state, seat, move, chance)
        if isinstance(state.betting, list):
            state.betting.append(move)
        return step


class CrashesOnNonsense(KuhnPoker):
    def parse(self, text):
        return re.fullmatch("check|bet|call|fold", text).group()


class CrashesOnResigning(KuhnPoker):
    def resign(self, state, seat, chance):
        return state.cards[seat + 1]


class Opaque(Struct, frozen=True):
    thing: object = range(3)


class Unsendable(KuhnPoker):
    def reveal(self, state):
        return Opaque()


class UndeclaredEvent(LowestBid):
    events = (Chose,)


class UndeclaredSimultaneous(LowestBid):
    simultaneous = False


@pytest.mark.parametrize(
    ("game", "rule", "words"),
    [
        (DisguisesThroughView, "disguise", "calls `view`"),
        (SameDisguise, "vary", "`disguise` gave the same state"),
        (SameGuess, "vary", "`imagine` gave the same state"),
        (ForgetfulGuess, "imagine", "view.your_card"),
        (KingStarts, "turn-leak", "to_act"),
        (Endless, "endless", "after 500 moves"),
        (Unranked, "ending", "`ranks` is still None"),
        (GlobalDice, "record", "Draw only from `chance`"),
        (RestlessOptions, "record", "`resolve` changes options"),
        (BadNotation, "notation", "writes 9 as '8'"),
        (RefusesItsOwnMove, "moves", "'call', and then refuses it"),
        (IllegalDefault, "moves", "'check', and then refuses it"),
        (AcceptsAnyBid, "moves", "which `moves` leaves out"),
        (Mutates, "mutation", "changed the old state"),
        (CrashesOnNonsense, "crash", "AttributeError"),
        (CrashesOnResigning, "crash", "test_check.py, line"),
        (Unsendable, "json", "cannot be sent as JSON"),
        (UndeclaredEvent, "events", "Opened is told"),
        (UndeclaredSimultaneous, "turns", "simultaneous = True"),
    ],
)
def test_planted_faults_are_caught(game, rule, words):
    fault = fault_in(game, longest=500)
    assert fault.rule == rule
    assert words in str(fault)


def test_options_that_switch_the_secrets_off_are_no_fault():
    assert check_game(find_game("smoke-screen"), options={"smokes": 0}, effort=0.02).fault is None


def test_a_wrong_option_is_refused_and_not_blamed_on_the_game():
    with pytest.raises(BadOption, match="no option 'colour'"):
        check_game(KuhnPoker(), options={"colour": 1})
