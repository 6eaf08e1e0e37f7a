"""The conformance and leak check: random games, with the promises of `Game` tested along the way."""

from fogtable.lab.check.faults import Fault
from fogtable.lab.check.run import Report, check_game

__all__ = ["Fault", "Report", "check_game"]
