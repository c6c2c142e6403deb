"""For authors: drafts as rows, the editions frozen from them, the admin and printing."""
