"""What no single key of a definition can get wrong on its own. `cross_check` runs the checks that refuse one."""
