"""Machine judges, set against each other, against people and against gold answers."""
