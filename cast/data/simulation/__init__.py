"""Simulated patients: the physics of a head, one patient's signals, and their export as BIDS."""
