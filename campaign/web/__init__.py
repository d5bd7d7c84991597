"""Request plumbing that every feature uses."""
