"""`sweep --rewards`: what each of a campaign's rewards is worth, by paired runs."""
