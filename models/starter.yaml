# The starter models, in order. A classifier learns from what the segmenter before it cuts out.
recipes:
  - {extends: segmenter.yaml, freeze: [conv_stem, bn1, blocks.0], steps: 1200, variety: 0.6, checkpoints: 1}
  # The first layers have settled by now, and a step is quicker without them.
  - &again
    extends: segmenter.yaml
    start_from: previous
    freeze: &early [conv_stem, bn1, blocks.0, blocks.1]
    sample_px: 224
    batch: 12
    steps: 5600
    variety: 0.75
    learning_rate: 0.002
    backbone_learning_rate: 0.0007
    checkpoints: 1
    seed: 2
  # Small, heavily augmented samples are cheap, but the backbone pools over the whole picture, and a frame is large.
  - <<: *again
    sample_px: 384
    batch: 6
    steps: 500
    variety: 0.4
    learning_rate: 0.0004
    backbone_learning_rate: 0.00012
    seed: 3
  - classifier.yaml
  - extends: classifier.yaml
    start_from: previous
    freeze: *early
    sample_px: 256
    steps: 8000
    learning_rate: 0.0012
    checkpoints: 2
    seed: 2
