# Gen-ProtoPNet, in this project's reading: ProtoPNet with larger prototypes.
extends: semi-protopnet.yaml
architecture: {size: [2, 2], push: true, other_class: -0.5, optimise_last_layer: true}
