"""The benchmark: `python tests/bench [PART...]` prints a Markdown table."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from bench.measures import PARTS

if unknown := set(sys.argv[1:]) - PARTS.keys():
    sys.exit(f"There is no part {unknown.pop()}. Choose from: {' '.join(PARTS)}")

# Not the temporary folder, which may be in memory, where an fsync costs nothing.
with TemporaryDirectory(prefix=".tracker-bench-", dir=Path.home()) as root:

    def scratch(name):
        Path(root, name).mkdir()
        return Path(root, name)

    print("| Measure | Median | Ratio |\n|---|---|---|")
    for part in sys.argv[1:] or PARTS:
        for row in PARTS[part](scratch):
            print(f"| {' | '.join(row)} |", flush=True)
