# A model for every role. With --data, each takes the sources that it can learn from.
recipes: [starter.yaml, semi-protopnet.yaml]
