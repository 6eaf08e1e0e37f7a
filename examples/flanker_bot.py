"""A Smoke Screen bot that goes where the enemy is thinnest, and hides its hard hitters.

fogtable connect http://127.0.0.1:8000 --token TOKEN --bot examples/flanker_bot.py
fogtable arena smoke-screen --bots examples/flanker_bot.py,random --games 100
"""

from fogtable import Bot, Decision

HARD_HITTERS = ("knight", "pikeman")


class Flanker(Bot):
    games = ("smoke-screen",)

    def act(self, view, notes, chance, budget):
        def appeal(move):
            enemies = sum(placed.lane == move.lane and placed.seat != view.seat for placed in view.placed)
            hits_hard = move.unit in HARD_HITTERS
            # The hard hitters go last, when most is known, and under smoke.
            return (not hits_hard, move.smoke == hits_hard, -enemies)

        moves = chance("ties").shuffled(self.game.moves(view))
        return Decision([max(moves, key=appeal)])
