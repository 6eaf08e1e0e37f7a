"""What a seat does in a match: move, talk, and keep notes."""

from typing import Any

from fogtable.core.errors import IllegalMove, MalformedMove
from fogtable.core.referee import FORFEIT, RESIGN, tidy
from fogtable.server import limits
from fogtable.server.admission import check_pass, check_seat
from fogtable.server.bodies import NewLine, NewMove
from fogtable.server.draft import Draft
from fogtable.server.errors import Malformed, Stale, TooLate, TooMany
from fogtable.server.live import LiveMatch
from fogtable.server.messages import Accepted
from fogtable.server.seating import Pass
from fogtable.server.timekeeper import call_time, out_of_time
from fogtable.server.wording import read_talk


async def play(live: LiveMatch, seat_pass: Pass, sent: NewMove, lag: float = 0.0) -> Accepted:
    seat, move = seat_pass.seat, tidy(sent.move)
    if move == FORFEIT:
        raise MalformedMove("Only the referee records a forfeit. To give up, send resign.")

    def attempt(draft: Draft) -> bool:
        check_pass(draft, seat_pass)
        if live.has_key(seat, sent.key):
            return True
        # The move and the flag are settled under one lock, so exactly one of them counts.
        if seat in out_of_time(draft, lag):
            call_time(draft, lag)
            return False
        if move != RESIGN:
            draft.check_not_paused()
            if live.moves_by[seat] >= limits.MOVES_A_SEAT:
                raise TooMany(f"A seat can make at most {limits.MOVES_A_SEAT:,} moves in one match.")
            if sent.turn is not None and sent.turn != str(live.match.turn):
                raise Stale("That turn had closed before the move arrived.")
        if sent.update is not None and live.match.has_moved_since(seat, sent.update):
            raise Stale("This seat has moved since, on another device or by its deadline. Look again.")
        draft.play(seat, move, sent.key, lag)
        return True

    if not await live.change(attempt):
        raise TooLate("Your time ran out before the move arrived.")
    return Accepted(sent.key, live.match.update(seat))


async def say(live: LiveMatch, seat_pass: Pass, line: NewLine) -> None:
    text = read_talk(line.text)

    def attempt(draft: Draft) -> None:
        check_pass(draft, seat_pass)
        if not _may_talk(draft, seat_pass.seat):
            raise IllegalMove("You are out of the match, so you cannot talk until it ends.")
        if line.to == seat_pass.seat:
            raise Malformed("You cannot whisper to yourself.")
        if line.to is not None and not _may_talk(draft, check_seat(draft, line.to)):
            raise IllegalMove(f"{draft.seat(line.to).name} is out of the match, and hears no whispers.")
        # Counted for each seat: a limit on the whole match would betray others' whispers.
        if sum(said.seat == seat_pass.seat for said in live.talk) >= limits.TALK_LINES:
            raise TooMany(f"A seat can say at most {limits.TALK_LINES} things in one match.")
        draft.say(seat_pass.seat, text, line.to, line.tag)

    await live.change(attempt)


async def keep_notes(live: LiveMatch, seat_pass: Pass, notes: dict[str, Any]) -> None:
    def attempt(draft: Draft) -> None:
        check_pass(draft, seat_pass)
        draft.change_seat(seat_pass.seat, notes=notes)

    await live.change(attempt)


async def mute(live: LiveMatch, seat_pass: Pass, seats: list[int]) -> None:
    def attempt(draft: Draft) -> None:
        check_pass(draft, seat_pass)
        muted = {check_seat(draft, seat) for seat in seats} - {seat_pass.seat}
        draft.change_seat(seat_pass.seat, muted=tuple(sorted(muted)))

    await live.change(attempt)


def _may_talk(draft: Draft, seat: int) -> bool:
    return draft.status.over or draft.match.game.still_in(draft.match.view(seat))
