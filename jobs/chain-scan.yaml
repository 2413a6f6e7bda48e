# The nightly scan, with the models in the chain that `serve deploy serving/config.yaml` started.
scan:
  archive: s3://your-footage
  out: s3://your-reports/feederscan
  network: s3://your-reports/inputs/poles.gpkg
  budget: 8h # What is left waits for the next night.
  chain: feederscan
  workers: 16 # These only decode.
  gpus: 0 # The chain has its own.
  wait: 20 # minutes for the nodes to start
