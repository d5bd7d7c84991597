"""A stand-in for Discord on loopback. No test reaches the real one."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

from django.utils import timezone

from campaign.discord import api, sender
from campaign.models import Webhook


class StandIn(HTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.requests, self.messages, self.replies = [], [], []
        self.heard = threading.Event()

    def will_answer(self, status, body=b"", **headers):
        self.replies.append((status, body, {key.replace("_", "-"): value for key, value in headers.items()}))

    def hear_everything(self):
        """What arrives once every pause is over."""
        already = len(self.messages)
        for _ in range(100):
            Webhook.objects.update(free_at=timezone.now())
            if not sender.due():
                return self.messages[already:]
            sender.send_due()
        raise AssertionError("the sender never caught up")


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        sent = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append((self.path, self.headers, sent))
        status, body, headers = self.server.replies.pop(0) if self.server.replies else (200, {"id": "1"}, {})
        if not 0 < len(sent["content"].encode("utf-16-le")) <= 2 * 2000:
            status, body = 400, {"message": "Invalid Form Body"}
        if status == 200:
            self.server.messages.append(sent["content"])
        if status:  # without one, the line just drops
            body = body if isinstance(body, bytes) else json.dumps(body).encode()
            self.send_response(status)
            for name, value in (headers | {"Content-Length": len(body)}).items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(body)
        self.server.heard.set()

    def log_message(self, *arguments):
        pass


@contextmanager
def standing_in(monkeypatch):
    with StandIn() as server:
        monkeypatch.setattr(api, "BASE_URL", f"http://127.0.0.1:{server.server_port}/api/v10")
        monkeypatch.setenv("no_proxy", "*")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
