"""Model folders: `<role>.safetensors` and `<role>.json` for each role. Nothing is unpickled."""

import hashlib
import json
from dataclasses import dataclass
from pathlib import Path

from feederscan.errors import BadFileError, MissingError
from feederscan.models.description import FORMAT_VERSION, ROLES, Description, Role
from feederscan.storage import Store, open_store
from feederscan.yamlfile import validated

STARTER = Path(__file__).with_name("starter")


@dataclass(frozen=True)
class Model:
    description: Description
    weights: bytes

    @classmethod
    def of(cls, description: Description, weights: bytes) -> "Model":
        return cls(description.model_copy(update={"weights_sha256": hashlib.sha256(weights).hexdigest()}), weights)

    @property
    def id(self) -> str:
        """From all that changes an answer. Defaults are left out, so that a new setting changes no old id."""
        behaviour = self.description.model_dump(
            exclude={"format_version", "data", "recipe", "metrics"}, exclude_defaults=True
        )
        return _digest(json.dumps(behaviour, sort_keys=True))


@dataclass(frozen=True)
class Models:
    segmenter: Model
    classifier: Model
    structure: Model | None = None

    @property
    def id(self) -> str:
        return _digest(self.segmenter.id + self.classifier.id + (self.structure.id if self.structure else ""))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def load_models(location: str | None = None) -> Models:
    """The models in a folder. The starter models fill a role that it lacks, and are the default."""
    store = open_store(location or STARTER)
    if not any(_holds(store, role) for role in ROLES):
        raise MissingError(f"{store.uri} is not a model folder: it has no segmenter, classifier or structure.")
    judges = _holds(store, "structure") or _holds(open_store(STARTER), "structure")
    structure = load_model(store, "structure") if judges else None
    return Models(load_model(store, "segmenter"), load_model(store, "classifier"), structure)


def _holds(store: Store, role: Role) -> bool:
    return bool(store.stat(f"{role}.json") or store.stat(f"{role}.safetensors"))


def load_model(store: Store, role: Role) -> Model:
    """The folder's model for this role, or the starter model if it has none."""
    if not _holds(store, role):
        store = open_store(STARTER)
    description = _parse(store.read(f"{role}.json"), store.locate(f"{role}.json"))
    if description.role != role:
        raise BadFileError(f"{store.locate(f'{role}.json')} describes a {description.role}, not a {role}.")
    model = Model.of(description, store.read(f"{role}.safetensors"))
    if model.description != description:
        raise BadFileError(f"{store.locate(f'{role}.safetensors')} is damaged, or is not the file {role}.json names.")
    return model


def _parse(data: bytes, name: str) -> Description:
    try:
        fields = json.loads(data)
        if fields["format_version"] > FORMAT_VERSION:
            raise BadFileError(f"{name} was written by a newer feederscan; upgrade to use it.")
    except (ValueError, KeyError, TypeError) as error:
        raise BadFileError(f"{name} is not a model description: {error}.") from error
    return validated(Description, fields, name)


def save_model(store: Store, model: Model) -> None:
    role = model.description.role
    store.write(f"{role}.safetensors", model.weights)
    store.write(f"{role}.json", model.description.model_dump_json(indent=1).encode() + b"\n")
