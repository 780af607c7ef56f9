"""The bitboard engine, for flat square boards. On those it is five times as fast as the graph engine."""
