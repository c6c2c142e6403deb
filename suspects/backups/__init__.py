"""Backups: one zip of rows and pictures, the same from SQLite and from PostgreSQL."""
