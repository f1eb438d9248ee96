"""The `cast` command. Each command imports what it needs, so that `--help` answers at once."""

import io
import sys
from pathlib import Path
from typing import Annotated

import typer

from cast.errors import CastError, check_choice
from cast.overwrite import check_output

app = typer.Typer(
    help="Reconstruct intracranial EEG from scalp EEG. For research only.",
    no_args_is_help=True, add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False,
)  # fmt: skip


def _option(text: str, *names: str, **more: object) -> object:
    return typer.Option(*names, help=text, **more)  # type: ignore[call-overload]


_COHORTS = "simulated, eegmmidb, ds004752, gin, or the path of a BIDS or NIX folder."
Cohort = Annotated[str, typer.Argument(help=_COHORTS)]
Model = Annotated[str, _option("cast, ridge, bank or wiener.")]
Recipe = Annotated[
    str | None, _option("demo, standard or published. Default: standard; demo on simulated and eegmmidb.")
]
Subjects = Annotated[str | None, _option("Shrink the cohort to these, such as 01,02.")]
Seed = Annotated[int, _option("Seeds training, and picks the simulated patients.", min=0)]
Jobs = Annotated[int | None, _option("Processes on this machine. Default: one per core, or one on a GPU.", min=1)]
Scheduler = Annotated[str | None, _option("Address of a Dask scheduler whose workers see the same CAST_HOME.")]
Device = Annotated[str | None, _option("cpu, cuda or cuda:N. Default: CUDA if present.")]
Bfloat16 = Annotated[bool, _option("Run CAST in bfloat16, for hardware that has it.", "--bfloat16")]
Scalp = Annotated[str | None, _option("The scalp channels: names or wildcards, between commas.")]


def _list(text: str | None) -> list[str] | None:
    return None if text is None else [part.strip() for part in text.split(",")]


@app.command()
def book(
    cohorts: Annotated[list[str] | None, typer.Argument(help=f"{_COHORTS} Default: simulated.")] = None,
    out: Annotated[Path, _option("Folder for index.html and the result tables.")] = Path("_build/html"),
    chapters: Annotated[str | None, _option("Only these chapters: names or wildcards, between commas.")] = None,
    results: Annotated[Path | None, _option("Build from another build's `results` folder, without the data.")] = None,
    recipe: Recipe = None, subjects: Subjects = None, seed: Seed = 0, jobs: Jobs = None,
    scheduler: Scheduler = None, device: Device = None, bfloat16: Bfloat16 = False,
) -> None:  # fmt: skip
    """Run the study and the notebooks, and build the book."""
    from cast.report.book import build
    from cast.study.options import Options

    options = Options(recipe, _list(subjects), seed, jobs, scheduler, device, bfloat16)
    print(build(cohorts or [], out, _list(chapters), options, results))


@app.command()
def fetch(
    cohort: Annotated[str, typer.Argument(help="simulated, eegmmidb, ds004752 or gin.")],
    subjects: Subjects = None,
    sidecars_only: Annotated[
        bool, _option("The tables and JSON files, without the signals.", "--sidecars-only")
    ] = False,
) -> None:
    """Download a cohort into CAST_HOME and verify its checksums."""
    from cast.data import cohorts, fetch
    from cast.data.simulation import export

    check_choice("cohort", cohort, cohorts.NAMES)
    if cohort == "simulated":
        made = cohorts.simulate(_list(subjects))
        for subject in made.subjects:
            export.write(made.root, subject)
        print(f"simulated is in {made.root}")
    else:
        print(f"{cohort} is in {fetch.fetch(cohort, _list(subjects), sidecars_only)}, checksums verified.")


@app.command()
def loso(
    cohort: Cohort,
    out: Annotated[Path, _option("Folder for contacts.tsv and run.json.")],
    model: Model = "cast",
    protocol: Annotated[str, _option("strict, followup or paper.")] = "strict",
    folds: Annotated[str | None, _option("Hold out only these subjects. The others still pre-train.")] = None,
    recipe: Recipe = None, subjects: Subjects = None, seed: Seed = 0, jobs: Jobs = None,
    scheduler: Scheduler = None, device: Device = None, bfloat16: Bfloat16 = False,
) -> None:  # fmt: skip
    """Calibrate and score a model on each patient, leaving that patient out of pre-training."""
    from cast.data.fetch import choose_subjects
    from cast.study import run_folder
    from cast.study.loso import raise_failures
    from cast.study.options import Options

    options = Options(recipe, _list(subjects), seed, jobs, scheduler, device, bfloat16)
    run = options.run(model, protocol, [cohort])
    run_folder.check_folder(out)
    opened = options.cohort(cohort)
    held_out = choose_subjects(_list(folds), opened.subjects)
    study = options.study(opened, run, held_out)
    result = study.run(run, held_out)
    if result.folds:
        run_folder.write(out, study, run, result)
        print(f"{model} on {opened.name} data, under {protocol}", run_folder.summary(study, result), sep="\n")
        print(f"Wrote {out / 'contacts.tsv'}")
    raise_failures(result.failures)
    if not result.folds:
        raise CastError(f"The {protocol} protocol leaves out every patient asked for. Choose others.")


