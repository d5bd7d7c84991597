"""The program: settings, URLs, the server, the command line and the demo."""
