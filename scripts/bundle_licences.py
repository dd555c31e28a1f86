"""Gathers the licences of everything that the bundle carries, for `build.spec`."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distribution
from pathlib import Path

from packaging.requirements import Requirement

# Qt's wheels and the icon font come without their licences' texts. Debian and Ubuntu keep those here.
COMMON_TEXTS = Path(os.environ.get("COMMON_LICENSES", "/usr/share/common-licenses"))
_LICENCE_FILE = re.compile(r"(?i)^(licen[cs]e|copying|notice|ofl)(?!.*\.pyc?$)")
_PREFACE = """Moontable carries the software below. Each part's own licence is in the folder of its name.

Qt and PySide6 are used unchanged under the GNU LGPL 3 (https://www.gnu.org/licenses/lgpl-3.0). They are separate
files in this app and may be replaced; their source is at https://download.qt.io/official_releases/. The icons are
Material Design Icons, under the Apache License 2.0 (https://www.apache.org/licenses/LICENSE-2.0). The typefaces
are Source Sans 3, Source Serif 4 and Noto Sans KR, under the SIL Open Font License 1.1.

"""


def _dependencies(name: str, found: dict[str, Distribution]) -> dict[str, Distribution]:
    for requirement in map(Requirement, distribution(name).requires or ()):
        if requirement.marker is None or requirement.marker.evaluate({"extra": ""}):
            needed = distribution(requirement.name)
            if found.setdefault(needed.name, needed) is needed:
                _dependencies(needed.name, found)
    return found


def _licence_name(package: Distribution) -> str:
    metadata = package.metadata
    stated = metadata.get_all("License-Expression") or metadata.get_all("License") or [""]
    classified = [line.split(" :: ")[-1] for line in metadata.get_all("Classifier") or () if line.startswith("License")]
    return str(stated[0] if stated[0] and "\n" not in stated[0] else ", ".join(classified))


def _debian_copyrights(libraries: Iterable[Path]) -> Iterator[Path]:
    if shutil.which("dpkg-query"):
        patterns = [
            f"*/{path.name}" for path in libraries if path.is_relative_to("/lib") or path.is_relative_to("/usr")
        ]
        owners = subprocess.run(["dpkg-query", "--search", *patterns], capture_output=True, text=True).stdout
        yield from {Path("/usr/share/doc", line.split(":")[0], "copyright") for line in owners.splitlines()}


def gather(folder: Path, libraries: Iterable[Path]) -> None:
    """Fill `folder` for the app's dependencies, Python, and those of `libraries` that came from the system."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)

    def keep(source: Path, part: str) -> None:
        if source.is_file():
            (folder / part).mkdir(exist_ok=True)
            shutil.copyfile(source, folder / part / source.name)

    lines = [f"Python {sys.version.split()[0]}: PSF-2.0"]
    for home in (sysconfig.get_path("stdlib"), sys.base_prefix):
        keep(Path(home, "LICENSE.txt"), "Python")
    for name, package in sorted(_dependencies("moontable", {}).items(), key=lambda item: item[0].lower()):
        lines.append(f"{name} {package.version}: {_licence_name(package)}")
        for file in package.files or ():
            if _LICENCE_FILE.match(file.name):
                keep(Path(str(file.locate())), name)
    for copyright_file in sorted(_debian_copyrights(libraries)):
        lines.append(f"{copyright_file.parent.name}: a system library")
        keep(copyright_file, copyright_file.parent.name)
    for text in ("LGPL-3", "GPL-3", "LGPL-2.1", "GPL-2", "Apache-2.0"):
        keep(COMMON_TEXTS / text, "common")
    (folder / "README.txt").write_text(_PREFACE + "\n".join(lines) + "\n", encoding="utf-8")
