"""`python tests/manual` rewrites the generated parts of the docs."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from manual.generated import fresh_files

with TemporaryDirectory() as scratch:
    for path, text in fresh_files(Path(scratch)).items():
        path.write_text(text, "utf-8")
