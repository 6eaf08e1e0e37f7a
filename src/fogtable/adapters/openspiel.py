"""A sequential game whose moves can be listed, as an OpenSpiel game with explicit chance nodes and a resampler."""

import random
from collections.abc import Callable, Mapping, Sequence
from itertools import count
from typing import Any, Self

import msgspec
import pyspiel
from msgspec import Struct
from msgspec.structs import replace

from fogtable.core.chance import Chance, QuickChance
from fogtable.core.errors import BadOption, IllegalMove
from fogtable.core.game import AnyGame, Game
from fogtable.core.match import Match
from fogtable.core.options import read_options

MOST_MOVES = 1024
MOST_OUTCOMES = 1024
LONGEST_GAME = 100_000
UNKNOWN_PAYOFF_RANGE = (-1e9, 1e9)


class _Setting(Struct, frozen=True):
    rules: AnyGame
    seats: int
    options: Struct
    most_moves: int


_settings: dict[str, _Setting] = {}
_numbers = count(1)


def openspiel_game(
    game: str | AnyGame,
    seats: int | None = None,
    *,
    options: Mapping[str, Any] | None = None,
    most_moves: int = MOST_MOVES,
    payoff_range: tuple[float, float] | None = None,
    payoff_sum: float | None = None,
) -> Any:
    """Register the game with OpenSpiel and load it. Player 0 is seat 1, and action `n` is the `n`th legal move.

    A game with its own `payoffs` should be given their range, and their sum if it is constant.
    """
    match = Match(game, seats, options=options, seed=0)
    rules = match.game
    if rules.simultaneous or not rules.lists_all_moves:
        cause = "its seats move at the same time" if rules.simultaneous else "its moves are too many to list"
        raise BadOption(f"{rules.title} cannot be an OpenSpiel game: {cause}. Use the PettingZoo adapter.")
    if type(rules).payoffs is Game.payoffs:
        payoff_range, payoff_sum = (0.0, 1.0), 1.0
    name = f"fogtable_{rules.name.replace('-', '_')}_{next(_numbers)}"
    _settings[name] = _Setting(rules, match.seats, read_options(rules, options or {}), most_moves)
    game_type = _game_type(name, rules, match.seats, payoff_sum)
    lowest, highest = payoff_range or UNKNOWN_PAYOFF_RANGE
    info = pyspiel.GameInfo(most_moves, MOST_OUTCOMES, match.seats, lowest, highest, payoff_sum, LONGEST_GAME)

    class Registered(SpielGame):
        def __init__(self, parameters: Mapping[str, Any] | None = None) -> None:
            super().__init__(game_type, info, parameters or {})

    pyspiel.register_game(game_type, Registered)
    return pyspiel.load_game(name)


def _game_type(name: str, rules: AnyGame, seats: int, payoff_sum: float | None) -> Any:
    kinds = pyspiel.GameType
    utilities = {None: kinds.Utility.GENERAL_SUM, 0.0: kinds.Utility.ZERO_SUM}
    information = kinds.Information
    return kinds(
        short_name=name,
        long_name=rules.title,
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=information.IMPERFECT_INFORMATION if rules.has_secrets else information.PERFECT_INFORMATION,
        utility=utilities.get(payoff_sum, kinds.Utility.CONSTANT_SUM),
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=seats,
        min_num_players=seats,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=False,
    )


class _DrawNeeded(Exception):
    def __init__(self, outcomes: int) -> None:
        self.outcomes = outcomes


class _ScriptedChance(Chance):
    """Gives the draws made so far, and then stops the rules to ask for the next."""

    def __init__(self, draws: Sequence[int]) -> None:
        super().__init__(0)
        self._draws = iter(draws)

    def draw(self, stream: str, outcomes: int) -> int:
        if outcomes > MOST_OUTCOMES:
            raise BadOption(f"The draw {stream!r} has more than the {MOST_OUTCOMES} outcomes that a chance node holds.")
        drawn = 0 if outcomes == 1 else next(self._draws, None)
        if drawn is None:
            raise _DrawNeeded(outcomes)
        return drawn

    def fork(self, *purpose: str | int) -> Chance:
        return self


