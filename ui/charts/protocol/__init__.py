"""The views of a study with a protocol: its participants, its parts, and its arms side by side."""
