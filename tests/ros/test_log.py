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

    def line(text):
        client.wait_for("the line", lambda: f'heard "{text}"' in nodes.log())
        return [line for line in nodes.log().splitlines() if f'heard "{text}"' in line][-1]

    client.ask(Utterance(text="lift the mug\n\x1b[2J"))
    asked = line("lift the mug\\n\\u{1b}[2J")
    assert all(
        part in asked for part in ("no gesture", "red mug [room/0]", "red mug [room/1]", "ambiguous, which_thing")
    )
    assert Person(client).point_and_say("room/1", "pick up this mug").object_id == "room/1"
    client.wait_for("the outcome", lambda: ": pick red mug [room/1]" in line("pick up this mug"))
    assert "pointing at red mug [room/1]" in line("pick up this mug")


def test_a_missing_or_misspelt_input_is_said_once(start, client, namespace):
    nodes = start(COMPOSED)
    client.advertise("speach", String, subscribers=0)
    hint = f"nothing publishes {namespace}/speech, but {namespace}/speach is there"
    client.wait_for("the hint", lambda: hint in nodes.log() and "no head pose" in nodes.log())
    client.pause(2.5)
    assert [nodes.log().count(text) for text in (hint, "the scene is empty", "no head pose")] == [1, 1, 1]
