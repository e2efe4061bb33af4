"""Who acts next, and what they do: the hero's commands and the creatures' moves."""
