"""What the robot says comes back on its speech topic, and the flags switch its hearing."""

import pytest
from nodes import COMPOSED, SEPARATE
from room import IDS, object_array
from std_msgs.msg import Bool, String


@pytest.mark.parametrize("stages", [SEPARATE, COMPOSED], ids=["separate", "composed"])
def test_its_own_question_late_and_garbled_is_no_answer(start, client, stages):
    start(stages)
    client.show(object_array(), IDS)
    client.greet()
    client.ask("lift the mug")
    assert client.ask("the red one").status == "ambiguous"
    client.wait_for("the second question", lambda: len(client.heard["say"]) == 2)
    question, proposed = client.heard["say"][-1].data, client.heard["response"][-1].point_at_id

    client.pause(1)
    for echo in (question, question.lower().replace("one", "won").rstrip("\N{FULLWIDTH QUESTION MARK}")):
        assert client.ask(echo).status == "no_reference"
    assert not client.heard["command"]
    assert client.ask("yes").object_id == proposed


@pytest.mark.parametrize(("topic", "deaf"), [("speaking", True), ("enable", False)])
def test_a_flag_lets_only_stop_through(start, client, topic, deaf):
    start(COMPOSED)
    client.show(object_array(), IDS)
    client.greet()
    client.advertise(topic, Bool)

    def answer(text: str):
        earlier = len(client.heard["referent"])
        client.publish("speech", String(data=text))
        client.wait_for("an answer", lambda: len(client.heard["referent"]) > earlier)
        return client.heard["referent"][-1]

    def gives(status: str) -> None:
        client.wait_for(f"the flag to give {status}", lambda: answer("lift the blue ball").status == status)

    client.publish(topic, Bool(data=deaf))
    gives("no_reference")
    stop = answer("stop")
    assert (stop.status, stop.text) == ("cancelled", "" if topic == "enable" else "stop")
    client.publish(topic, Bool(data=not deaf))
    gives("resolved")
