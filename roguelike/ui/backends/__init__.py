"""Where screens are shown: a terminal, a window, or nowhere."""
