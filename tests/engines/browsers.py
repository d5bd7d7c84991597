"""Starting WebKit, Firefox and Chromium. Selenium is told where each program is, so it downloads nothing."""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
from selenium import webdriver

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


def program(*names):
    folders = os.pathsep.join([os.environ["PATH"], str(Path(sys.executable).parent)])
    for name in names:
        if path := shutil.which(name, path=folders):
            return path
    pytest.fail(
        f"These tests need {names[0]} on PATH. On Debian, scripts/test installs it when run as root. "
        "To do without them, pass --ignore=tests/engines.",
        pytrace=False,
    )


@contextmanager
def screen():
    """A screen for one browser, so that its window never loses the keyboard to another."""
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1500x1100x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        try:
            yield ":" + xvfb.stdout.readline().strip()
        finally:
            xvfb.terminate()


@contextmanager
def webkit(dark):
    options = webdriver.WebKitGTKOptions()  # its driver knows where its own browser is
    with screen() as display:
        variables = os.environ | {
            "DISPLAY": display,
            "GDK_BACKEND": "x11",
            "GTK_THEME": "Adwaita:dark" if dark else "Adwaita",
            "NO_AT_BRIDGE": "1",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # there is no graphics card to draw with
        }
        service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=variables)
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver


def firefox(dark):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.set_preference("layout.css.prefers-color-scheme.content-override", 0 if dark else 1)
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def chromium(dark):
    options = webdriver.ChromeOptions()
    options.binary_location = program("chromium", "chromium-browser", "google-chrome")
    for argument in ["--headless", *QUIET]:
        options.add_argument(argument)
    if dark:
        options.add_argument("--force-dark-mode")
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")  # it won't start as root otherwise
    return webdriver.Chrome(options, webdriver.ChromeService(program("chromedriver")))


ENGINES = {"webkit": webkit, "firefox": firefox, "chromium": chromium}


class Browsers(ExitStack):
    """A browser takes seconds to start, so each is lent to one test after another."""

    def __init__(self):
        super().__init__()
        self.idle = {(engine, dark): [] for engine in ENGINES for dark in (False, True)}

    @contextmanager
    def lend(self, engine, dark):
        idle = self.idle[engine, dark]
        driver = idle.pop() if idle else self.enter_context(ENGINES[engine](dark))
        driver.command_executor.client_config.timeout = 60
        yield driver
        driver.get("about:blank")  # one that can't do even this is never lent again
        idle.append(driver)
