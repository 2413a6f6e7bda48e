"""Switches the models that OUT remembers, which the next scan and a running server follow."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

from pydantic import BaseModel

from feederscan.errors import FeederscanError
from feederscan.jobs.contest import Share, contest, objections
from feederscan.jobs.model_folder import held_out
from feederscan.jobs.scan import STARTER
from feederscan.models.folder import Models, load_models, save_model
from feederscan.state.lease import Lease
from feederscan.state.manifest import Manifest, Snapshot
from feederscan.storage import Store, open_store
from feederscan.yamlfile import read_yaml, validated

COPIES = "_state/models"
RECORDS = "_state/promotions"

Say = Callable[[str], None]


class Promotion(BaseModel):
    """`before` and `after` are as OUT remembers models: a folder, or None for the starter models."""

    at: datetime
    source: str
    before: str | None
    after: str
    data: list[str]
    shares: list[Share]
    overruled: list[str]  # the objections that --force set aside
    undone_at: datetime | None = None

    def save(self, out: Store) -> None:
        out.write(f"{RECORDS}/{self.at:%Y%m%dT%H%M%S%fZ}.json", self.model_dump_json(indent=1).encode())


def promote(folder: str, location: str, data: list[str], force: bool, say: Say) -> None:
    out = open_store(location)
    live_folder = _manifest(Snapshot(out)).choices.models
    source = None if folder == STARTER else open_store(folder)
    new = load_models(source.uri if source else None)
    if live_folder == _copy_of(new, out).uri:
        _keep(new, out)
        say(f"The models {new.id} are already live in {out.uri}.")
        return
    data = [open_store(path).uri for path in data] or _last_data(out) or (held_out(source) if source else [])
    live, shares = None, []
    try:
        live = load_models(live_folder)
        shares = contest(live, new, data, say) if live.id != new.id else []
        against = objections(live, new, shares)
    except FeederscanError as error:
        against = [f"they cannot be compared with the live ones ({str(error).rstrip('.')})"]
    if against and not force:
        raise FeederscanError(f"{folder} is not promoted: {'; '.join(against)}. --force would switch all the same.")
    with _switching(out, live_folder, say) as switch:
        # Copies, since a folder of the user's may change or go.
        before, after = _keep(live, out) if live and live_folder else live_folder, _keep(new, out)
        origin, now = source.uri if source else STARTER, datetime.now(UTC)
        record = Promotion(
            at=now, source=origin, before=before, after=after, data=data, shares=shares, overruled=against
        )
        record.save(out)
        switch(after)
    for objection in against:
        say(f"Forced, although {objection}.")
    say(f"The models {new.id} are live in {out.uri}, for new footage. To undo: feederscan promote previous OUT")


def roll_back(location: str, say: Say) -> None:
    """Undo the promotion that made the live models live. Each call goes one further back."""
    out = open_store(location)
    live_folder = _manifest(Snapshot(out)).choices.models
    record = next((one for one in _records(out) if one.after == live_folder and not one.undone_at), None)
    if record is None:
        raise FeederscanError(f"The live models of {out.uri} were not promoted, so there is nothing to undo.")
    models = load_models(record.before)
    with _switching(out, live_folder, say) as switch:
        switch(record.before)
        record.model_copy(update={"undone_at": datetime.now(UTC)}).save(out)
    say(f"The models {models.id} are live again in {out.uri}. What the others scanned stays, until --rescan.")


@contextmanager
def _switching(out: Store, live_folder: str | None, say: Say) -> Iterator[Callable[[str | None], None]]:
    """Holds the lease. The manifest is read under it, since a scan may have committed during the comparison."""
    with Lease(out, say) as lease:
        snapshot = Snapshot(out.guarded(lease.check))
        manifest = _manifest(snapshot)
        if manifest.choices.models != live_folder:
            raise FeederscanError(f"The live models of {out.uri} have just changed; run this again.")

        def switch(folder: str | None) -> None:
            choices = manifest.choices.model_copy(update={"models": folder})
            snapshot.commit(manifest.model_copy(update={"choices": choices}))

        yield switch


def _manifest(snapshot: Snapshot) -> Manifest:
    if snapshot.manifest is None:
        raise FeederscanError(f"Nothing has been scanned into {snapshot.out.uri}; give the first scan --models DIR.")
    return snapshot.manifest


def _copy_of(models: Models, out: Store) -> Store:
    return open_store(out.locate(f"{COPIES}/{models.id}"))


def _keep(models: Models, out: Store) -> str:
    """Every role is copied, so that not even a release with other starter models changes them."""
    copy = _copy_of(models, out)
    for model in filter(None, (models.segmenter, models.classifier, models.structure)):
        save_model(copy, model)
    return copy.uri


def _records(out: Store) -> Iterator[Promotion]:
    """Newest first."""
    for key in sorted((entry.key for entry in out.list(RECORDS) if entry.key.endswith(".json")), reverse=True):
        yield validated(Promotion, read_yaml(out.locate(key)), out.locate(key))


def _last_data(out: Store) -> list[str]:
    return next((record.data for record in _records(out) if record.shares), [])
