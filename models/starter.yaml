# The starter models, in order. A classifier learns from what the segmenter before it cuts out.
recipes:
  - segmenter.yaml
  # The first layers have settled by now, and a step is a quarter quicker without them.
  - &again
    extends: segmenter.yaml
    start_from: previous
    freeze: [conv_stem, bn1, blocks.0]
    sample_px: 224
    steps: 4800
    variety: 0.8
    learning_rate: 0.002
    checkpoints: 4
    seed: 2
  # Small, heavily augmented samples are cheap, but unlike a frame. Rounds on large, plainer ones close the gap.
  - <<: *again
    sample_px: 352
    batch: 8
    steps: 450
    variety: 0.35
    learning_rate: 0.0005
    backbone_learning_rate: 0.00015
    checkpoints: 1
    seed: 3
  - <<: *again
    sample_px: 288
    batch: 10
    steps: 1200
    variety: 0.7
    learning_rate: 0.0009
    backbone_learning_rate: 0.0003
    checkpoints: 1
    seed: 4
  - classifier.yaml
  - extends: classifier.yaml
    start_from: previous
    freeze: [conv_stem, bn1, blocks.0, blocks.1]
    sample_px: 256
    steps: 4000
    learning_rate: 0.001
    checkpoints: 2
    seed: 2
