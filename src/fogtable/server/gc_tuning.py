"""When a serving process collects its garbage. Moves wait while it does."""

import gc
import sys
import time

BLOCKS_A_SECOND = 1_000
"""A full collection waits a second for so many blocks of memory, so that it takes about 1 part in 5,000 of the time."""
SHORTEST_WAIT, LONGEST_WAIT = 30, 3600
NEVER = 2**31 - 1


class Collector:
    """Keeps young collections to a few milliseconds, and makes full ones rarer the longer they would take."""

    def __init__(self) -> None:
        gc.freeze()
        self._frozen_blocks = sys.getallocatedblocks()
        self._collected_at = self._looked_at = time.monotonic()
        # With -1, each young collection takes both young generations, so a move's objects are walked only once.
        gc.set_threshold(500, -1, NEVER)
        # The moves that wait for one commit are enough to set off a collection, which finds nothing.
        gc.callbacks.append(lambda _phase, _details: gc.disable())

    def tick(self, now: float) -> None:
        """Allow one more young collection, and make a full one if it is due."""
        if now - self._looked_at >= SHORTEST_WAIT:
            self._looked_at = now
            wait = (sys.getallocatedblocks() - self._frozen_blocks) / BLOCKS_A_SECOND
            if now - self._collected_at >= min(wait, LONGEST_WAIT):
                self._collected_at = now
                gc.collect()
        gc.enable()
