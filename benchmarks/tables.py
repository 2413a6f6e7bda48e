"""Figures with their intervals, as Markdown."""

from collections.abc import Iterable, Sequence

from feederscan.training.tallies import Key, Tallies


class Cells:
    """Writes the figures of some tallies as cells of a table."""

    def __init__(self, tallies: Tallies) -> None:
        self.tallies, self.figures, self.intervals = tallies, tallies.figures(), tallies.intervals()

    def share(self, key: Key) -> str:
        """With its 95% interval by group. Empty where there was nothing to measure."""
        if key not in self.figures:
            return ""
        interval = self.intervals.get(key)
        return f"{self.figures[key]:.3f}" + (f" ({interval[0]:.2f}–{interval[1]:.2f})" if interval else "")

    def counted(self, key: Key) -> str:
        """The share, and the counts that it comes from."""
        if key not in self.figures:
            return ""
        column = self.tallies.keys.index(key)
        part, whole = (counts[:, column].sum() for counts in (self.tallies.parts, self.tallies.wholes))
        return f"{self.share(key)}, {part:.0f} of {whole:.0f}"


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    lines = [f"| {' | '.join(map(str, cells))} |" for cells in (header, ["---"] * len(header), *rows)]
    print(f"\n{title}\n\n" + "\n".join(lines), flush=True)
