"""The time base that data and models share."""

SFREQ = 200  # Hz
TOP = 70  # Hz; the upper edge of the band
WINDOW = 2 * SFREQ  # samples that CAST sees at once
TRIAL = 8 * SFREQ  # samples that a continuous recording is cut into
