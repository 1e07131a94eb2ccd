"""`python -m pocket [FOLDER]` builds the pocket edition in that folder, or else in dist/pocket."""

import sys
from pathlib import Path

from pocket.building import ROOT, build

build(Path(sys.argv[1]) if sys.argv[1:] else ROOT / "dist" / "pocket")
