"""A multichannel Wiener filter that expects artefacts and drifting gains.

1. Whiten the scalp at each frequency, so that a filter's estimation noise is alike in all directions.
2. Undo each trial's channel gains, judged from that trial's scalp alone.
3. Split the scalp into a usual part, and the excess over what calibration makes likely.
4. Solve for several filters of both parts, from sharp to smooth across frequency.
5. Weigh those at each frequency by contiguous cross-validation. That sets the smoothing, the shrinkage, and
   whether the excess is an artefact to drop or a signal that the contacts share.
"""

from functools import reduce
from typing import Self

import numpy as np
from scipy.optimize import nnls

from cast.baselines.spectra import (
    FREQS,
    analyse,
    cross,
    inverse_root,
    mix,
    power,
    smooth,
    synthesise,
    trial_covariances,
)
from cast.folds import contiguous_folds

LOUD = 1.5  # times the usual power, above which a time-frequency cell holds an excess
_GAIN_BAND = (FREQS > 2) & (FREQS < 45)
_BATCH = 32  # trials


class Wiener:
    state: dict[str, np.ndarray]  # all that `predict` needs, and so all that is saved

    def fit(self, scalp: np.ndarray, ieeg: np.ndarray) -> Self:
        spectra = analyse(scalp)
        self._learn_scalp(spectra)
        folds = [slice(fold[0], fold[-1] + 1) for fold in contiguous_folds(len(scalp))]
        targets = analyse(ieeg)
        parts = targets.view(np.float32)
        variance = np.einsum("ftkc,ftkc->fc", parts, parts).reshape(len(FREQS), -1, 2).sum(2) / targets[0, ..., 0].size
        spread = np.exp(smooth(np.log(variance + 1e-20), 1) / 2)  # (n_freqs, n_contacts)
        targets *= 1 / spread[:, None, None]

        sums = []
        for fold in folds:
            inputs = self._split(spectra[:, fold])
            # A cell where the contacts are loud says less about the filter.
            weighted = inputs * (1.5 / (0.5 + power(targets[:, fold])))[..., None]
            n_frames = np.float32(inputs[0, ..., 0].size)
            sums.append((cross(weighted, inputs), cross(weighted, targets[:, fold]), n_frames))
        gram, agreement, count = (reduce(np.add, part) for part in zip(*sums, strict=True))

        # Each contact's r counts its frequencies by their share of its variance.
        share = spread / np.linalg.norm(spread, axis=0)
        products, gains = 0, 0
        for g, a, n in sums:
            filters = _candidates((gram - g) / (count - n), (agreement - a) / (count - n)) * share[:, None, None]
            flat = filters.reshape(*filters.shape[:2], -1).view(np.float32)
            products += flat @ (g[:, None] @ filters).reshape(*filters.shape[:2], -1).view(np.float32).swapaxes(1, 2)
            gains += flat @ (a * share[:, None]).reshape(len(FREQS), -1).view(np.float32)[..., None]
        total = (share**2).sum(1)[:, None, None]
        weights = np.array(list(map(_stack, smooth(products / total, 2), smooth(gains / total, 2))), np.float32)
        final = np.einsum("fk,fkdc->fdc", weights, _candidates(gram / count, agreement / count)) * spread[:, None]
        self.state["filter"] = np.ascontiguousarray(final, np.complex64).view(np.float32)
        return self

    def predict(self, scalp: np.ndarray) -> np.ndarray:
        filters, out = self.state["filter"].view(np.complex64), []
        for at in range(0, len(scalp), _BATCH):
            inputs = self._split(self._steady(analyse(scalp[at : at + _BATCH])))
            out.append(synthesise(mix(inputs, filters), scalp.shape[-1]))
        return np.concatenate(out)

    def _learn_scalp(self, spectra: np.ndarray) -> None:
        """The whitening of the usual scalp, and what `_steady` compares a trial with."""
        n_scalp, weights = spectra.shape[-1], np.ones(spectra.shape[:3], np.float32)
        for _ in range(2):  # the second pass leaves out what the first found loud
            covariance = cross(spectra * weights[..., None], spectra).real / weights.sum((1, 2))[:, None, None]
            size = np.trace(covariance, axis1=1, axis2=2)[:, None, None] + 1e-20
            # A band that calibration's filters left empty must not be blown up in a recording that has it.
            floor = 0.01 * np.quantile(size, 0.75)
            whitener = inverse_root(smooth(covariance / size, 1.5), 1e-4) / np.sqrt(size.clip(floor))
            level = power(mix(spectra, whitener))
            weights = np.minimum(1, LOUD * np.median(level, (1, 2), keepdims=True) / level) ** 2

        # An average reference leaves one direction empty. Changed gains must be referenced the same way again.
        values, vectors = np.linalg.eigh((covariance / size).mean(0, dtype=float))
        empty = vectors[:, values < 1e-6 * values.mean()]
        averaged = empty.shape[1] == 1 and np.abs(empty).min() > 0.01 / n_scalp
        reference = np.eye(n_scalp) - (np.outer(empty, 1 / empty) / n_scalp if averaged else 0)
        self.state = {"whitener": (reference @ whitener).astype(np.float32), "reference": reference.astype(np.float32)}
        if averaged or not empty.size:
            self.state["balance"] = self._balance(spectra[:, :: max(1, spectra.shape[1] // 16)]).sum(2).mean(0)

    def _balance(self, spectra: np.ndarray) -> np.ndarray:
        """(n_trials, n_scalp, n_scalp): covariance times usual precision, entry by entry.

        Its row sums are the slope of a trial's likelihood in the channel gains, and it is also the curvature.
        """
        whitener = self.state["whitener"]
        level = power(mix(spectra, whitener))
        typical = np.median(level, 2, keepdims=True).clip(0.3)  # a trial may be mostly a gap
        weights = np.minimum(1, 1.3 * typical / level) ** 2
        weights /= (weights * level).sum(2, keepdims=True)
        scaled = (spectra * np.sqrt(weights)[..., None])[_GAIN_BAND]
        parts = np.concatenate([scaled.real, scaled.imag], 2)
        precision = (whitener @ whitener.swapaxes(1, 2))[_GAIN_BAND]
        return np.einsum("ftij,fij->tij", parts.swapaxes(2, 3) @ parts, precision) / len(precision)

    def _steady(self, spectra: np.ndarray) -> np.ndarray:
        """One Newton step towards the gains under which each trial looks like calibration."""
        if "balance" not in self.state:  # channels that copy each other leave the gains undetermined
            return spectra
        balance = self._balance(spectra)
        slope = self.state["balance"] - balance.sum(2)
        step = np.linalg.solve(balance + 1.5 * np.eye(spectra.shape[-1], dtype=np.float32), slope[..., None])
        return spectra * (1 + step.clip(-0.3, 0.3).swapaxes(1, 2))

    def _split(self, spectra: np.ndarray) -> np.ndarray:
        """Whitened spectra with twice the channels: the usual part, then the excess."""
        white = mix(spectra, self.state["whitener"])
        level = power(white)
        usual_level = np.maximum(1, np.median(level, (0, 2)))  # a trial that is louder throughout is no artefact
        usual = white * np.minimum(1, LOUD * usual_level[:, None] / level)[..., None]
        # Then any spatial pattern that is stronger over the whole trial than chance allows: the Marchenko-Pastur edge.
        values, vectors = np.linalg.eigh(trial_covariances(usual))
        edge = (1 + np.sqrt(white.shape[-1] / (1.4 * level[:, 0].size))) ** 2 * usual_level[:, None]
        usual = usual @ ((vectors * (edge / np.maximum(values, edge))[:, None]) @ vectors.swapaxes(1, 2))
        return np.concatenate([usual, white - usual], -1, dtype=np.complex64)


def _candidates(gram: np.ndarray, agreement: np.ndarray) -> np.ndarray:
    """(n_freqs, 8, 2 n_scalp, n_contacts), from the cross-spectra of both parts with themselves and the contacts."""
    n = gram.shape[1] // 2
    usual, excess, eye = slice(n), slice(n, None), np.eye(n, dtype=np.float32)
    out = np.zeros((len(FREQS), 8, *agreement.shape[1:]), np.complex64)
    # The textbook filter, blind to the split: the one to fall back on when the scalp sees a contact well.
    whole = gram.reshape(-1, 2, n, 2, n).sum((1, 3)) + 0.002 * eye
    out[:, 0, usual] = out[:, 0, excess] = np.linalg.inv(whole) @ (agreement[:, usual] + agreement[:, excess])
    sharp = np.linalg.inv(gram[:, usual, usual] + 0.02 * eye) @ agreement[:, usual]
    # Volume conduction has no delay, so a filter is mostly real. Its imaginary part gets a weight of its own.
    real = np.ascontiguousarray(sharp.real)
    for k, width in enumerate((1, 4, 16), 1):
        out[:, k, usual] = smooth(real, width)
    out[:, 4, usual] = 1j * smooth(sharp.imag, 4)
    out[:, 5, excess] = typical = smooth(real, 2)
    unexplained = agreement[:, excess].real - gram[:, excess, usual].real @ typical
    for k, width in enumerate((2, 6), 6):
        out[:, k, excess] = np.linalg.inv(smooth(gram[:, excess, excess].real, width) + 0.1 * eye) @ smooth(
            unexplained, width
        )
    return out


def _stack(products: np.ndarray, gains: np.ndarray) -> np.ndarray:
    """The non-negative weights of the candidates that give the least held-out error."""
    values, vectors = np.linalg.eigh(products.astype(float))
    roots = np.sqrt(values.clip(0) + 1e-5 * values.mean() + 1e-30)
    return nnls(roots[:, None] * vectors.T, vectors.T @ gains[:, 0] / roots, maxiter=1000)[0]
