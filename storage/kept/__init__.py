"""Results that were dear to make, kept on this laptop so that the same answers are fitted once."""
