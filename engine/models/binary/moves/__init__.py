"""Updates that change several terms at once. `sweep` orders them among the terms' own."""
