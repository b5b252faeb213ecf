"""Firefox and WebKitGTK under Selenium, each with a lasting profile and a link that can fail."""

import json
import shutil
import socket
import time
from pathlib import Path

from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.expected_conditions import staleness_of
from selenium.webdriver.support.wait import WebDriverWait

from e2e.rig.device import APP_MODULE, LOCALES
from e2e.rig.hurry import LOOK_MS
from e2e.rig.relay import Relay
from server.rules.cells import Cell

PATIENCE_S = 60
TEXTS = {
    key: text
    for part in (LOCALES / "en").iterdir()
    for key, text in json.loads(part.read_bytes()).items()
}
QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disablePrefetch": True,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.trr.mode": 5,
    "toolkit.telemetry.enabled": False,
}


def program(name):
    """Given a path, Selenium downloads nothing."""
    if path := shutil.which(name):
        return path
    raise SystemExit(f"{name} is not on PATH: see docs/field-guide.md.")


def look():
    """The page stops a tap that comes sooner than a person could have aimed it."""
    time.sleep(LOOK_MS / 1000)


class Browser:
    def __init__(self, profile, server, host, size):
        profile.mkdir()
        self.profile, self.host, self.size = profile, host, size
        self.link = Relay(server)
        self.driver = None
        # Every other host goes to this proxy, which is ours and never answers.
        self._dead_end = socket.socket()
        self._dead_end.bind(("127.0.0.1", 0))
        self.proxy_port = self._dead_end.getsockname()[1]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.quit()
        self.link.close()
        self._dead_end.close()

    def open(self, fragment=""):
        self.driver = self.driver or self.launch()
        self.driver.get(f"http://{self.host}:{self.link.port}/{fragment}")

    def reload(self):
        """Firefox's driver has only a forced reload, which goes past the service worker."""
        old = self.find("#app")
        self.driver.execute_script("location.reload()")
        WebDriverWait(self.driver, PATIENCE_S).until(staleness_of(old))

    def quit(self):
        """Closes the whole browser. `open` starts it again with the same profile."""
        if self.driver:
            self.driver.quit()
            self.driver = None

    def evaluate(self, code, *arguments):
        """As Playwright's: a function is called, and a promise is awaited."""
        self.driver.set_script_timeout(3 * PATIENCE_S)
        script = f"const it = ({code}); return it instanceof Function ? it(...arguments) : it;"
        return self.driver.execute_script(f"{APP_MODULE};{script}", *arguments)

    def find(self, selector, text=""):
        """Waits for an element that holds the text."""

        def found(driver):
            elements = driver.find_elements(By.CSS_SELECTOR, selector)
            return next((one for one in elements if text in one.get_property("textContent")), None)

        ignored = [StaleElementReferenceException]
        wait = WebDriverWait(self.driver, PATIENCE_S, ignored_exceptions=ignored)
        return wait.until(found, f"no {selector} with {text!r}")

    def tap(self, selector, text=""):
        self.find(selector, text)
        look()
        self.find(selector, text).click()

    def tap_cells(self, *names):
        for name in names:
            look()
            grid, (row, col) = self.find(".field .cells"), Cell.parse(name)
            box = self.driver.execute_script("return arguments[0].getBoundingClientRect()", grid)
            side = box["width"] / int(grid.get_dom_attribute("data-cols"))
            x, y = box["x"] + (col + 0.5) * side, box["y"] + (row + 0.5) * side
            chain = webdriver.ActionChains(self.driver)
            chain.w3c_actions.pointer_action.move_to_location(round(x), round(y)).click()
            chain.perform()

    def sees_link(self, state):
        self.find(f".link-state.{state}")

    def sees_unsent(self, count):
        if count:
            self.find(".unsent-count", TEXTS["status.unsent"].format(count=count))
        else:
            self.find(".unsent-count.none")

    def sees_piece(self, id_, at):
        self.find(f'.field [data-piece="{id_}"][data-at="{at}"]')


class Firefox(Browser):
    def launch(self):
        options = webdriver.FirefoxOptions()
        options.binary_location = program("firefox-esr")
        options.enable_bidi = True
        options.arguments.extend(["-headless", "-profile", str(self.profile)])
        proxy = {
            "type": 1,
            "http": "127.0.0.1",
            "http_port": self.proxy_port,
            "ssl": "127.0.0.1",
            "ssl_port": self.proxy_port,
            "no_proxies_on": self.host,
        }
        options.preferences.update(QUIET_FIREFOX)
        options.preferences.update({f"network.proxy.{key}": value for key, value in proxy.items()})
        driver = webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))
        # Its window cannot be as narrow as a phone.
        driver.browsing_context.set_viewport(driver.current_window_handle, self.size)
        return driver


class WebKit(Browser):
    def launch(self):
        options = webdriver.WebKitGTKOptions()
        options.set_capability("browserName", "WebKitGTK")
        # Only the system's Python has Debian's GTK bindings.
        options.binary_location = "/usr/bin/python3"
        window = Path(__file__).with_name("webkit_window.py")
        proxy = f"127.0.0.1:{self.proxy_port}"
        arguments = (window, self.profile, proxy, *self.size.values(), self.host)
        options.arguments.extend(map(str, arguments))
        return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program("WebKitWebDriver")))
