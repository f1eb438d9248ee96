"""Decorrelating channels, which several models and the alignment of two files all need."""

import numpy as np

TINY_EIGENVALUE = 1e-30  # keeps a matrix of zeros from dividing by zero


def inverse_root(covariance: np.ndarray, floor: float) -> np.ndarray:
    """The symmetric whitening matrix of (..., n, n), with `floor` times the mean eigenvalue added to each."""
    values, vectors = np.linalg.eigh(covariance)
    values = values.clip(min=0) + floor * values.mean(axis=-1, keepdims=True) + TINY_EIGENVALUE
    return (vectors / np.sqrt(values)[..., None, :]) @ vectors.swapaxes(-1, -2)
