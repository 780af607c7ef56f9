"""A puzzle as clauses, for python-sat. The library is imported only when a search gets this far."""
