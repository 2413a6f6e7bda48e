"""What a scan keeps under OUT/_state: results, the manifest and the lease."""
