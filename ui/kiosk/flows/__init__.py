"""Which screen follows which, and what each one holds. Nothing here draws."""
