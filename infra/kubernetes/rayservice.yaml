# The model chain, the HTTP API and the review page, at feederscan-serve-svc:8000. See docs/serving.md.
apiVersion: ray.io/v1
kind: RayService
metadata:
  name: feederscan
  namespace: feederscan
spec:
  # serving/config.yaml, with a proxy on every pod for the Service to reach.
  serveConfigV2: |
    proxy_location: EveryNode
    http_options:
      host: 0.0.0.0
      port: 8000
      request_timeout_s: 60
    controller_options:
      runtime_env:
        env_vars:
          RAY_SERVE_HTTP_PROXY_CALLBACK_IMPORT_PATH: feederscan.serving.gate:proxy_middleware
          RAY_SERVE_PROXY_READY_CHECK_TIMEOUT_S: "60"
    logging_config:
      enable_access_log: false
    applications:
      - name: feederscan
        route_prefix: /
        import_path: feederscan.serving.application:build
        args:
          out: s3://your-reports/feederscan
          roots: [s3://your-footage]
        deployments:
          - name: api
            num_replicas: 2
            ray_actor_options: { num_cpus: 1 }
          - name: segmenter
            ray_actor_options: { num_cpus: 1, num_gpus: 0.25 }
            autoscaling_config: { min_replicas: 1, max_replicas: 8, target_ongoing_requests: 2 }
          - name: classifier
            ray_actor_options: { num_cpus: 1, num_gpus: 0.25 }
            autoscaling_config: { min_replicas: 1, max_replicas: 4, target_ongoing_requests: 2 }
          - name: structure
            ray_actor_options: { num_cpus: 1, num_gpus: 0.25 }
            autoscaling_config:
              { min_replicas: 0, max_replicas: 2, target_ongoing_requests: 2, downscale_to_zero_delay_s: 604800 }
  rayClusterConfig:
    rayVersion: 2.61.0
    authOptions: { mode: token }
    enableInTreeAutoscaling: true
    autoscalerOptions: { version: v2, idleTimeoutSeconds: 300 }
    headGroupSpec:
      rayStartParams: { num-cpus: "0" } # so that no work lands on the head
      template:
        spec:
          serviceAccountName: feederscan
          securityContext: { runAsNonRoot: true, seccompProfile: { type: RuntimeDefault } }
          containers:
            - name: head
              image: 111122223333.dkr.ecr.us-east-1.amazonaws.com/feederscan:0.1.0
              envFrom: [{ secretRef: { name: feederscan } }]
              securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ALL] } }
              resources: { limits: { cpu: "2", memory: 8Gi } }
    workerGroupSpecs:
      - groupName: gpu
        replicas: 1
        minReplicas: 1
        maxReplicas: 8
        rayStartParams: {}
        template:
          spec:
            serviceAccountName: feederscan
            securityContext: { runAsNonRoot: true, seccompProfile: { type: RuntimeDefault } }
            tolerations: [{ key: nvidia.com/gpu, operator: Exists, effect: NoSchedule }]
            containers:
              - name: worker
                image: 111122223333.dkr.ecr.us-east-1.amazonaws.com/feederscan:0.1.0
                envFrom: [{ secretRef: { name: feederscan } }]
                securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ALL] } }
                resources: { limits: { cpu: "8", memory: 24Gi, nvidia.com/gpu: "1" } }
