"""Install the package, and use it outside the checkout: python -m tests.installed wheel git lowest"""

import argparse
import tempfile
from pathlib import Path

from tests.installed.commands import User
from tests.installed.environments import WAYS

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("ways", nargs="+", choices=WAYS)
parser.add_argument("--whole-book", action="store_true", help="build every chapter, which takes minutes")
options = parser.parse_args()

with tempfile.TemporaryDirectory() as scratch:
    home = Path(scratch) / "home"  # shared, so that patients are simulated once
    for way in dict.fromkeys(options.ways):
        print(f"Installing: {way}", flush=True)
        environment = Path(scratch) / way
        WAYS[way](environment)
        user = User(environment, Path(scratch) / f"work with {way}", home)
        user.imports_everything()
        user.calibrates_and_reconstructs()
        if way == "lowest":  # these add no file of ours to what is tried, but many calls into other libraries
            user.scores_models()
            user.builds_from_tables()
        if options.whole_book:
            user.builds_the_whole_book()
        else:
            user.builds_a_chapter()
        print(f"Passed: {way}", flush=True)
