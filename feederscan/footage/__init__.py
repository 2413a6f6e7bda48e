"""The archive: listing, video, photos and telemetry."""
