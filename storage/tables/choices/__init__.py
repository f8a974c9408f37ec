"""The tables of choice experiments, whose options are made of attributes."""
