"""The model's terms, each with its own Gibbs step. `model` puts them together."""
