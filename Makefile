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

bench: $(INSTALLED)
	$(BIN)/python -m benchmarks.scan $(if $(PHOTO),--photo $(PHOTO))

# Needs the labelled photos under data/: see models/README.md.
starter: $(INSTALLED)
	$(BIN)/python -m feederscan.demo.labels data/rendered
	$(BIN)/feederscan train models/starter.yaml --out runs/starter
	cp runs/starter/*.json runs/starter/*.safetensors feederscan/models/starter/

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
