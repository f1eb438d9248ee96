PYTHON ?= python3
BIN := .venv/bin

.PHONY: book test check-book

# Options go in ARGS: make book ARGS="eegmmidb --recipe standard"
book: .venv/installed
	$(BIN)/cast book $(ARGS)

test: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/pytest -n 2 --dist loadfile

# Opens the built book in Chromium, and runs the code on its pages.
check-book: .venv/installed
	CAST_BOOK=_build/html $(BIN)/pytest -n 2 tests/report/test_built_book.py

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[test]'
	touch $@
