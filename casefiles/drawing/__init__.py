"""Pictures in the house style, each drawn from a small recipe. Nothing here knows of Django."""
