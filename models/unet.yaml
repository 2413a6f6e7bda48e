# The two-stage paper's segmenter: one sequence of the classic UNet. It wants a GPU.
role: segmenter
data: [../data/porcelain, ../data/towers, ../data/poles]
architecture: {kind: classic-unet, width: 64}
input_px: [512]
sample_px: 256
augment: two-stage
loss: {kind: bce, positive_weight: 3}  # or {kind: mse}
steps: 4000
learning_rate: 0.001
backbone_learning_rate: 0.001
holdout: 0.08
