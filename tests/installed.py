"""Run by scripts/check-wheel, with the Python of a fresh install that can't import from the checkout."""

import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import urljoin

import httpx

import frankensheet

CHECKOUT = Path(__file__).resolve().parent.parent
PACKAGE = Path(frankensheet.__file__).resolve().parent
COMMAND = Path(sys.executable).with_name("frankensheet")


def check_files():
    assert PACKAGE.is_relative_to(Path(sys.prefix).resolve()), f"{PACKAGE} isn't the installed copy"
    for folder in ("templates", "static"):
        for file in (CHECKOUT / folder).rglob("[!.]*"):
            assert (PACKAGE / file.relative_to(CHECKOUT)).exists(), f"{file} wasn't installed"


def check_site(link):
    with httpx.Client(base_url=urljoin(link, "/"), follow_redirects=True, timeout=30, trust_env=False) as gm:

        def fetch(url):
            return gm.get(url).raise_for_status()

        assert fetch("/health/").text == "ok"
        fetch(link)
        page = gm.post(link, headers={"X-CSRFToken": gm.cookies["frankensheet_csrf"]}).raise_for_status()
        assert "Odile Varga" in page.text
        assert "htmx" in fetch(re.search(r'<script src="([^"]+)"', page.text)[1]).text
        styles = fetch(re.search(r'"stylesheet" href="([^"]+)"', page.text)[1])
        assert styles.headers["Content-Type"].startswith("text/css")
        fonts = re.findall(r'url\("?([^")]+\.woff2)', styles.text)
        assert fonts
        for font in fonts:
            assert fetch(urljoin(str(styles.url), font)).content.startswith(b"wOF2")


def main():
    check_files()
    serve = [COMMAND, "--data", "data", "--port", "0", "--demo"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as server:
        try:
            check_site(next(line.split()[1] for line in server.stdout if line.startswith("GM: ")))
            subprocess.run([COMMAND, "backup", "--data", "data"], check=True, stdout=subprocess.DEVNULL)
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
