"""Each text in the study's other languages, and the recordings that say them."""
