# The starter models, in order: the classifier learns from what this segmenter cuts out.
recipes: [segmenter.yaml, classifier.yaml]
