"""Where the assets and translations are: in a checkout, a wheel or the bundle."""

from importlib.util import find_spec
from pathlib import Path

_HERE = Path(__file__).resolve().parent
_ROOT = _HERE / "_data" if (_HERE / "_data").is_dir() else _HERE.parent

ASSETS = _ROOT / "assets"
TRANSLATIONS = _ROOT / "translations"


def package_folder(package: str) -> Path:
    """The folder of a package that is only used for its files. Importing one can take a quarter of a second."""
    bundled = _HERE.parent / package
    if bundled.is_dir():
        return bundled
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(package, name=package)
    return Path(spec.origin).parent
