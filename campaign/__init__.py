"""Accounts, campaigns and their members, who may see what, and the live feed."""
