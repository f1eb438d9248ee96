PYTHON ?= python3
# PyTorch's build on Linux: cpu, cuda, or auto for CUDA only where there is an NVIDIA GPU.
TORCH ?= auto
BIN := .venv/bin
INSTALLED := .venv/installed-$(TORCH)

.PHONY: book install test check-book test-installed test-lowest

# Options go in ARGS: make book ARGS="eegmmidb --recipe standard"
book: $(INSTALLED)
	$(BIN)/cast book $(ARGS)

install: $(INSTALLED)

test: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/pytest -n 2 --dist loadfile

# Opens the built book in Chromium, and runs the code on its pages.
check-book: $(INSTALLED)
	CAST_BOOK=_build/html $(BIN)/pytest -n 2 tests/report/test_built_book.py

# The main commands outside the checkout, from a wheel and from a git URL. ARGS=--whole-book builds every chapter.
test-installed: $(INSTALLED)
	$(BIN)/python -m tests.installed wheel git $(ARGS)

# The same and more, with the lowest versions that pyproject.toml allows. Their wheels are those of Python 3.11.
test-lowest:
	$(PYTHON) -m tests.installed lowest $(ARGS)

$(INSTALLED): pyproject.toml constraints.txt
	$(PYTHON) tools/install.py --torch $(TORCH)
	rm -f .venv/installed-*
	touch $@
