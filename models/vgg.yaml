# The two-stage paper's classifier, on the labelled masks, with its SGD settings. Alone, it is the paper's
# "separate training"; unet-vgg.yaml goes on to teach it the segmenter's masks.
role: classifier
data: [../data/porcelain, ../data/towers, ../data/poles, ../data/glass-strips]
architecture: {kind: plain, backbone: vgg16.tv_in1k}
input_px: [128]
sample_px: 384
masks: labelled
loss: {kind: bce}
steps: 4800
learning_rate: 0.008
backbone_learning_rate: 0.008
weight_decay: 0
schedule:
  solvers: [{kind: sgd, momentum: 0.26, decay: 0.98}]
  rounds: 24
  reset: true
holdout: 0.15
