# Needs Python 3.11 or later. To choose one: make play PYTHON=/path/to/python
PYTHON ?= $(shell for name in python3 python python3.15 python3.14 python3.13 python3.12 python3.11; do \
	$$name -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo $$name && break; done)

# .venv runs the checkout as it stands. .venv-compiled holds an installed, compiled copy.
VENV := .venv
COMPILED := .venv-compiled
WHEEL := $(COMPILED)/wheel/*.whl
PIP := -m pip --quiet --disable-pip-version-check
# Folders are listed too, so that deleting a file counts as a change.
SHIPPED = $(shell find roguelike data -name __pycache__ -prune -o -print)

.PHONY: help play test lint reference pin compiled test-compiled benchmark clean

help:
	@echo "make play           start the game (ARGS='play goo' passes arguments)"
	@echo "make test           run the tests (ARGS goes to pytest)"
	@echo "make lint           check formatting, lint, types and import layers"
	@echo "make reference      write docs/reference.md from the rule language's declarations"
	@echo "make pin            record the pinned fights anew, after a rule was meant to change"
	@echo "make compiled       install $(COMPILED)/bin/bossrush, which simulates far faster"
	@echo "make test-compiled  run the tests on that copy, and compare its fights with the checkout's"
	@echo "make benchmark      measure speed and memory (ARGS=--help lists the parts)"
	@echo "make clean          remove the virtual environments and build output"

play: $(VENV)/.game
	@$(VENV)/bin/bossrush $(ARGS)

# Many tests start a process, which would compile the package again where Python writes no bytecode.
test: $(VENV)/.dev
	$(VENV)/bin/python -m compileall -q -j 0 roguelike
	$(VENV)/bin/pytest --numprocesses auto --dist worksteal $(ARGS)

lint: $(VENV)/.dev
	$(VENV)/bin/ruff format --check
	$(VENV)/bin/ruff check
	$(VENV)/bin/mypy
	$(VENV)/bin/lint-imports

reference: $(VENV)/.game
	$(VENV)/bin/python -m roguelike.content.schema.reference > $(VENV)/reference.md
	mv $(VENV)/reference.md docs/reference.md

pin: $(VENV)/.game
	$(VENV)/bin/python tests/pinned/fights.py

compiled: $(COMPILED)/.game
	@echo "Ready: $(COMPILED)/bin/bossrush"

test-compiled: $(VENV)/.game $(COMPILED)/.dev
	$(COMPILED)/bin/python .ci/pytest_installed.py --numprocesses auto --dist worksteal $(ARGS)
	$(VENV)/bin/python .ci/same_fights.py $(VENV)/bin/bossrush $(COMPILED)/bin/bossrush

benchmark: $(COMPILED)/.benchmark
	$(COMPILED)/bin/python benchmarks $(ARGS)

clean:
	rm -rf $(VENV) $(COMPILED) build dist *.egg-info

$(VENV)/.made $(COMPILED)/.made:
	@test -n "$(PYTHON)" || { echo "Python 3.11 or later is needed, and none was found." >&2; exit 1; }
	@echo "Creating a virtual environment in $(@D)..."
	@$(PYTHON) -m venv --clear $(@D)
	@touch $@

$(VENV)/.game: $(VENV)/.made pyproject.toml setup.py
	@echo "Installing the game and its libraries into $(@D) (about a minute, once)..."
	@$(@D)/bin/python $(PIP) install --editable .
	@touch $@

$(VENV)/.dev: $(VENV)/.made pyproject.toml setup.py
	@echo "Installing the game and the test tools into $(@D) (a minute or two, once)..."
	@$(@D)/bin/python $(PIP) install --editable '.[dev]'
	@touch $@ $(@D)/.game

$(COMPILED)/.game: $(COMPILED)/.made pyproject.toml setup.py MANIFEST.in $(SHIPPED)
	@echo "Compiling the engine and installing it into $(@D) (a few minutes)..."
	@rm -rf $(@D)/wheel
	@$(@D)/bin/python $(PIP) wheel --no-deps --wheel-dir $(@D)/wheel .
	@$(@D)/bin/python $(PIP) install --no-deps --force-reinstall $(WHEEL)
	@$(@D)/bin/python $(PIP) install $(WHEEL)
	@touch $@

$(COMPILED)/.dev $(COMPILED)/.benchmark: $(COMPILED)/.%: $(COMPILED)/.game
	@echo "Installing the '$*' extra into $(@D)..."
	@$(@D)/bin/python $(PIP) install "$$(echo $(WHEEL))[$*]"
	@touch $@
