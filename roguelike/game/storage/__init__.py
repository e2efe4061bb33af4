"""The files of saves and of the history, and the versions of all stored formats."""
