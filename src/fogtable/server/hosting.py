"""What the host of a room can do to its match. Everyone is told of each."""

from collections.abc import Callable
from functools import partial

from fogtable.bots.roster import bot_path
from fogtable.core.errors import MatchOver
from fogtable.core.referee import RESIGN
from fogtable.server import clocks
from fogtable.server.admission import check_seat
from fogtable.server.bodies import HostAction
from fogtable.server.club import Club
from fogtable.server.computer import yet_to_stop
from fogtable.server.draft import Draft
from fogtable.server.errors import Malformed, NotFound, NotHost, NotNow
from fogtable.server.live import LiveMatch
from fogtable.server.seating import Person, deadline
from fogtable.server.storage import blocks, rooms
from fogtable.server.storage.rooms import Room


async def act(club: Club, live: LiveMatch, person: Person, asked: HostAction) -> None:
    if live.terms.room_id is None:
        raise NotHost("Only a match played in a room has a host's controls.")
    room = await club.database.read(rooms.read, live.terms.room_id)
    if room.host_id != person.id:
        raise NotHost("Only the room's host can do that.")
    actions: dict[str, Callable[[Draft], None]] = {
        "pause": _pause,
        "resume": resume,
        "deadline": partial(_set_deadline, room, asked.seconds),
        "hand-over": partial(_hand_over, live, room, asked),
        "resign": partial(_resign, asked.seat),
        "stop": partial(_stop, live),
    }

    def attempt(draft: Draft) -> None:
        if draft.status.over:
            raise MatchOver("The match is over.")
        actions[asked.action](draft)

    await live.change(attempt)
    club.signals.send(f"room:{room.id}")


def _pause(draft: Draft) -> None:
    if not draft.status.paused:
        draft.change_status(paused=True)
        draft.wind_clock()
        draft.announce("The host paused the match.")


def resume(draft: Draft) -> None:
    if draft.status.paused:
        draft.change_status(paused=False)
        draft.wind_clock()
        draft.announce("The host resumed the match.")


def _set_deadline(room: Room, seconds: int | None, draft: Draft) -> None:
    control = deadline(seconds)
    draft.change_status(clock=control and clocks.start(control, len(draft.seats), (), draft.now))
    draft.wind_clock()
    draft.also.append(partial(rooms.change_settings, room_id=room.id, deadline=seconds))
    draft.announce(f"The host set the deadline to {_span(seconds)}." if seconds else "The host removed the deadline.")


def _span(seconds: int) -> str:
    units = (("day", 86_400), ("hour", 3_600), ("minute", 60), ("second", 1))
    unit, count = next((unit, seconds // length) for unit, length in units if seconds % length == 0)
    return f"{count} {unit}{'' if count == 1 else 's'}"


def _hand_over(live: LiveMatch, room: Room, asked: HostAction, draft: Draft) -> None:
    seat = draft.seat(check_seat(draft, asked.seat))
    if (asked.bot is None) == (asked.member is None):
        raise Malformed("Hand the seat either to a bot or to a member.")
    if asked.bot:
        bot_path(draft.match.game, asked.bot)
        draft.change_seat(seat.number, bot=asked.bot, person_id=None)
        heir = "the computer"
    else:
        member = next((member for member in room.members if member.id == asked.member and member.person_id), None)
        if member is None:
            raise NotFound("That person is not in the room.")
        if any(other.person_id == member.person_id for other in draft.seats):
            raise NotNow(f"{member.name} already has a seat.")
        if member.person_id == room.host_id and member.name != seat.name:
            raise NotNow("The host cannot take another's seat, since that would show its secrets.")
        draft.change_seat(seat.number, bot=None, person_id=member.person_id, name=member.name)
        heir = member.name
    # The last holder's standing orders must not outlive them.
    draft.change_seat(seat.number, token_hash=None, notes={}, heard=len(live.talk), muted=())
    draft.also.append(partial(blocks.mute_blocked, match_id=live.id))
    draft.also.append(partial(rooms.reseat, room_id=room.id, seat=seat.number, member_id=asked.member))
    draft.announce(f"The host handed {seat.name}'s seat to {heir}.")


def _resign(number: int | None, draft: Draft) -> None:
    seat = draft.seat(check_seat(draft, number))
    draft.announce(f"The host resigned {seat.name}'s seat.")
    draft.play(seat.number, RESIGN)


def _stop(live: LiveMatch, draft: Draft) -> None:
    game = draft.match.game
    if game.stop_move is None:
        raise NotNow(f"{game.title} cannot be ended by a count.")
    draft.announce("The host ended the match by count.")
    for number in yet_to_stop(live):
        draft.play(number, game.stop_move)
