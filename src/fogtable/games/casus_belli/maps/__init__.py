"""Maps made from a seed, and pictures of them."""
