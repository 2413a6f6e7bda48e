# The image of every node. From the repository's root: docker build -f infra/Dockerfile -t feederscan:0.1.0 .
FROM python:3.11.14-slim-trixie

# `ray up` copies files with rsync and reaches the workers with ssh. KubeRay's probes use wget.
# Debian keeps only the newest build of a package, so a pinned version would soon stop installing.
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install --yes --no-install-recommends openssh-client procps rsync wget \
    && rm -rf /var/lib/apt/lists/*

# torch's wheels bring their own CUDA, so the host needs only the driver.
COPY infra/constraints.txt pyproject.toml README.md /src/
COPY feederscan /src/feederscan
# hadolint ignore=DL3013
RUN pip install --no-cache-dir --constraint /src/constraints.txt /src

# The id is that of the hosts' SSH user, whose files `ray up` mounts.
RUN useradd --create-home --uid 1000 --shell /bin/bash ray && install -d -o ray -g ray /home/ray/.ray
COPY --chown=ray:ray models /home/ray/models
COPY --chown=ray:ray serving /home/ray/serving
COPY --chown=ray:ray infra/systemd /home/ray/systemd
USER 1000
WORKDIR /home/ray

ENV HOME=/home/ray \
    NVIDIA_DRIVER_CAPABILITIES=compute,utility,video \
    NVIDIA_REQUIRE_CUDA="cuda>=13.0" \
    MALLOC_MMAP_THRESHOLD_=1073741824 \
    MALLOC_TRIM_THRESHOLD_=1073741824 \
    MALLOC_ARENA_MAX=1 \
    GLIBC_TUNABLES=glibc.malloc.hugetlb=1 \
    OPENBLAS_NUM_THREADS=1 \
    RAY_USAGE_STATS_ENABLED=0 \
    RAY_USAGE_STATS_REPORT_URL=disabled:// \
    RAY_DATA_USAGE_DISABLED=1 \
    HF_HUB_DISABLE_TELEMETRY=1

CMD ["bash"]
