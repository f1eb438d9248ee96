"""The simulator's physics: patches of dipoles in a head, seen from the scalp and from contacts.

Positions are MNI millimetres. Lead fields are volts per ampere-metre.
"""

from functools import cache

import mne
import numpy as np

from cast.data.channels import ROWS

# The brain is an ellipsoid.
CENTRE = np.array([0.0, -16, 3])
AXES = np.array([70.0, 84, 72])
RIBBON = 20  # how deep the folded cortex reaches
REFERENCE = "CPz"  # of the scalp recording
SENSORS = [*ROWS, REFERENCE]
MM_PER_M = 1000

# Each deep structure is one or two balls, given here for the right side.
_NUCLEI = {"Hipp": np.array([[27.0, -16, -17], [27, -29, -9]]), "Amyg": np.array([[23.0, -3, -20]])}
_NUCLEUS_RADIUS = 10
_WHITE_MATTER = "no_label_found"  # as ds004752 labels it
# The heights above which each gyrus lies, and where the central sulcus divides the highest two.
_CENTRAL_GYRI_Z = 25
_SUPERIOR_TEMPORAL_Z = -6
_MIDDLE_TEMPORAL_Z = -22
_CENTRAL_SULCUS_Y = -20

# For the scalp's lead field, the head is a sphere.
_SPHERE_CENTRE = np.array([0.0, -16, -3])
_SPHERE_RADIUS = 99.0
_INNER_RADIUS = 0.87 * _SPHERE_RADIUS  # keeps dipoles clear of the edge of MNE's innermost layer, at 0.9
_MONTAGE_NAMES = {"T1": "FT9", "T2": "FT10"}  # the nearest electrodes that MNE's montage has

_CONDUCTIVITY = 0.33  # S/m, of brain tissue
_SOFTENING = 3.0  # a grid point stands for a small volume, so no contact is ever closer to it than this

# The folds are a sum of random plane waves that tilt the dipoles.
_N_FOLD_WAVES = 24
_FOLD_WAVELENGTH = 45  # about two gyri
_FOLD_TILT = 0.2  # of each wave, relative to the outward direction

_PATCH_CUT_OFF = 6  # squared extents; farther out, the Gaussian is under 5% of its peak
_N_STRIPS = 3


def unit_vectors(vectors: np.ndarray) -> np.ndarray:
    """Scale each of (n, 3) vectors to length one."""
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def depth(xyz: np.ndarray) -> np.ndarray:
    """Distance of (n, 3) positions under the brain's surface."""
    offset = xyz - CENTRE
    from_centre = np.linalg.norm(offset, axis=1)
    share_of_ray = np.linalg.norm(offset / AXES, axis=1)  # 0 at the centre, 1 on the surface
    return from_centre * (1 / share_of_ray.clip(1e-6) - 1)


def regions(xyz: np.ndarray) -> np.ndarray:
    """A Brainnetome-style label for each of (n, 3) positions."""
    x, y, z = xyz.T
    central_gyrus = np.where(y > _CENTRAL_SULCUS_Y, "PrG", "PoG")
    heights = [z > _CENTRAL_GYRI_Z, z > _SUPERIOR_TEMPORAL_Z, z > _MIDDLE_TEMPORAL_Z]
    gyri = np.select(heights, [central_gyrus, "STG", "MTG"], default="ITG")
    labels = np.where(depth(xyz) < RIBBON, gyri, _WHITE_MATTER)

    on_the_right = np.column_stack([np.abs(x), y, z])
    for name, centres in _NUCLEI.items():
        distances = np.linalg.norm(on_the_right[:, None] - centres, axis=2)
        labels[distances.min(axis=1) < _NUCLEUS_RADIUS] = name
    return labels


@cache
def grey_matter() -> np.ndarray:
    """(n_dipoles, 3): a 5-mm grid over the cortex, hippocampi and amygdalae."""
    box = np.mgrid[-72.5:75:5, -102.5:75:5, -47.5:80:5]
    grid = box.reshape(3, -1).T
    in_brain = depth(grid) > 0
    in_sphere = np.linalg.norm(grid - _SPHERE_CENTRE, axis=1) < _INNER_RADIUS
    is_grey = regions(grid) != _WHITE_MATTER
    return grid[in_brain & in_sphere & is_grey]


