"""`--report`: a page of results as one HTML file that works offline."""
