"""Mirroring the public feed into a Discord channel. See docs/discord.md."""
