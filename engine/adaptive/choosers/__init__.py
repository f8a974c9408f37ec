"""Which presentation comes next: one `Chooser` for each kind of study and goal."""
