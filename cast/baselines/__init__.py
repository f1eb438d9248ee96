"""The linear models that CAST is set against."""
