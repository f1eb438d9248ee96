"""Our cheaper ways to train and run CAST. None of them changes what the network or its loss computes."""
