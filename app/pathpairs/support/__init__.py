"""What both games need: long work in steps, seeded dice, dates, files, text, JSON and SVG."""
