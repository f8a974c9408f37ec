"""A study's answers as arrays: `rows` for every kind of study, and `targets` for each."""
