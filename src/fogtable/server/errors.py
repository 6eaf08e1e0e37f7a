"""The server's own refusals, and the HTTP status of every refusal."""

from fogtable.core.errors import FogtableError, IllegalMove


class Malformed(FogtableError):
    code = "malformed"


class Unauthorised(FogtableError):
    code = "bad-token"


class NotSignedIn(Unauthorised):
    code = "not-signed-in"


class NotHost(Unauthorised):
    code = "not-host"


class WrongPassword(Unauthorised):
    code = "wrong-password"


class NeedsAccount(Unauthorised):
    code = "needs-account"


class ForeignOrigin(Unauthorised):
    code = "foreign-origin"


class NotFound(FogtableError):
    code = "not-found"


class NotNow(FogtableError):
    code = "not-now"


class Stale(NotNow):
    code = "stale"


class TooEarly(NotNow):
    code = "too-early"


class TooLate(NotNow):
    code = "too-late"


class Paused(NotNow):
    code = "paused"


class Halted(NotNow):
    code = "halted"


class SlotTaken(NotNow):
    code = "slot-taken"


class NameTaken(NotNow):
    code = "name-taken"


class TooLarge(FogtableError):
    code = "too-large"


class TooMany(FogtableError):
    code = "too-many"


class StorageFailed(FogtableError):
    code = "storage"


class WorkerFailed(FogtableError):
    code = "worker"


class CannotServe(FogtableError):
    """The server cannot start."""


_STATUSES: dict[type[FogtableError], int] = {
    Unauthorised: 401,
    NotFound: 404,
    NotNow: 409,
    IllegalMove: 409,
    TooLarge: 413,
    TooMany: 429,
    StorageFailed: 503,
    WorkerFailed: 503,
}


def status_of(error: FogtableError) -> int:
    return next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), 400)
