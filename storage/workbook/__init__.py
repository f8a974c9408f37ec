"""A definition as a workbook, both ways."""
