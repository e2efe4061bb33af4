"""Each command's result, laid out as a `Page` for people to read."""
