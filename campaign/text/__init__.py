"""Handling people's text: Markdown, merging, escaping and comparing."""
