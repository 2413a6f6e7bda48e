import json

import pytest

from feederscan.errors import BadFileError, MissingError
from feederscan.models.description import Description
from feederscan.models.folder import Model, load_models, save_model
from feederscan.storage import open_store
from tests.toys import CLASSIFIER, SEGMENTER
from tests.training.tiny import PROTOTYPES

STRUCTURE = Description(
    role="structure", architecture=PROTOTYPES, classes=("healthy", "structure"), input_px=(96, 96), thresholds={}
)


@pytest.fixture
def folder(tmp_path):
    for description in (SEGMENTER, CLASSIFIER):
        save_model(open_store(tmp_path), Model.of(description, description.role.encode()))
    return tmp_path


def test_a_structure_model_is_optional_and_changes_the_id(folder):
    before = load_models(str(folder))
    save_model(open_store(folder), Model.of(STRUCTURE, b"weights"))
    after = load_models(str(folder))
    assert before.structure is None and after.structure == Model.of(STRUCTURE, b"weights")
    assert after.id != before.id and after.classifier == before.classifier


def test_the_id_follows_behaviour_and_not_history():
    model = Model.of(CLASSIFIER, b"weights")
    assert Model.of(CLASSIFIER.model_copy(update={"metrics": {"iou": 1}}), b"weights").id == model.id
    assert Model.of(CLASSIFIER.model_copy(update={"masked": True}), b"weights").id != model.id
    assert Model.of(CLASSIFIER, b"others").id != model.id


def test_the_starter_models_fill_missing_roles(s3_bucket):
    save_model(open_store(s3_bucket), Model.of(STRUCTURE, b"weights"))
    models = load_models(s3_bucket)
    assert (models.segmenter, models.structure.weights) == (load_models().segmenter, b"weights")


def test_what_is_not_a_model_is_refused(folder):
    with pytest.raises(MissingError, match="is not a model folder"):
        load_models(str(folder / "nowhere"))
    (folder / "classifier.safetensors").write_bytes(b"cut off")
    with pytest.raises(BadFileError, match=r"classifier\.safetensors is damaged"):
        load_models(str(folder))
    fields = json.loads((folder / "classifier.json").read_text())
    (folder / "classifier.json").write_text(json.dumps(fields | {"format_version": 99}))
    with pytest.raises(BadFileError, match="newer feederscan"):
        load_models(str(folder))
