# ProtoPNet: single-cell prototypes, pushed onto training patches, and a last layer that is optimised.
extends: semi-protopnet.yaml
architecture: {size: [1, 1], push: true, other_class: -0.5, optimise_last_layer: true}
