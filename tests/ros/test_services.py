"""Resolve and Describe answer, and the robot and the dialogue know nothing of it."""

import pytest
from geometry_msgs.msg import Point, PointStamped
from nodes import COMPOSED, SEPARATE
from ostend_msgs.msg import Extra, Object, ObjectArray, Utterance
from ostend_msgs.srv import Describe, Resolve
from person import TRIES, Person
from room import IDS, THINGS, object_array, pose
from std_msgs.msg import Header


def resolve(client, text, **fields):
    return client.call("resolve", Resolve, utterance=Utterance(text=text), **fields)


@pytest.mark.parametrize("stages", [SEPARATE, COMPOSED], ids=["separate", "composed"])
def test_calls_command_nothing_and_leave_a_question_open(start, client, stages):
    start(stages)
    client.show(object_array(), IDS)
    client.greet()
    client.ask("lift the mug")
    client.ask("the red one")
    proposed = client.heard["response"][-1].point_at_id

    (referent,) = resolve(client, "pick up the green ball").referents
    assert (referent.object_id, referent.header.frame_id) == ("room/3", "world")
    assert (referent.command_id, referent.valid_until.sec) == ("", 0)
    click = PointStamped(point=pose(THINGS["room/1"].position).position)
    assert resolve(client, "pick up this mug", points=[click]).referents[0].object_id == "room/1"
    assert resolve(client, "pick up the mug").response.text.endswith("?")
    assert resolve(client, "stop").referents[0].cancels == []
    bench = ObjectArray(objects=[Object(id="h", name="hammer", pose=pose((1.0, 0.0, 0.8)))])
    assert resolve(client, "pick up the hammer", scene=[bench]).referents[0].object_id == "h"
    described = client.call("describe", Describe, object_id="room/2", modality="speech")
    assert (described.text, described.clear, described.point_at) == ("the blue ball", True, [])

    assert client.ask("yes").object_id == proposed
    client.wait_for("its command", lambda: client.heard["command"])
    assert [command.targets[0].id for command in client.heard["command"]] == [proposed]
    assert {referent.text for referent in client.heard["referent"]} == {"hello", "lift the mug", "the red one", "yes"}
    assert client.scene() == IDS


def test_they_take_the_view_of_the_tracked_head_and_name_what_is_wrong(start, client):
    start(COMPOSED, "-p", "scene.speaker_pose:=[4.0, 0.0, 1.6, 3.14]")
    client.show(object_array(), IDS)
    assert resolve(client, "pick up the mug on my left").referents[0].object_id == "room/1"
    Person(client)
    client.wait_for("a head", lambda: any(body.head.tracked for body in client.heard["body"]))
    assert resolve(client, "pick up the mug on my left").referents[0].object_id == "room/0"

    pointed = client.call("describe", Describe, object_id="room/0", modality="both", language="it")
    assert "tazz" in pointed.text and pointed.point_at[0].point == pose(THINGS["room/0"].position).position
    elsewhere = PointStamped(header=Header(frame_id="camera"), point=Point(x=1.0))
    for reply, cause in [
        (resolve(client, "take this", points=[elsewhere]), "camera"),
        (resolve(client, "take the mug " * 1000), "limit"),
        (client.call("describe", Describe, object_id="room/9"), "room/9"),
        (client.call("describe", Describe, object_id="room/0", modality="mime"), "mime"),
        (client.call("describe", Describe, object_id="room/0", language="tlh"), "tlh"),
    ]:
        assert cause in reply.error


def test_resolve_uses_the_live_gestures_if_asked_and_leaves_them_for_the_dialogue(start, client):
    start(SEPARATE)
    client.show(object_array(), IDS)
    client.greet(Utterance(text="hello"))
    person = Person(client)

    def chosen(live):
        reply = resolve(client, "pick up this mug", extras=[Extra(key="live_gestures", value=live)])
        return reply.error or reply.referents[0].object_id

    def answers():
        person.point_at("room/1")
        return chosen("false"), chosen("true"), person.say("pick up this mug").object_id

    assert chosen("true") == "" and "maybe" in chosen("maybe")
    assert any(answers() == ("", "room/1", "room/1") for _ in range(TRIES))
