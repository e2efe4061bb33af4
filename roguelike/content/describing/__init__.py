"""Definitions in sentences, for the pages that players read and for `bossrush show`."""
