"""What can be chosen before a match."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

Steps: TypeAlias = Literal["forward", "diagonal"]

STANDARD_SIZE = 8


class Options(Struct, frozen=True):
    size: Annotated[int, Meta(ge=5, le=8, title="Board size", description="Squares along a side: 5 to 8.")] = (
        STANDARD_SIZE
    )
    ranks: Annotated[
        tuple[int, ...] | None,
        Meta(title="Starting ranks", description="The ranks that seat 1 fills, such as [1, 3]. Seat 2 mirrors them."),
    ] = None
    steps: Annotated[
        Steps, Meta(title="Steps", description='"forward" allows three steps, "diagonal" only the two slanting ones.')
    ] = "forward"

    @property
    def starting_ranks(self) -> tuple[int, ...]:
        if self.ranks is not None:
            return tuple(sorted(self.ranks))
        return (1, 3) if self.size == STANDARD_SIZE else (1,)
