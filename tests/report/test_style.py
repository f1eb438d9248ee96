import pandas as pd

from cast.report import style


def test_text_stays_text(monkeypatch):
    shown = []
    monkeypatch.setattr(style, "display", shown.append)
    style.text("<script>")
    style.show(pd.DataFrame({"contact": ["<script>"]}), "<script>", "<script>")
    assert len(shown) == 2
    assert not any("<script>" in html.data for html in shown)
