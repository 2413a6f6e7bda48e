"""Which of a file's layers hold the poles, and which the spans."""

from collections.abc import Sequence

from feederscan.errors import BadFileError
from feederscan.grid.formats import names
from feederscan.grid.formats.layer import Layer
from feederscan.grid.settings import NetworkSettings

_NOT_OVERHEAD = "underground|ug|subterrane[ao]|souterrain|erdkabel|service"


def choose_layers(layers: list[Layer], source: str, settings: NetworkSettings) -> tuple[list[Layer], list[Layer]]:
    points, lines = [layer for layer in layers if layer.has_points], [layer for layer in layers if layer.has_lines]
    # The only layer is the network whatever its name, such as `substation_7`.
    if len(layers) == 1 and not settings.pole_layers and not settings.span_layers:
        return points, lines
    return (
        _choose(points, settings.pole_layers, names.POLE, "pole", source),
        _choose(lines, settings.span_layers, names.SPAN, "span", source),
    )


def _choose(layers: list[Layer], wanted: Sequence[str], pattern: str, kind: str, source: str) -> list[Layer]:
    known = [layer.name for layer in layers]
    for name in wanted:
        if names.named(known, name) is None:
            raise BadFileError(
                f"{source} has no layer {name!r} that could hold {kind}s, which network.{kind}_layers names; "
                f"it has {names.listed(known) or 'none'}."
            )
    if wanted:
        chosen = {names.named(known, name) for name in wanted}
        return [layer for layer in layers if layer.name in chosen]
    layers = [layer for layer in layers if not names.mentions(layer.name, _NOT_OVERHEAD)]
    possible = [layer for layer in layers if not names.mentions(layer.name, names.EQUIPMENT)]
    for group in (possible, layers):
        if recognised := [layer for layer in group if names.mentions(layer.name, pattern)]:
            return recognised
    if len(possible) > 1:
        raise BadFileError(
            f"{source} has several layers that could hold the {kind}s ({names.listed(one.name for one in possible)}); "
            f"set network.{kind}_layers to one or more of them."
        )
    return possible
