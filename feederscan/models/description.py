"""The JSON that stands beside a model's weights: how to build it, how to read it, and where it came from."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, PositiveInt

Role = Literal["segmenter", "classifier", "structure"]
ROLES: tuple[Role, ...] = ("segmenter", "classifier", "structure")
FORMAT_VERSION = 1

INSULATOR = "insulator"
OUTLINE = "insulator.outline"  # no class of a user's has a dot
HEALTHY = "healthy"
UNASSESSED = "unassessed"
STRUCTURE = "structure"
DEFECTS = ("broken", "burned", "missing_cap")

CELL_PX = 32  # input pixels per cell of a backbone's last features

# A bare name, since timm reads `hf-hub:` and `local-dir:` prefixes as places to load from.
BackboneName = Annotated[str, Field(pattern=r"^[\w.]+$")]


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, protected_namespaces=())


class LightUNet(Strict):
    """A UNet on a timm backbone. Each decoder width doubles the resolution, from 1/32 of the input."""

    kind: Literal["unet"] = "unet"
    backbone: BackboneName
    decoder: tuple[int, ...] = Field(min_length=1, max_length=4)
    subpixels: int = Field(default=1, ge=1, le=8, description="Each decoder cell predicts this many outputs a side.")

    @property
    def stride(self) -> int:
        """Input pixels per output cell."""
        return (CELL_PX >> len(self.decoder)) // self.subpixels


class ClassicUNet(Strict):
    """Four halvings, each of which doubles the width, and four transposed convolutions back."""

    kind: Literal["classic-unet"]
    width: int = Field(default=64, ge=1, le=256)

    @property
    def stride(self) -> int:
        return 1


class Whole(Strict):
    """A network that gives one verdict on a whole picture of a fixed size."""

    backbone: BackboneName

    @property
    def stride(self) -> int:
        return CELL_PX


class Plain(Whole):
    """The backbone's features, averaged, and one linear layer."""

    kind: Literal["plain"]


class Prototypes(Whole):
    """The ProtoPNet family. The defaults are Semi-ProtoPNet."""

    kind: Literal["prototypes"]
    depth: int = Field(default=512, ge=1, le=4096, description="Channels of the two add-on layers, and of a prototype.")
    per_class: int = Field(default=10, ge=1, le=100)
    size: tuple[PositiveInt, PositiveInt] = Field(default=(2, 2), description="A prototype's rows and columns.")
    other_class: float = Field(
        default=-1.0, le=0, description="The last layer's weight from another class's prototype."
    )
    push: bool = Field(default=False, description="Replace each prototype by its nearest training patch.")
    optimise_last_layer: bool = False


def _with_kind(value: Any) -> Any:
    return {"kind": "unet", **value} if isinstance(value, dict) else value


Architecture = Annotated[
    LightUNet | ClassicUNet | Plain | Prototypes, Field(discriminator="kind"), BeforeValidator(_with_kind)
]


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
    input_px: tuple[int, ...] = Field(
        description="Segmenter: the long side of each pass. Others: height and, for a whole picture, width."
    )
    masked: bool = Field(default=False, description="The classifier sees the insulator alone, on black.")
    overhang: float = Field(
        default=0.1, ge=0, le=2, description="How far a string's crop runs past each of its ends, in crop heights."
    )
    second_look: bool = Field(default=False, description="A doubtful crop is also classified mirrored.")
    calibration: dict[str, tuple[float, float]] = Field(default={}, description="Each class's logit: slope, shift.")
    thresholds: dict[str, float]
    weights_sha256: str = ""
    data: tuple[DataSeen, ...] = ()
    recipe: dict[str, Any] = {}
    metrics: dict[str, Any] = {}

    @property
    def defects(self) -> tuple[str, ...]:
        return tuple(name for name in self.classes if name not in (INSULATOR, OUTLINE, HEALTHY))
