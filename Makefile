PYTHON ?= python3
BIN := .venv/bin
# uv compiles nothing as it installs, so Python must be free to keep what it compiles.
unexport PYTHONDONTWRITEBYTECODE

# The seed fixes the order of sets, which would otherwise change from run to run.
PYTEST := PYTHONHASHSEED=0 $(BIN)/pytest -n auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder

.PHONY: run test test-slow test-all check bench pocket browser system-browser webkit

run: .venv/installed
	$(BIN)/assistant

test:
	$(MAKE) -j2 check browser
	$(PYTEST) -m "not slow"

test-slow: browser
	$(MAKE) webkit
	$(PYTEST) -m slow

test-all: test
	$(MAKE) test-slow

check: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

pocket:
	$(PYTHON) -m pocket

bench: browser
	$(BIN)/python -m bench

# Installs the packages that follow it, but only for root on Debian.
APT_INSTALL := [ "$$(id -u)" = 0 ] && grep -qs '^ID=debian' /etc/os-release \
	&& apt-get update -q && DEBIAN_FRONTEND=noninteractive apt-get install -qy

# The system's Chromium, or else Debian's, or else Playwright's own.
HAS_BROWSER := command -v chromium-headless-shell || command -v chromium || command -v chromium-browser || command -v google-chrome

browser: system-browser .venv/installed-dev
	@$(HAS_BROWSER) || $(BIN)/playwright install --with-deps chromium

system-browser:
	@$(HAS_BROWSER) || { $(APT_INSTALL) chromium-headless-shell fonts-dejavu-core; } || true

# Without WebKit its tests are skipped, or under CI=true they fail.
webkit:
	@{ command -v WebKitWebDriver && command -v Xvfb; } \
		|| { $(APT_INSTALL) --no-install-recommends webkit2gtk-driver xvfb fonts-dejavu-core; } || true

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q -e '.[read]'
	@touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q uv
	$(BIN)/uv pip install -q --python $(BIN)/python -e '.[dev,read]' || $(BIN)/python -m pip install -q -e '.[dev,read]'
	@touch $@ .venv/installed
