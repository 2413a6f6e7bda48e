# feederscan on AWS: `ray up ray_cluster.yaml`. See docs/cluster.md.
# Replace each value marked "stack output" with the one that infra/aws.yaml gave, and us-east-1 with your region.

cluster_name: feederscan # infra/aws.yaml lets the head start and end only instances with this name
auth_mode: token
max_workers: 12
idle_timeout_minutes: 5

provider:
  type: aws
  region: us-east-1
  cache_stopped_nodes: false

auth:
  ssh_user: ubuntu

docker:
  image: 111122223333.dkr.ecr.us-east-1.amazonaws.com/feederscan:0.1.0 # stack output Repository; from infra/Dockerfile
  container_name: feederscan
  run_options: ["--ulimit nofile=65536:65536"]
  worker_run_options: ["--env NVIDIA_VISIBLE_DEVICES=all"]

head_node_type: head

available_node_types:
  head: # The only node that is always up. It offers no processor, so no scanning or training lands on it.
    resources: { CPU: 0 }
    node_config:
      InstanceType: r7i.large
      IamInstanceProfile: { Name: feederscan-head }
      ImageId: &image ami-00000000000000000 # stack output ImageId
      # With no group named, Ray makes one that opens SSH to everybody.
      SecurityGroupIds: &groups [sg-00000000000000000] # stack output SecurityGroup
      MetadataOptions: &metadata { HttpTokens: required }
      BlockDeviceMappings: &disks
        - DeviceName: /dev/sda1
          Ebs: { VolumeSize: 150, VolumeType: gp3, Encrypted: true, DeleteOnTermination: true }

  gpu: # one NVIDIA L4
    min_workers: 0
    max_workers: 8
    resources: { CPU: 8, GPU: 1 }
    node_config:
      InstanceType: g6.2xlarge
      InstanceMarketOptions: { MarketType: spot } # Remove this line for on-demand instances.
      IamInstanceProfile: { Name: feederscan-worker }
      ImageId: *image
      SecurityGroupIds: *groups
      MetadataOptions: *metadata
      BlockDeviceMappings: *disks

  cpu:
    min_workers: 0
    max_workers: 4
    resources: { CPU: 16 }
    node_config:
      InstanceType: m7i.4xlarge
      InstanceMarketOptions: { MarketType: spot }
      IamInstanceProfile: { Name: feederscan-worker }
      ImageId: *image
      SecurityGroupIds: *groups
      MetadataOptions: *metadata
      BlockDeviceMappings: *disks

file_mounts:
  ~/jobs: ./jobs
  ~/secrets: ~/.config/feederscan # its file `env` is the environment of every node

initialization_commands:
  - >-
    aws ecr get-login-password --region us-east-1
    | docker login --username AWS --password-stdin 111122223333.dkr.ecr.us-east-1.amazonaws.com

# The image has everything. Left out, these would install Ray's nightly build.
setup_commands: []
head_setup_commands: []
worker_setup_commands: []

# `ray up` exports OMP_NUM_THREADS=1. Without it, Ray gives each worker a thread for each of its processors.
head_start_ray_commands:
  - ray stop
  - >-
    unset OMP_NUM_THREADS; set -a; AWS_DEFAULT_REGION=us-east-1; . ~/secrets/env; set +a;
    ray start --head --num-cpus=0 --port=6379 --dashboard-host=127.0.0.1 --disable-usage-stats
    --autoscaling-config=~/ray_bootstrap_config.yaml

worker_start_ray_commands:
  - ray stop
  - >-
    unset OMP_NUM_THREADS; set -a; AWS_DEFAULT_REGION=us-east-1; . ~/secrets/env; set +a;
    ray start --address=$RAY_HEAD_IP:6379 --disable-usage-stats
