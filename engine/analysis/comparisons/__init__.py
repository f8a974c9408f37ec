"""Claims that one score is above another: of stimuli, conditions, groups and visits, each family holding together."""
