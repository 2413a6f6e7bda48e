# The starter classifier: a map per defect, over level strips. See README.md for the data.
role: classifier
data:
  - {path: ../data/porcelain, weight: 1.5}
  - ../data/towers
  - ../data/poles
  - ../data/glass-strips
  - {path: ../data/flight, weight: 1.2}
  - {path: ../data/wires, weight: 0.7}
  - {path: ../data/composites, weight: 0.6, synthetic: true}
  - {path: ../data/rendered, weight: 0.45, synthetic: true}
architecture:
  backbone: mobilenetv3_large_100.ra_in1k
  decoder: [96, 48]
input_px: [128]
sample_px: 192
steps: 3600
batch: 16
learning_rate: 0.002
backbone_learning_rate: 0.0005
holdout: 0.15
