"""Fights: creatures, rounds, turns and attacks."""
