"""Benchmarks, run with `python build.py bench NAME`. Each module with a `__main__` block is one."""
