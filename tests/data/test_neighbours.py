import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cast.data.anatomy import XYZ
from cast.data.neighbours import find_layout
from tests import fakes


def numbered(stem, n):
    return [f"{stem}{number}" for number in range(1, n + 1)]


def within_rows(n_rows, n_columns):
    return [(pick, pick + 1) for pick in range(n_rows * n_columns) if (pick + 1) % n_columns]


def test_pairs_stay_on_a_shaft_and_skip_gaps():
    table = fakes.table(["A'1", "A'2", "A1", "LH 09", "LH10", "LH12", "_GL_A8", "_GL_G1", "_GL_G2", "X1-X2"], "SEEG")
    assert find_layout(table).pairs == [(0, 1), (3, 4), (7, 8)]


@given(st.integers(2, 8), st.integers(3, 8), st.sampled_from([0.003, 1, 10]), st.integers(0, 1000))
def test_a_grid_is_paired_within_its_rows_in_any_space_and_unit(n_rows, n_columns, pitch, seed):
    random = np.random.default_rng(seed)
    table = fakes.table(numbered("G", n_rows * n_columns), "ECOG")
    row, column = np.divmod(table.index, n_columns)
    flat = np.column_stack([row, column, 0 * row]) + random.uniform(-0.08, 0.08, (len(table), 3))
    rotation, _ = np.linalg.qr(random.normal(size=(3, 3)))
    table[XYZ] = pitch * flat @ rotation
    assert find_layout(table).pairs == within_rows(n_rows, n_columns)


@given(st.integers(2, 8), st.integers(5, 8))
def test_without_positions_a_grid_is_unclear_until_its_dimension_is_given(n_rows, n_columns):
    table = fakes.table(numbered("G", n_rows * n_columns), "ECOG")
    layout = find_layout(table)
    assert layout.unclear == list(table.index)
    assert not layout.pairs
    assert find_layout(table.assign(dimension=f"[{n_rows}x{n_columns}]")).pairs == within_rows(n_rows, n_columns)
    assert find_layout(table.assign(group=(table.index // n_columns).astype(str))).pairs == within_rows(
        n_rows, n_columns
    )


def test_a_spacer_on_a_shaft_is_no_row_end():
    table = fakes.table(numbered("LH", 10), "SEEG")
    table[XYZ] = [(3.5 * pick + 7 * (pick > 4), 0, 0) for pick in table.index]
    assert find_layout(table).pairs == within_rows(1, 10)


@pytest.mark.parametrize(("length", "is_unclear"), [(18, False), (19, True)])
def test_the_longest_shaft(length, is_unclear):
    assert bool(find_layout(fakes.table(numbered("LH", length), "SEEG")).unclear) == is_unclear
