"""A definition in the making: the plain values of `study.toml`, which need not be valid yet."""
