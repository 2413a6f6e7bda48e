PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed

.PHONY: demo test test-long lint bench starter tools install

demo: $(INSTALLED)
	$(BIN)/feederscan demo

install: $(INSTALLED)

test: $(INSTALLED) tools
	$(BIN)/pytest

test-long: $(INSTALLED) tools
	$(BIN)/pytest -m long

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# See docs/speed.md. For example: make bench ARGS="--scenes h264 --contenders ours floor"
bench: $(INSTALLED) tools .tools/peers
	$(BIN)/python -m benchmarks.scan $(if $(PHOTOS),--photos $(PHOTOS)) $(ARGS)

# The peers' packages stay out of .venv, since Daft would downgrade its pyarrow.
.tools/peers: | $(INSTALLED)
	$(BIN)/pip install --quiet --no-deps --target $@ daft==0.7.26 pyarrow==25.0.1 decord==0.6.0

# Needs the labelled photos under data/: see models/README.md.
starter: $(INSTALLED)
	$(BIN)/python -m feederscan.demo.labels data/rendered
	$(BIN)/feederscan train models/starter.yaml --out runs/starter
	cp runs/starter/*.json runs/starter/*.safetensors feederscan/models/starter/
	$(BIN)/python -m feederscan.models.graphs

# SeaweedFS is the real S3 of the tests. Where it cannot be had, those tests are skipped and say so.
tools: .tools/parliament/bin/parliament
	@if [ ! -x .tools/seaweedfs/bin/weed ] && command -v micromamba >/dev/null; then \
		micromamba create --yes --quiet --prefix "$(CURDIR)/.tools/seaweedfs" --channel conda-forge seaweedfs; fi

# The checker of IAM policies needs an old setuptools, and so an environment of its own.
.tools/parliament/bin/parliament:
	$(PYTHON) -m venv .tools/parliament
	.tools/parliament/bin/pip install --quiet --no-compile parliament "setuptools<80"

$(INSTALLED): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable ".[dev]"
	touch $@
