"""A definition's history: which edits are allowed, what they retire, and how those made apart combine."""
