PYTHON ?= python3
BIN = .venv/bin
INSTALL = $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: run test lint bench generated app

# Flags go in ARGS: make run ARGS="--port 8001"
run: .venv/.run
	@$(BIN)/firstturn serve $(ARGS)

test: .venv/.test
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadgroup $(ARGS)

lint: .venv/.lint node_modules/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

# Run it on an idle machine. One part: make bench ARGS=throughput
bench: .venv/.bench
	$(BIN)/python -m benchmarks.speed $(ARGS)

# dist/First Turn, which needs no Python, and its archive. See docs/app.md.
app: .venv/.app
	$(BIN)/python packaging/build.py dist

# After a change of wording: the catalogues, the transcripts and the lesson schema.
# Its data folder is empty, so that your own lessons get no catalogues among ours.
generated: .venv/.test
	$(BIN)/firstturn locale update --locales locales --data .venv/no-data
	$(BIN)/pytest --quiet --rewrite tests/authoring/test_generated.py

.venv/.run: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "First Turn needs Python 3.11 or later. Name one like this: make run PYTHON=python3.12")'
	@echo "Installing into .venv; this happens once."
	@$(PYTHON) -m venv .venv
	@$(INSTALL) -e .
	@touch $@

node_modules/.lint: package-lock.json
	@echo "Installing the linters of scripts and styles, and a SCORM runtime for the tests."
	@npm ci --silent --ignore-scripts
	@touch $@

.venv/.test .venv/.lint .venv/.bench .venv/.app: .venv/.%: .venv/.run
	@echo "Installing the $* tools."
	@$(INSTALL) -e ".[$*]"
	@touch $@
