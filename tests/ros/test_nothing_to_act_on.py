"""A guess, or a command from the past, never looks like something to carry out."""

import math
from contextlib import closing

from client import LATCHED, Client
from nodes import COMPOSED, SEPARATE
from rclpy.qos import DurabilityPolicy
from room import IDS, object_array
from std_msgs.msg import String


def test_an_unresolved_referent_has_no_object_no_pose_and_no_command(start, client):
    start(SEPARATE)
    client.show(object_array(), IDS)
    client.greet()
    for text, status in [("", "no_reference"), ("pick up the hammer", "not_found"), ("pick up the mug", "ambiguous")]:
        referent = client.ask(text)
        assert (referent.status, referent.object_id, referent.targets) == (status, "", [])
        assert math.isnan(referent.pose.position.x) and math.isnan(referent.pose.orientation.w)
    assert {candidate.id for candidate in referent.candidates[:2]} == {"room/0", "room/1"}
    assert client.heard["response"][-1].text.endswith("?")
    assert client.heard["command"] == []


def test_the_reason_and_the_ignored_words_cross_between_nodes(start, client):
    start(SEPARATE, "-p", "resolver.abilities:=[pick]")
    client.show(object_array(), IDS)
    client.greet()
    for text, code in [("she wants the green ball", "not_a_request"), ("polish the green ball", "unable")]:
        assert client.ask(text).reason.startswith(f"{code}: ")
    later = client.ask("pick up the shiny green ball tomorrow")
    assert (later.status, later.reason.split(":")[0]) == ("ambiguous", "not_now")
    assert [(extra.key, extra.value) for extra in later.extras] == [("ignored", "shiny"), ("ignored", "tomorrow")]
    assert client.heard["response"][-1].text.endswith("Shall I pick up the green ball now?")
    assert client.heard["command"] == []


def test_a_late_subscriber_gets_the_scene_but_no_old_command(start, client, namespace):
    start(COMPOSED)
    client.show(object_array(), IDS)
    client.greet()
    old = client.ask("pick up the green ball")
    assert old.status == "resolved"

    with closing(Client(namespace, "late")) as late:
        late.wait_for("the scene", lambda: late.scene() == IDS)
        late.repeat_until(
            "a new command",
            lambda: client.ask("pick up the blue ball"),
            lambda: late.heard["referent"] and late.heard["command"],
        )
        assert old.command_id not in {item.command_id for item in late.heard["referent"] + late.heard["command"]}
    # Nor could it have asked for one.
    for topic in ("referent", "command"):
        (publisher,) = client.node.get_publishers_info_by_topic(f"{namespace}/{topic}")
        assert publisher.qos_profile.durability == DurabilityPolicy.VOLATILE


def test_speech_latched_before_the_node_started_is_not_heard(start, client):
    client.advertise("speech", String, LATCHED, subscribers=0)
    client.publish("speech", String(data="pick up the green ball"))
    start(["language"])
    client.repeat_until(
        "readings", lambda: client.publish("speech", String(data="hello")), lambda: client.heard["readings"]
    )
    assert {readings.utterance.text for readings in client.heard["readings"]} == {"hello"}
