"""Finding a game: the lobby, challenges, quick pairing, and each person's inbox."""

from sqlalchemy import Connection
from starlette.websockets import WebSocket

from fogtable.server.errors import NotSignedIn
from fogtable.server.members import challenges, pairing
from fogtable.server.members.messages import Challenge, Inbox, LobbyDocument, NewChallenge, NewPairing, Seeking
from fogtable.server.messages import MatchId
from fogtable.server.presence import on_site
from fogtable.server.routes.callers import Caller, MayStart, TheClub, Visitor, club_of, visitor
from fogtable.server.routes.plumbing import Routes
from fogtable.server.routes.socketry import conversation, show_while_open
from fogtable.server.seating import Person
from fogtable.server.storage import listings, lobby

routes = Routes()


@routes.get("/lobby")
async def get_lobby(club: TheClub, person: Visitor) -> LobbyDocument:
    return await club.database.read(_lobby, person)


@routes.router.websocket("/lobby/socket")
async def lobby_socket(socket: WebSocket) -> None:
    club = club_of(socket)
    async with conversation(socket) as outbox:
        person = await visitor(socket)
        await show_while_open(socket, outbox, "lobby", lambda: club.database.read(_lobby, person))


@routes.get("/me/inbox")
async def get_inbox(club: TheClub, person: Caller) -> Inbox:
    club.presence.touch(on_site(person.id))
    return await club.database.read(_inbox, person, club.time.now())


@routes.router.websocket("/me/socket")
async def inbox_socket(socket: WebSocket) -> None:
    club = club_of(socket)

    async def signed_in() -> Person:
        if person := await visitor(socket):
            return person
        raise NotSignedIn("This needs the cookie from POST /me, or an account's token.")

    async def look() -> Inbox:
        return await club.database.read(_inbox, await signed_in(), club.time.now())

    async with conversation(socket) as outbox:
        person = await signed_in()
        with club.presence.here(on_site(person.id)):
            await show_while_open(socket, outbox, f"person:{person.id}", look)


@routes.post("/challenges")
async def send_challenge(club: TheClub, person: Caller, _: MayStart, body: NewChallenge) -> Challenge:
    return await challenges.send(club, person, body)


@routes.post("/challenges/{challenge_id}/accept")
async def accept_challenge(club: TheClub, person: Caller, _: MayStart, challenge_id: str) -> MatchId:
    return MatchId(await challenges.accept(club, person, challenge_id))


@routes.delete("/challenges/{challenge_id}")
async def drop_challenge(club: TheClub, person: Caller, challenge_id: str) -> None:
    await challenges.drop(club, person, challenge_id)


@routes.put("/me/pairing")
async def seek(club: TheClub, person: Caller, _: MayStart, body: NewPairing) -> None:
    """Wait for opponents. The match appears in the inbox."""
    await pairing.join(club, person, body)


@routes.delete("/me/pairing")
async def stop_seeking(club: TheClub, person: Caller) -> None:
    await club.database.write(lobby.leave_queue, person.id)
    club.signals.send(f"person:{person.id}")


def _lobby(connection: Connection, reader: Person | None) -> LobbyDocument:
    standing = lobby.open_challenges(connection, reader.id if reader else None)
    return LobbyDocument([challenges.shown(each, reader) for each in standing], listings.to_watch(connection))


def _inbox(connection: Connection, person: Person, now: float) -> Inbox:
    seeking = None
    for entry in lobby.waiting(connection, person_id=person.id):
        tired = now - entry.joined_at >= pairing.OFFER_COMPUTER_SECONDS
        seeking = Seeking(entry.terms.game, entry.terms.control, entry.terms.rated, entry.seats, offer_computer=tired)
    own = [challenges.shown(each, person) for each in lobby.challenges_of(connection, person.id)]
    return Inbox(listings.unfinished_of(connection, person.id), own, seeking)
