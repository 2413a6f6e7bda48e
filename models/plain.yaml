# Semi-ProtoPNet's baseline: the same backbone, with a linear layer in place of the prototypes.
extends: semi-protopnet.yaml
architecture: {kind: plain, backbone: resnet34.tv_in1k}
learning_rate: 0.01
