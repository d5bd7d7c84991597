"""The journal's pages, their links and pictures."""
