"""The `frankensheet` command, running in a process of its own."""

import re
import subprocess
import sys
from pathlib import Path
from types import TracebackType
from typing import Self
from urllib.parse import urlsplit

from bench.visitor import Visitor


class Server:
    def __init__(self, data: Path, *arguments: str, program: str = "frankensheet") -> None:
        self.program = program
        self.arguments = ["--data", str(data), *arguments]
        self.port = 0

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, trace: TracebackType | None) -> None:
        self.kill()

    def start(self) -> None:
        """Returns once it has answered a request. A second start takes the port of the first."""
        command = [sys.executable, "-m", self.program, "--port", str(self.port), *self.arguments]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        assert self.process.stdout
        self.greeting = ""
        for line in self.process.stdout:
            self.greeting += line
            if line.startswith("Ctrl+C"):
                break
        self.url = self.printed("Frankensheet is at").rstrip("/")
        self.port = urlsplit(self.url).port or 0
        Visitor(self.url).get("/sign-in/")

    def kill(self) -> None:
        self.process.kill()
        self.process.communicate()

    def printed(self, label: str) -> str:
        """The link that followed this label at start."""
        link = re.search(rf"^{label}.*? (http\S+)", self.greeting, re.M)
        assert link, self.greeting
        return link[1]
