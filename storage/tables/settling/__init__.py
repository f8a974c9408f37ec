"""Settling a table's layout. `steps.py` gives the order, and each other module is a step."""
