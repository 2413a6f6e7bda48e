# feederscan on a Ray cluster: `serve deploy serving/config.yaml`. See docs/serving.md.
#
# Every node needs feederscan installed, and FEEDERSCAN_TOKEN in the environment that Ray starts with.

proxy_location: HeadOnly

http_options:
  host: 127.0.0.1 # Reach it through a tunnel. Behind a load balancer that does TLS, use 0.0.0.0 and EveryNode.
  port: 8000
  request_timeout_s: 60

controller_options:
  runtime_env:
    env_vars:
      # Without this, the proxy reads a body of any size, from anybody, into memory.
      RAY_SERVE_HTTP_PROXY_CALLBACK_IMPORT_PATH: feederscan.serving.gate:proxy_middleware
      RAY_SERVE_PROXY_READY_CHECK_TIMEOUT_S: "60" # or a proxy that a small head starts slowly is killed

logging_config:
  enable_access_log: false

applications:
  - name: feederscan # what `feederscan scan --chain` takes
    route_prefix: /
    import_path: feederscan.serving.application:build
    args:
      out: s3://your-reports/feederscan
      roots: [s3://your-footage] # where POST /v1/scans may read, beside the archive that OUT remembers
    deployments:
      - name: api
        num_replicas: 2
        ray_actor_options: { num_cpus: 1 }
      # On processors alone, set num_gpus to 0. A replica runs a thread for each processor that it reserves.
      - name: segmenter
        ray_actor_options: { num_cpus: 1, num_gpus: 0.25 }
        autoscaling_config: { min_replicas: 1, max_replicas: 8, target_ongoing_requests: 2 }
      - name: classifier
        ray_actor_options: { num_cpus: 1, num_gpus: 0.25 }
        autoscaling_config: { min_replicas: 1, max_replicas: 4, target_ongoing_requests: 2 }
      # It starts when models with a structure role are served or scanned with.
      - name: structure
        ray_actor_options: { num_cpus: 1, num_gpus: 0.25 }
        autoscaling_config:
          { min_replicas: 0, max_replicas: 2, target_ongoing_requests: 2, downscale_to_zero_delay_s: 604800 }
