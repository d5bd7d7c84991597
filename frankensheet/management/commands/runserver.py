from typing import Any

from django.core.management.commands import runserver
from django.utils import autoreload

from frankensheet import environment
from frankensheet.backups import lock
from frankensheet.server import serving


class Command(runserver.Command):
    help = "Starts a development server that has the feed's socket, and reloads when the code changes."
    addr: str
    port: str

    def inner_run(self, *args: Any, **options: Any) -> None:
        autoreload.raise_last_exception()
        if not options["skip_checks"]:
            self.check(display_num_errors=True)
        lock.share()
        self.check_migrations()
        serving.collect_static()
        listener = serving.listen(self.addr, int(self.port))
        self.stdout.write(f"Serving at {environment.local_url(self.addr, listener.getsockname()[1])}/")
        self.stdout.flush()
        serving.serve(listener)
