"""How far raters agree, and where their disagreement comes from."""
