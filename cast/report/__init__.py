"""From tables to figures and the book."""
