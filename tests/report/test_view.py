"""Zooming into a crowded room, naming an object by a tap, and the camera's picture."""

import json
import math
import subprocess

import pytest
from conftest import OSTEND, ROOT
from reading import box, middle, one, open_turn, resize, settle, texts, touch, write_cases
from selenium.webdriver import ActionChains, Keys

FRAME = ROOT / "examples/frame"


@pytest.fixture
def room(page, evaluate):
    """A pen and a key that lie too close to tell apart, in a room full of books."""
    things = [("pen", 1, 0.5), ("key", 1, 0.53)] + [("book", x, y) for x in range(-3, 4) for y in range(-3, 4)]
    objects = [{"id": f"o{n}", "name": name, "position": [x, y, 0.8]} for n, (name, x, y) in enumerate(things)]
    evaluate({"text": "take the pen", "expect": {"referent": "o1"}}, objects=objects)
    show_view(page)


def show_view(page):
    settle(page)
    page.execute_script("document.querySelector('#view').scrollIntoView({ block: 'center' })")
    settle(page)


def gap(page):
    return math.dist(middle(page, "#view .chosen"), middle(page, "#view .meant"))


@pytest.mark.usefixtures("room")
def test_the_buttons_zoom_in_on_what_matters_and_the_mouse_pans(page):
    whole = gap(page)
    for _ in range(4):
        one(page, "#zoom-in").click()
    assert gap(page) == pytest.approx(16 * whole, rel=0.02)
    assert middle(page, "#view .meant") == pytest.approx(middle(page, "#view"), abs=2)
    assert not any("book" in label for label in texts(page, "#view .label"))

    x, y = middle(page, "#view .meant")
    ActionChains(page, duration=0).drag_and_drop_by_offset(one(page, "#view"), 60, 30).perform()
    assert middle(page, "#view .meant") == pytest.approx((x + 60, y + 30), abs=2)
    assert texts(page, "#view .picked") == []
    one(page, "body").send_keys(Keys.LEFT)
    assert gap(page) == pytest.approx(16 * whole, rel=0.02)
    one(page, "#zoom-fit").click()
    assert gap(page) == pytest.approx(whole, rel=0.02)


@pytest.mark.usefixtures("room")
def test_the_wheel_zooms_about_the_pointer_only_with_ctrl(page):
    whole, (x, y) = gap(page), middle(page, "#view .meant")
    wheel = {"type": "mouseWheel", "x": x, "y": y, "deltaX": 0, "deltaY": -100}
    page.execute_cdp_cmd("Input.dispatchMouseEvent", {**wheel, "modifiers": 2})
    settle(page)
    assert gap(page) == pytest.approx(2 * whole, rel=0.02)
    assert middle(page, "#view .meant") == pytest.approx((x, y), abs=2)
    page.execute_cdp_cmd("Input.dispatchMouseEvent", wheel)
    settle(page)
    assert gap(page) == pytest.approx(2 * whole, rel=0.02)


@pytest.mark.usefixtures("room")
def test_on_a_phone_taps_name_each_object_at_a_spot_and_a_pinch_zooms(page):
    resize(page, 390, 844)
    show_view(page)
    whole, (x, y), names = gap(page), middle(page, "#view .meant"), []
    for _ in range(2):
        touch(page, [(x, y)])
        names.append(one(page, "#picked").text.split(", at ")[0])
    assert sorted(names) == ["key o1", "pen o0"]
    touch(page, *([(x - spread, y), (x + spread, y)] for spread in (20, 40, 60)))
    assert gap(page) == pytest.approx(3 * whole, rel=0.05)


def test_a_frame_is_stored_once_and_has_a_box_that_names_each_object(page, report, tmp_path):
    seen = json.loads(subprocess.run([OSTEND, "see", FRAME, "--json"], check=True, stdout=subprocess.PIPE).stdout)
    turns = [{"text": "take the red one"}]
    cases = [{"camera": str(folder), "turns": turns} for folder in (FRAME, FRAME / "../frame")]
    cases.append({"scene": {"objects": []}, "turns": turns})
    answers = report("replay", write_cases(tmp_path / "cases.jsonl", cases))
    assert (tmp_path / "report.html").read_text().count("data:image/jpeg") == 1

    width = page.execute_async_script("""
        const image = new Image();
        image.src = document.querySelector('#camera image').getAttribute('href');
        image.decode().then(() => arguments[0](image.width));
    """)
    picture, chosen = box(page, "#camera image"), box(page, "#camera :is(.chosen, .guessed)")
    edges = [("left", "x"), ("top", "y"), ("right", "x"), ("bottom", "y")]
    drawn = [(chosen[edge] - picture[axis]) * width / picture["width"] for edge, axis in edges]
    pixels = {thing["id"]: thing["pixels"] for thing in seen["objects"]}
    assert drawn == pytest.approx(pixels[answers[0]["candidates"][0]["id"]], abs=3)

    assert sorted(texts(page, "#camera .box")) == sorted(pixels)
    smallest = one(page, "#camera .box:last-of-type")
    name = smallest.get_property("textContent")
    smallest.click()
    assert f" {name}, at " in one(page, "#picked").text and len(texts(page, "#view .picked")) == 1
    open_turn(page, 2)
    assert not one(page, "#camera").is_displayed()


def test_zooming_keeps_an_object_at_the_edge_of_the_room_in_the_middle(page, evaluate):
    evaluate({"text": "take the red cup", "expect": {"referent": "a"}})
    for _ in range(3):
        one(page, "#zoom-in").click()
    assert middle(page, "#view .chosen") == pytest.approx(middle(page, "#view"), abs=2)
