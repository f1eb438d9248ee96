"""A fold of a model that the user made.

Nothing of it is stored. We cannot tell when such a model has changed, least of all in a notebook, so it runs every
time, and in the user's own process.
"""

import random
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from copy import deepcopy
from dataclasses import replace

import numpy as np

from cast.errors import CastError
from cast.study import fold
from cast.study.jobs import StoredPatient
from cast.study.runs import Run


def check_model(model: object) -> None:
    if isinstance(model, type):
        raise CastError(f"{model.__name__} is a class. Give an object of it, such as {model.__name__}().")
    if not all(callable(getattr(model, method, None)) for method in ("fit", "predict")):
        raise CastError(
            f"A model needs fit(scalp, ieeg) and predict(scalp), and this {type(model).__name__} lacks one."
        )
    try:
        deepcopy(model)
    except Exception as error:
        raise CastError(
            f"Each fit gets its own copy of the model, and copy.deepcopy failed: {error}. Make such parts inside fit."
        ) from error


def own_fold(run: Run, held_out: StoredPatient, others: Sequence[StoredPatient]) -> fold.Fold:
    """One copy of the model visits the other patients, if it can pre-train, and is then calibrated and tested."""
    run = replace(run, model=deepcopy(run.model))
    with _seeded(run.job_seed(f"fold {held_out.subject}")):
        if run.pretrains:
            for patient in others:
                fold.visit(patient.load(), run, encoder={}, job="")
        return fold.evaluate(held_out.load(), run)


@contextmanager
def _seeded(seed: int) -> Iterator[None]:
    """Seed the global generators that a model may draw from, and put them back afterwards."""
    with ExitStack() as restore:
        restore.callback(random.setstate, random.getstate())
        random.seed(seed)
        restore.callback(np.random.set_state, np.random.get_state())
        np.random.seed(seed)
        torch = sys.modules.get("torch")  # a model that uses it has imported it
        if torch:
            restore.enter_context(torch.random.fork_rng())
            torch.manual_seed(seed)
        yield
