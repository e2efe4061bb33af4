"""The keys of each kind of definition: what validates them also makes the schema and the docs."""