@app.command()
def pretrain(
    cohort: Cohort,
    out: Annotated[Path, _option("File for the encoder.")],
    recipe: Recipe = None, subjects: Subjects = None, seed: Seed = 0, jobs: Jobs = None,
    scheduler: Scheduler = None, device: Device = None, bfloat16: Bfloat16 = False,
) -> None:  # fmt: skip
    """Pre-train CAST's encoder on every patient of a cohort, for `calibrate --encoder`."""
    from dataclasses import asdict

    from cast import storage
    from cast.study.options import Options

    options = Options(recipe, _list(subjects), seed, jobs, scheduler, device, bfloat16)
    run = options.run("cast", "strict", [cohort])
    check_output(out, [])
    study = options.study(options.cohort(cohort), run)
    facts = {"recipe": options.recipe_name([cohort]), "config": run.recipe and asdict(run.recipe.config)}
    storage.save(out, "encoder", study.pretrain(run), facts | {"cohort": study.cohort.name})
    print(f"Wrote {out}: the {facts['recipe']} recipe on {len(study.patients)} patients of {study.cohort.name} data.")


@app.command()
def calibrate(
    recording: Annotated[Path, typer.Argument(help="Scalp EEG, or scalp and contacts in one file.")],
    out: Annotated[Path, _option("File for the model. The report goes beside it, as .html.")],
    ieeg: Annotated[Path | None, typer.Argument(help="The contacts, if they are in a file of their own.")] = None,
    model: Model = "wiener",
    encoder: Annotated[Path | None, _option("From `cast pretrain`, for --model cast.")] = None,
    scalp: Scalp = None,
    contacts: Annotated[str | None, _option("The contacts: names or wildcards, between commas.")] = None,
    bad: Annotated[str | None, _option("Channels to leave out.")] = None,
    targets: Annotated[str, _option("bipolar or recorded.")] = "bipolar",
    mains: Annotated[float | None, _option("Mains frequency in Hz. Default: the file's, else both 50 and 60.")] = None,
    span: Annotated[str | None, _option("START,STOP in seconds of the scalp file. Default: all of it.")] = None,
    recipe: Annotated[str | None, _option("For --model cast. Default: the encoder's, else standard.")] = None,
    seed: Annotated[int, _option("Seeds CAST's training.", min=0)] = 0,
    device: Device = None,
) -> None:
    """Learn from a simultaneous recording which contacts the scalp can see."""
    from cast import storage
    from cast.recording import page
    from cast.recording.calibrate import calibrate

    try:
        start, stop = map(float, (span or "0,inf").split(","))
    except ValueError:
        raise CastError(f"Cannot read the span {span!r}. Write START,STOP in seconds, such as 60,660.") from None
    if out.suffix.lower() == ".html":
        raise CastError("The report takes the .html name. Call the model NAME.safetensors.")
    check_output(out, [recording, ieeg, encoder])
    check_output(report := out.with_suffix(".html"), [recording, ieeg, encoder])
    made = calibrate(
        recording, ieeg, model=model, encoder=encoder, scalp_channels=scalp, contacts=contacts, bad=bad,
        targets=targets, mains=mains, span=(start, stop), recipe=recipe, seed=seed, device=device,
    )  # fmt: skip
    made.save(out)
    storage.write_text(report, page.render(made))
    print(*(f"{role}: {labels}" for role, labels in page.roles(made).items()), sep="\n")
    print(
        page.table(made).to_string(index=False, float_format="{:.2f}".format), *made.notes, page.verdict(made), sep="\n"
    )
    print(f"Wrote {out} and {report}")


@app.command()
def reconstruct(
    model: Annotated[Path, typer.Argument(help="From `cast calibrate`.")],
    recording: Annotated[Path, typer.Argument(help="Scalp EEG of the same person.")],
    out: Annotated[Path, _option("FILE.fif or FILE.edf.")],
    all_contacts: Annotated[bool, _option("Write every target, not only the selected.", "--all")] = False,
    ieeg: Annotated[Path | None, _option("The true contacts of this recording, to score against.")] = None,
    scalp: Scalp = None,
    device: Device = None,
) -> None:
    """Reconstruct the contacts from scalp EEG alone."""
    from cast.data.signals import Signals
    from cast.recording import outputs
    from cast.recording.model import load
    from cast.recording.reconstruct import LIMITS, Reconstruction

    check_output(out, [model, recording, ieeg])
    write, loaded = outputs.writer(out), load(model, device)
    raw = Reconstruction(loaded.calibration, loaded.metadata, Signals(recording), all_contacts, scalp)
    if ieeg:
        scores = loaded.score(recording, ieeg, scalp)
        print(scores.reset_index().to_string(index=False, float_format="{:.3f}".format))
        print(f"Mean r: {scores.r.mean():.3f} on all targets, {scores.r[scores.selected].mean():.3f} on the selected.")
    write(raw, out)
    marked = f", with {len(raw.spans)} spans marked BAD_input" if len(raw.spans) else ""
    print(f"Wrote {out}: {len(raw.ch_names)} contacts, {raw.signals.duration:.0f} s{marked}.\n{LIMITS}")


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a label or a µ must not end a run on an ASCII terminal
        sys.stdout.reconfigure(errors="replace")
    try:
        app()
    except (CastError, OSError) as error:
        sys.exit(f"Error: {error}")
