"""The HTTP API. It is handed its models and its way to start scans, and needs no running Ray."""

from importlib.metadata import version
from typing import Any

from fastapi import APIRouter, Depends, FastAPI, HTTPException, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.security import HTTPBearer
from pydantic import BaseModel

from feederscan.errors import BadFileError, FeederscanError, MissingError, StorageError
from feederscan.jobs.chain import ChainError
from feederscan.serving.gate import RETRY, Gate
from feederscan.serving.inspect_api import Named, inspect_router
from feederscan.serving.live import Live
from feederscan.serving.reports_api import reports_router
from feederscan.serving.review_page import page_router
from feederscan.serving.scans_api import Runner, scans_router
from feederscan.serving.settings import Settings
from feederscan.serving.token import CHALLENGE, REFUSAL, Token
from feederscan.storage import open_store

# The first that fits. A bad file that gets this far is one of OUT's, and so no fault of the caller's.
_STATUS = ((MissingError, 404), (StorageError, 503), (ChainError, 503), (BadFileError, 500), (FeederscanError, 422))
_MEANINGS = {
    401: "The token is missing or wrong.",
    413: "The body is too large.",
    422: "The request cannot be used.",
    503: "The server is busy, or its storage did not answer. Try again.",
}


class Problem(BaseModel):
    detail: str


class Health(Named):
    status: str = "ok"


def build_api(settings: Settings, token: Token, live: Live, runner: Runner) -> FastAPI:
    # FastAPI's own documentation pages load their scripts from outside.
    api = FastAPI(title="feederscan", version=version("feederscan"), docs_url=None, redoc_url=None)
    api.add_middleware(Gate, token)
    for kind in (RequestValidationError, FeederscanError, Exception):
        api.add_exception_handler(kind, _problem)

    async def require_token(request: Request) -> None:
        if not token.accepts(request.headers.get("authorization", "")):
            raise HTTPException(401, REFUSAL, CHALLENGE)

    problems: dict[int | str, Any] = {code: {"model": Problem, "description": text} for code, text in _MEANINGS.items()}
    private = APIRouter(
        dependencies=[Depends(HTTPBearer(auto_error=False)), Depends(require_token)], responses=problems
    )
    private.include_router(inspect_router(live))
    private.include_router(scans_router(settings, live, runner))
    private.include_router(reports_router(open_store(settings.out)))
    api.include_router(private)

    @api.get("/healthz")
    async def health() -> Health:
        """Answers once the chain has loaded its models."""
        return Health(model_id=live.served.model_id)

    api.include_router(page_router())
    return api


async def _problem(request: Request, error: Exception) -> JSONResponse:
    if isinstance(error, RequestValidationError):
        faults = [f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors()[:5]]
        if faults[0].startswith("body") and "json" not in request.headers.get("content-type", ""):
            faults = ["Send the body as JSON, with `Content-Type: application/json`"]
        status, detail = 422, f"{'; '.join(faults)}."
    elif isinstance(error, FeederscanError):
        status, detail = next(status for kind, status in _STATUS if isinstance(error, kind)), str(error)
    else:
        status, detail = 500, f"The server failed with {type(error).__name__}; its log has the rest."
    printable = detail.encode(errors="replace").decode()  # JSON can bring half a surrogate pair
    return JSONResponse({"detail": printable}, status, RETRY if status == 503 else None)
