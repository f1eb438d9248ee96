"""The `cast` command. Each command imports what it needs, so that `--help` answers at once."""

import io
import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from cast.errors import CastError, check_choice
from cast.overwrite import check_output

app = Typer(
    help="Reconstruct intracranial EEG from scalp EEG. For research only.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)

_NAMES = "simulated, rectified, eegmmidb, ds004752, gin, ds006392, ds007445"
_COHORTS = f"{_NAMES}, or the path of a BIDS or NIX folder."
_RECIPES = "demo, standard or published. Default: demo on simulated patients and eegmmidb, else standard."
Cohort = Annotated[str, Argument(help=_COHORTS)]
Model = Annotated[str, Option(help="cast, ridge, bank or wiener.")]
Recipe = Annotated[str | None, Option(help=_RECIPES)]
Subjects = Annotated[str | None, Option(help="Shrink the cohort to these, such as 01,02.")]
Seed = Annotated[int, Option(help="Seeds training, and picks the simulated patients.", min=0)]
Jobs = Annotated[int | None, Option(help="Processes on this machine. Default: one per core.", min=1)]
Scheduler = Annotated[str | None, Option(help="Address of a Dask scheduler whose workers see the same CAST_HOME.")]
Device = Annotated[
    str | None, Option(help="cpu, cuda or cuda:N. Default: the GPUs that PyTorch can use, else the CPU.")
]
Bfloat16 = Annotated[bool, Option("--bfloat16", help="Run CAST in bfloat16, for hardware that has it.")]
Settings = Annotated[
    list[str] | None,
    Option("--set", metavar="NAME=VALUE", help="Change a field of the recipe, its network or, in loso, the protocol."),
]
Channels = Annotated[Path | None, Option(help="A channel table in BIDS' columns: name, type, status, group, x, y, z.")]
Scalp = Annotated[str | None, Option(help="The scalp channels: names or wildcards, between commas.")]
DiscardRaw = Annotated[
    bool, Option("--discard-raw", help="Delete each public patient's downloaded signals once they are preprocessed.")
]
Overwrite = Annotated[bool, Option("--overwrite", help="Replace what cast wrote there before.")]


def _split_commas(text: str | None) -> list[str] | None:
    if text is None:
        return None
    return [part.strip() for part in text.split(",")]


@app.command()
def book(
    cohorts: Annotated[list[str] | None, Argument(help=f"{_COHORTS} Default: simulated.")] = None,
    out: Annotated[Path, Option(help="Folder for index.html and the result tables.")] = Path("_build/html"),
    chapters: Annotated[str | None, Option(help="Only these chapters: names or wildcards, between commas.")] = None,
    results: Annotated[Path | None, Option(help="Build from another build's `results` folder, without data.")] = None,
    repository: Annotated[
        str | None, Option(help="https://github.com/OWNER/NAME, for source and Binder links.")
    ] = None,
    recipe: Recipe = None,
    subjects: Subjects = None,
    seed: Seed = 0,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    device: Device = None,
    bfloat16: Bfloat16 = False,
    discard_raw: DiscardRaw = False,
) -> None:
    """Run the study and the notebooks, and build the book."""
    from cast.report.book import build
    from cast.report.options import Options

    options = Options(recipe, _split_commas(subjects), seed, jobs, scheduler, device, bfloat16, repository, discard_raw)
    print(build(cohorts or [], out, _split_commas(chapters), options, results))


@app.command()
def fetch(
    cohort: Annotated[str, Argument(help=f"One of {_NAMES}.")],
    subjects: Subjects = None,
    sidecars_only: Annotated[bool, Option("--sidecars-only", help="The tables and JSON files, no signals.")] = False,
    discard_raw: DiscardRaw = False,
) -> None:
    """Download a cohort into CAST_HOME and verify its checksums."""
    from cast.data import cohorts
    from cast.data.fetch import fetch
    from cast.data.simulation import export

    check_choice("cohort", cohort, cohorts.NAMES)
    if sidecars_only and discard_raw:
        raise CastError("--sidecars-only fetches no signals to preprocess. Leave out either it or --discard-raw.")
    if cohort in cohorts.PUBLIC and discard_raw:
        from cast.study.study import Study, raise_failures

        opened = cohorts.open_cohort(cohort, _split_commas(subjects), discard_raw=True)
        raise_failures(Study(opened).unreadable)
        print(f"{cohort} is preprocessed in {opened.home}, checksums verified.")
        return
    if cohort in cohorts.PUBLIC:
        root = fetch(cohort, _split_commas(subjects), sidecars_only)
        print(f"{cohort} is in {root}, checksums verified.")
        return
    simulated = cohorts.open_cohort(cohort, _split_commas(subjects))
    assert simulated.simulation
    for subject in simulated.subjects:
        export.write(simulated.root, subject, simulated.simulation)
    print(f"{cohort} is in {simulated.root}")


@app.command()
def loso(
    cohort: Cohort,
    out: Annotated[Path, Option(help="Folder for contacts.tsv and run.json.")],
    model: Model = "cast",
    protocol: Annotated[str, Option(help="strict, followup or paper.")] = "strict",
    folds: Annotated[str | None, Option(help="Hold out only these subjects. The others still pre-train.")] = None,
    channels: Channels = None,
    recipe: Recipe = None,
    settings: Settings = None,
    subjects: Subjects = None,
    seed: Seed = 0,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    device: Device = None,
    bfloat16: Bfloat16 = False,
    discard_raw: DiscardRaw = False,
) -> None:
    """Calibrate and score a model on each patient, leaving that patient out of pre-training."""
    from cast.data.cohorts import open_cohort
    from cast.study import run_folder
    from cast.study.loso import loso_many
    from cast.study.settings import run_from_options

    run = run_from_options(cohort, model, recipe, protocol, settings or [], bfloat16)
    run_folder.check_folder(out)
    runs = [run | {"folds": folds}]
    opened = open_cohort(cohort, _split_commas(subjects), seed, discard_raw)
    (result,) = loso_many(opened, runs, seed=seed, channels=channels, jobs=jobs, scheduler=scheduler, device=device)
    if result.folds:
        run_folder.write(out, result)
        changes = f", with {' '.join(settings)}" if settings else ""
        print(f"{model} on {result.study.cohort.name} data, under {protocol}{changes}")
        print(run_folder.summary(result))
        print(f"Wrote {out / 'contacts.tsv'}")
    result.check()


@app.command()
def compare(
    first: Annotated[Path, Argument(help="A folder of `cast loso`.")],
    second: Annotated[Path, Argument(help="Another, on the same targets and splits.")],
    column: Annotated[str, Option(help="The score to compare.")] = "r",
) -> None:
    """Give the paired difference between two runs, over people, with its 95% interval."""
    from cast.study.comparison import compare

    difference = compare(first, second, column)
    print(f"{first} minus {second}, in {column}, over {difference.people} people: {difference}")


@app.command()
def claims(
    runs: Annotated[list[Path], Argument(help="Folders of `cast loso --protocol paper`, one for each cohort.")],
) -> None:
    """Judge the paper's claims by finished LOSO runs of CAST, without the book's other experiments."""
    from cast.report.claims import as_text
    from cast.report.from_runs import results_from_runs

    print(as_text(results_from_runs(runs)))


@app.command()
def pretrain(
    cohort: Cohort,
    out: Annotated[Path, Option(help="File for the encoder.")],
    recipe: Recipe = None,
    settings: Settings = None,
    subjects: Subjects = None,
    seed: Seed = 0,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    device: Device = None,
    bfloat16: Bfloat16 = False,
    discard_raw: DiscardRaw = False,
    overwrite: Overwrite = False,
) -> None:
    """Pre-train CAST's encoder on every patient of a cohort, for `calibrate --encoder`."""
    from cast.study.encoders import pretrain
    from cast.study.settings import run_from_options

    run = run_from_options(cohort, "cast", recipe, None, settings or [], bfloat16)
    check_output(out, overwrite=overwrite)
    encoder = pretrain(
        cohort, run["recipe"], subjects, seed, jobs=jobs, scheduler=scheduler, device=device, discard_raw=discard_raw
    )
    encoder.save(out, overwrite)
    print(f"Wrote {out}: the {encoder.recipe.name} recipe on {encoder.cohort} data.")


@app.command()
def calibrate(
    recordings: Annotated[
        list[Path], Argument(help="Files with both scalp and contacts, or each scalp file followed by its iEEG file.")
    ],
    out: Annotated[Path, Option(help="File for the model. The report goes beside it, as .html.")],
    model: Model = "wiener",
    encoder: Annotated[Path | None, Option(help="From `cast pretrain`, for --model cast.")] = None,
    channels: Channels = None,
    scalp: Scalp = None,
    contacts: Annotated[str | None, Option(help="The contacts: names or wildcards, between commas.")] = None,
    bad: Annotated[str | None, Option(help="Channels to leave out.")] = None,
    targets: Annotated[str, Option(help="bipolar or recorded.")] = "bipolar",
    mains: Annotated[float | None, Option(help="Mains frequency in Hz. Default: the file's, else 50 and 60.")] = None,
    span: Annotated[str | None, Option(help="START,STOP in seconds of the scalp file. Default: all of it.")] = None,
    recipe: Annotated[str | None, Option(help="For --model cast. Default: the encoder's, else standard.")] = None,
    seed: Annotated[int, Option(help="Seeds CAST's training.", min=0)] = 0,
    device: Device = None,
    overwrite: Overwrite = False,
) -> None:
    """Learn from a simultaneous recording which contacts the scalp can see."""
    from cast.recording import page
    from cast.recording.calibrate import calibrate
    from cast.recording.files import sort_arguments

    if out.suffix.lower() == ".html":
        raise CastError("The report takes the .html name. Call the model NAME.safetensors.")
    inputs = [*recordings, encoder, channels]
    check_output(out, inputs, overwrite=overwrite)
    report = page.path_beside(out)
    check_output(report, inputs, overwrite=overwrite)

    calibrated = calibrate(
        *sort_arguments(recordings),
        model=model,
        encoder=encoder,
        channels=channels,
        scalp_channels=scalp,
        contacts=contacts,
        bad=bad,
        targets=targets,
        mains=mains,
        span=span,
        recipe=recipe,
        seed=seed,
        device=device,
        proposal=report.with_name(f"{report.stem}_channels.tsv"),
    )
    calibrated.save(out, overwrite)
    calibrated.report(report, overwrite)
    print(page.as_text(calibrated))
    print(f"Wrote {out} and {report}")


@app.command()
def reconstruct(
    model: Annotated[Path, Argument(help="From `cast calibrate`.")],
    recording: Annotated[Path, Argument(help="Scalp EEG of the same person.")],
    out: Annotated[Path, Option(help="FILE.fif or FILE.edf.")],
    all_contacts: Annotated[bool, Option("--all", help="Write every target, not only the selected.")] = False,
    ieeg: Annotated[Path | None, Option(help="The true contacts of this recording, to score against.")] = None,
    scalp: Scalp = None,
    keep_events: Annotated[
        bool, Option("--keep-events", help="Copy the input's annotations, which may name the patient.")
    ] = False,
    device: Device = None,
    overwrite: Overwrite = False,
) -> None:
    """Reconstruct the contacts from scalp EEG alone."""
    from cast.recording import outputs, scoring
    from cast.recording.model import load
    from cast.recording.reconstruct import Reconstruction

    inputs = [model, recording, ieeg]
    check_output(out, inputs, overwrite=overwrite)
    outputs.check_format(out)
    calibrated = load(model, device)
    checked = calibrated.check(recording, scalp)
    raw = Reconstruction(calibrated.calibration, calibrated.metadata, checked, all_contacts)
    for note in checked.notes:
        print(note)
    if ieeg:
        print(scoring.summary(calibrated.score(checked, ieeg)))
    print(outputs.write(raw.annotate(keep_events), out, inputs, overwrite))


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a label or a µ must not end a run on an ASCII terminal
        sys.stdout.reconfigure(errors="replace")
    try:
        app()
    except (CastError, OSError) as error:
        sys.exit(f"Error: {error}")
