"""The console says what became of each turn, and what is missing."""

from nodes import COMPOSED
from ostend_msgs.msg import Utterance
from person import Person
from room import IDS, object_array
from std_msgs.msg import String


def test_each_turn_has_one_line(start, client):
    nodes = start(COMPOSED)
    client.show(object_array(), IDS)
    client.greet(Utterance(text="hello"))

    def line(part):
        client.wait_for("the line", lambda: part in nodes.log())
        return [line for line in nodes.log().splitlines() if part in line][-1]

    client.ask(Utterance(text="my biopsy is on Tuesday"))
    client.ask(Utterance(text="lift the mug"))
    asked = line("which_thing")
    assert "biopsy" not in nodes.log() and "lift" not in nodes.log()
    assert all(
        part in asked for part in ("no gesture", "red mug [room/0]", "red mug [room/1]", "ambiguous, which_thing")
    )
    assert Person(client).point_and_say("room/1", "pick up this mug").object_id == "room/1"
    client.wait_for("the outcome", lambda: ": pick red mug [room/1]" in line('heard "pick up this mug"'))
    assert "pointing at red mug [room/1]" in line('heard "pick up this mug"')


def test_all_speech_is_quoted_on_request_and_cannot_drive_the_terminal(start, client):
    nodes = start(COMPOSED, "-p", "log_all_speech:=true")
    client.show(object_array(), IDS)
    client.greet(Utterance(text="hello"))
    client.ask(Utterance(text="lift the mug\n\x1b[2J"))
    client.wait_for("the line", lambda: 'heard "lift the mug\\n\\u{1b}[2J"' in nodes.log())


def test_a_missing_or_misspelt_input_is_said_once(start, client, namespace):
    nodes = start(COMPOSED)
    client.advertise("speach", String, subscribers=0)
    hint = f"nothing publishes {namespace}/speech, but {namespace}/speach is there"
    client.wait_for("the hint", lambda: hint in nodes.log() and "no head pose" in nodes.log())
    client.pause(2.5)
    assert [nodes.log().count(text) for text in (hint, "the scene is empty", "no head pose")] == [1, 1, 1]
