"""FastAPI routes whose bodies and answers are msgspec Structs, like the rest of the project's data."""

import inspect
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any, TypeVar

import msgspec
from fastapi import APIRouter, Request, Response
from starlette.requests import ClientDisconnect

from fogtable.core.errors import FogtableError
from fogtable.server import limits
from fogtable.server.bodies import decode
from fogtable.server.errors import Malformed, TooLarge, status_of
from fogtable.server.messages import Done, Problem
from fogtable.server.reporting import REFUSALS
from fogtable.server.routes.openapi import operation

Endpoint = TypeVar("Endpoint", bound=Callable[..., Awaitable[Any]])


@dataclass
class _Method:
    router: APIRouter
    name: str

    def __call__(self, path: str, answers: Any = None) -> Callable[[Endpoint], Endpoint]:
        """`answers` describes an endpoint that builds its own Response: a type, or a media type."""

        def register(endpoint: Endpoint) -> Endpoint:
            signature = inspect.signature(endpoint)
            body = signature.parameters["body"].annotation if "body" in signature.parameters else None
            described = operation(body, answers or signature.return_annotation or Done)
            self.router.add_api_route(
                path, _adapt(endpoint, body), methods=[self.name], response_class=Response, openapi_extra=described
            )
            return endpoint

        return register


class Routes:
    """An endpoint's `body` parameter is decoded by its annotation, and what it returns is encoded as JSON."""

    def __init__(self) -> None:
        self.router = APIRouter()
        self.get, self.post, self.put, self.patch, self.delete = (
            _Method(self.router, name) for name in ("GET", "POST", "PUT", "PATCH", "DELETE")
        )


def answer(message: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(message), status, media_type="application/json")


def refusal(error: FogtableError) -> Response:
    REFUSALS.labels(error.code).inc()
    return answer(Problem(error.code, str(error)), status_of(error))


async def read_body(request: Request, most: int) -> bytes:
    """Stops reading at the limit, whatever length was declared."""
    too_large = TooLarge(f"This is too large: the limit is {most // 1024:,} kB.")
    if int(request.headers.get("content-length", 0)) > most:
        raise too_large
    data = bytearray()
    try:
        async for chunk in request.stream():
            data += chunk
            if len(data) > most:
                raise too_large
    except ClientDisconnect:
        raise Malformed("The request was cut short.") from None
    return bytes(data)


def _adapt(endpoint: Callable[..., Awaitable[Any]], body: Any) -> Callable[..., Awaitable[Response]]:
    parameters = inspect.signature(endpoint).parameters
    wants_request = "request" in parameters

    @wraps(endpoint)
    async def route(raw_request: Request, **arguments: Any) -> Response:
        if body is bytes:
            arguments["body"] = await read_body(raw_request, limits.RECORD_BYTES)
        elif body:
            arguments["body"] = decode(await read_body(raw_request, limits.BODY_BYTES), body)
        if wants_request:
            arguments["request"] = raw_request
        result = await endpoint(**arguments)
        return result if isinstance(result, Response) else answer(Done() if result is None else result)

    request = inspect.Parameter("raw_request", inspect.Parameter.POSITIONAL_OR_KEYWORD, annotation=Request)
    others = [parameter for name, parameter in parameters.items() if name not in ("body", "request")]
    route.__signature__ = inspect.Signature([request, *others])  # type: ignore[attr-defined]
    return route