class _Node(Struct, frozen=True):
    """A state; or a chance node, which is the set-up or a move stopped at a draw of `outcomes`."""

    state: Any = None
    move: Any = None
    draws: tuple[int, ...] = ()
    outcomes: int = 0

    def __deepcopy__(self, memo: object) -> Self:
        """OpenSpiel clones by deep copy, which an immutable state does not need."""
        return self


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    def new_initial_state(self) -> "SpielState":
        return SpielState(self)

    def make_py_observer(self, observation_type: object = None, parameters: object = None) -> "_Observer":
        return _Observer()


class _Observer:
    """A view is all that a seat knows, so it serves as both observation and information state."""

    def __init__(self) -> None:
        self.tensor = None
        self.dict: dict[str, Any] = {}

    def set_from(self, state: "SpielState", player: int) -> None:
        """There is no tensor to fill."""

    def string_from(self, state: "SpielState", player: int) -> str:
        return f"seat {player + 1}: {msgspec.json.encode(state.view(player)).decode()}"


class SpielState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: SpielGame) -> None:
        super().__init__(game)
        self._name: str = game.get_type().short_name
        self._node = self._run(_Node())

    @property
    def _rules(self) -> AnyGame:
        return _settings[self._name].rules

    def view(self, player: int) -> Any:
        """The player's Fogtable view, or None during the set-up."""
        return None if self._node.state is None else self._rules.view(self._node.state, player + 1)

    def current_player(self) -> int:
        if self._node.outcomes:
            return int(pyspiel.PlayerId.CHANCE)
        awaited = self._rules.to_act(self._node.state)
        return min(awaited) - 1 if awaited else int(pyspiel.PlayerId.TERMINAL)

    def is_terminal(self) -> bool:
        return not self._node.outcomes and not self._rules.to_act(self._node.state)

    def returns(self) -> list[float]:
        if not self.is_terminal():
            return [0.0] * _settings[self._name].seats
        return [float(payoff) for payoff in self._rules.payoffs(self._node.state)]

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [(outcome, 1 / self._node.outcomes) for outcome in range(self._node.outcomes)]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpielState":
        """A state that the player cannot tell from this one, guessed from its view alone. It has no history."""
        if self._node.outcomes:
            raise IllegalMove("A chance node cannot be resampled.")
        guess = SpielState(self.get_game())
        guess._node = _Node(self._rules.imagine(self.view(player), QuickChance(random.Random(sampler()))))
        return guess

    def _moves(self) -> Sequence[Any]:
        moves = self._rules.moves(self.view(self.current_player()))
        most = _settings[self._name].most_moves
        if len(moves) > most:
            raise BadOption(f"A seat has {len(moves)} legal moves. Raise most_moves from {most}.")
        return moves

    def _legal_actions(self, player: int) -> list[int]:
        return list(range(len(self._moves())))

    def _apply_action(self, action: int) -> None:
        node = self._node
        if not 0 <= action < (node.outcomes or len(self._moves())):
            raise IllegalMove(f"Action {action} is not legal here.")
        if node.outcomes:
            self._node = self._run(replace(node, draws=(*node.draws, action)))
        else:
            self._node = self._run(_Node(node.state, self._moves()[action]))

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return f"draw {action}"
        moves = self._moves() if player == self.current_player() else ()
        return self._rules.notate(moves[action]) if action < len(moves) else f"move {action}"

    def _run(self, node: _Node) -> _Node:
        """Run the set-up or the move from its start, as far as the draws so far take it."""
        setting, rules, chance = _settings[self._name], self._rules, _ScriptedChance(node.draws)
        try:
            if node.state is None:
                return _Node(rules.setup(rules.resolve(setting.options, setting.seats, chance), setting.seats, chance))
            return _Node(rules.play(node.state, min(rules.to_act(node.state)), node.move, chance)[0])
        except _DrawNeeded as needed:
            return replace(node, outcomes=needed.outcomes)

    def __str__(self) -> str:
        return repr(self._node if self._node.outcomes else self._node.state)
