"""Subcommands that work on a data folder. Each imports what it needs only when it runs."""
