# Semi-ProtoPNet as the insulator classifier, behind the folder's segmenter.
extends: semi-protopnet.yaml
role: classifier
data: [../data/porcelain, ../data/towers, ../data/poles, ../data/glass-strips]
input_px: [160]
sample_px: 480
steps: 4000
holdout: 0.15
