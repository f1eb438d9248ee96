import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import r2_score

from cast.study import metrics
from cast.study.scaling import quantile


@given(st.integers(2, 9), st.floats(-50, 50))
def test_scores_agree_with_numpy_and_scikit_learn(n_trials, offset):
    rng = np.random.default_rng(n_trials)
    target = rng.normal(size=(n_trials, 1, 400)).astype(np.float32)
    prediction = target + offset + rng.normal(size=target.shape).astype(np.float32)
    r, null = metrics.pearson_and_null(prediction, target)
    rolled = np.roll(target, n_trials // 2, axis=0)
    np.testing.assert_allclose(r, np.corrcoef(prediction.ravel(), target.ravel())[0, 1], atol=1e-5)
    np.testing.assert_allclose(null, np.corrcoef(prediction.ravel(), rolled.ravel())[0, 1], atol=1e-5)
    expected = r2_score(target.ravel(), prediction.ravel())
    np.testing.assert_allclose(metrics.r_squared(prediction, target), expected, rtol=1e-4, atol=1e-4)


@given(st.integers(1, 50), st.floats(0, 1))
def test_the_quantile_is_numpys(n_samples, share):
    samples = np.random.default_rng(0).normal(size=(3, n_samples))
    np.testing.assert_allclose(quantile(samples, share), np.quantile(samples, share, axis=1), atol=1e-12)
