"""The builds that a campaign's single fights take from simulated runs."""
