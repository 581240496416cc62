"""Cases for reports, and reading the page."""

import json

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
