"""The canvas, and the kinds of chart that are drawn on it. They know no study."""
