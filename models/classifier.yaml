# The starter classifier: a map per defect, over level strips. See README.md for the data.
role: classifier
data:
  - path: ../data/porcelain
    weight: 1.5
    wrong_masks: [130040d.jpg, 150465.jpg, 150711.jpg, 151401.jpg, 160407.jpg, 170127.jpg, 170715d.jpg]
  - path: ../data/towers
    wrong_masks: [0367.jpg, 0850.jpg, 1302.jpg, 1590.jpg, 1897.jpg, 2171.jpg, 2341.jpg, 2819.jpg, 2984.jpg, 3296.jpg, 3392.jpg]
  - {path: ../data/poles, weight: 1.3}
  - ../data/glass-strips
  - {path: ../data/flight, weight: 1.2}
  - {path: ../data/wires, weight: 0.7}
  - {path: ../data/composites, weight: 0.6, synthetic: true}
  - {path: ../data/rendered, weight: 0.45, synthetic: true}
architecture:
  backbone: mobilenetv3_large_100.ra_in1k
  decoder: [96, 48]
  subpixels: 2
input_px: [128]
sample_px: 192
steps: 3600
batch: 16
learning_rate: 0.002
backbone_learning_rate: 0.0005
holdout: 0.15
