"""judge-bundle: a source with its own headers put in their places, as one file to paste."""
