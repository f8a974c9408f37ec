"""The Hamiltonian step in all terms at once, which strong tastes and options need. Start at `move`."""
