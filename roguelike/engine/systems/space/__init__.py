"""What depends on cells: sight, paths, marks, terrain and gases."""