@cache
def sensor_positions() -> np.ndarray:
    """(n_sensors, 3), on the sphere."""
    montage = mne.channels.make_standard_montage("colin27_1020").get_positions()["ch_pos"]
    metres = np.array([montage[_MONTAGE_NAMES.get(name, name)] for name in SENSORS])
    rays = metres * MM_PER_M - _SPHERE_CENTRE
    return _SPHERE_CENTRE + _SPHERE_RADIUS * rays / np.linalg.norm(rays, axis=1, keepdims=True)


@cache
def scalp_field() -> np.ndarray:
    """(n_sensors, n_dipoles, 3), through MNE's four-layer sphere."""
    sensors = dict(zip(SENSORS, sensor_positions() / MM_PER_M, strict=True))
    dipoles = grey_matter() / MM_PER_M
    upwards = np.tile([0.0, 0, 1], (len(dipoles), 1))  # MNE asks for normals, but solves for all three axes
    with mne.use_log_level("error"):
        info = mne.create_info(SENSORS, sfreq=1000, ch_types="eeg")  # the rate plays no part
        info.set_montage(mne.channels.make_dig_montage(sensors, coord_frame="head"))
        space = mne.setup_volume_source_space(pos={"rr": dipoles, "nn": upwards})
        sphere = mne.make_sphere_model(_SPHERE_CENTRE / MM_PER_M, _SPHERE_RADIUS / MM_PER_M)
        forward = mne.make_forward_solution(info, trans=None, src=space, bem=sphere)
    return forward["sol"]["data"].reshape(len(SENSORS), len(dipoles), 3)


def contact_field(contacts: np.ndarray) -> np.ndarray:
    """(n_contacts, n_dipoles, 3), through a homogeneous medium."""
    rays = (contacts[:, None] - grey_matter()) / MM_PER_M
    squared_length = (rays**2).sum(axis=2, keepdims=True)
    distance = np.sqrt(squared_length + (_SOFTENING / MM_PER_M) ** 2)
    return rays / (4 * np.pi * _CONDUCTIVITY * distance**3)


def folded_field(contacts: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """(n_sensors + n_contacts, n_dipoles), for dipoles that point outwards through one person's random folds."""
    dipoles = grey_matter()
    wave_vectors = rng.normal(0, 2 * np.pi / _FOLD_WAVELENGTH, (3, _N_FOLD_WAVES))
    phases = rng.uniform(0, 2 * np.pi, _N_FOLD_WAVES)
    tilts = rng.normal(0, _FOLD_TILT, (_N_FOLD_WAVES, 3))
    waves = np.cos(dipoles @ wave_vectors + phases)
    outwards = unit_vectors(dipoles - CENTRE)
    normals = unit_vectors(outwards + waves @ tilts)

    field = np.concatenate([scalp_field(), contact_field(contacts)])
    return np.einsum("sdk,dk->sd", field, normals)


def patch(field: np.ndarray, centre: np.ndarray, extent: float, heading: np.ndarray) -> np.ndarray:
    """(3, n_channels): a Gaussian patch as three strips, which a wave along `heading` reaches in turn.

    `field` is (n_channels, n_dipoles), and `extent` is the Gaussian's standard deviation.
    """
    offset = grey_matter() - centre
    squared_extents = (offset**2).sum(axis=1) / extent**2
    near = np.flatnonzero(squared_extents < _PATCH_CUT_OFF)
    weights = np.exp(-squared_extents[near] / 2)
    strip_of_dipole = np.digitize(offset[near] @ heading, [-extent / 2, extent / 2])
    is_in_strip = strip_of_dipole == np.arange(_N_STRIPS)[:, None]
    return np.where(is_in_strip, weights, 0.0) @ field[:, near].T
