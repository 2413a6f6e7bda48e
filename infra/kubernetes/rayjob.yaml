# One night's scan, on a cluster that lasts as long as it does. nightly.yaml starts it each night.
apiVersion: ray.io/v1
kind: RayJob
metadata:
  name: feederscan-nightly
  namespace: feederscan
spec:
  # As `feederscan submit jobs/nightly-scan.yaml --dry-run` prints it.
  entrypoint: >-
    feederscan scan s3://your-footage --out s3://your-reports/feederscan
    --network s3://your-reports/inputs/poles.gpkg --budget 8h --workers 16 --gpus 2 --wait 20
  activeDeadlineSeconds: 72000
  backoffLimit: 1
  shutdownAfterJobFinishes: true
  ttlSecondsAfterFinished: 60
  rayClusterSpec:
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
        replicas: 0
        minReplicas: 0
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
