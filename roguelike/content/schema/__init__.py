"""The mod format written out: its JSON Schema, its reference and a first mod."""
