"""CAST as a model of whole trials, like any other: trained the authors' way, or ours."""
