"""The findings of a study with a protocol: each part is fitted alone, and the posterior joins them."""
