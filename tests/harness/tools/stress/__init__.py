"""judge-stress: random inputs, and shrinking the first that fails."""
