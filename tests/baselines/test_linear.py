import numpy as np
from sklearn.linear_model import Ridge as ScikitRidge

from cast.baselines.linear import ridge_path


def test_the_ridge_solver_agrees_with_scikit_learn():
    n_samples = 200
    penalty = 0.3
    rng = np.random.default_rng(0)
    features = rng.normal(size=(n_samples, 6)) * np.arange(1, 7)
    targets = rng.normal(size=(n_samples, 2))

    # The solver standardises the features itself, and its penalty is per sample.
    scale = np.sqrt((features**2).mean(axis=0))
    reference = ScikitRidge(alpha=penalty * n_samples, fit_intercept=False).fit(features / scale, targets)
    expected = reference.coef_ / scale

    path = ridge_path(features.T @ features, features.T @ targets, np.array([penalty]))
    np.testing.assert_allclose(path[0], expected.T)
