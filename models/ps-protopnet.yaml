# Ps-ProtoPNet, in this project's reading: larger prototypes, pushed, and a fixed last layer of +1 and -1.
extends: semi-protopnet.yaml
architecture: {size: [2, 2], push: true, other_class: -1, optimise_last_layer: false}
