# The starter segmenter: a light UNet. See README.md for the data.
role: segmenter
data:
  - {path: ../data/porcelain, weight: 1.3}
  - {path: ../data/towers, weight: 1.2}
  - {path: ../data/poles, weight: 1.2}
  - {path: ../data/flight, weight: 3}
  - {path: ../data/wires, weight: 0.35}
  - {path: ../data/composites, weight: 0.3, synthetic: true}
  - {path: ../data/rendered, weight: 0.45, synthetic: true}
architecture:
  # It has no global pooling, so what it learns on small samples holds on whole frames.
  backbone: mobilenetv4_conv_small.e2400_r224_in1k
  decoder: [96, 48, 24]
  subpixels: 2
input_px: [512, 1280]
sample_px: 192
steps: 6000
batch: 16
learning_rate: 0.003
backbone_learning_rate: 0.0008
holdout: 0.08
