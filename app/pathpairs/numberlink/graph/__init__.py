"""Any board as a graph, and the deductions that hold on it."""
