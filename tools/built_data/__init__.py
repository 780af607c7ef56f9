"""The makers of the data that pages embed. They run at build time, so they are not in the wheel."""
