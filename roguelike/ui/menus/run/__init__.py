"""The screens between the fights of a run."""
