"""Cases for reports, and reading the page."""

import json

from selenium.webdriver.support.select import Select

CUPS = [
    {"id": "a", "name": "cup", "color": "red", "position": [1, 0.3, 0.8]},
    {"id": "b", "name": "cup", "color": "blue", "position": [1, -0.3, 0.8]},
]


def one(page, selector):
    return page.find_element("css selector", selector)


def texts(page, selector):
    return page.execute_script(
        "return [...document.querySelectorAll(arguments[0])].map((each) => each.textContent)", selector
    )


def facts(page):
    return dict(zip(texts(page, "dt"), (text.strip() for text in texts(page, "dd")), strict=True))


def box(page, selector):
    return page.execute_script("return document.querySelector(arguments[0]).getBoundingClientRect()", selector)


def listed(page, kind):
    """The sentences that a filter leaves in the list."""
    Select(one(page, "#filter")).select_by_visible_text(kind)
    return texts(page, ".row > span:first-child")


def open_turn(page, row):
    one(page, f".row:nth-child({row + 1})").click()


def touch(page, *moments):
    """Each moment has the spot of each finger. They come down at the first, and lift after the last."""
    page.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": True})
    for index, spots in enumerate(moments):
        fingers = [{"id": finger, "x": x, "y": y} for finger, (x, y) in enumerate(spots)]
        event = {"type": "touchMove" if index else "touchStart", "touchPoints": fingers}
        page.execute_cdp_cmd("Input.dispatchTouchEvent", event)
    page.execute_cdp_cmd("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": False})
    settle(page)


def middle(page, selector):
    edges = box(page, selector)
    return edges["x"] + edges["width"] / 2, edges["y"] + edges["height"] / 2


def settle(page):
    """A scroll bar that appears changes the scene's width, and it is drawn again in the frame after."""
    page.execute_async_script("const next = requestAnimationFrame; next(() => next(() => next(arguments[0])))")


def write_cases(path, cases):
    path.write_text("\n".join(json.dumps(case) for case in cases))
    return path


def labelled_cups(path):
    """Eight right, three acted on wrongly, and one question whose best guess is right."""
    turns = 8 * [("take the red cup", "a")] + 3 * [("take the blue cup", "a")] + [("take the cup", "a")]
    turns = [{"text": text, "expect": {"referent": referent}} for text, referent in turns]
    return write_cases(path, [{"scene": {"objects": CUPS}, "turns": [turn]} for turn in turns])


def resize(page, width, height):
    metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
    page.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
