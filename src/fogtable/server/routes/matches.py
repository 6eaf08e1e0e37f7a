"""Creating, playing and reviewing matches."""

from functools import partial
from typing import Annotated

from fastapi import Query, Response

from fogtable.core.errors import OutOfTurn
from fogtable.server import admission, documents, files, hosting, jobs, playing, replays, starting
from fogtable.server.bodies import Claim, HostAction, Muted, NewLine, NewMatch, NewMove, NewNotes, WhichSeat
from fogtable.server.errors import NotFound, NotNow
from fogtable.server.members import absence
from fogtable.server.members.messages import Absentee
from fogtable.server.messages import (
    Accepted,
    Analysis,
    ClaimedSeat,
    CreatedMatch,
    Hint,
    Link,
    MatchDocument,
    Rematch,
    Review,
)
from fogtable.server.rates import TALK_A_SEAT
from fogtable.server.routes.callers import Address, Caller, Live, MayStart, SeatPass, TheClub, Visitor
from fogtable.server.routes.plumbing import Routes

routes = Routes()


@routes.post("/matches")
async def create_match(club: TheClub, creator: Visitor, address: Address, _: MayStart, body: NewMatch) -> CreatedMatch:
    """Begin a casual match at once. No account is needed."""
    return await starting.start_casual(club, body, creator, address)


@routes.post("/matches/{match_id}/claim")
async def claim_seat(live: Live, person: Visitor, body: Claim) -> ClaimedSeat:
    return await live.change(partial(admission.claim, live.id, body.invitation, person))


@routes.post("/matches/{match_id}/invitations")
async def invite_again(live: Live, person: Caller, address: Address, body: WhichSeat) -> Link:
    admission.check_host(live, person)
    invitation = await live.change(partial(admission.invite_again, body.seat))
    return Link(starting.join_link(address, live.id, invitation))


@routes.get("/matches/{match_id}")
async def get_match(
    live: Live, seat_pass: SeatPass, since: Annotated[int, Query(ge=-(2**31), le=2**31)] = 0
) -> MatchDocument:
    """The match as the caller's seat knows it, or as a spectator does."""
    return documents.document(live, seat_pass.seat, since)


@routes.post("/matches/{match_id}/moves")
async def play_move(live: Live, seat_pass: SeatPass, body: NewMove) -> Accepted:
    """Answers once the move is stored."""
    return await playing.play(live, seat_pass, body)


@routes.post("/matches/{match_id}/talk")
async def talk(club: TheClub, live: Live, seat_pass: SeatPass, body: NewLine) -> None:
    await club.rates.count(TALK_A_SEAT, live.id, str(admission.seated(seat_pass).seat))
    await playing.say(live, seat_pass, body)


@routes.put("/matches/{match_id}/muted")
async def mute(live: Live, seat_pass: SeatPass, body: Muted) -> None:
    await playing.mute(live, seat_pass, body.seats)


@routes.get("/matches/{match_id}/hint")
async def get_hint(club: TheClub, live: Live, seat_pass: SeatPass) -> Hint:
    seat, analyser = admission.seated(seat_pass).seat, live.match.game.analyser
    if analyser is None or not documents.offers_hints(live, seat):
        raise NotNow("Hints are offered only against the computer, in a game that has an analyser.")
    if seat not in live.status.to_act:
        raise OutOfTurn("There is a hint only when it is your turn.")
    return Hint(await club.workers.run_aside(jobs.hint, analyser, live.match.view(seat)))


@routes.get("/matches/{match_id}/absent")
async def get_absent(club: TheClub, live: Live, seat_pass: SeatPass) -> list[Absentee]:
    return await absence.absentees(club, live, admission.seated(seat_pass).seat)


@routes.post("/matches/{match_id}/absent")
async def claim_absent(club: TheClub, live: Live, seat_pass: SeatPass, body: WhichSeat) -> None:
    await absence.claim(club, live, admission.seated(seat_pass), body.seat)


@routes.put("/matches/{match_id}/notes")
async def keep_notes(live: Live, seat_pass: SeatPass, body: NewNotes) -> None:
    await playing.keep_notes(live, seat_pass, body.notes)


@routes.post("/matches/{match_id}/orders")
async def follow_orders(club: TheClub, live: Live, seat_pass: SeatPass) -> None:
    await club.computer.follow_orders(live, admission.seated(seat_pass))


@routes.post("/matches/{match_id}/rematch")
async def ask_rematch(club: TheClub, live: Live, seat_pass: SeatPass, _: MayStart) -> Rematch:
    return await starting.ask_rematch(club, live, admission.seated(seat_pass).seat)


@routes.post("/matches/{match_id}/host")
async def host_match(club: TheClub, live: Live, person: Caller, body: HostAction) -> None:
    await hosting.act(club, live, person, body)


@routes.get("/matches/{match_id}/record", answers="application/toml")
async def get_record(live: Live, seat_pass: SeatPass) -> Response:
    record = files.record_for(live, seat_pass.seat)
    # The registered name and the id are ours, so the header holds no user's text.
    download = {"content-disposition": f'attachment; filename="{record.game}-{live.id}.toml"'}
    return Response(record.text(), media_type="application/toml; charset=utf-8", headers=download)


@routes.get("/matches/{match_id}/review", answers=Review)
async def get_review(club: TheClub, live: Live, audience: Annotated[int | None, Query(ge=0)] = None) -> Response:
    review = await club.workers.run_aside(replays.review, files.finished_record(live), audience)
    return Response(review, media_type="application/json")


@routes.get("/matches/{match_id}/analysis", answers=Analysis)
async def get_analysis(club: TheClub, live: Live) -> Response:
    game = live.match.game
    if game.analyser is None:
        raise NotFound(f"{game.title} has no analysis.")
    analysis = await club.workers.run_aside(replays.analysis, files.finished_record(live), game.analyser)
    return Response(analysis, media_type="application/json")
