"""The rule sets that ship."""
