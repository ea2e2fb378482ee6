"""Ways to grow and reshape regions round the stars."""
