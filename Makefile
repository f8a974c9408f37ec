# `make run` and `make test` do all the set-up that they need.

PYTHON ?= $(shell command -v python3.11 || command -v python3)
BIN := .venv/bin
NEED := sh build_spec/debian.sh

# Debian's Python cannot make an environment until its venv package is there.
VENV_PACKAGE := $(shell $(PYTHON) -c "import ensurepip" 2>/dev/null || echo python3-venv)
QT_PACKAGES := libglib2.0-0 libegl1 libgl1 libdbus-1-3 libfontconfig1 libxkbcommon0 \
	libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 libxkbcommon-x11-0 \
	libpulse0 libva2 libva-drm2 libxrandr2 libgssapi-krb5-2
TEST_PACKAGES := xvfb xdotool openbox
ON_X := $(filter Linux,$(shell uname -s))

export OPENBLAS_NUM_THREADS ?= 1
.NOTPARALLEL:
.PHONY: run test test-slow lint build linux windows macos wheel schema words pins system system-for-tests

run: system .venv/.run
ifeq ($(ON_X)$(DISPLAY)$(WAYLAND_DISPLAY)$(QT_QPA_PLATFORM),Linux)
	@echo "Binquire is set up, but there is no display, so its window cannot open."
	@echo "Every command except 'run' works without one, such as new, drive, import, export and merge:"
	@$(BIN)/python main.py --help
	@echo "Start them as: $(BIN)/python main.py COMMAND"
else
	$(BIN)/python main.py $(ARGS)
endif

PYTEST := $(BIN)/python -m pytest -q -n auto --maxprocesses 4 --dist loadfile
test: system-for-tests .venv/.test
	$(PYTEST) -m "not slow" $(ARGS)

test-slow: system-for-tests .venv/.test
	$(PYTEST) -m slow $(ARGS)

lint: system .venv/.test
	sh build_spec/no_large_files.sh
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

# Packages appear in dist/. ARGS=--quick compresses less.
build: $(if $(ON_X),linux,macos)

linux: system .venv/.build
	@$(NEED) binutils libpython$(shell $(PYTHON) -c "import sys; print(*sys.version_info[:2], sep='.')")
	$(BIN)/python -m build_spec.package linux $(ARGS)

windows: .venv/.build
	@$(NEED) binutils nsis wine wine64 xauth xvfb
	PYTHON=$(BIN)/python $(if $(DISPLAY),,xvfb-run -a) $(BIN)/python -m build_spec.package windows $(ARGS)

macos: .venv/.build
	$(BIN)/python -m build_spec.package macos $(ARGS)

wheel: .venv/.build
	$(BIN)/python -m build --wheel

schema: .venv/.run
	$(BIN)/python -m storage.export.schema > .venv/schema.json
	mv .venv/schema.json resources/posterior.schema.json

# Lists the window's new texts for translation in Qt Linguist, and compiles what is translated.
words: .venv/.run
	$(BIN)/pyside6-lupdate -silent -no-obsolete -locations none -tr-function-alias tr+=mark \
		$$(git ls-files 'ui/*.py') -ts resources/translations/staff/zh-Hant.ts
	$(BIN)/pyside6-lrelease resources/translations/staff/zh-Hant.ts

# Needs uv. Versions already pinned stay unless pyproject.toml rules them out.
PIN := uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --no-header --no-annotate
pins:
	$(PIN) -o requirements.txt
	$(PIN) --group dev -c requirements.txt -o requirements-dev.txt
	$(PIN) --group build -c requirements-dev.txt -o requirements-build.txt

system:
	@$(NEED) $(VENV_PACKAGE) $(QT_PACKAGES)

system-for-tests:
	@$(NEED) $(VENV_PACKAGE) $(QT_PACKAGES) $(TEST_PACKAGES)

$(BIN)/pip: | system
	$(PYTHON) -m venv .venv

.venv/.run: requirements.txt | $(BIN)/pip
	$(BIN)/python -m pip install --quiet -r $<
	@touch $@

.venv/.test: requirements-dev.txt | $(BIN)/pip
	$(BIN)/python -m pip install --quiet -r $<
	@touch $@

.venv/.build: requirements-build.txt | $(BIN)/pip
	$(BIN)/python -m pip install --quiet -r $<
	@touch $@
