"""The results of a study of options made of attributes."""
