"""What a rule, move or ability can do. Each effect is declared in `content/effects`."""
