# The starter models, taught further on the labels given with --data. A new kind of defect box adds a class.
recipes:
  - {extends: segmenter.yaml, start_from: starter, data: [], steps: 1500, learning_rate: 0.0008, backbone_learning_rate: 0.0002}
  - {extends: classifier.yaml, start_from: starter, data: [], steps: 1500, learning_rate: 0.001, backbone_learning_rate: 0.0002}
