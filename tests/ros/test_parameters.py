"""Parameters and remapping take effect, and a bad one stops the node with a message."""

import pytest
from builtin_interfaces.msg import Time
from nodes import COMPOSED, NODE, SEPARATE, finish
from rcl_interfaces.srv import DescribeParameters, GetParameters, ListParameters, SetParameters
from rclpy.parameter import Parameter, parameter_value_to_python
from room import IDS, object_array
from rosgraph_msgs.msg import Clock
from std_msgs.msg import String


@pytest.mark.parametrize(
    "arguments", [("-r", "speech:=heard"), ("-p", "topics.speech:=heard")], ids=["remapped", "set"]
)
def test_a_renamed_topic_is_read_and_the_world_frame_is_kept(start, client, arguments):
    start(COMPOSED, "-p", "world_frame:=map", *arguments)
    client.show(object_array(), IDS)
    client.greet(topic="heard")
    referent = client.ask("pick up the green ball", topic="heard")
    assert (referent.object_id, referent.header.frame_id) == ("room/3", "map")


def test_a_fixed_type_is_subscribed_to_before_any_publisher_appears(start, client, namespace):
    start(["language"], "-p", "topics.speech_type:=ostend_msgs/Utterance")

    def types():
        return [reader.topic_type for reader in client.node.get_subscriptions_info_by_topic(f"{namespace}/speech")]

    client.wait_for("a subscription", lambda: types() == ["ostend_msgs/msg/Utterance"])


def test_speech_is_stamped_with_simulated_time(start, client):
    start(["language"], "-p", "use_sim_time:=true")
    client.advertise("/clock", Clock)
    client.advertise("speech", String)

    def tick_and_speak():
        client.publish("/clock", Clock(clock=Time(sec=42)))
        client.publish("speech", String(data="hello"))

    client.repeat_until(
        "42 s", tick_and_speak, lambda: any(item.header.stamp.sec == 42 for item in client.heard["readings"])
    )


def test_parameters_are_listed_read_and_set_or_refused_with_a_reason(start, client):
    start(["scene", "language", "resolver", "response"], "-p", "resolver.refuse:=[kettle]")
    client.show(object_array(), IDS)
    client.greet()

    def get(*names):
        values = client.call("resolver/get_parameters", GetParameters, names=names).values
        return [parameter_value_to_python(value) for value in values]

    def refusal(name, value):
        change = Parameter(name, value=value).to_parameter_msg()
        (result,) = client.call("resolver/set_parameters", SetParameters, parameters=[change]).results
        assert result.successful != bool(result.reason)
        return result.reason

    names = client.call("resolver/list_parameters", ListParameters).result.names
    assert {"use_sim_time", "world_frame", "resolver.act_threshold", "topics.speech"} <= set(names)
    assert client.call("resolver/list_parameters", ListParameters, prefixes=["response"]).result.prefixes == [
        "response"
    ]
    assert get("resolver.act_threshold", "resolver.refuse", "use_sim_time") == [0.8, ["kettle"], False]
    described = client.call(
        "resolver/describe_parameters", DescribeParameters, names=["world_frame", "resolver.confirm"]
    )
    assert [descriptor.read_only for descriptor in described.descriptors] == [True, False]

    assert "act_treshold" in refusal("resolver.act_treshold", 0.9)
    assert "from 0 to 1" in refusal("resolver.act_threshold", 1.5)
    assert "invalid type" in refusal("resolver.act_threshold", "high")
    assert "only at start" in refusal("world_frame", "map")
    assert "only at start" in refusal("use_sim_time", True)
    assert "on the pointing node" in refusal("pointing.dwell_time", 0.3)
    assert get("resolver.act_threshold", "world_frame") == [0.8, "world"]
    assert client.ask("pick up the green ball").status == "resolved"

    assert refusal("resolver.confirm", "always") == refusal("world_frame", "world") == ""
    assert get("resolver.confirm") == ["always"]
    assert client.ask("pick up the blue ball").status == "ambiguous"
    assert client.ask("yes").object_id == "room/2"


@pytest.mark.parametrize("stages", [SEPARATE[2:], COMPOSED], ids=["separate", "composed"])
def test_a_section_for_one_node_counts_in_a_namespace_and_slips_are_warned_of(start, client, tmp_path, stages):
    file = tmp_path / "own.yaml"
    file.write_text(
        "/**/resolver: {ros__parameters: {resolver.refuse: [mugs, knfie], resolver: {always_confirm: [pick up]}}}\n"
        "/**/reslover: {ros__parameters: {resolver.act_threshold: 0.9}}\n"
        "/**/move_group: {ros__parameters: {planner: ompl}}\n"
    )
    nodes = start(stages, "--params-file", str(file))
    client.show(object_array(), IDS)
    client.greet()
    assert client.ask("look at the mug next to the green ball").reason.startswith("refused")
    assert client.ask("grab the green ball").reason.startswith("needs_consent")
    assert '"knfie"' in nodes.log() and "/**/reslover" in nodes.log() and "move_group" not in nodes.log()


@pytest.mark.parametrize("node", ["resolver", "all", "check"])
def test_a_typo_in_a_nodes_own_section_is_named(tmp_path, node):
    file = tmp_path / "own.yaml"
    file.write_text("/**/resolver: {ros__parameters: {resolver: {refsue: [knife]}}}")
    command = [NODE, node, "--ros-args", "-r", "__ns:=/robot1", "--params-file", file]
    result = finish(*command)
    assert result.returncode == 1 and "refsue" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["-p", "topics.speach:=heard"], "unknown field `speach`"),
        (["-p", "pointing.dwell_time:=long"], "pointing.dwell_time: invalid type"),
        (["-p", "pointing.dwell_time:=-1.0"], "dwell_time"),
        (["--params-file", "missing.yaml"], "missing.yaml"),
    ],
)
def test_a_bad_parameter_is_named(arguments, message):
    command = [NODE, "pointing", "--ros-args", *arguments]
    result = finish(*command)
    assert result.returncode == 1
    assert message in result.stderr and "panicked" not in result.stderr
