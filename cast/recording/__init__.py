"""From one user's files to a calibrated model and a reconstructed file."""
