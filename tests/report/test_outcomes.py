"""The page says what came of a turn, and shows the objects that matter."""

import pytest
from reading import CUPS, facts, one, open_turn, texts
from selenium.webdriver.support.select import Select


def test_the_meant_and_the_chosen_show_through_a_room_at_every_step(page, evaluate):
    covers = [("ceiling", 2.5, [4, 4, 0.1]), ("table", 1.0, [1.5, 1.5, 0.1]), ("floor", 0, [4, 4, 0.1])]
    room = [{"id": name, "name": name, "position": [1, 0, height], "size": size} for name, height, size in covers]
    room += [{"id": "bin", "name": "bin", "position": [-1, 2, 0.2]}, *CUPS]
    evaluate({"text": "take the blue cup", "expect": {"referent": "a"}}, objects=room)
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
    assert {name: facts(page)[name] for name in ("chosen", "meant", "failed")} == {
        "chosen": "blue cup b",
        "meant": "red cup a",
        "failed": "referent The best guess is not the object that was meant.",
    }


def test_things_that_cover_nothing_keep_their_colour_and_only_a_stack_is_drawn_smaller(page, evaluate):
    cubes = [("low", 0.1, 0.05), ("high", 0.1, 0.15), ("alone", -0.1, 0.05)]
    scene = [{"id": id, "name": "cube", "position": [1, y, z], "size": [0.1] * 3} for id, y, z in cubes]
    scene.append({"id": "mat", "name": "mat", "position": [1, -0.1, 0], "size": [0.2, 0.2, 0.01]})
    evaluate({"text": "take a cube", "expect": {"referent": "alone"}}, objects=scene)
    bodies = page.find_elements("css selector", "polygon.body")
    bodies = {body.get_property("textContent").split(":")[0]: body for body in bodies}
    assert [id for id, body in bodies.items() if body.value_of_css_property("fill-opacity") != "1"] == ["mat"]
    assert bodies["high"].rect["width"] < bodies["low"].rect["width"] == pytest.approx(bodies["alone"].rect["width"])


def test_an_answer_shows_the_question_and_what_it_left(page, report):
    answers = report("demo")
    open_turn(page, 1)
    assert facts(page)["reason"] == answers[1]["reason"]
    open_turn(page, 2)
    assert texts(page, "#dialogue p")[-2:] == [f"person {answers[1]['text']}", f"robot {answers[1]['say']}"]
    one(page, "#steps button:nth-child(2)").click()
    assert answers[1]["say"] in one(page, "#step-title").text
    assert texts(page, ".share .quiet") == ["mug1", "mug2"]


def test_each_command_has_its_own_status_and_ignored_words_are_listed(page, evaluate):
    turn = {"text": "take the lovely red cup and then push the bowl", "expect": {"referent": "a"}}
    bowls = [{"id": f"bowl{x}", "name": "bowl", "position": [x, 0, 0.8]} for x in (2, 3)]
    evaluate(turn, objects=CUPS + bowls)
    assert texts(page, ".command .badge") == texts(page, ".row b") == ["resolved", "asked"]
    assert facts(page)["ignored"] == "lovely"
    Select(one(page, "#filter")).select_by_visible_text("Questions")
    assert one(page, "#count").text == "1 of 1 turn"


def test_what_was_not_found_has_no_guess_and_is_a_failure(page, evaluate):
    figures = evaluate({"text": "take the green cup", "expect": {"referent": "a"}}, objects=CUPS[:1])
    assert figures["referent"] == 100
    assert (one(page, "#verdict .badge").text, "best guess" in facts(page)) == ("missed", False)
    assert texts(page, "#view :is(.chosen, .guessed)") == []
    Select(one(page, "#filter")).select_by_visible_text("Failures")
    assert one(page, "#count").text == "1 of 1 turn"


def test_every_object_of_a_plural_is_chosen(page, evaluate):
    evaluate({"text": "bring me both cups", "expect": {"outcomes": [[{"object": "a"}, {"object": "b"}]]}})
    assert sorted(facts(page)["chosen"].split(", ")) == ["blue cup b", "red cup a"]
    assert texts(page, ".role") == 2 * ["meant and chosen: "]
    assert (len(texts(page, "#view .chosen")), len(texts(page, "#view .meant"))) == (2, 2)
    assert "2 chosen objects share the probability" in one(page, "#note").text


def test_a_second_command_has_its_own_object_and_answer(page, evaluate):
    evaluate({"text": "point at the red cup and then bring me the blue cup", "expect": {"status": "resolved"}})
    assert len(texts(page, "#view .chosen")) == 2
    assert texts(page, ".command dd .quiet") == ["a", "b"]
    leaders = []
    for step in page.find_elements("xpath", "//*[@id='steps']/button[starts-with(., 'answer')]"):
        step.click()
        leaders.append(one(page, ".share .quiet").text)
        assert not any(label.endswith(" 0%") for label in texts(page, ".followed"))
    assert leaders == ["a", "b"]


def test_a_command_behind_one_that_was_not_found_is_no_question(page, evaluate):
    evaluate({"text": "push the banana and then push the blue cup", "expect": {"status": "not_found"}})
    assert texts(page, ".command .badge") == texts(page, ".row b") == ["not found", "waiting"]
    Select(one(page, "#filter")).select_by_visible_text("Questions")
    assert one(page, "#count").text == "0 of 1 turn"


def test_a_small_share_beside_a_high_confidence_is_explained(page, evaluate):
    pears = [{"id": f"pear{y}", "name": "pear", "position": [1, y / 5, 0.8]} for y in range(8)]
    evaluate({"text": "bring me any pear", "expect": {"status": "resolved"}}, objects=pears)
    assert one(page, ".share b").text in ("12%", "13%")
    assert f"any of the 8 that fit equally. The confidence, {facts(page)['confidence']}," in one(page, "#note").text


def test_nothing_fits_only_where_something_was_looked_for(page, evaluate):
    evaluate(*({"text": text, "expect": {"referent": "a"}} for text in ("take the banana", "stop", "good morning")))
    notes = []
    for row in range(3):
        open_turn(page, row)
        notes.append(one(page, "#note").text)
    assert notes == ["No object fits.", "No object was looked for.", "No object was looked for."]


def test_a_request_that_gave_no_command_names_the_words_left_over(page, evaluate):
    evaluate({"text": "pour half of the red cup into the blue cup", "expect": {"status": "resolved"}})
    assert facts(page)["reason"].startswith("not_understood: ") and "“half”" in facts(page)["reason"]


@pytest.mark.parametrize(
    ("then", "is_answer"),
    [
        (["the blue one"], True),
        (["no"], True),
        (["lovely weather today", "the blue one"], True),
        (["lovely weather today"], False),
        (["bring me the red cup"], False),
        (["push the red cup"], False),
        (["stop", "the blue one"], False),
    ],
)
def test_only_an_answer_is_shown_with_the_question(page, evaluate, then, is_answer):
    evaluate([{"text": "bring me the cup", "expect": {"status": "ambiguous"}}, *({"text": text} for text in then)])
    question = one(page, ".say").text
    open_turn(page, len(then))
    assert facts(page).get("answers") == (f"“{question}”" if is_answer else None)
    assert ("asked2 candidates" in texts(page, "#steps button")) == is_answer
