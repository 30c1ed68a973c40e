"""One adapter per tool under measurement."""
