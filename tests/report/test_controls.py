"""Links, search, keys, touch and small screens."""

import pytest
from reading import box, labelled_cups, middle, one, resize, settle, touch
from selenium.webdriver import Keys
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait


@pytest.fixture(autouse=True)
def cups(report, tmp_path):
    report("eval", labelled_cups(tmp_path / "cups.jsonl"))


def number(page):
    return int(page.current_url.split("#")[1])


def test_a_threshold_is_read_off_by_keyboard_and_by_a_tap(page):
    one(page, "#threshold").send_keys(Keys.HOME, Keys.RIGHT)
    assert (one(page, "#reading").text, number(page)) == ("At 0.01: 0.0% not acted on, 25.0% wrong", 0)
    one(page, "#threshold").send_keys(Keys.END)
    assert one(page, "#reading").text == "At 1.00: 100.0% not acted on, 0.0% wrong"
    touch(page, [middle(page, ".now")])
    WebDriverWait(page, 10).until(lambda _: "8.3% not acted on, 25.0% wrong" in one(page, "#reading").text)


def test_a_changed_link_is_followed_whatever_the_filter(page):
    Select(one(page, "#filter")).select_by_visible_text("Failures")
    page.execute_script("location.hash = '#11'")
    WebDriverWait(page, 10).until(lambda _: one(page, "#sentence").text == "“take the cup”")


def test_search_takes_words_in_any_order_and_the_arrows_leave_the_filter_alone(page):
    one(page, "#search").send_keys("Blue  take")
    assert one(page, "#count").text == "3 of 12 turns"
    one(page, "#search").send_keys(Keys.DOWN)
    assert number(page) == 9
    Select(one(page, "#filter")).select_by_visible_text("Failures")
    one(page, "#filter").send_keys(Keys.DOWN, Keys.LEFT)
    assert (one(page, "#filter").get_property("value"), number(page)) == ("Failures", 10)


@pytest.mark.parametrize(("width", "height"), [(390, 844), (1440, 900)])
def test_a_linked_turn_opens_in_sight_with_labels_that_can_be_read(page, width, height):
    address = page.current_url.split("#")[0]
    resize(page, width, height)
    page.get("about:blank")
    page.get(f"{address}#9")
    sentence, view, label = (box(page, part) for part in ("#sentence", "#view svg", ".followed"))
    assert sentence["top"] >= 0 and view["bottom"] <= height
    assert label["height"] >= 12
    assert page.execute_script("return document.documentElement.scrollWidth") <= width


def test_the_chosen_row_stays_on_the_screen(page):
    def is_in_sight():
        settle(page)
        row, window = box(page, ".row[aria-current=true]"), box(page, "#turns")
        return max(window["top"], 0) - 1 <= row["top"] and row["bottom"] <= min(window["bottom"], 500) + 1

    resize(page, 1400, 500)
    for key in 11 * [Keys.DOWN] + 11 * [Keys.UP]:
        one(page, "#turns").send_keys(key)
        assert is_in_sight()
    page.execute_script("location.hash = '#11'")
    WebDriverWait(page, 10).until(lambda _: one(page, "#sentence").text == "“take the cup”")
    assert is_in_sight()
    page.execute_script("scrollTo(0, document.body.scrollHeight)")
    assert is_in_sight()
