# Semi-ProtoPNet on the paper's choice of backbone. Where the hub lacks it, add `pretrained: vgg19.safetensors`.
extends: semi-protopnet.yaml
architecture: {backbone: vgg19.tv_in1k}
