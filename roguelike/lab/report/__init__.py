"""Results for people to read: pages for the terminal, and HTML reports with charts."""
