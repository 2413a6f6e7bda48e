"""The JSON that stands beside a model's weights: how to build it, how to read it, and where it came from."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

Role = Literal["segmenter", "classifier"]
ROLES: tuple[Role, ...] = ("segmenter", "classifier")
FORMAT_VERSION = 1

INSULATOR = "insulator"
HEALTHY = "healthy"
UNASSESSED = "unassessed"
DEFECTS = ("broken", "burned", "missing_cap")


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, protected_namespaces=())


class Architecture(Strict):
    """A UNet on a timm backbone. Each decoder width doubles the resolution, from 1/32 of the input."""

    kind: Literal["unet"] = "unet"
    # A bare name, since timm reads `hf-hub:` and `local-dir:` prefixes as places to load from.
    backbone: str = Field(pattern=r"^[\w.]+$")
    decoder: tuple[int, ...] = Field(min_length=1, max_length=4)
    subpixels: int = Field(1, ge=1, le=8, description="Each decoder cell predicts this many outputs a side.")

    @property
    def stride(self) -> int:
        """Input pixels per output cell."""
        return (32 >> len(self.decoder)) // self.subpixels


class DataSeen(Strict):
    name: str
    photos: int
    insulators: int
    synthetic: bool


class Description(Strict):
    format_version: int = FORMAT_VERSION
    role: Role
    architecture: Architecture
    classes: tuple[str, ...] = Field(description="The output channels, in order.")
    input_px: tuple[int, ...] = Field(description="Segmenter: the long side of each pass. Classifier: crop height.")
    thresholds: dict[str, float]
    weights_sha256: str = ""
    data: tuple[DataSeen, ...] = ()
    recipe: dict[str, Any] = {}
    metrics: dict[str, Any] = {}

    @property
    def defects(self) -> tuple[str, ...]:
        return tuple(name for name in self.classes if name != INSULATOR)
