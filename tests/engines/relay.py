"""A connection to the server that a test can cut."""

import socket
import socketserver
import threading
from contextlib import suppress
from select import select
from urllib.parse import urlsplit


class Relay(socketserver.ThreadingTCPServer):
    """Passes bytes between its own `address` and the site's, both on loopback."""

    request_queue_size = 64

    def __init__(self, site):
        super().__init__(("127.0.0.1", 0), Line)
        self.site = ("127.0.0.1", urlsplit(site).port)
        self.address = f"http://127.0.0.1:{self.server_address[1]}"
        self.carries_requests = self.carries_replies = True
        self.browsers = set()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.cut()
        self.server_close()

    def cut(self):
        """Nothing gets through, and what is open is closed."""
        self.carries_requests = self.carries_replies = False
        for browser in self.browsers.copy():
            with suppress(OSError):
                browser.shutdown(socket.SHUT_RDWR)

    def lose_replies(self):
        """The server hears each request, and the line goes dead when it answers."""
        self.carries_requests, self.carries_replies = True, False

    def mend(self):
        self.carries_requests = self.carries_replies = True


class Line(socketserver.BaseRequestHandler):
    def handle(self):
        relay, browser = self.server, self.request
        relay.browsers.add(browser)
        with suppress(OSError), socket.create_connection(relay.site) as site:
            while relay.carries_requests:
                speaker = select([browser, site], [], [])[0][0]
                data = speaker.recv(65536)
                if data and speaker is browser and relay.carries_requests:
                    site.sendall(data)
                elif data and speaker is site and relay.carries_replies:
                    browser.sendall(data)
                else:
                    break
        relay.browsers.remove(browser)
