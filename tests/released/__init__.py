"""What release 0.1.0 offered, frozen. Its ids, values and data files are never edited to make a test pass."""
