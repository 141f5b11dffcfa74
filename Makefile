# Every target sets up .venv for itself. `make run PYTHON=/path/to/python` chooses the interpreter.
PYTHONS = $(or $(PYTHON),python3 python3.13 python3.12 python3.11 python3.14 python)
BIN = .venv/bin
# The variables hold pip's build environment to the pins as well; which of them does depends on its version.
INSTALL = PIP_CONSTRAINT=constraints.txt PIP_BUILD_CONSTRAINT=constraints.txt \
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable
UV ?= uv

.PHONY: run demo test test-slow test-postgres check pins clean

run: .venv/for-running ## The bot, or the demo if there is no token. ARGS go to the demo.
	@exec $(BIN)/parlor demo --unless-token $(ARGS)

demo: .venv/for-running
	@exec $(BIN)/parlor demo $(ARGS)

# The real process, the browser, installing, and every game played whole.
SLOW = tests/process tests/demo tests/operations/test_packaging.py tests/bot/test_whole_games.py \
	tests/test_contract.py tests/test_example_game.py tests/released/test_example_game.py

test: .venv/for-developing ## All but the slow tests. ARGS go to pytest, and choose among all of them.
	$(BIN)/pytest -n auto $(or $(ARGS),$(addprefix --ignore=,$(SLOW)))

test-slow: .venv/for-developing
	$(BIN)/pytest -n auto $(SLOW) $(ARGS)

# The storage and process tests, and a sample of the rest.
ON_POSTGRES = tests/storage tests/operations/test_postgres.py tests/process \
	$(patsubst %,tests/bot/test_%.py,stored_games settings finding server_history tournaments) \
	-k "not (sqlite or test_fault_run or test_launcher or planted_fault or to_their_ends or stored_games and not old_buttons)"

test-postgres: .venv/for-developing ## Starts a temporary server, so it needs PostgreSQL's initdb.
	PARLOR_TEST_POSTGRES=1 $(BIN)/pytest -n auto --dist loadfile $(or $(ARGS),$(ON_POSTGRES))

check: .venv/for-developing
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

pins: ## After changing a dependency in pyproject.toml. Needs uv.
	$(UV) pip compile pyproject.toml --all-extras --universal --python-version 3.11 --quiet \
		--no-annotate --custom-compile-command "make pins" --output-file constraints.txt

clean:
	rm -rf .venv dist .mypy_cache .pytest_cache .ruff_cache .import_linter_cache

.venv/for-running: pyproject.toml constraints.txt .venv/made
	@echo "Installing Parlor into .venv. The first time takes a minute."
	@$(INSTALL) ".[demo]"
	@touch $@

.venv/for-developing: pyproject.toml constraints.txt .venv/made
	@echo "Installing Parlor and its test tools into .venv. The first time takes a minute or two."
	@$(INSTALL) ".[demo,dev,postgres]"
	@touch $@ .venv/for-running

.venv/made:
	@for python in $(PYTHONS); do \
		if $$python -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then \
			$$python -m venv --clear .venv && touch $@; exit; \
		fi; \
	done; \
	found=$$($(firstword $(PYTHONS)) --version 2>/dev/null || echo none); \
	echo "Parlor needs Python 3.11 or later, and found $$found. Install one, or name it: make PYTHON=/path/to/python" >&2; \
	exit 1
