"""The rules of a fight: components, systems and the rule interpreter. No I/O."""
