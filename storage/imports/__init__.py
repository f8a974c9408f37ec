"""Putting a table's answers into a study, so that none counts twice and nobody who withdrew comes back."""
