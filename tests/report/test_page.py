"""The page as a person uses it."""

import re

from reading import CUPS, labelled_cups, one, texts, write_cases
from selenium.webdriver import Keys
from selenium.webdriver.support.select import Select


def test_stepping_moves_the_probability_from_the_clamp_to_the_ball(page, report):
    answers = report("demo")
    assert texts(page, "#tree .word") == answers[0]["text"].split()
    assert one(page, ".say").text == answers[0]["say"]

    one(page, "#steps button").click()
    assert set(texts(page, ".share b")) == {"14%"}
    leaders = []
    for step in answers[0]["steps"]:
        one(page, "#next").click()
        assert texts(page, "#tree .current") == [step["word"]]
        assert one(page, ".share b").text == f"{step['top'][0]['p']:.0%}"
        leaders.append(one(page, ".share .quiet").text)
    assert leaders == ["clamp2", "clamp2", "clamp2", "ball2", "ball2"]

    one(page, "body").send_keys(Keys.LEFT)
    assert (texts(page, "#tree .current"), len(texts(page, ".hop"))) == (["right"], 1)
    one(page, "body").send_keys(Keys.DOWN)
    assert (one(page, ".say").text, texts(page, ".density")) == (answers[1]["say"], [])


def test_the_density_lies_on_the_clamp_pointed_at_and_right_is_right(page, report):
    report("demo")
    spots = page.execute_async_script("""
        const image = new Image();
        image.src = document.querySelector('.density').getAttribute('href');
        image.decode().then(() => {
            const { width, height } = document.querySelector('#view svg').viewBox.baseVal;
            const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
            context.drawImage(image, 0, 0, width, height);
            arguments[0](Object.fromEntries([...document.querySelectorAll('.body')].map((body) => {
                const { x, y, width, height } = body.getBBox();
                const opacity = context.getImageData(x + width / 2, y + height / 2, 1, 1).data[3];
                return [body.textContent.split(':')[0], { x, opacity }];
            })));
        });
    """)
    assert max(spots, key=lambda id: spots[id]["opacity"]) == "clamp2"
    assert spots["clamp1"]["opacity"] < 5
    assert spots["ball2"]["x"] > spots["clamp2"]["x"]


def test_the_figures_are_those_of_eval_and_the_filters_find_the_failures(page, report, tmp_path):
    other = write_cases(
        tmp_path / "other.jsonl",
        [{"scene": {"objects": []}, "turns": [{"text": "hello", "expect": {"status": "no_reference"}}]}],
    )
    figures, _ = report("eval", labelled_cups(tmp_path / "cups.jsonl"), other)
    metrics = ["referent", "acted", "right_when_acted", "whole_case"]
    assert texts(page, ".figure > span:first-child") == metrics
    assert texts(page, ".figure b") == [f"{figures[metric]:.1f}%" for metric in metrics]
    # Wilson's interval for 9 of 12.
    assert one(page, ".figure .quiet").text == "46.8\N{EN DASH}91.1"
    assert texts(page, "#summary h3") == ["Accuracy", "Asking against erring", "Calibration", "Latency"]
    assert "8.3% not acted on, 25.0% wrong" in texts(page, "#summary p")[1]

    Select(one(page, "#filter")).select_by_visible_text("Failures")
    assert (one(page, "#count").text, one(page, "#sentence").text) == ("3 of 12 turns", "“take the blue cup”")
    one(page, "#search").send_keys("red")
    assert one(page, "#nothing").is_displayed()
    Select(one(page, "#set")).select_by_visible_text("other")
    assert texts(page, ".figure b") == ["100.0%", "100.0%"]


def test_markup_in_a_file_stays_text(page, report, tmp_path):
    markup = '</script><!--<img src=x onerror="document.title=1">&amp;'
    scene = {"objects": [{"id": markup, "name": "cup", "position": [1, 0, 0]}, {**CUPS[0], "name": markup}]}
    turns = [{"text": "take the cup"}, {"text": markup}]
    report("replay", write_cases(tmp_path / "<b>.jsonl", [{"id": markup, "scene": scene, "turns": turns}]))
    assert texts(page, ".share .quiet")[0] == markup
    one(page, ".row:nth-child(2)").click()
    assert texts(page, "#sentence, #where, #set") == ["<b>", f"“{markup}”", f"{markup}, turn 1"]
    assert "".join(texts(page, "#spans > :not(#kind):not(.span), .span > span")).replace(" ", "") == markup.replace(
        " ", ""
    )
    assert (page.title, texts(page, "img")) == ("Ostend: <b>", [])


def test_only_the_rows_in_sight_exist_among_thousands(page, report, tmp_path):
    report("eval", labelled_cups(tmp_path / "cups.jsonl"))
    small, large = (tmp_path / "report.html").read_text(), tmp_path / "large.html"
    large.write_text(re.sub(r'(?s)(?<="turns":\[).*?(?=\]}</script>)', lambda turns: ",".join(500 * [turns[0]]), small))
    page.get(f"{large.as_uri()}#5999")
    assert one(page, "#count").text == "6,000 of 6,000 turns"
    assert one(page, ".row[aria-current=true]").text.startswith("take the cup")
    assert len(texts(page, "*")) < 1000


def test_the_readers_kind_and_spans_are_shown_unless_the_method_has_no_reader(page, report, tmp_path):
    turns = [{"text": "Zoë, put the red cup next to the blue cup please"}, {"text": "lovely weather today"}]
    cases = write_cases(tmp_path / "cases.jsonl", [{"scene": {"objects": CUPS}, "turns": turns}])
    report("replay", cases)
    assert re.fullmatch(r"request \d+%", one(page, "#kind b").text)
    assert list(zip(texts(page, ".span > span"), texts(page, ".span small"), strict=True)) == [
        ("Zoë, put", "aside"),
        ("the red cup", "thing: place"),
        ("next to the blue cup", "place: at"),
        ("please", "aside"),
    ]
    one(page, "body").send_keys(Keys.DOWN)
    assert one(page, "#kind b").text.startswith("talk")
    report("replay", cases, "--method", "paper")
    assert not one(page, "#spans").is_displayed()
