"""One respondent's own result from the live posterior."""
