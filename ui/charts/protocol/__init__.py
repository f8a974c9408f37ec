"""The views of a study with a protocol: its flow of respondents, its parts, and its arms side by side."""
