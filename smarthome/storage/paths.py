"""Where the data that ships with the package lies."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the data inside the package; a checkout keeps it at the top level.
_ROOT = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent

ONTOLOGY = _ROOT / "ontology"
ASSETS = _ROOT / "assets"
DEMO_HOUSE = ASSETS / "demo_house.yaml"
WEIGHTS = ASSETS / "weights"


def languages(ontology: Path) -> list[str]:
    return sorted(words.parent.name for words in ontology.glob("*/words.yaml"))
