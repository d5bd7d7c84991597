"""The web server: its port, workers and sockets."""
