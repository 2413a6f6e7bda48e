# The nightly scan: `feederscan submit jobs/nightly-scan.yaml`. The keys are the options of `feederscan scan`.
# It names no models, so that it follows `feederscan promote`. See docs/cluster.md.
scan:
  archive: s3://your-footage
  out: s3://your-reports/feederscan
  network: s3://your-reports/inputs/poles.gpkg
  budget: 8h # What is left waits for the next night.
  workers: 16
  gpus: 2 # 0 scans on the processor nodes
  wait: 20 # minutes for the nodes to start
