"""What stands in a synthetic landscape: lines of poles, each with three strings of discs."""

from dataclasses import dataclass

import numpy as np

from feederscan.demo.camera import bearing

DEFECTS = ("broken", "burned", "missing_cap")
MATERIALS = {"glass": (178, 196, 112), "brown": (44, 62, 122), "white": (224, 228, 228)}
"""The colour of a shed. Colours here are blue, green, red, from 0 to 255."""

DISC_PITCH_M = 0.146
DISC_RADIUS_M = 0.15
HANGER_M = 0.24  # from the middle of the crossarm to the first cap
CLAMP_M = 0.12  # from the last pin to the wire
STRING_OFFSETS_M = (-1.9, 0.7, 1.9)  # right of the pole, looking along the line


@dataclass(frozen=True)
class Defect:
    kind: str
    disc: int  # counted from the top
    facing_deg: float  # the side of the shed that it is on, clockwise from north
    size: float  # 0 to 1

    @property
    def marked_discs(self) -> range:
        """A flashover's soot spreads to the discs on either side."""
        spread = int(self.kind == "burned")
        return range(self.disc - spread, self.disc + spread + 1)


@dataclass(frozen=True, eq=False)
class Insulator:
    """A string that hangs straight down from `top_m`."""

    top_m: np.ndarray
    discs: int
    material: str
    colour: np.ndarray
    defect: Defect | None

    @property
    def condition(self) -> str:
        return self.defect.kind if self.defect else "healthy"

    @property
    def wire_m(self) -> np.ndarray:
        return self.below(self.discs) - [0, 0, CLAMP_M]

    def below(self, discs: float) -> np.ndarray:
        """The point on the axis this many discs below the top."""
        return self.top_m - [0, 0, discs * DISC_PITCH_M]


@dataclass(frozen=True, eq=False)
class Pole:
    arm_m: np.ndarray  # where the crossarm meets the pole
    heading_deg: float  # of the line
    insulators: tuple[Insulator, ...]

    @property
    def foot_m(self) -> np.ndarray:
        return self.arm_m * [1, 1, 0]


@dataclass(frozen=True, eq=False)
class Scene:
    """`seed` settles the land, the trees, the wood and the weather."""

    lines: tuple[tuple[Pole, ...], ...]
    sun: np.ndarray  # the unit vector towards it
    seed: int

    @property
    def poles(self) -> list[Pole]:
        return [pole for line in self.lines for pole in line]


def sun_at(bearing_deg: float, elevation_deg: float) -> np.ndarray:
    elevation = np.radians(elevation_deg)
    return bearing(bearing_deg) * np.cos(elevation) + [0, 0, np.sin(elevation)]


def build_pole(
    rng: np.random.Generator, foot_m: np.ndarray, heading_deg: float, material: str, conditions: list[str]
) -> Pole:
    """A pole whose strings, left to right, are in these conditions. Defects face back along the line."""
    arm_m = foot_m + np.array([0, 0, rng.uniform(9.4, 10.2)])
    discs = int(rng.integers(5, 9))
    colour = np.array(MATERIALS[material]) * rng.uniform(0.85, 1.08) + rng.uniform(-9, 9, 3)
    insulators = []
    for offset_m, condition in zip(STRING_OFFSETS_M, conditions, strict=True):
        facing_deg = heading_deg + 180 + rng.choice([-1, 1]) * rng.uniform(50, 70)
        defect = Defect(condition, int(rng.integers(1, discs - 1)), facing_deg, rng.uniform())
        top_m = arm_m + bearing(heading_deg + 90) * offset_m - [0, 0, HANGER_M]
        insulators.append(Insulator(top_m, discs, material, colour, None if condition == "healthy" else defect))
    return Pole(arm_m, heading_deg, tuple(insulators))
