"""The ids of findings. The letter keeps a spreadsheet from reading an id such as 1234e5678901 as a number."""

import hashlib


def short_hash(text: str, length: int) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:length]


def natural_id(finding: dict) -> str:
    """What a finding of the models is called, unless it inherits an id or this one is taken."""
    return "f" + short_hash(f"{finding['defect']} {finding['evidence'][0]['sighting_id']}", 12)


def added_id(defect: str, sighting_id: str) -> str:
    """The same for two reviewers who add the same defect to the same view."""
    return "r" + short_hash(f"{defect} {sighting_id}", 12)
