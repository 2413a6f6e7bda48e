"""Every report states the miss rate of the models that made its rows, or that there is none."""

import pyarrow.parquet as pq

from feederscan.cli.progress import print_summary
from feederscan.models.folder import Model, Models, save_model
from feederscan.reports.exports import export
from feederscan.reports.publish import open_published
from feederscan.storage import open_store
from tests import toys
from tests.jobs.nights import Nights
from tests.serving.outs import Out

UNKNOWN = "miss rate has not been measured"


def measured(folder, flagged, **figures):
    segmenter, classifier = (Model.of(one, folder.name.encode()) for one in (toys.SEGMENTER, toys.CLASSIFIER))
    val = {"model_id": Models(segmenter, classifier).id, "defective_flagged": flagged, **figures}
    classifier = Model.of(toys.CLASSIFIER.model_copy(update={"metrics": {"val": val}}), folder.name.encode())
    for model in (segmenter, classifier):
        save_model(open_store(folder), model)
    return str(folder)


def test_each_feeder_states_the_worst_rate_of_its_own_models(tmp_path, monkeypatch, capsys):
    nights, seeds = Nights(tmp_path, monkeypatch), iter(range(9))

    def night(models, *feeders, **options):
        nights.add(**{f"{name}/{(seed := next(seeds))}.jpg": toys.photo(seed=seed) for name in feeders})
        print_summary(nights.scan(models=models, **options))
        rates = {row["feeder"]: row["miss_rate"] for row in pq.read_table(nights.out / "feeders.parquet").to_pylist()}
        assert {row["feeder"]: row["miss_rate"] for row in Out(nights.out).get("feeders")["feeders"]} == rates
        return rates, " ".join(capsys.readouterr().out.split())

    night(measured(tmp_path / "old", 0.75), "A", "B")
    better = measured(tmp_path / "better", 0.9)
    rates, said = night(better, "B", "C")
    assert rates == {"A": 0.25, "B": 0.25, "C": 0.1} and "missed 25.0% of defective insulators" in said

    night(measured(tmp_path / "rendered", 1.0, synthetic=True), "D")
    rates, said = night(measured(tmp_path / "other segmenter", 1.0, model_id="another"), "A")
    assert rates == {"A": None, "B": 0.25, "C": 0.1, "D": None} and UNKNOWN in said
    export(open_published(str(nights.out)), "html", str(tmp_path / "html"))
    pages = {path.stem: path.read_text() for path in (tmp_path / "html").iterdir()}
    assert "missed 10.0%" in pages["C"] and UNKNOWN in pages["A"] and UNKNOWN in pages["index"]

    rates, said = night(better, rescan="*")
    assert set(rates.values()) == {0.1} and "missed 10.0%" in said
