"""The pinned versions, and what the bundle holds."""

import json
import re
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from PySide6.QtCore import qVersion

from scripts import bundle_licences
from scripts.bundle_parts import is_used
from scripts.qt_notices import notices

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
PINS = (ROOT / "constraints.txt").read_text("utf-8")


def holding_on(platform, lines):
    requirements = [Requirement(line) for line in lines if not line.startswith("#")]
    holding = (each for each in requirements if not each.marker or each.marker.evaluate({"sys_platform": platform}))
    return {canonicalize_name(each.name): each.specifier for each in holding}


@pytest.mark.parametrize("platform", ["linux", "win32", "darwin"])
def test_all_that_a_build_needs_is_pinned_within_its_range_and_has_no_address(platform):
    project, pins = PROJECT["project"], holding_on(platform, PINS.splitlines())
    needed = [
        *project["dependencies"],
        *project["optional-dependencies"]["test"],
        *PROJECT["dependency-groups"]["bundle"],
    ]

    for name, versions in holding_on(platform, needed).items():
        assert str(pins[name]).removeprefix("==") in versions, name
    assert not re.search("://|--index|--find-links", PINS)


def test_a_mac_gets_a_qt_that_runs_on_macos_13():
    assert "6.12.1" not in holding_on("darwin", PROJECT["project"]["dependencies"])["pyside6-essentials"]


def test_the_bundle_keeps_the_file_dialogs_words_and_no_software_opengl():
    kept = [r"PySide6\translations\qtbase_ko.qm", "PySide6/Qt/translations/qtbase_es.qm", r"PySide6\Qt6Gui.dll"]
    dropped = [r"PySide6\translations\qtbase_fr.qm", r"PySide6\translations\qt_help_ko.qm", r"PySide6\opengl32sw.dll"]
    kept.append("moontable-0.2.0.dist-info/METADATA")
    dropped.append("moontable-0.2.0.dist-info/direct_url.json")

    assert list(filter(is_used, kept + dropped)) == kept


def test_a_release_stops_at_a_missing_licence_and_offers_qts_source(tmp_path, monkeypatch):
    texts, gathered = tmp_path / "texts", tmp_path / "licences"
    monkeypatch.setenv("LICENCE_TEXTS", str(texts))
    texts.mkdir()
    for name in ("LGPL-3", "GPL-3", "LGPL-2.1", "GPL-2", "Apache-2.0", f"qt-notices-{qVersion()}.txt"):
        with pytest.raises(SystemExit, match=name):
            bundle_licences.gather(gathered, [])
        (texts / name).write_text(name)

    bundle_licences.gather(gathered, [])

    assert f"qt-source-{qVersion()}.tar.gz" in (gathered / "README.txt").read_text("utf-8")
    assert {"Python", "Qt", "common", "pydantic"} <= {path.name for path in gathered.iterdir()}


def test_qts_notices_have_each_parts_copyright_and_licence(tmp_path):
    zlib = {"Name": "zlib", "License": "zlib License", "LicenseFile": "LICENSE", "Copyright": ["Jean-loup", "Mark"]}
    md4c = {"Name": "MD4C", "License": "MIT License", "LicenseId": "MIT", "Copyright": "Martin"}
    files = {
        "src/zlib/qt_attribution.json": json.dumps([zlib]),
        "src/zlib/LICENSE": "As is.",
        "src/md4c/qt_attribution.json": json.dumps(md4c),
        "examples/qt_attribution.json": json.dumps(zlib),
        "LICENSES/MIT.txt": "Permission is granted.",
    }
    for name, content in files.items():
        (path := tmp_path / "qtbase" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content)

    assert [notice.split("\n\n") for notice in notices(tmp_path)] == [
        ["== MD4C, in qtbase: MIT License", "Martin", "Permission is granted."],
        ["== zlib, in qtbase: zlib License", "Jean-loup", "Mark", "As is."],
    ]
