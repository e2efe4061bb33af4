"""One module for each command, with a function called `command`."""
