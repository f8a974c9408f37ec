"""The study file: its tables, and reading, appending to, merging and erasing from its log."""
