"""Pieces of rules that any rule set may use."""
