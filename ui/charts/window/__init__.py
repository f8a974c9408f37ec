"""The widgets in which the window shows the blocks. `results` is the page."""
