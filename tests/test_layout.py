import re

import pytest

from cast.storage import PACKAGE

MAY_USE = {"data": [], "models": [], "study": ["data", "models"]}
MAY_USE |= dict.fromkeys(["report", "recording"], ("data", "models", "study"))


@pytest.mark.parametrize("layer", MAY_USE)
def test_imports_run_one_way(layer):
    source = "".join(path.read_text(encoding="utf-8") for path in (PACKAGE / layer).glob("*.py"))
    assert set(re.findall(r"(?:from|import) cast\.(\w+)", source)) & set(MAY_USE) == {layer, *MAY_USE[layer]}
