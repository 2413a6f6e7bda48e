# Semi-ProtoPNet, as the judge of a whole structure. The paper's other backbones are vgg13, vgg16, vgg19, resnet50,
# resnet152, densenet121, densenet161 and densenet201, each with `.tv_in1k`; mobilenetv3_large_100.ra_in1k is a light one.
role: structure
data: [../data/structures]
architecture:
  kind: prototypes
  backbone: resnet34.tv_in1k
  depth: 512
  per_class: 10
  size: [2, 2]
  other_class: -1
input_px: [224]
sample_px: 224
loss: {kind: cross-entropy, cluster: 0.8, separation: 0.08}
steps: 2000
learning_rate: 0.03
backbone_learning_rate: 0.001
weight_decay: 0.001
schedule:
  solvers: [{kind: sgd, momentum: 0.9}]
holdout: 0.2
checkpoints: 4
