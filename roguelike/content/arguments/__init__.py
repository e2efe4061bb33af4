"""The mappings that several effects take as arguments: areas, selectors and loot."""
