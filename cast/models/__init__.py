"""From arrays to arrays: CAST and the linear models."""
