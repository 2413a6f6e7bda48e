"""`feederscan serve`."""

import os
import secrets
import shlex
import signal
import threading
from typing import Annotated

import typer


def serve(
    out: Annotated[str, typer.Argument(help="The folder or s3:// prefix that scans write to.")],
    port: Annotated[int, typer.Option(metavar="N", min=1, max=65535)] = 8000,
    host: Annotated[str, typer.Option(metavar="ADDRESS", help="Other machines need TLS in front.")] = "127.0.0.1",
    models: Annotated[
        str | None, typer.Option(metavar="DIR", help="A model folder, or `starter`. Default: follow OUT's.")
    ] = None,
    root: Annotated[
        list[str] | None, typer.Option(metavar="PATH", help="Scans may read here too, beside OUT's archive.")
    ] = None,
) -> None:
    """Serve the reports, the review page and the model chain over HTTP, until interrupted."""
    from feederscan.serving.server import serving
    from feederscan.serving.settings import APPLICATION, Settings
    from feederscan.serving.token import TOKEN_VARIABLE, Token
    from feederscan.state.manifest import Snapshot
    from feederscan.storage import open_store

    settings = Settings(out=out, models=models, roots=tuple(root or ()))
    given = Token.from_environment()
    made = "" if given.sha256 else secrets.token_urlsafe(24)
    if Snapshot(open_store(out)).manifest is None:
        typer.echo(f"Nothing has been scanned into {settings.out} yet.")
    typer.echo("Starting.")
    url = f"http://{f'[{host}]' if ':' in host else host}:{port}"
    with serving(settings, Token.of(made) if made else given, host, port) as join_file:
        stop = threading.Event()
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: stop.set())
        if made:
            typer.echo(f"No token was set, so this run has its own: {TOKEN_VARIABLE}={made}")
        join = f". {shlex.quote(os.fspath(join_file))}; " if join_file else ""
        scan = f"feederscan scan ARCHIVE --out {shlex.quote(settings.out)} --chain {APPLICATION}"
        typer.echo(f"To scan through the chain from another shell: ({join}{scan})")
        typer.echo(f"Review at {url}/{f'#token={made}' if made else ''} (the API is described at /openapi.json)")
        stop.wait()
        typer.echo("Stopping.")
