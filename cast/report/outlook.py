"""A forecast for a whole book, made once its patients have been read."""

from pathlib import Path

from cast import progress
from cast.report.experiments import Experiment
from cast.report.options import Options
from cast.study.loso import RUN_DEFAULTS, make_run
from cast.study.study import Study
from cast.study.workers import Job

# As measured on the processor of the performance page. Beside the training they matter only in a short build.
CHAPTER_SECONDS = 14  # of one core, for the mean notebook
RENDER_SECONDS = 15


def jobs_of(study: Study, experiments: list[Experiment], options: Options) -> list[Job]:
    """Those that are not done yet, each once."""
    jobs: dict[Path, Job] = {}
    for experiment in experiments:
        settings: dict = RUN_DEFAULTS | experiment.arguments
        run = make_run(settings, "demo", options.seed, options.device, options.scheduler)
        planned, _ = study.plan(run, settings["folds"])
        jobs |= {job.output: job for job in planned}
    return [job for job in jobs.values() if not job.output.exists()]


def announce(pools: list[list[Job]], n_workers: int, n_chapters: int, seconds_so_far: float) -> None:
    """`pools` are the jobs of each cohort. They run one pool after another."""
    costs = [[job.cost() for job in jobs] for jobs in pools if jobs]
    core_seconds = seconds_so_far + n_chapters * CHAPTER_SECONDS + RENDER_SECONDS
    wait = seconds_so_far + n_chapters * CHAPTER_SECONDS / n_workers + RENDER_SECONDS
    n_bytes = 0.0
    for pool in costs:
        seconds = [job_seconds for job_seconds, _ in pool]
        core_seconds += sum(seconds)
        wait += max(sum(seconds) / n_workers, *seconds)
        n_bytes += sum(job_bytes for _, job_bytes in pool)
    if costs:
        progress.tell(
            f"{sum(map(len, costs))} jobs. The build will take about {progress.duration(wait)} in all on {n_workers} "
            f"CPU cores ({core_seconds / 3600:.1f} core-hours), and {progress.size(n_bytes)} more of disk."
        )
