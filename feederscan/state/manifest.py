"""The one file whose replacement commits a scan. It names the immutable tables that are the truth."""

import hashlib
import json
from datetime import datetime
from typing import Any

import pyarrow as pa
from pydantic import BaseModel, ConfigDict

from feederscan.errors import BadFileError, MissingError
from feederscan.grid.network import POLES, SPANS, Network
from feederscan.state.tables import read_parquet, to_parquet
from feederscan.storage import Store
from feederscan.yamlfile import validated

FORMAT_VERSION = 2
KEY = "_state/manifest.json"
TABLES = "_state/tables"


class Choices(BaseModel):
    """What OUT remembers, so that an option can be left out of the next scan."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    archive: str
    network: str | None = None
    models: str | None = None
    config: dict[str, Any] = {}


class Manifest(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, protected_namespaces=())

    format_version: int = FORMAT_VERSION
    choices: Choices
    scanned_at: datetime
    model_id: str
    checked_for: list[str]
    miss_rate: float | None
    note: str | None
    feeders: list[dict[str, Any]]
    tables: dict[str, str]
    miss_rates: dict[str, float] = {}  # by id, of all the models that have scanned here and were measured
    basis: str | None = None  # what the tables were made under; when it differs, they are all made again


class Snapshot:
    """OUT's tables as one manifest names them, and the tables that the next manifest will name."""

    def __init__(self, out: Store) -> None:
        self.out = out
        self.manifest = _read_manifest(out)
        self.keys = dict(self.manifest.tables) if self.manifest else {}

    def read(self, name: str, schema: pa.Schema) -> pa.Table:
        """A table that was never written is empty."""
        return read_parquet(self.out, self.keys[name], schema) if name in self.keys else schema.empty_table()

    def network(self) -> Network:
        """Both its tables are empty if there is none."""
        return Network(self.read("poles", POLES), self.read("spans", SPANS))

    def write(self, name: str, table: pa.Table) -> None:
        """Nobody else sees it before `commit`."""
        data = to_parquet(table)
        key = f"{TABLES}/{name}-{hashlib.sha256(data).hexdigest()[:16]}.parquet"
        if self.keys.get(name) != key:
            self.out.write(key, data)
            self.keys[name] = key

    def commit(self, manifest: Manifest) -> None:
        """The last manifest's tables stay for one more scan, since a reader may be half way through them."""
        self.out.write(KEY, manifest.model_dump_json(indent=1).encode())
        keep = {*manifest.tables.values(), *(self.manifest.tables.values() if self.manifest else ())}
        for entry in list(self.out.list(TABLES)):
            if entry.key not in keep:
                self.out.delete(entry.key)
        self.manifest = manifest


def _read_manifest(out: Store) -> Manifest | None:
    try:
        fields = json.loads(out.read(KEY))
        newer = fields["format_version"] > FORMAT_VERSION
    except MissingError:
        return None
    except (ValueError, KeyError, TypeError) as error:
        raise BadFileError(f"{out.locate(KEY)} is damaged; restore it from a backup.") from error
    if newer:
        raise BadFileError(f"{out.uri} was written by a newer feederscan; upgrade to use it.")
    return validated(Manifest, fields, out.locate(KEY))
