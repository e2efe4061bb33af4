"""Questions that take several batches: compare, sweep, tune, campaigns and lint."""
