"""Network files, as GIS departments export them. `feederscan.grid.reading` is the way in."""
