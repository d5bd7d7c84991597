"""The front page, error pages and middleware."""
