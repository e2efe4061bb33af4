"""From YAML files to merged definitions that remember where they were written."""
