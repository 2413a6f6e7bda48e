"""A job file: one feederscan command with its arguments, as it is to run on a cluster."""

import hashlib
import json
import posixpath
import re
import shlex
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from typing import Any

from feederscan.errors import BadFileError
from feederscan.storage import S3_SCHEME, open_file, open_store
from feederscan.yamlfile import read_yaml

DATE = "{date}"
SWITCH = dict.fromkeys(("true", "yes", "on"), True) | dict.fromkeys(("false", "no", "off"), False)
LOCATIONS = frozenset({"archive", "out", "network", "models", "data", "folder", "recipe", "config"})


@dataclass(frozen=True)
class Parameter:
    """`flag` is None for an argument that goes by its position."""

    flag: str | None
    switch: bool = False
    repeats: bool = False


@dataclass(frozen=True)
class Job:
    name: str
    words: list[str]  # what follows `feederscan`
    files: dict[str, bytes]  # the working folder that goes with it

    @property
    def entrypoint(self) -> str:
        return shlex.join(["feederscan", *self.words])

    @property
    def digest(self) -> str:
        return hashlib.sha256(repr((self.words, sorted(self.files.items()))).encode()).hexdigest()[:8]


def read_job(location: str, night: date, commands: Mapping[str, Mapping[str, Parameter]]) -> Job:
    """`commands` has the parameters of each command that a job may run, in the command's order."""
    fields = read_yaml(location, as_text=True)
    command = next(iter(fields), "")
    if len(fields) != 1 or command not in commands or not isinstance(fields[command], dict):
        raise BadFileError(f"{location} should hold one of {', '.join(commands)}, with its options indented below it.")
    parameters = commands[command]
    settings: dict[str, list[str]] = {}
    for key, value in fields[command].items():
        name = key.lower().removeprefix("--").replace("_", "-")
        if name not in parameters:
            raise BadFileError(f"{location}: {command} has no option {key}; it takes {', '.join(parameters)}.")
        texts = _texts(value, parameters[name], f"{location}: {key}")
        settings[name] = [_placed(name, text.replace(DATE, night.isoformat()), location) for text in texts]
    files = _pack(settings)
    words = [
        word for name, kind in parameters.items() for text in settings.get(name, ()) for word in _words(kind, text)
    ]
    stem = posixpath.splitext(open_file(location)[1])[0]
    return Job(re.sub(r"[^A-Za-z0-9]+", "-", stem)[:40].strip("-") or command, [command, *words], files)


def _texts(value: Any, parameter: Parameter, where: str) -> list[str]:
    if value == "null":
        return []
    if parameter.switch:
        if str(value).lower() not in SWITCH:
            raise BadFileError(f"{where} should be true or false.")
        return ["true"] if SWITCH[value.lower()] else []
    if value == "":
        raise BadFileError(f"{where} has no value; give it one, or remove the line.")
    values = value if parameter.repeats and isinstance(value, list) else [value]
    if any(isinstance(one, list | dict) for one in values):
        raise BadFileError(f"{where} should be one value; put it in quotes if it starts with a bracket.")
    texts = [re.sub("^S3://", S3_SCHEME, str(one)) for one in values]
    # Ray keeps a job's command, and shows it in the log. So the message does not repeat the value either.
    if any("://" in text and not re.match(r"s3://[^/@]+(/|$)", text) for text in texts):
        raise BadFileError(f"{where} is a URL that may hold a secret; set secrets in the environment of the nodes.")
    return texts


def _placed(name: str, text: str, job_file: str) -> str:
    """A relative path starts from the job file, as in a recipe. `~` is the home folder where the job runs."""
    if name not in LOCATIONS or text.startswith((S3_SCHEME, "/", "~")) or (name, text) == ("models", "starter"):
        return text
    scheme = S3_SCHEME if job_file.startswith(S3_SCHEME) else ""
    return scheme + posixpath.normpath(open_file(job_file)[0].locate(text).removeprefix(scheme))


def _pack(settings: dict[str, list[str]]) -> dict[str, bytes]:
    """A config or a recipe on this machine is checked here and sent along. `settings` then names the copy."""
    files = {}
    for name, pack in (("config", _packed_config), ("recipe", _packed_recipes)):
        for location in settings.get(name, ()):
            if not location.startswith(S3_SCHEME):
                files[f"{name}.yaml"] = pack(open_store(location).uri, settings)
                settings[name] = [f"{name}.yaml"]
    return files


def _packed_config(location: str, _: dict[str, list[str]]) -> bytes:
    from feederscan.jobs.config import read_config

    read_config(location)
    store, key = open_file(location)
    return store.read(key)


def _packed_recipes(location: str, settings: dict[str, list[str]]) -> bytes:
    """As one file, with what each extends written out."""
    import yaml

    from feederscan.training.recipe import read_recipes

    recipes = read_recipes(location, settings.get("data"))
    listed = [json.loads(recipe.model_dump_json(exclude_unset=True)) for recipe in recipes]
    return yaml.safe_dump({"recipes": listed}).encode()


def _words(parameter: Parameter, text: str) -> list[str]:
    if parameter.flag is None:
        return [text]
    return [parameter.flag] if parameter.switch else [parameter.flag, text]
