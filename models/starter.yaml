# The starter models, in order. A classifier learns from what the segmenter before it cuts out.
recipes:
  - segmenter.yaml
  - classifier.yaml
  # Small, heavily augmented samples are cheap, but unlike a frame. A last round on large, plainer ones closes the gap.
  - extends: segmenter.yaml
    start_from: previous
    sample_px: 352
    batch: 6
    steps: 700
    variety: 0.35
    learning_rate: 0.0007
    backbone_learning_rate: 0.0002
    checkpoints: 2
    seed: 1
  - extends: classifier.yaml
    start_from: previous
    sample_px: 384
    batch: 12
    steps: 250
    learning_rate: 0.0003
    backbone_learning_rate: 0.0001
    checkpoints: 2
    seed: 1
