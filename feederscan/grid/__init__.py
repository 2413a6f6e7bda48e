"""Network files, and placing a sighting on a pole."""
