# The two-stage paper's best system: the UNet in two sequences, then the VGG pre-trained on the labelled masks and
# trained on the UNet's, with solver resets.
recipes:
  - unet.yaml
  - {extends: unet.yaml, start_from: previous, seed: 1, learning_rate: 0.0005, backbone_learning_rate: 0.0005}
  - vgg.yaml
  - {extends: vgg.yaml, start_from: previous, seed: 1, masks: segmented}
