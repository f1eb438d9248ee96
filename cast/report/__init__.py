"""From tables to figures and the book."""

import warnings

warnings.filterwarnings("ignore", "IProgress not found")  # in a notebook, pooch asks for a widget that we never show
