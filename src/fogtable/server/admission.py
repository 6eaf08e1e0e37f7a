"""Who may sit where: tokens, one-time links, and seats that belong to people."""

from functools import partial

from fogtable.core.errors import UnknownSeat
from fogtable.core.events import SPECTATOR
from fogtable.server.draft import Draft
from fogtable.server.errors import NotHost, NotNow, NotSignedIn, Unauthorised
from fogtable.server.keys import hashed, new_secret
from fogtable.server.live import LiveMatch
from fogtable.server.messages import ClaimedSeat
from fogtable.server.seating import Pass, Person
from fogtable.server.storage import blocks

WATCHING = Pass(SPECTATOR)


async def admit_token(live: LiveMatch, token: str) -> Pass:
    token_hash = hashed(token)
    seat = next((seat for seat in live.seats if seat.token_hash == token_hash), None)
    if seat is None:
        raise Unauthorised("This token opens no seat in this match. If the seat's link was claimed, it is void.")
    seat_pass = Pass(seat.number, token_hash=token_hash)
    if not seat.claimed:
        await live.change(partial(_void_link, seat_pass))
    return seat_pass


def admit_person(live: LiveMatch, person: Person | None, seat: int | None) -> Pass:
    """To the seat named, or else to the person's first."""
    if person is None:
        raise NotSignedIn("This browser holds no seat: it has no valid cookie.")
    seat = seat or next((own.number for own in live.seats if own.person_id == person.id), None)
    if seat is None:
        raise Unauthorised("This account has no seat in this match.")
    seat_pass = Pass(seat, person_id=person.id)
    if not (seat <= len(live.seats) and seat_pass.admits_to(live.seats[seat - 1])):
        raise Unauthorised(f"Seat {seat} is not yours.")
    return seat_pass


def seated(seat_pass: Pass) -> Pass:
    if seat_pass.seat == SPECTATOR:
        raise Unauthorised("Only a seat can do that, and this request has no token.")
    return seat_pass


def check_pass(draft: Draft, seat_pass: Pass) -> None:
    """Look again inside the change: the seat may have been handed over since the caller was admitted."""
    if not seated(seat_pass).admits_to(draft.seat(seat_pass.seat)):
        raise Unauthorised("This seat has been handed to someone else.")


def check_host(live: LiveMatch, person: Person) -> None:
    if live.terms.host_id != person.id:
        raise NotHost("Only the match's host can do that.")


def check_seat(draft: Draft, number: int | None) -> int:
    if number is None or number > len(draft.seats):
        raise UnknownSeat(f"Name one of the match's seats, 1 to {len(draft.seats)}.")
    return number


def claim(match_id: str, invitation: str, person: Person | None, draft: Draft) -> ClaimedSeat:
    seat = next((seat for seat in draft.seats if seat.invitation_hash == hashed(invitation)), None)
    if seat is None:
        raise Unauthorised("This link has already been used, or is not whole. Ask for a new one.")
    if person and any(other.person_id == person.id for other in draft.seats):
        raise NotNow("You already have a seat in this match. Send this link to your friend.")
    token = new_secret()
    draft.change_seat(seat.number, token_hash=hashed(token), invitation_hash=None, claimed=True)
    if person:
        draft.change_seat(seat.number, person_id=person.id, name=person.name, account=person.account)
        draft.also.append(partial(blocks.mute_blocked, match_id=match_id))
    draft.wind_clock()
    return ClaimedSeat(token, seat.number)


def invite_again(number: int, draft: Draft) -> str:
    if draft.seat(check_seat(draft, number)).claimed:
        raise NotNow(f"Seat {number} is already taken.")
    invitation = new_secret()
    draft.change_seat(number, invitation_hash=hashed(invitation))
    return invitation


def _void_link(seat_pass: Pass, draft: Draft) -> None:
    check_pass(draft, seat_pass)
    draft.change_seat(seat_pass.seat, invitation_hash=None, claimed=True)
    draft.wind_clock()
