"""A real nginx on loopback, running the configuration that hosts are given."""

import os
import shutil
import subprocess
from contextlib import contextmanager

from tests import CHECKOUT

NAME = "table.localhost"  # browsers take any name under localhost for loopback
TEMPORARY = "".join(
    f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
)


def program():
    places = os.pathsep.join([os.environ["PATH"], "/usr/sbin", str(CHECKOUT / ".venv/bin")])
    found = shutil.which("nginx", path=places)
    assert found, "These tests need nginx. Install it; on Debian, scripts/test fetches one."
    return found


def configuration(folder, port, upstream, websockets):
    site = (CHECKOUT / "deploy/nginx.conf").read_text()
    site = site[: site.rindex("server {")]  # the redirect on port 80
    changes = {
        "listen 443": f"listen 127.0.0.1:{port}",
        "/etc/letsencrypt/live/table.example.org": str(folder),
        "table.example.org": NAME,
        "http://127.0.0.1:8000": upstream,
    }
    if not websockets:
        changes["proxy_set_header Upgrade $http_upgrade;"] = ""
    for old, new in changes.items():
        assert old in site
        site = site.replace(old, new)
    user = "user root;" if os.geteuid() == 0 else ""  # or its worker couldn't enter the test's folder
    return f"{user} daemon off; pid pid; events {{}} http {{ access_log off; {TEMPORARY}\n{site} }}"


@contextmanager
def nginx(folder, listener, upstream, *, websockets):
    folder.mkdir()
    certify = "openssl req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem -subj"
    subprocess.run([*certify.split(), f"/CN={NAME}"], cwd=folder, check=True, capture_output=True)
    (folder / "nginx.conf").write_text(configuration(folder, listener.getsockname()[1], upstream, websockets))
    # It inherits a listening socket, so there is no port to race for and no start to wait for.
    listener.setblocking(False)
    command = [program(), "-p", folder, "-c", "nginx.conf", "-e", "stderr"]
    with subprocess.Popen(
        command, env={"NGINX": f"{listener.fileno()};"}, pass_fds=[listener.fileno()]
    ) as proxy:
        try:
            yield
        finally:
            proxy.terminate()
