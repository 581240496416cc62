"""Synthetic speech, by espeak-ng, goes in as sound, and the answer comes out as sound."""

import json
import subprocess
import sys

import microphone
import pytest
from audio_common_msgs.msg import AudioData
from communication_skills.action import Say
from diagnostic_msgs.msg import DiagnosticArray
from nodes import PREFIX
from ostend_msgs.msg import Utterance
from person import TRIES, Person, trembling
from rclpy.action import ActionServer
from room import IDS, object_array
from std_msgs.msg import Bool

NODES = ["all", "recogniser", "voice"]
WAV_HEADER = 44


@pytest.fixture(scope="module", autouse=True)
def _model():
    subprocess.run([PREFIX / "bin/ostend", "download", "speech", "--model", "whisper-base.en"], check=True)


def spoken(text):
    command = ["espeak-ng", "--stdout", "-s", "150", "-v", "en-us", text]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout[WAV_HEADER:]


def say_into(folder, text):
    (folder / "next").write_bytes(spoken(text))
    (folder / "next").rename(folder / "next.raw")


def command_for(client, folder, text):
    """Says it again if nothing comes of it, as a person would: a busy machine drops sound."""
    for _ in range(TRIES):
        say_into(folder, text)
        if client.holds_within(20, lambda: client.heard["command"]):
            break
    return [target.id for command in client.heard["command"][:1] for target in command.targets]


@pytest.fixture
def begin(start, client, tmp_path):
    """Starts the nodes with some speech settings, and waits until they answer."""

    def begin(**settings):
        recorder = [sys.executable, microphone.__file__, str(tmp_path)]
        settings = {"rate": microphone.RATE, "microphone": recorder} | settings
        file = tmp_path / "speech.yaml"
        file.write_text(json.dumps({"/**": {"ros__parameters": {"speech": settings}}}))
        client.subscribe("speaking", Bool)
        client.subscribe("/diagnostics", DiagnosticArray)
        nodes = start(NODES, "--params-file", str(file))
        client.show(object_array(), IDS)
        # A greeting would set the voice going.
        client.greet(Utterance(text="anyway"))
        client.wait_for("the model", lambda: "model is loaded" in nodes.log())
        client.pause(2)

    return begin


def flags(client):
    return [flag.data for flag in client.heard["speaking"]]


def diagnosis(client, node):
    name = f"{client.node.get_namespace()}/{node}"
    statuses = [status for array in client.heard["/diagnostics"] for status in array.status]
    return next((status.message for status in reversed(statuses) if status.name.endswith(name)), "")


def test_sound_and_poses_become_a_command_and_a_spoken_answer(begin, client, tmp_path):
    begin(player=["tee", str(tmp_path / "answer.wav")])
    person = Person(client)
    person.fault = trembling
    person.point_at("room/1")
    assert command_for(client, tmp_path, "Bring me this mug") == ["room/1"]
    words = client.heard["readings"][-1].utterance.words
    starts = [word.start.sec + word.start.nanosec / 1e9 for word in words]
    assert len(words) == 4 and starts == sorted(set(starts))

    answer = tmp_path / "answer.wav"
    client.wait_for("the answer", lambda: answer.exists() and flags(client)[-2:] == [True, False])
    sound = answer.read_bytes()
    assert sound.startswith(b"RIFF") and len(sound) > microphone.RATE


def test_only_stop_is_heard_while_it_talks_and_cuts_it_short(begin, client, tmp_path):
    # Each sentence leaves a file as it begins, and would last far longer than the test waits.
    player = "import sys, tempfile, time; tempfile.mkstemp('.said', dir=sys.argv[1]); time.sleep(25)"
    begin(player=[sys.executable, "-c", player, str(tmp_path)])
    client.ask(Utterance(text="lift the mug"))
    client.wait_for("the question", lambda: list(tmp_path.glob("*.said")))
    say_into(tmp_path, "Bring me the green ball")
    client.pause(4)
    assert len(list(tmp_path.glob("*.said"))) == 1
    say_into(tmp_path, "Stop")
    assert client.holds_within(12, lambda: len(list(tmp_path.glob("*.said"))) > 1)
    assert client.heard["referent"][-1].status == "cancelled"
    assert [command.action for command in client.heard["command"]] == ["cancel"]


def test_missing_devices_are_diagnosed_and_hearing_recovers(begin, client, tmp_path):
    begin(player=["no-such-player"])
    client.wait_for("the voice's fault", lambda: "no-such-player" in diagnosis(client, "voice"))
    (tmp_path / "unplugged").touch()
    client.wait_for("the microphone's fault", lambda: "No such device" in diagnosis(client, "recogniser"))
    (tmp_path / "unplugged").unlink()
    client.wait_for("recovery", lambda: diagnosis(client, "recogniser") == "OK")
    assert command_for(client, tmp_path, "Bring me the green ball") == ["room/3"]


def test_mp3_on_a_topic_is_diagnosed_until_samples_come(begin, client):
    begin(audio_topic="audio")
    client.advertise("audio", AudioData)
    # A silent frame as audio_capture codes them by default: MPEG-2 layer III, 128 kbit/s, 16 kHz, mono.
    frame = bytes.fromhex("fff3c8c4").ljust(576, b"\0")
    for data, said in [(frame, "carries MP3"), (bytes(576), "OK")]:
        timer = client.node.create_timer(0.036, lambda data=data: client.publish("audio", AudioData(data=data)))
        client.wait_for(said, lambda said=said: said in diagnosis(client, "recogniser"))
        timer.cancel()


def test_it_hears_a_topic_and_speaks_through_an_action(begin, client):
    said = []

    def say(goal):
        said.append(goal.request.input)
        goal.succeed()
        return Say.Result()

    server = ActionServer(client.node, Say, "say_aloud", say)
    begin(audio_topic="audio", say_action="say_aloud")
    client.advertise("audio", AudioData)
    silence = bytes(3 * microphone.RATE * 2)
    sound, chunk = silence + spoken("Bring me the green ball") + silence, microphone.RATE // 10 * 2
    for at in range(0, len(sound), chunk):
        client.publish("audio", AudioData(data=sound[at : at + chunk]))
        client.pause(0.1)
    client.wait_for("a command", lambda: client.heard["command"])
    assert client.heard["command"][0].targets[0].id == "room/3"
    client.wait_for("the answer", lambda: said and flags(client)[-1:] == [False])
    assert said[-1] == client.heard["say"][-1].data
    server.destroy()
