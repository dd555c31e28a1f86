"""Prints the notices of the third-party code inside Qt, from Qt's sources. Its wheels come without them.

python scripts/qt_notices.py FOLDER

FOLDER holds one folder for each module. This needs nothing but Python.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

_NOT_SHIPPED = {"examples", "tests"}


def _listed(entry: dict[str, Any], *keys: str) -> list[str]:
    values = (entry[key] for key in keys if key in entry)
    return [item for value in values for item in ([value] if isinstance(value, str) else value)]


def _notice(entry: dict[str, Any], folder: Path, module: Path) -> str:
    """A part that names no licence file has the module's copy of each licence that it names."""
    files = [folder / name for name in _listed(entry, "LicenseFile", "LicenseFiles")]
    named = entry.get("LicenseId", "").replace("(", " ").replace(")", " ").split()
    files = files or [path for name in named if (path := module / "LICENSES" / f"{name}.txt").is_file()]
    files = [*(folder / name for name in _listed(entry, "CopyrightFile")), *files]
    texts = [path.read_text("utf-8", errors="replace") for path in files]
    heading = f"== {entry['Name']}, in {module.name}: {entry['License']}"
    return "\n\n".join([heading, *_listed(entry, "Copyright"), *texts])


def notices(sources: Path) -> Iterator[str]:
    for path in sorted(sources.rglob("qt_attribution.json")):
        module, *folders = path.relative_to(sources).parts
        if _NOT_SHIPPED.isdisjoint(folders):
            entries = json.loads(path.read_text("utf-8"), strict=False)
            for entry in entries if isinstance(entries, list) else [entries]:
                yield _notice(entry, path.parent, sources / module)


if __name__ == "__main__":
    found = "\n\n".join(notices(Path(sys.argv[1]))) or sys.exit(f"{sys.argv[1]} holds no qt_attribution.json")
    sys.stdout.buffer.write(found.encode())
