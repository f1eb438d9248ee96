"""From patients and a model to tables."""
