"""Each command's JSON, laid out as a `Page` for people to read."""
