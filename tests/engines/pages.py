"""Using a page the way people do: by what it says. Every step waits until it can be taken."""

from itertools import cycle

from selenium.common import exceptions
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

DEADLINE = 20
# A refresh may replace or cover an element between finding it and using it.
NOT_YET = (
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.StaleElementReferenceException,
)
BUTTONS = "button, a, summary"
BOXES = "input, textarea, select"

FIND = """
const [selector, name, within] = arguments;
const tidy = (text) => text?.replace(/\\s+/g, " ").trim();
const besideTheControl = (label) => [...label.childNodes].filter((node) => node !== label.control);
const names = (element) => [
  element.getAttribute("aria-label") ?? element.textContent,
  ...[...(element.labels ?? [])].map((label) => besideTheControl(label).map((n) => n.textContent).join("")),
];
const modal = document.querySelector("dialog:modal");
return [...document.querySelectorAll(`${within} :is(${selector})`)].find((element) =>
  element.getClientRects().length
  && (name === null || (names(element).map(tidy).includes(name) && (!modal || modal.contains(element))))
);
"""
TEXT = "return [...document.querySelectorAll(arguments[0])].map((element) => element.innerText).join(' ')"


class Page:
    """`within` is always a CSS selector. `driver` is Selenium's, for whatever is missing here."""

    def __init__(self, driver, address):
        self.driver = driver
        self.address = address

    def visit(self, path):
        self.driver.get(self.address + path)

    def reload(self):
        self.driver.refresh()

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def wait(self, condition, what="it"):
        waiting = WebDriverWait(self.driver, DEADLINE, poll_frequency=0.05, ignored_exceptions=NOT_YET)
        try:
            return waiting.until(lambda driver: condition())
        except exceptions.TimeoutException:
            raise AssertionError(f"Waited in vain for {what}. The page says: {self.text()}") from None

    def find(self, selector, name=None, within="body"):
        """The first match that is shown. One sought by name must also be in reach, if a dialog is open."""
        return self.wait(lambda: self.run(FIND, selector, name, within), name or selector)

    def button(self, name, within="body"):
        return self.find(BUTTONS, name, within)

    def box(self, label, within="body"):
        return self.find(BOXES, label, within)

    def value(self, label, within="body"):
        return self.box(label, within).get_property("value")

    def text(self, within="body"):
        return " ".join(self.run(TEXT, within).split())

    def sees(self, words, within="body"):
        self.wait(lambda: words in self.text(within), f"“{words}” in {within}")

    def wait_until_gone(self, selector):
        self.wait(lambda: not self.run(FIND, selector, None, "body"), f"{selector} to go")

    def wait_until_live(self):
        self.wait(lambda: self.text("#connection") == "Live", "the connection")

    def click(self, selector, name=None, within="body"):
        def clicked():
            element = self.find(selector, name, within)
            # Drivers scroll no further than the edge, where the tabs may cover it.
            self.run("arguments[0].scrollIntoView({block: 'center', behavior: 'instant'})", element)
            element.click()
            return True

        self.wait(clicked, f"a click on {name or selector}")

    def press(self, name, within="body"):
        self.click(BUTTONS, name, within)

    def type(self, *keys):
        """Keys go to whatever has the focus, as a person's do."""
        ActionChains(self.driver).send_keys(*keys).perform()

    def fill(self, label, text, within="body"):
        self.click(BOXES, label, within)
        self.run("document.activeElement.select()")
        self.type(text)

    def enter(self, label, text, within="body"):
        self.fill(label, text, within)
        self.type(Keys.ENTER)

    def choose(self, label, option, within="body"):
        options = "return [...arguments[0].options].find((option) => option.text === arguments[1])"
        self.wait(lambda: self.run(options, self.box(label, within), option), option).click()

    def drag(self, element, to):
        """To the first slot of a list. In steps, as a hand moves: one jump doesn't start a drag."""
        slot = self.run("return arguments[0].firstElementChild ?? arguments[0]", to)
        nudges = cycle([-4, -6])  # at a slot's very middle, Sortable picks neither side of it
        hand = ActionChains(self.driver, duration=50)

        def has_arrived():
            nudge = next(nudges)
            hand.move_to_element_with_offset(slot, nudge, nudge).perform()
            return self.run("return arguments[0].contains(arguments[1])", to, element)

        try:
            hand.click_and_hold(element).move_by_offset(8, 8).move_by_offset(8, 8).perform()
            self.find(".sortable-fallback")
            self.wait(has_arrived, "the drag to arrive")
        finally:
            hand.release().perform()  # WebKit would keep it down through the next test

    def say(self, line):
        self.enter("Say something, or roll dice", line)

    def scrolls_sideways(self):
        return self.run(
            "return [...document.querySelectorAll('html, main')].some((e) => e.scrollWidth > e.clientWidth)"
        )

    def uncaught_errors(self):
        return self.run("return sessionStorage.uncaught ?? ''")
