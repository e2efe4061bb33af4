"""What a simulation can be asked for."""

MAX_JOBS = 512
FINEST_PRECISION = 0.0001
