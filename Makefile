PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
GAME := $(VENV)/.game-installed
TOOLS := $(VENV)/.tools-installed
NODE_TOOLS := node_modules/.package-lock.json
CONFIG := $(wildcard config/config.toml)
PROGRAM := $(if $(CONFIG),SHEETS_WORDLE_CONFIG=$(CONFIG) )$(BIN)/sheets-wordle

.PHONY: help play setup watch sync doctor quick test lint docs bench soak

# Each target's line in the list is the "##" comment above it.
help:
	@awk '/^## / { about = substr($$0, 4); next } \
	  about { sub(/:.*/, ""); printf "make %-7s %s\n", $$0, about; about = "" }' Makefile

## Play in a spreadsheet on this computer, with no Google account
play: $(GAME)
	@$(PROGRAM) demo

## Add the game to your Google Sheet: make setup SHEET="link"
setup: $(GAME)
	@$(PROGRAM) setup $${SHEET:+"$$SHEET"}
	@echo 'With make, those are "make watch" and "make sync CATEGORY=Animals".'

## Answer guesses in your Google Sheet, until Ctrl+C
watch: $(GAME)
	@$(PROGRAM) watch

## Start a new game: make sync CATEGORY=Animals (and SHEET="link", if there are several)
sync: $(GAME)
	@$(PROGRAM) sync $${CATEGORY:+--category "$$CATEGORY"} $${SHEET:+--spreadsheet "$$SHEET"}

## Check the key, the sharing and the tabs, and say what to mend
doctor: $(GAME)
	@$(PROGRAM) doctor

## Run the tests that need no server or browser
quick: $(TOOLS)
	$(BIN)/pytest -n auto -m quick

## Run every test
test: $(TOOLS)
	$(BIN)/pytest -n auto

## Check the style, the types and the layers
lint: $(TOOLS) $(NODE_TOOLS)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

## Write the command reference from the help
docs: $(TOOLS)
	$(BIN)/python -m tests.support.reference

## Measure speed against the targets
bench: $(TOOLS)
	$(BIN)/python -m benchmarks

## Play a long lesson through faults and crashes
soak: $(TOOLS)
	$(BIN)/python -m benchmarks.soak

$(GAME): pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	touch $@

$(TOOLS): $(GAME)
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[dev]"
	touch $@

$(NODE_TOOLS): package.json package-lock.json
	npm ci --no-audit --no-fund
