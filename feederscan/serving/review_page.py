"""The review page: a few static files that hold no data, and so need no token."""

from collections.abc import Callable
from pathlib import Path

from fastapi import APIRouter, Response

PAGE = Path(__file__).with_name("page")
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}


def page_router() -> APIRouter:
    router = APIRouter(include_in_schema=False)
    for path in sorted(PAGE.iterdir()):
        if path.suffix in _TYPES:
            route = "/" if path.name == "index.html" else f"/page/{path.name}"
            router.add_api_route(route, _serving(path.read_bytes(), _TYPES[path.suffix]))
    return router


def _serving(content: bytes, media_type: str) -> Callable[[], object]:
    async def file() -> Response:
        return Response(content, media_type=media_type, headers=_HEADERS)

    return file
