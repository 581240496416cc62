"""Two simulated people before a depth camera."""

import pytest
from client import LATCHED
from depth_camera import BYSTANDER, KINECT, SPEAKER, ZED, SeenPerson
from hri_msgs.msg import LiveSpeech
from nodes import COMPOSED, SEPARATE, preset
from ostend_msgs.msg import Utterance
from person import TRIES
from room import IDS, object_array
from std_msgs.msg import String

THIS_MUG = "pick up this mug"


@pytest.mark.parametrize(
    ("stages", "name", "topic"),
    [(SEPARATE, "azure_kinect", KINECT), (COMPOSED, "zed_skeletons", ZED)],
    ids=["kinect", "zed"],
)
def test_the_one_who_points_is_taken_and_two_who_point_are_asked(start, client, stages, name, topic):
    start(stages, "--params-file", preset(name))
    client.show(object_array(), IDS)
    client.greet(Utterance(text="hello"))
    person = SeenPerson(client, topic)
    for mug in ("room/0", "room/1"):
        referent = person.point_and_say(mug, THIS_MUG)
        assert (referent.object_id, referent.person_id) == (mug, SPEAKER)
    client.wait_for("its command", lambda: client.heard["command"][-1].command_id == referent.command_id)
    assert client.heard["command"][-1].person_id == SPEAKER
    assert {body.person_id for body in client.heard["body"]} == {BYSTANDER, SPEAKER}

    def both_point():
        person.point_at("room/0")
        referent = person.say(THIS_MUG)
        return referent.status, {extra.value for extra in referent.extras if extra.key == "pointed_at"}

    person.mirrors = True
    assert any(both_point() == ("ambiguous", {"room/0", "room/1"}) for _ in range(TRIES))


def test_left_is_that_of_the_person_whose_voice_it_is(start, client):
    start(SEPARATE, "--params-file", preset("azure_kinect"), "--params-file", preset("ros4hri_voices"))
    client.show(object_array(), IDS)
    SeenPerson(client, KINECT)
    client.wait_for("two people", lambda: len({body.person_id for body in client.heard["body"]}) == 2)
    text = "pick up the mug on my left"
    for person, voice, body, mug in [("anna", "va", SPEAKER, "room/0"), ("ben", "vb", BYSTANDER, "room/1")]:
        for last, id in (("voice_id", voice), ("body_id", body)):
            client.advertise(f"/humans/persons/{person}/{last}", String, LATCHED)
            client.publish(f"/humans/persons/{person}/{last}", String(data=id))
        topic = f"/humans/voices/{voice}/speech"
        client.greet(LiveSpeech(final="hello"), topic)
        client.pause(1)
        referent = client.ask(LiveSpeech(final=text), topic, text)
        assert (referent.object_id, referent.person_id) == (mug, person)
