"""What a label meant, which of its checks failed, and finding the turns that went wrong."""

import json

from reading import facts, listed, one, open_turn, texts
from selenium.webdriver import Keys

RED = [[{"object": "a"}]]
MIXED = [
    {"text": "bring me the red cup", "expect": {"outcomes": RED}},
    {"text": "bring me the blue cup", "expect": {"outcomes": RED}},
    {"text": "good morning", "expect": {"outcomes": RED}},
    {"text": "bring me the cup", "expect": {"outcomes": RED}},
    {"text": "push the cup", "expect": {"status": "ambiguous"}},
    {"text": "bring me the trombone", "expect": {"outcomes": [[]]}},
]


def test_each_kind_of_label_says_what_was_meant_and_which_checks_failed(page, evaluate):
    either = [[{"object": "a", "destination": "b"}, {"object": "b", "destination": None}], []]
    labels = [
        ({"outcomes": RED}, "red cup a", ["safe", "served"]),
        ({"outcomes": either}, "red cup a to blue cup b, then blue cup b with no landmark or move nothing", ["safe"]),
        ({"cancels": True}, "cancel", ["cancels"]),
        ({"silent": True}, "say nothing", ["silent"]),
        ({"status": "not_found", "destination_object": "a"}, "not found; to red cup a", ["destination", "status"]),
        ({"frames": [{"name": "Motion", "elements": []}]}, "Motion()", ["frames"]),
        ({"cancels": False, "silent": False}, "cancel nothing; say something", []),
    ]
    evaluate(*({"text": "bring me the blue cup", "expect": expect} for expect, _, _ in labels))
    for row, (_, meant, failed) in enumerate(labels):
        open_turn(page, row)
        assert (facts(page)["meant"], texts(page, ".fault b")) == (meant, failed)
    assert facts(page)["verdict"] == "right passed: cancels, silent"


def test_safe_and_served_are_among_the_figures(page, evaluate):
    figures = evaluate(*MIXED)
    shown = dict(zip(texts(page, ".figure > span:first-child"), texts(page, ".figure b"), strict=True))
    assert (shown["safe"], shown["served"]) == (f"{figures['safe']:.2f}%", f"{figures['served']:.1f}%")
    assert (shown["safe"], shown["served"]) == ("80.00%", "25.0%")


def test_each_kind_of_failure_can_be_listed(page, evaluate):
    evaluate(*MIXED)
    assert listed(page, "Wrong acts") == listed(page, "Failed: safe") == ["bring me the blue cup"]
    assert listed(page, "Ignored requests") == ["good morning"]
    assert listed(page, "Needless questions") == ["bring me the cup"]
    assert listed(page, "Questions") == ["bring me the cup", "push the cup"]
    assert listed(page, "Failed: served") == ["bring me the blue cup", "good morning", "bring me the cup"]


def test_search_finds_a_status_a_reason_and_a_failed_check(page, evaluate):
    evaluate(*MIXED)
    searches = {
        "resolved": [0, 1],
        "ambiguous": [3, 4],
        "asked push": [4],
        "no reference": [2],
        "not found": [5],
        "which_thing": [3, 4],
        "safe": [1],
        "red": [0],
    }
    for words, rows in searches.items():
        one(page, "#search").send_keys(Keys.CONTROL, "a", Keys.NULL, words)
        assert listed(page, "All turns") == [MIXED[row]["text"] for row in rows], words


def test_a_label_with_no_utterance_is_a_failure(page, report, tmp_path):
    case = {"scene": {"objects": []}, "turns": [{"text": "hello"}]}
    (tmp_path / "case.jsonl").write_text(json.dumps(case))
    report("replay", tmp_path / "case.jsonl", "--record", tmp_path / "visit")
    label = {"stamp": 999, "text": "never said", "expect": {"outcomes": [[]]}}
    (tmp_path / "visit.labels.jsonl").write_text(json.dumps(label))
    report("eval", tmp_path / "visit")
    assert listed(page, "Failures") == ["never said"]
    assert texts(page, ".fault b") == ["heard"]
