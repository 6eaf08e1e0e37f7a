"""What can be chosen before a match."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Health = Annotated[int, Meta(ge=1, le=50)]


class Options(Struct, frozen=True):
    first: Annotated[
        Literal[1, 2, "random"], Meta(title="First seat", description='Who starts round 1: 1, 2 or "random".')
    ] = "random"
    health: Annotated[
        Health | tuple[Health, Health],
        Meta(title="Health", description="Starting health: 1 to 50, or a pair such as [10, 4] for a handicap."),
    ] = 10
    smokes: Annotated[int, Meta(ge=0, le=5, title="Smoke screens", description="Smoke screens a round: 0 to 5.")] = 2
    round_limit: Annotated[
        int, Meta(ge=1, le=200, title="Round limit", description="The last round, from 1 to 200.")
    ] = 30

    @property
    def starting_health(self) -> tuple[int, int]:
        return (self.health, self.health) if isinstance(self.health, int) else self.health
