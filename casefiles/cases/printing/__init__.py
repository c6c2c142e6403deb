"""Print and play: a draft as pages that the browser prints."""
