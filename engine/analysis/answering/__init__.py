"""How the answering went: its counts, burden and savings, and how each respondent and question behaved."""
