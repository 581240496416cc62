"""The page says what came of a turn, and shows the objects that matter."""

import pytest
from reading import CUPS, one, texts, write_cases
from selenium.webdriver.support.select import Select


def facts(page):
    return dict(zip(texts(page, "dt"), (text.strip() for text in texts(page, "dd")), strict=True))


def evaluate(report, folder, turn, objects=CUPS):
    return report("eval", write_cases(folder / "cases.jsonl", [{"scene": {"objects": objects}, "turns": [turn]}]))


def test_the_meant_and_the_chosen_show_through_a_room_at_every_step(page, report, tmp_path):
    covers = [("ceiling", 2.5, [4, 4, 0.1]), ("table", 1.0, [1.5, 1.5, 0.1]), ("floor", 0, [4, 4, 0.1])]
    room = [{"id": name, "name": name, "position": [1, 0, height], "size": size} for name, height, size in covers]
    room += [{"id": "bin", "name": "bin", "position": [-1, 2, 0.2]}, *CUPS]
    evaluate(report, tmp_path, {"text": "take the blue cup", "expect": {"referent": "a"}}, room)
    on_top = page.execute_script("""
        return ['.meant', '.chosen'].map((ring) => {
            document.querySelector(ring).scrollIntoView({ block: 'center' });
            const { x, y, width, height } = document.querySelector(ring).getBoundingClientRect();
            return document.elementFromPoint(x + width / 2, y + height / 2).textContent.split(':')[0];
        });
    """)
    assert on_top == ["a", "b"]
    large = page.find_elements("css selector", "polygon.body")
    assert len(large) == 3 and all(float(body.value_of_css_property("fill-opacity")) < 0.2 for body in large)
    seen = []
    for step in page.find_elements("css selector", "#steps button"):
        step.click()
        assert sorted(texts(page, ".role")) == ["chosen: ", "meant: "]
        seen.append(sorted(texts(page, ".followed")))
    assert seen[0] == ["chosen: blue cup 17%", "meant: red cup 17%"]
    assert seen[-1][0].startswith("chosen: blue cup") and seen[-1][1] == "meant: red cup 0%"
    assert {name: facts(page)[name] for name in ("chosen", "meant", "verdict")} == {
        "chosen": "blue cup b",
        "meant": "red cup a",
        "verdict": "wrong",
    }


def test_things_that_cover_nothing_keep_their_colour_and_only_a_stack_is_drawn_smaller(page, report, tmp_path):
    cubes = [("low", 0.1, 0.05), ("high", 0.1, 0.15), ("alone", -0.1, 0.05)]
    scene = [{"id": id, "name": "cube", "position": [1, y, z], "size": [0.1] * 3} for id, y, z in cubes]
    scene.append({"id": "mat", "name": "mat", "position": [1, -0.1, 0], "size": [0.2, 0.2, 0.01]})
    evaluate(report, tmp_path, {"text": "take a cube", "expect": {"referent": "alone"}}, scene)
    bodies = page.find_elements("css selector", "polygon.body")
    bodies = {body.get_property("textContent").split(":")[0]: body for body in bodies}
    assert [id for id, body in bodies.items() if body.value_of_css_property("fill-opacity") != "1"] == ["mat"]
    assert bodies["high"].rect["width"] < bodies["low"].rect["width"] == pytest.approx(bodies["alone"].rect["width"])


def test_an_answer_shows_the_question_and_what_it_left(page, report):
    answers = report("demo")
    one(page, ".row:nth-child(2)").click()
    assert facts(page)["reason"] == answers[1]["reason"]
    one(page, ".row:nth-child(3)").click()
    assert texts(page, "#dialogue p")[-2:] == [f"person {answers[1]['text']}", f"robot {answers[1]['say']}"]
    one(page, "#back").click()
    assert answers[1]["say"] in one(page, "#step-title").text
    assert texts(page, ".share .quiet") == ["mug1", "mug2"]


def test_each_command_has_its_own_status_and_ignored_words_are_listed(page, report, tmp_path):
    turn = {"text": "take the lovely red cup and then push the bowl", "expect": {"referent": "a"}}
    bowls = [{"id": f"bowl{x}", "name": "bowl", "position": [x, 0, 0.8]} for x in (2, 3)]
    evaluate(report, tmp_path, turn, CUPS + bowls)
    assert texts(page, ".command .badge") == texts(page, ".row b") == ["resolved", "asked"]
    assert facts(page)["ignored"] == "lovely"
    Select(one(page, "#filter")).select_by_visible_text("Questions")
    assert one(page, "#count").text == "1 of 1 turn"


def test_what_was_not_found_has_no_guess_and_is_a_failure(page, report, tmp_path):
    [figures] = evaluate(report, tmp_path, {"text": "take the green cup", "expect": {"referent": "a"}}, CUPS[:1])
    assert figures["referent"] == 100
    assert (facts(page)["verdict"], "best guess" in facts(page)) == ("missed", False)
    assert texts(page, "#view .chosen") == []
    Select(one(page, "#filter")).select_by_visible_text("Failures")
    assert one(page, "#count").text == "1 of 1 turn"
