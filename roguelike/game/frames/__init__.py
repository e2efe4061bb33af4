"""A fight as plain values that a screen draws and a replay stores."""
