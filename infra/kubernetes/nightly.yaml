# The namespace, its accounts, and the schedule that replaces the RayJob each night. See docs/cluster.md.
apiVersion: v1
kind: Namespace
metadata:
  name: feederscan
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: feederscan
  namespace: feederscan
  annotations:
    eks.amazonaws.com/role-arn: arn:aws:iam::111122223333:role/feederscan-pods # a role with infra/aws.yaml's DataPolicy
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: feederscan-schedule
  namespace: feederscan
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: feederscan-schedule
  namespace: feederscan
rules:
  - apiGroups: [ray.io]
    resources: [rayjobs]
    verbs: [get, list, watch, create, delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: feederscan-schedule
  namespace: feederscan
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: Role, name: feederscan-schedule }
subjects: [{ kind: ServiceAccount, name: feederscan-schedule, namespace: feederscan }]
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: feederscan-nightly
  namespace: feederscan
spec:
  schedule: "0 22 * * *"
  timeZone: Etc/UTC
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      template:
        spec:
          serviceAccountName: feederscan-schedule
          restartPolicy: OnFailure
          securityContext: { runAsNonRoot: true, runAsUser: 1000, seccompProfile: { type: RuntimeDefault } }
          containers:
            - name: kubectl
              image: registry.k8s.io/kubectl:v1.34.1
              args: [replace, --force, --filename=/job/rayjob.yaml]
              securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ALL] } }
              resources: { limits: { cpu: 200m, memory: 128Mi } }
              volumeMounts: [{ name: job, mountPath: /job }]
          volumes: [{ name: job, configMap: { name: feederscan-rayjob } }]
