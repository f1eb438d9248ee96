"""The simulator's physics: patches of dipoles in a head, seen from the scalp and from contacts.

Positions are MNI millimetres. Lead fields are volts per ampere-metre.
"""

from functools import cache

import mne
import numpy as np

from cast.data.channels import ROWS

CENTRE, AXES = np.array([0.0, -16, 3]), np.array([70.0, 84, 72])  # the brain, an ellipsoid
NUCLEI = {"Hipp": np.array([[27.0, -16, -17], [27, -29, -9]]), "Amyg": np.array([[23.0, -3, -20]])}
RIBBON = 20  # how deep the folded cortex reaches
SENSORS = [*ROWS, "CPz"]  # the last is the recording reference
_SPHERE, _RADIUS = np.array([0.0, -16, -3]), 99.0
_CONDUCTIVITY, _SOFTENING = 0.33, 3.0  # S/m; and millimetres, since a grid point stands for a small volume


def depth(xyz: np.ndarray) -> np.ndarray:
    """Distance of (n, 3) positions under the brain's surface."""
    offset = xyz - CENTRE
    return np.linalg.norm(offset, axis=1) * (1 / np.linalg.norm(offset / AXES, axis=1).clip(1e-6) - 1)


def regions(xyz: np.ndarray) -> np.ndarray:
    """A Brainnetome-style label for each of (n, 3) positions."""
    _, y, z = xyz.T
    labels = np.select([z > 25, z > -6, z > -22], [np.where(y > -20, "PrG", "PoG"), "STG", "MTG"], "ITG")
    labels = np.where(depth(xyz) < RIBBON, labels, "no_label_found")
    mirrored = np.column_stack([np.abs(xyz[:, 0]), y, z])
    for name, centres in NUCLEI.items():
        labels[np.linalg.norm(mirrored[:, None] - centres, axis=2).min(1) < 10] = name
    return labels


@cache
def grey_matter() -> np.ndarray:
    """(n_dipoles, 3): a 5-mm grid over the cortex, hippocampi and amygdalae."""
    grid = np.mgrid[-72.5:75:5, -102.5:75:5, -47.5:80:5].reshape(3, -1).T
    inside = (depth(grid) > 0) & (np.linalg.norm(grid - _SPHERE, axis=1) < 0.87 * _RADIUS)
    return grid[inside & (regions(grid) != "no_label_found")]


@cache
def sensor_positions() -> np.ndarray:
    """(n_sensors, 3), on the sphere."""
    known = mne.channels.make_standard_montage("colin27_1020").get_positions()["ch_pos"]
    rays = np.array([known[{"T1": "FT9", "T2": "FT10"}.get(name, name)] for name in SENSORS]) * 1000 - _SPHERE
    return _SPHERE + _RADIUS * rays / np.linalg.norm(rays, axis=1, keepdims=True)


@cache
def scalp_field() -> np.ndarray:
    """(n_sensors, n_dipoles, 3), through MNE's four-layer sphere."""
    with mne.use_log_level("error"):
        info = mne.create_info(SENSORS, 1000, "eeg")
        positions = dict(zip(SENSORS, sensor_positions() / 1000, strict=True))
        info.set_montage(mne.channels.make_dig_montage(positions, coord_frame="head"))
        dipoles = grey_matter() / 1000
        space = mne.setup_volume_source_space(pos={"rr": dipoles, "nn": np.tile([0.0, 0, 1], (len(dipoles), 1))})
        forward = mne.make_forward_solution(info, None, space, mne.make_sphere_model(_SPHERE / 1000, _RADIUS / 1000))
    return forward["sol"]["data"].reshape(len(SENSORS), len(dipoles), 3)


def contact_field(contacts: np.ndarray) -> np.ndarray:
    """(n_contacts, n_dipoles, 3), through a homogeneous medium."""
    rays = (contacts[:, None] - grey_matter()) / 1000
    distance = np.sqrt((rays**2).sum(2, keepdims=True) + (_SOFTENING / 1000) ** 2)
    return rays / (4 * np.pi * _CONDUCTIVITY * distance**3)


def folded_field(contacts: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """(n_sensors + n_contacts, n_dipoles), for dipoles that point outwards through one person's random folds."""
    dipoles = grey_matter()
    outwards = (dipoles - CENTRE) / np.linalg.norm(dipoles - CENTRE, axis=1, keepdims=True)
    waves = np.cos(dipoles @ rng.normal(0, 2 * np.pi / 45, (3, 24)) + rng.uniform(0, 2 * np.pi, 24))
    normals = outwards + waves @ rng.normal(0, 0.2, (24, 3))
    normals /= np.linalg.norm(normals, axis=1, keepdims=True)
    return np.einsum("sdk,dk->sd", np.concatenate([scalp_field(), contact_field(contacts)]), normals)


def patch(field: np.ndarray, centre: np.ndarray, extent: float, heading: np.ndarray) -> np.ndarray:
    """(3, n_channels): a Gaussian patch as three strips, which a wave along `heading` reaches in turn."""
    offset = grey_matter() - centre
    distance = (offset**2).sum(1) / extent**2
    near = np.flatnonzero(distance < 6)
    strip = np.digitize(offset[near] @ heading, [-extent / 2, extent / 2])
    return ((strip == np.arange(3)[:, None]) * np.exp(-distance[near] / 2)) @ field[:, near].T
