import tracemalloc

import edfio
import pytest

from cast.data import edf
from cast.errors import CastError
from tests import fakes

HEADER_BYTES = 4 * 256  # for two signals and the annotations
EXPECTED = edf.Header(labels=["C3", "LH1"], units=["uV", "uV"], rates=[200, 400], valid_start=True, start_fraction=0)


@pytest.fixture(params=["edf", "bdf"])
def path(request, tmp_path):
    signals = fakes.channels(["C3"], 10, 200) | fakes.channels(["LH1"], 10, 400)
    annotations = [edfio.EdfAnnotation(1, 0, "note")]
    return fakes.write_edf(tmp_path / f"a.{request.param}", signals, 10, annotations=annotations)


def test_the_header_leaves_out_the_annotations(path):
    assert edf.read_header(path) == EXPECTED


def test_padding_with_nul(path):
    content = path.read_bytes()
    path.write_bytes(content[:HEADER_BYTES].replace(b" ", b"\0") + content[HEADER_BYTES:])
    assert edf.read_header(path) == EXPECTED


def test_latin_1(path):
    fakes.patch_bytes(path, b"uV", "µV".encode("latin-1"))
    assert edf.read_header(path).units == ["µV", "uV"]


@pytest.mark.parametrize("records_and_seconds", [b"-1      1       ", b"10      0       "])
def test_an_unknown_number_or_length_of_records(path, records_and_seconds):
    fakes.patch_bytes(path, b"10      1       ", records_and_seconds)
    assert edf.read_header(path) == EXPECTED


def test_a_truncated_file_is_refused(path):
    path.write_bytes(path.read_bytes()[:-1])
    with pytest.raises(CastError, match="promises 10 s and it holds 9 s"):
        edf.read_header(path)


def test_a_rounded_onset_is_no_gap_but_a_late_one_is(path):
    fakes.patch_bytes(path, b"DF+C", b"DF+D")
    fakes.patch_bytes(path, b"+8\x14\x14\0\0\0\0", b"+8.001\x14\x14")
    assert edf.read_header(path) == EXPECTED
    fakes.patch_bytes(path, b"+9\x14\x14\0", b"+12\x14\x14")
    with pytest.raises(CastError, match="gap of 3 s after 9 s"):
        edf.read_header(path)


def test_the_signals_are_not_loaded(path):
    with path.open("r+b") as file:
        file.truncate(20_000_000)
    tracemalloc.start()
    edf.read_header(path)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 1_000_000
