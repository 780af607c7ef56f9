"""The bitboard engine: deductions, and the exhaustive search that every strategy is built on."""
