import pytest

from cast.data import channel_table, tsv
from cast.errors import CastError


@pytest.fixture
def path(tmp_path):
    return tmp_path / "channels.tsv"


@pytest.mark.parametrize(
    "note",
    [b'"', b'"unclosed', b'"loose" contact', b'5" deep', b'"a\ttab"', b'"two\nlines"', b'"a ""word"""', b"5 \xb5V"],
)
def test_a_note_neither_stops_nor_misleads_the_reader(path, note):
    path.write_bytes(b"name\tnote\ttype\tstatus\nLH1\t%s\tSEEG\tgood\nLH2\t%s\tECOG\tbad\t\t\n" % (note, note))
    channels = channel_table.read_rows(path).set_index("name")
    assert channels["type"].to_dict() == {"LH1": "SEEG", "LH2": "ECOG"}
    assert list(channels["status"]) == ["good", "bad"]


def test_quoted_cells_lose_their_quotes(path):
    path.write_bytes(b'"name"\t"type"\r\n"LH1"\t"SEEG"\r\n')
    assert channel_table.read_rows(path).set_index("name")["type"].to_dict() == {"LH1": "SEEG"}


def test_cells_stay_text_and_empty_rows_count_as_lines(path):
    path.write_bytes(b"\n\t\nName\tTrial type\n\n01\tNA\nNone\n")
    table = tsv.read_table(path, "name")
    assert table.to_dict("index") == {5: {"name": "01", "trialtype": "NA"}, 6: {"name": "None", "trialtype": ""}}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"name\ttype\nL\xdc1\tSEEG\n", "line 2: name is .* UTF-8"),
        (b"name\ttype\nLH1\tSEEG\tbad\n", "line 2: more cells"),
        ("name\ttype\nLH1\tSEEG\n".encode("utf-16"), "UTF-8"),
        (b"", "needs one column each"),
    ],
)
def test_what_cannot_be_read_safely_is_refused(path, content, message):
    path.write_bytes(content)
    with pytest.raises(CastError, match=message):
        channel_table.read_rows(path).set_index("name")
