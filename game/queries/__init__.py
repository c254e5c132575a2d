"""What the command line and the API ask, and the reports that they get."""
