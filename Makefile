PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin

.PHONY: setup run test test-release lint bench evaluate openapi

setup: .venv/.installed
	@$(BIN)/judge setup

run: setup
	@$(BIN)/judge serve --port $(PORT)

test: setup
	$(BIN)/pytest -q

test-release: setup
	$(BIN)/pytest -q -m release

openapi: .venv/.installed
	$(BIN)/python -m tests.api.contract

lint: .venv/.installed node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

bench: setup
	$(BIN)/python -m benchmarks $(JOB) $(if $(WRITE),--write)

evaluate: setup
	@$(BIN)/python -m evaluation $(JOB) $(if $(PUBLIC),--public "$(PUBLIC)")

.venv/.installed: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or newer is needed: make PYTHON=python3.11")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt \
		--config-settings editable_mode=compat -e '.[dev]'
	@touch $@

node_modules/.package-lock.json: package.json package-lock.json
	npm ci --no-audit --no-fund
