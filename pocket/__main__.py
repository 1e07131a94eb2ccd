"""`python -m pocket [FOLDER]` builds the pocket edition in that folder, or else in dist/pocket."""

import sys
from argparse import ArgumentParser
from pathlib import Path

from pocket.building import build
from pocket.downloading import ROOT, BuildError

parser = ArgumentParser("python -m pocket", description="Builds the pocket edition as a static folder.")
parser.add_argument("folder", nargs="?", type=Path, default=ROOT / "dist/pocket", help="default: dist/pocket")
folder = parser.parse_args().folder
try:
    build(folder)
except (BuildError, OSError) as error:
    sys.exit(str(error))
print(f"The pocket edition is in {folder}")
