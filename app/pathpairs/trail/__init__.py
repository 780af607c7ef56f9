"""Trail: walk every path of a park exactly once."""
