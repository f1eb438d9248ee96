"""A public cohort, patient by patient: three made-up patients in a mirror, under a manifest of their checksums."""

import json
import shutil
import socket
from types import SimpleNamespace

import pooch
import pytest

from cast.data import fetch, host, manifest, preparation, sessions
from cast.data.cohorts import load_patient, open_cohort, person
from cast.errors import CastError
from cast.study.study import Study
from tests import fakes

SUBJECTS = ["01", "02", "03"]


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    root = tmp_path_factory.mktemp("published")
    for subject in SUBJECTS:
        fakes.write_run(root, subject)
    (root / "dataset_description.json").write_text('{"DatasetDOI": "doi:10.18112/openneuro.ds004752.v1.0.1"}')
    return root


@pytest.fixture
def site(published, monkeypatch, tmp_path):
    mirror = shutil.copytree(published, tmp_path / "mirror/ds004752")
    listed = {
        path.relative_to(mirror).as_posix(): {"size": path.stat().st_size, "sha256": pooch.file_hash(path), "url": ""}
        for path in mirror.rglob("*.*")
    }
    monkeypatch.setattr(manifest, "manifest", lambda: {"cohorts": {"ds004752": {}}, "files": {"ds004752": listed}})
    monkeypatch.setenv("CAST_MIRROR", str(mirror.parent))
    monkeypatch.setenv("CAST_HOME", str(tmp_path / "home"))
    return SimpleNamespace(mirror=mirror, home=tmp_path / "home", listed=listed)


def with_raw(folder):
    return {path.name[4:6] for path in folder.rglob("*.edf")}


def study(**options):
    return Study(open_cohort("ds004752", **options))


def test_discarding_gives_the_same_patients_and_spares_earlier_files(site):
    root = fetch.fetch("ds004752", ["01", "02"])
    next(root.glob("sub-02/**/*_ieeg.edf")).unlink()
    earlier = set(root.rglob("*.edf"))
    made = study(discard_raw=True)
    assert set(site.home.rglob("*.edf")) == earlier
    assert with_raw(site.mirror) == set(SUBJECTS)
    assert list(root.glob("sub-03/**/*electrodes.tsv"))  # for the census
    assert made.cohort.is_published()
    assert list(made.patients.digest) == list(Study(open_cohort(site.mirror)).patients.digest)


def test_a_restored_cache_needs_neither_raw_files_nor_a_host(site, cast, monkeypatch, tmp_path):
    cast("fetch", "ds004752", "--discard-raw")
    restored = shutil.copytree(site.home, tmp_path / "elsewhere", copy_function=shutil.copyfile)
    shutil.rmtree(site.home)
    shutil.rmtree(site.mirror)
    monkeypatch.setenv("CAST_HOME", str(restored))
    cast("loso", "ds004752", "--model", "ridge", "--jobs", 1, "--out", tmp_path / "run")
    assert json.loads((tmp_path / "run/run.json").read_text())["whole"]
    assert not with_raw(restored)


def test_a_damaged_or_missing_session_is_made_again(site):
    cohort = study(discard_raw=True).cohort
    (damaged,) = cohort.sessions("01")
    (missing,) = cohort.sessions("02")
    damaged.write_bytes(damaged.read_bytes()[:-4] + b"oops")
    missing.unlink()
    shutil.rmtree(site.mirror / "sub-03")
    again = study(discard_raw=True)
    assert [len(again.stored[subject].load().scalp) for subject in SUBJECTS] == [15] * 3


def test_a_wrong_checksum_costs_one_patient_and_is_never_published(site):
    path = next(site.mirror.glob("sub-02/**/*_ieeg.edf"))
    path.write_bytes(path.read_bytes()[:-4] + b"oops")
    made = study(discard_raw=True)
    assert list(made.stored) == ["01", "03"]
    assert "checksum does not match" in str(made.unreadable["02"])
    assert not made.cohort.is_published()
    assert open_cohort("ds004752", ["01", "03"]).is_published()
    assert not open_cohort(site.mirror).is_published()
    assert not with_raw(site.home)


def test_other_checksums_or_a_users_table_make_other_sessions(site, tmp_path):
    cohort = open_cohort("ds004752", ["01"], discard_raw=True)
    fakes.write_table(tmp_path / "channels.tsv", ["name", "type", "status"], [(fakes.CONTACTS[0], "SEEG", "bad")])
    assert fakes.CONTACTS[0] in load_patient(cohort, "01").contacts.index
    assert fakes.CONTACTS[0] not in load_patient(cohort.with_channels(tmp_path / "channels.tsv"), "01").contacts.index
    site.listed["sub-01/ses-01/eeg/sub-01_ses-01_task-rest_eeg.edf"]["sha256"] = "0" * 64
    assert not cohort.is_published()


def test_an_added_run_does_not_pass_for_published(site):
    root = fetch.fetch("ds004752", ["01"])
    assert open_cohort(root).is_published()
    fakes.write_run(root, "01", "02", trials=1)
    assert not open_cohort(root).is_published()
    with pytest.raises(CastError, match="not a published file"):
        load_patient(open_cohort("ds004752"), "01")


@pytest.mark.parametrize(("share_free", "most_at_once"), [(0.8, 2), (0.5, 1)])
def test_a_small_disk_discards_by_itself_and_says_so(site, monkeypatch, capsys, share_free, most_at_once):
    free = share_free * fetch.total_size(manifest.files("ds004752"))
    monkeypatch.setattr(fetch, "free_space", lambda _: free)
    monkeypatch.setattr(preparation, "ROOM_FOR_RESULTS", 0)
    at_once = []
    save = sessions.save_session

    def count_and_save(*arguments):
        at_once.append(len([path for path in site.home.glob("data/.*") if path.is_dir()]))
        save(*arguments)

    monkeypatch.setattr(sessions, "save_session", count_and_save)
    assert list(study().stored) == SUBJECTS
    assert "too little to keep the raw files" in capsys.readouterr().err
    assert 1 <= max(at_once) <= most_at_once
    assert not with_raw(site.home)


def test_raw_files_are_kept_by_default_and_a_full_disk_is_found_first(site, monkeypatch):
    monkeypatch.setattr(fetch, "free_space", lambda _: 10**12)
    study(subjects=["01"])
    monkeypatch.setattr(fetch, "free_space", lambda _: 10)
    with pytest.raises(CastError, match="larger disk"):
        study()
    assert with_raw(site.home) == {"01"}


def test_without_a_network_it_fails_once(site, monkeypatch, capsys):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setenv("CAST_MIRROR", f"http://127.0.0.1:{closed.getsockname()[1]}")
        with pytest.raises(host.HostError, match=r"^Cannot reach"):
            study(discard_raw=True)
    assert capsys.readouterr().err.count("Preparing patient") == 1


@pytest.mark.parametrize("name", ["ds006392", "ds007445"])
def test_a_copy_is_known_by_its_doi_and_its_people_are_not_the_papers(mirror, name):
    copy = open_cohort(mirror / name)
    assert copy.name == name
    assert copy.has_everyone()
    assert not copy.is_published()  # it lacks the signals
    assert person(name, "01") != person("ds004752", "01")
