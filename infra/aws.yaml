AWSTemplateFormatVersion: "2010-09-09"
Description: The IAM policies and roles, the firewall and the image repository of a feederscan cluster.

Parameters:
  ArchiveBucket:
    Type: String
    Description: The footage, which the cluster can only read.
  ReportsBucket:
    Type: String
    Description: The cluster reads inputs/, and writes feederscan/ and models/.
  VpcId:
    Type: AWS::EC2::VPC::Id
  AdminCidr:
    Type: String
    Description: The addresses that may use SSH, such as 203.0.113.7/32.
    AllowedPattern: '^(\d{1,3}\.){3}\d{1,3}/(1[6-9]|2\d|3[0-2])$'
    ConstraintDescription: must be a range no wider than /16
  Image:
    Type: AWS::SSM::Parameter::Value<AWS::EC2::Image::Id>
    Description: Needs Docker, the AWS CLI, NVIDIA's container toolkit, and driver 580 or later for CUDA 13.
    Default: /aws/service/deeplearning/ami/x86_64/base-oss-nvidia-driver-gpu-ubuntu-24.04/latest/ami-id

Resources:
  DataPolicy:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: All that a scan, a training run or the server needs.
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Sid: List # Without it, S3 says "denied" of an object that is only missing.
            Effect: Allow
            Action: [s3:ListBucket]
            Resource:
              - Fn::Sub: arn:${AWS::Partition}:s3:::${ArchiveBucket}
              - Fn::Sub: arn:${AWS::Partition}:s3:::${ReportsBucket}
          - Sid: ReadFootageAndInputs
            Effect: Allow
            Action: [s3:GetObject]
            Resource:
              - Fn::Sub: arn:${AWS::Partition}:s3:::${ArchiveBucket}/*
              - Fn::Sub: arn:${AWS::Partition}:s3:::${ReportsBucket}/inputs/*
          - Sid: KeepReportsAndModels
            Effect: Allow
            Action: [s3:GetObject, s3:PutObject, s3:DeleteObject, s3:AbortMultipartUpload]
            Resource:
              - Fn::Sub: arn:${AWS::Partition}:s3:::${ReportsBucket}/feederscan/*
              - Fn::Sub: arn:${AWS::Partition}:s3:::${ReportsBucket}/models/*

  PullPolicy:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: Pulls the cluster's image.
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Sid: LogIn
            Effect: Allow
            Action: [ecr:GetAuthorizationToken]
            Resource: ["*"]
          - Sid: Pull
            Effect: Allow
            Action: [ecr:BatchCheckLayerAvailability, ecr:BatchGetImage, ecr:GetDownloadUrlForLayer]
            Resource:
              - Fn::Sub: ${Repository.Arn}

  AutoscalerPolicy:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: Starts and ends the cluster's own workers.
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Sid: Look
            Effect: Allow
            Action: [ec2:DescribeInstances, ec2:DescribeInstanceTypes]
            Resource: ["*"]
          - Sid: StartNoOtherInstances
            Effect: Deny
            Action: [ec2:RunInstances]
            Resource:
              - Fn::Sub: arn:${AWS::Partition}:ec2:${AWS::Region}:${AWS::AccountId}:instance/*
            Condition:
              StringNotEquals: { aws:RequestTag/ray-cluster-name: feederscan }
          - Sid: Start
            Effect: Allow
            Action: [ec2:RunInstances]
            Resource:
              - Fn::Sub: arn:${AWS::Partition}:ec2:${AWS::Region}::image/*
              - Fn::Sub: arn:${AWS::Partition}:ec2:${AWS::Region}:${AWS::AccountId}:instance/*
              - Fn::Sub: arn:${AWS::Partition}:ec2:${AWS::Region}:${AWS::AccountId}:security-group/${SecurityGroup}
              - Fn::Sub: arn:${AWS::Partition}:ec2:${AWS::Region}:${AWS::AccountId}:key-pair/ray-autoscaler*
              - Fn::Sub: arn:${AWS::Partition}:ec2:${AWS::Region}:${AWS::AccountId}:network-interface/*
              - Fn::Sub: arn:${AWS::Partition}:ec2:${AWS::Region}:${AWS::AccountId}:spot-instances-request/*
              - Fn::Sub: arn:${AWS::Partition}:ec2:${AWS::Region}:${AWS::AccountId}:subnet/*
              - Fn::Sub: arn:${AWS::Partition}:ec2:${AWS::Region}:${AWS::AccountId}:volume/*
          - Sid: TagAtStart
            Effect: Allow
            Action: [ec2:CreateTags]
            Resource:
              - Fn::Sub: arn:${AWS::Partition}:ec2:${AWS::Region}:${AWS::AccountId}:instance/*
            Condition:
              StringEquals: { ec2:CreateAction: RunInstances }
          - Sid: TagAndEndOwnInstances
            Effect: Allow
            Action: [ec2:CreateTags, ec2:TerminateInstances]
            Resource:
              - Fn::Sub: arn:${AWS::Partition}:ec2:${AWS::Region}:${AWS::AccountId}:instance/*
            Condition:
              StringEquals: { aws:ResourceTag/ray-cluster-name: feederscan }
          - Sid: GiveWorkersTheirRole
            Effect: Allow
            Action: [iam:PassRole]
            Resource:
              - Fn::Sub: ${WorkerRole.Arn}
            Condition:
              StringEquals: { iam:PassedToService: ec2.amazonaws.com }
          - Sid: UseSpotForTheFirstTime
            Effect: Allow
            Action: [iam:CreateServiceLinkedRole]
            Resource:
              - Fn::Sub: arn:${AWS::Partition}:iam::${AWS::AccountId}:role/aws-service-role/spot.amazonaws.com/*
            Condition:
              StringEquals: { iam:AWSServiceName: spot.amazonaws.com }

  HeadRole:
    Type: AWS::IAM::Role
    Properties:
      ManagedPolicyArns: [Ref: DataPolicy, Ref: PullPolicy, Ref: AutoscalerPolicy]
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement: [{ Effect: Allow, Action: sts:AssumeRole, Principal: { Service: ec2.amazonaws.com } }]

  WorkerRole:
    Type: AWS::IAM::Role
    Properties:
      ManagedPolicyArns: [Ref: DataPolicy, Ref: PullPolicy]
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement: [{ Effect: Allow, Action: sts:AssumeRole, Principal: { Service: ec2.amazonaws.com } }]

  HeadProfile:
    Type: AWS::IAM::InstanceProfile
    Properties: { InstanceProfileName: feederscan-head, Roles: [Ref: HeadRole] }

  WorkerProfile:
    Type: AWS::IAM::InstanceProfile
    Properties: { InstanceProfileName: feederscan-worker, Roles: [Ref: WorkerRole] }

  SecurityGroup:
    Type: AWS::EC2::SecurityGroup
    Properties:
      GroupDescription: SSH from the operator, and anything between the nodes
      VpcId: { Ref: VpcId }
      SecurityGroupIngress: [{ IpProtocol: tcp, FromPort: 22, ToPort: 22, CidrIp: { Ref: AdminCidr } }]

  BetweenNodes:
    Type: AWS::EC2::SecurityGroupIngress
    Properties:
      GroupId: { Ref: SecurityGroup }
      SourceSecurityGroupId: { Ref: SecurityGroup }
      IpProtocol: "-1"

  Repository:
    Type: AWS::ECR::Repository
    Properties: { RepositoryName: feederscan, ImageTagMutability: IMMUTABLE }

Outputs:
  Repository:
    Value: { Fn::Sub: "${Repository.RepositoryUri}" }
  ImageId:
    Value: { Ref: Image }
  SecurityGroup:
    Value: { Ref: SecurityGroup }
  DataPolicy:
    Description: On Kubernetes, attach this to the role of the service account.
    Value: { Ref: DataPolicy }
