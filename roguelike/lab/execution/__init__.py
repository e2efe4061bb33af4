"""Running batches of work in this process, on local workers or on a cluster."""
