# Trains a model for every role: `feederscan submit jobs/train-all.yaml`. The keys are the options of
# `feederscan train`. Nothing scans with the result until `feederscan promote` has accepted it.
train:
  recipe: ../models/all.yaml # sent along with the job
  data: # each with `train` and `val`; see docs/labels.md
    - s3://your-reports/inputs/labels/insulators
    - s3://your-reports/inputs/labels/structures
  out: s3://your-reports/models/{date}
  workers: 2
  gpus: 2
  wait: 20 # minutes for the nodes to start
