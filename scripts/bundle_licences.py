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
from packaging.utils import canonicalize_name
from PySide6.QtCore import qVersion

from engine.storage.files import free_name

_COMMON = ("LGPL-3", "GPL-3", "LGPL-2.1", "GPL-2", "Apache-2.0")
_UNDER_A_COMMON_TEXT = ("pyside6-essentials", "pyside6-addons", "shiboken6", "fluent-runtime", "fluent-syntax")
"""These come without their licence's text."""
_NOT_BUNDLED = "fontpkg"
"""The font packages ask for it, and we take only their files."""
_LICENCE_FILE = re.compile(r"(?i)^(licen[cs]e|copying|notice|ofl)(?!.*\.pyc?$)")
_PREFACE = """Moontable carries the software below. Each part's own licence is in the folder of its name.

Qt and PySide6 are used unchanged under the GNU LGPL 3, whose text is in `common`. They are separate files in this
app and may be replaced. The icons are Material Design Icons, under the Apache License 2.0. The typefaces are
Source Sans 3, Source Serif 4 and Noto Sans KR, under the SIL Open Font License 1.1.

{source}

"""
_RELEASED = """The whole source of Qt and PySide6 is qt-source-{version}.tar.gz, offered beside this app's own archive.
Whoever passes the app on must offer it too. The notices of the code that others wrote for Qt are in `Qt`."""
_PRIVATE = """This copy was built for its builder's own use, without Qt's source and third-party notices.
Do not pass it on."""


def _dependencies(name: str, found: dict[str, Distribution]) -> dict[str, Distribution]:
    for requirement in map(Requirement, distribution(name).requires or ()):
        if requirement.marker is None or requirement.marker.evaluate({"extra": ""}):
            needed = distribution(requirement.name)
            if needed.name != _NOT_BUNDLED and found.setdefault(needed.name, needed) is needed:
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
    """Fill `folder` for the app's dependencies, Python, and those of `libraries` that came from the system.

    A missing licence stops the build. A release sets `LICENCE_TEXTS` to a folder with the common texts and Qt's
    notices; any other build takes the texts that Debian and Ubuntu keep.
    """
    shutil.rmtree(folder, ignore_errors=True)
    release = os.environ.get("LICENCE_TEXTS")
    texts = Path(release or "/usr/share/common-licenses")

    def keep(part: str, *sources: Path) -> None:
        if not (found := [source for source in sources if source.is_file()]):
            raise SystemExit(f"The bundle would lack a licence for {part}. Looked for: {[*map(str, sources)]}")
        (folder / part).mkdir(parents=True, exist_ok=True)
        for source in found:
            shutil.copyfile(source, free_name(folder / part, source.name))

    lines = [f"Python {sys.version.split()[0]}: PSF-2.0"]
    homes = sysconfig.get_path("stdlib"), sys.base_prefix
    keep("Python", *(Path(home, name) for home in homes for name in ("LICENSE.txt", "LICENSE_PYTHON.txt")))
    for name, package in sorted(_dependencies("moontable", {}).items(), key=lambda item: item[0].lower()):
        lines.append(f"{name} {package.version}: {_licence_name(package)}")
        own = [Path(str(file.locate())) for file in package.files or () if _LICENCE_FILE.match(file.name)]
        if own or canonicalize_name(name) not in _UNDER_A_COMMON_TEXT:
            keep(name, *own)
    for copyright_file in sorted(_debian_copyrights(libraries)):
        lines.append(f"{copyright_file.parent.name}: a system library")
        keep(copyright_file.parent.name, copyright_file)
    if release or texts.is_dir():
        for text in _COMMON:
            keep("common", texts / text)
    if release:
        keep("Qt", texts / f"qt-notices-{qVersion()}.txt")
    preface = _PREFACE.format(source=_RELEASED.format(version=qVersion()) if release else _PRIVATE)
    (folder / "README.txt").write_text(preface + "\n".join(lines) + "\n", encoding="utf-8")
