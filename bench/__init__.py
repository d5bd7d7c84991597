"""Measures the real server over real HTTP and sockets, on loopback."""
