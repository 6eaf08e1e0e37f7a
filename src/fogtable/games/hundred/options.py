"""What can be chosen before a match."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Ending = Literal["auto", "last-one", "last-two", "first-out"]

# With 32 seats banking everything for 100 rounds the table holds under 2**44 points, which JavaScript counts exactly.
MOST_SEATS = 32
MOST_ROUNDS = 100


class Options(Struct, frozen=True):
    ending: Annotated[
        Ending,
        Meta(
            title="Ending",
            description='"last-one", "last-two" or "first-out". "auto" is last-one up to 5 seats, then last-two.',
        ),
    ] = "auto"
    round_limit: Annotated[
        int,
        Meta(ge=1, le=MOST_ROUNDS, title="Round limit", description="Points are counted after this round: 1 to 100."),
    ] = 20


def usual_ending(seats: int) -> Ending:
    return "last-one" if seats <= 5 else "last-two"
