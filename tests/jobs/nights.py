"""Runs whole scans in this process, with the toy models and without Ray."""

import pyarrow.parquet as pq

from feederscan.jobs import dispatch, intake, probing
from feederscan.jobs import scan as scanning
from feederscan.jobs.scanner import Scanner
from feederscan.models.folder import Model, save_model
from feederscan.storage import open_store
from tests import toys

TABLES = ("defects", "coverage", "sightings", "frames", "files")


class Nights:
    def __init__(self, tmp_path, monkeypatch):
        self.root, self.out = tmp_path / "archive", tmp_path / "out"
        self.archive = open_store(self.root)
        self.models = self.new_models(tmp_path / "models")
        self.lines, self.order, self.options = [], [], {}
        self.chunks_allowed = None
        monkeypatch.setattr(dispatch, "_on_ray", self._in_process)
        monkeypatch.setattr(intake, "probe_all", lambda store, entries: {e: probing.probe(store, e) for e in entries})

    @staticmethod
    def new_models(folder):
        for description in (toys.SEGMENTER, toys.CLASSIFIER):
            save_model(open_store(folder), Model.of(description, folder.name.encode()))
        return str(folder)

    def add(self, **files):
        for key, data in files.items():
            self.archive.write(key, data)

    def scan(self, archive=None, **options):
        options = {"models": self.models, **self.options, **options}
        return scanning.run_scan(scanning.Request(str(archive or self.root), str(self.out), **options), self)

    def rows(self, table, *columns):
        rows = pq.read_table(self.out / table).to_pylist()
        return sorted((tuple(row[name] for name in columns or row) for row in rows), key=repr)

    def files(self):
        return {source: rest for source, *rest in self.rows("files", "source", "status", "reason", "frames")}

    def all_rows(self):
        return {table: self.rows(table) for table in TABLES}

    def say(self, line):
        self.lines.append(line)

    def progress(self, done, total, frames):
        pass

    def _in_process(self, sizes, archive, out, models, photos, _chain, _need, watcher):
        scanner, frames = Scanner(archive, out, toys.inspector(), photos), 0
        chunks = dispatch.into_chunks(sizes, 2)
        self.order = [piece.entry.key for piece in sizes]
        for done, chunk in enumerate(chunks):
            if done == self.chunks_allowed:
                raise KeyboardInterrupt
            frames += scanner(chunk)
            watcher.progress(done + 1, len(chunks), frames)
        return frames
