"""The models that answer now. When OUT names others, they are loaded beside these, and then take over."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass

from feederscan.jobs.scan import STARTER
from feederscan.models.description import ROLES
from feederscan.models.folder import Models, load_models
from feederscan.models.inspector import Inspector
from feederscan.serving.settings import Settings
from feederscan.state.manifest import Snapshot
from feederscan.storage import open_store

LOOK_EVERY_S = 3.0
RETRY_AFTER_S = 60.0


@dataclass(frozen=True)
class Served:
    """A request takes one of these and keeps it, whatever rolls in meanwhile."""

    model_id: str
    folder: str | None
    inspector: Inspector


def wanted_folder(settings: Settings) -> str | None:
    """None is the starter models."""
    if settings.models:
        return None if settings.models == STARTER else settings.models
    manifest = Snapshot(open_store(settings.out)).manifest
    return manifest.choices.models if manifest else None


class Live:
    def __init__(self, settings: Settings, open_inspector: Callable[[Models], Inspector]) -> None:
        self._settings, self._open = settings, open_inspector
        self.problem: str | None = None
        """Why the wanted models are not the served ones."""
        folder = wanted_folder(settings)
        self._seen, self._retry_at = _stamp(folder), float("inf")
        models = load_models(folder)
        self.served = Served(models.id, folder, open_inspector(models))

    def follow(self) -> None:
        def keep_looking() -> None:
            while True:
                time.sleep(LOOK_EVERY_S)
                self.refresh()

        threading.Thread(target=keep_looking, daemon=True).start()

    def refresh(self) -> None:
        try:
            folder = wanted_folder(self._settings)
            stamp = _stamp(folder)
            if stamp == self._seen and time.monotonic() < self._retry_at:
                return
            self._seen, self._retry_at = stamp, float("inf")
            models = load_models(folder)
            same = models.id == self.served.model_id
            self.served = Served(models.id, folder, self.served.inspector if same else self._open(models))
            self.problem = None
        except Exception as error:  # Whatever is wrong with the new models, the old ones go on answering.
            self.problem, self._retry_at = str(error), time.monotonic() + RETRY_AFTER_S


def _stamp(folder: str | None) -> object:
    """Changes when the folder's models do. A model's description is written last, and names its weights."""
    return folder and (folder, [open_store(folder).stat(f"{role}.json") for role in ROLES])
