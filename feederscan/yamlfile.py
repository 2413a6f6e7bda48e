"""Reads a YAML file that a user wrote into a pydantic model."""

from typing import Any, ClassVar, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from feederscan.errors import BadFileError
from feederscan.storage import open_file

MAX_BYTES = 256 * 1024

Checked = TypeVar("Checked", bound=BaseModel)


class _Loader(yaml.SafeLoader):
    """Refuses a repeated key, of which YAML would keep the last in silence."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    raise yaml.MarkedYAMLError(problem=f"{key.value} is set twice", problem_mark=key.start_mark)
                seen.add(key.value)
        return super().construct_mapping(node, deep)


class _TextLoader(_Loader):
    """Leaves every value as it was typed. YAML would read the feeder 0412 as 266, and NO as false."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {}  # type: ignore[misc]


def read_yaml(location: str, as_text: bool = False) -> dict[str, Any]:
    store, key = open_file(location)
    data = store.read(key, 0, MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise BadFileError(f"{location} is over {MAX_BYTES // 1024} KiB, too large for a settings file.")
    try:
        fields = yaml.load(data, _TextLoader if as_text else _Loader)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise BadFileError(f"{location}{line}: {error.problem}.") from error
    except yaml.YAMLError as error:
        raise BadFileError(f"{location} is not UTF-8 text; save it as UTF-8.") from error
    except ValueError as error:
        raise BadFileError(f"{location} holds an impossible date or number: {error}.") from error
    except RecursionError as error:
        raise BadFileError(f"{location} is nested too deeply.") from error
    if not isinstance(fields, dict | None):
        raise BadFileError(f"{location} should hold `name: value` lines.")
    return fields or {}


def validated(model: type[Checked], fields: Any, location: str) -> Checked:
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        faults = [
            f"{'.'.join(map(str, fault['loc'])) or 'the file'}: "
            + ("no such setting" if fault["type"] == "extra_forbidden" else fault["msg"].removeprefix("Value error, "))
            for fault in error.errors()[:3]
        ]
        raise BadFileError(f"{location}: {'; '.join(faults).rstrip('.')}.") from error
