"""Arms side by side: binary answers against a control arm's ratings, and one wording against another."""
