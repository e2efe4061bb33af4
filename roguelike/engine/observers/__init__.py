"""What the systems report to: event objects for people, and counters for the simulator."""
