"""Magnetic mirror descent: small steps towards the moves that did well, with a pull towards even play.

Plain self-play chases its own tail in a game with secrets. The pull makes it settle, and weakens as training goes on.
See arXiv 2206.05825 and 2511.07312. Here most of the pull is on the mean log of the odds, not on their entropy, whose
pull fades with a move's odds, and so lets a move that is needed later die out.
"""

import math
from typing import Any

import autograd.numpy as anp
import numpy as np
from autograd import grad
from autograd.tracer import getval

from fogtable.bots.trained.network import NO_MOVE, Network, Weights
from fogtable.lab.training.selfplay import Choices

STEPS_A_PASS = 8
FURTHEST = 0.2
"""How far one batch may change the odds of a move, as a share of them."""
VALUE_WEIGHT = 0.5
FIRST_PULL, LEAST_PULL = 0.1, 0.01
"""For a game of two choices a seat. In a longer one each choice matters less, and is pulled less."""
ENTROPY_WEIGHT = 0.3
FIRST_RATE, LEAST_RATE = 0.002, 0.00001
"""Late in a small game, longer steps swing the strategy so widely that the mean of its weights plays badly too."""
EARLY_ROUNDS = 60
"""After this many, the pull falls with the root of the rounds. The learning rate falls inversely with them, and later
in a longer game, which has more to learn before it settles."""
AVERAGED = 0.15
"""The strategy that is kept is the mean of about this last share of the rounds."""
SMOOTHING = 0.99


class Learner:
    def __init__(self, network: Network, weights: Weights, passes: int) -> None:
        self._network, self._passes = network, passes
        self.averaged = {name: array.copy() for name, array in weights.items()}
        self._parameters = {name: array.copy() for name, array in weights.items()}
        self._squares = {name: np.zeros_like(array) for name, array in self._parameters.items()}
        self._steps = 0
        self._generator = np.random.default_rng(0)
        self._gradient = grad(self._loss)

    def weights(self) -> Weights:
        return {name: array.copy() for name, array in self._parameters.items()}

    def learn(self, choices: Choices, rounds: int, choices_a_seat: float) -> None:
        """`rounds` counts the batches before this one."""
        count, length = len(choices.chosen), max(1, choices_a_seat / 2)
        if not count:
            return
        choices = choices._replace(advantages=choices.advantages / (choices.advantages.std() + 1e-3))
        pull = max(LEAST_PULL, FIRST_PULL / math.sqrt(1 + rounds / EARLY_ROUNDS)) / math.sqrt(length)
        rate = max(LEAST_RATE, FIRST_RATE / (1 + rounds / (EARLY_ROUNDS * length)))
        for _ in range(self._passes):
            for rows in np.array_split(self._generator.permutation(count), min(count, STEPS_A_PASS)):
                some = Choices(*(column[rows] for column in choices))
                self._descend(self._gradient(self._parameters, some, pull), rate)
        for name, array in self._parameters.items():
            self.averaged[name] += (array - self.averaged[name]) / (1 + AVERAGED * rounds)

    def _loss(self, parameters: Weights, choices: Choices, pull: float) -> Any:
        rows, is_legal = np.arange(len(choices.chosen)), choices.legal != NO_MOVE
        scores, values = self._network.forward(parameters, choices.tensors, choices.legal)
        scores = scores - np.float32(1e4) * ~is_legal
        scores = scores - getval(scores).max(axis=1, keepdims=True)
        logs = scores - anp.log(anp.sum(anp.exp(scores), axis=1, keepdims=True))
        change = anp.exp(logs[rows, choices.chosen]) / choices.odds
        is_free = np.sign(choices.advantages) * (getval(change) - 1) < FURTHEST
        gain = anp.sum(change * (choices.advantages * is_free))
        even = (is_legal / is_legal.sum(axis=1, keepdims=True)).astype(np.float32)
        evenness = anp.sum((even - np.float32(ENTROPY_WEIGHT) * anp.exp(logs)) * logs)
        error = anp.sum((values - choices.returns) ** 2)
        return (np.float32(VALUE_WEIGHT) * error - gain - np.float32(pull) * evenness) / np.float32(len(rows))

    def _descend(self, gradients: Weights, rate: float) -> None:
        """RMSProp, starting gently. Momentum would only swing self-play further past the point of balance."""
        self._steps += 1
        rate *= min(1, self._steps / 30) * math.sqrt(1 - SMOOTHING**self._steps)
        for name, gradient in gradients.items():
            square = self._squares[name]
            square += (1 - SMOOTHING) * (gradient * gradient + 1e-12 - square)
            self._parameters[name] -= rate * gradient / np.sqrt(square)
