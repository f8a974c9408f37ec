"""Advice on a question's wording."""
