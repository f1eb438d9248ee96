import html

import pandas as pd

from cast.report import style
from cast.report.brain import turnable_brain


def test_text_stays_text(monkeypatch):
    shown = []
    monkeypatch.setattr(style, "display", shown.append)
    monkeypatch.setattr(style, "in_notebook", lambda: True)
    style.text("<script>")
    style.show(pd.DataFrame({"contact": ["<script>"]}), "<script>", "<script>")
    assert len(shown) == 2
    assert not any("<script>" in output.data for output in shown)


def test_a_name_stays_text_in_the_brain():
    table = pd.DataFrame({"label": ['</script><b>"'], "x": 0.0, "y": 0.0, "z": 0.0, "r": 0.1})
    assert "</script><b>" not in html.unescape(turnable_brain(table, top=1))
