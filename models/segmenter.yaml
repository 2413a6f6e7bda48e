# The starter segmenter: a light UNet. See README.md for the data.
role: segmenter
data:
  # In these photos the model-made mask took the background, or left out most of the string.
  - path: ../data/porcelain
    weight: 1.1
    wrong_masks: [130040d.jpg, 150465.jpg, 150711.jpg, 151401.jpg, 160407.jpg, 170127.jpg, 170715d.jpg]
  - path: ../data/towers
    weight: 1.2
    wrong_masks: [0367.jpg, 0850.jpg, 1302.jpg, 1590.jpg, 1897.jpg, 2171.jpg, 2341.jpg, 2819.jpg, 2984.jpg, 3296.jpg, 3392.jpg]
  - {path: ../data/poles, weight: 1.7}
  - ../data/glass-strips
  - {path: ../data/flight, weight: 3}
  - {path: ../data/wires, weight: 0.35}
  - {path: ../data/composites, weight: 0.2, synthetic: true}
  - {path: ../data/rendered, weight: 0.4, synthetic: true}
architecture:
  backbone: mobilenetv3_large_100.ra_in1k
  decoder: [96, 48, 24]
  subpixels: 2
input_px: [512, 1280]
sample_px: 192
steps: 6000
batch: 16
learning_rate: 0.003
backbone_learning_rate: 0.0008
holdout: 0.08
