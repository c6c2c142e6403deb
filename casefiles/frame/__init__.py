"""What every page shares: the frame, its headers, error pages and limits."""
