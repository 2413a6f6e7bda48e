# NP-ProtoPNet, in this project's reading: ProtoPNet with a fixed last layer of +1 and -1.
extends: semi-protopnet.yaml
architecture: {size: [1, 1], push: true, other_class: -1, optimise_last_layer: false}
