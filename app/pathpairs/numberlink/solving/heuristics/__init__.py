"""Quick, inexact ways to a drawing. They prove nothing, and all that they make is checked."""
