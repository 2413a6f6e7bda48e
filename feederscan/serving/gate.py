"""Admits requests: the token, the size of the body, and the length of the queue of photos.

Serve's proxy reads any body into memory before a replica has seen the request, so the gate stands in the proxy too.
"""

import asyncio
from contextlib import suppress

from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from feederscan.serving.token import CHALLENGE, REFUSAL, Token

MAX_PHOTO_BYTES = 64 * 2**20
MAX_OTHER_BYTES = 2**20
MAX_PHOTOS = 20  # being uploaded, waiting or being inspected
MAX_HELD_BYTES = 256 * 2**20  # of those photos together
UPLOAD_S = 60.0
DRAIN_S = 5.0
RETRY = {"Retry-After": "1"}


def proxy_middleware() -> list[Middleware]:
    """Serve's proxy calls this when RAY_SERVE_HTTP_PROXY_CALLBACK_IMPORT_PATH names it."""
    return [Middleware(_ProxyFaults), Middleware(Gate, Token.from_environment())]


class Gate:
    def __init__(self, app: ASGIApp, token: Token) -> None:
        self._app, self._token = app, token
        self._held: list[int] = []  # the bytes set aside for each photo

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        request = Request(scope, receive)
        is_photo = scope["path"].endswith("/v1/inspect")
        limit = MAX_PHOTO_BYTES if is_photo else MAX_OTHER_BYTES
        size = int(request.headers.get("content-length", limit))
        if refusal := self._refusal(request, is_photo, size, limit):
            if "expect" not in request.headers:
                await _drain(request)
            return await _refuse(refusal, request, send)
        if is_photo:
            self._held.append(size)
        try:
            await self._app(scope, _replaying(await _read(request, limit), receive), send)
        except HTTPException as late:
            await _refuse(late, request, send)
        except ClientDisconnect:
            pass
        finally:
            if is_photo:
                self._held.remove(size)

    def _refusal(self, request: Request, is_photo: bool, size: int, limit: int) -> HTTPException | None:
        if "/v1/" in request.scope["path"] and not self._token.accepts(request.headers.get("authorization", "")):
            return HTTPException(401, REFUSAL, CHALLENGE)
        if size > limit:
            return _too_large(limit)
        if is_photo and (len(self._held) >= MAX_PHOTOS or sum(self._held) + size > MAX_HELD_BYTES):
            return HTTPException(503, "The queue of photos is full; try again shortly.", RETRY)
        return None


def _too_large(limit: int) -> HTTPException:
    return HTTPException(413, f"The body is over the limit of {limit >> 20} MiB.")


async def _read(request: Request, limit: int) -> bytes:
    """A chunked body does not state its size, so it is counted."""
    parts, size = [], 0
    try:
        async with asyncio.timeout(UPLOAD_S):
            async for part in request.stream():
                parts.append(part)
                if (size := size + len(part)) > limit:
                    break
            else:
                return b"".join(parts)
    except TimeoutError:
        raise HTTPException(503, f"The body did not arrive within {UPLOAD_S:.0f} s.") from None
    parts.clear()
    await _drain(request)
    raise _too_large(limit)


async def _drain(request: Request) -> None:
    """Most clients listen only once they have sent everything, and would see a broken connection for an answer."""
    with suppress(TimeoutError, ClientDisconnect, RuntimeError):  # RuntimeError: it has all been read
        async with asyncio.timeout(DRAIN_S):
            async for _ in request.stream():
                pass


async def _refuse(refusal: HTTPException, request: Request, send: Send) -> None:
    reply = JSONResponse({"detail": refusal.detail}, refusal.status_code, refusal.headers)
    await reply(request.scope, request.receive, send)


def _replaying(body: bytes, receive: Receive) -> Receive:
    unread: list[Message] = [{"type": "http.request", "body": body, "more_body": False}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay


class _ProxyFaults:
    """The proxy answers in plain text when a request takes too long, and not at all when its replica dies."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        answered = False

        async def tidy(message: Message) -> None:
            nonlocal answered
            if "status" in message:
                answered = message["status"] not in (408, 500, 503) or b"json" in _content_type(message)
            if answered:
                await send(message)

        await self._app(scope, receive, tidy)
        if not answered:
            refusal = HTTPException(503, "The server is busy or restarting; try again shortly.", RETRY)
            await _refuse(refusal, Request(scope, receive), send)


def _content_type(start: Message) -> bytes:
    return dict(start["headers"]).get(b"content-type", b"")
