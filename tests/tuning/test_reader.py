import json
import subprocess

import pytest
from conftest import OSTEND
from ostend_tuning import pretrained
from safetensors import safe_open
from transformers import BertModel


@pytest.fixture
def talk(tmp_path):
    """A little made-up Italian, in which "zum" asks for a thing and "bla" only mentions it."""
    nouns = ["mela", "tazza", "ciotola", "palla", "scatola"]
    lines = [
        line
        for noun in nouns
        for count in range(60)
        for line in [
            f"request\tzum {'eh ' * (count % 6)}[pick la {noun}]{'.' * (count // 6)}",
            f"talk\tbla la {noun}{'.' * count}",
        ]
    ]
    (tmp_path / "talk.tsv").write_text("\n".join(lines))
    return tmp_path / "talk.tsv"


def test_a_trained_reader_reads_in_ostend_as_it_was_taught(tiny, tool, talk, tmp_path):
    sizes = {"hidden_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 64}
    model, reader = tiny(pretrained.ENGLISH_MINI_LM, BertModel, **sizes), tmp_path / "reader.safetensors"
    options = ["--language", "qq", "--marked", talk, "--model", model, "--layers", 1, "--passes", 10]
    table = tool("reader", *options, "--learning-rates", 0.0, 0.003, "--out", reader)
    untrained, trained = (float(row.split("|")[2]) for row in table.splitlines()[2:])
    assert trained < untrained
    (config := tmp_path / "config.yaml").write_text(f"language: it\nparsing: {{reader: {reader}}}")
    (scene := tmp_path / "scene.yaml").write_text("objects: [{id: a, name: apple, position: [1, 0, 1]}]")

    def answer(text):
        command = [OSTEND, "resolve", "--json", "--config", config, "--scene", scene, text]
        return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)

    assert answer("zum la mela")["referent"] == "a"
    assert answer("bla la mela")["status"] == "no_reference"
    assert "must be a new file" in tool("reader", *options, "--out", reader, fails=True)


def test_a_reader_that_was_taught_names_has_their_head(tiny, tool, talk, tmp_path):
    sizes = {"hidden_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 64}
    model, reader = tiny(pretrained.ENGLISH_MINI_LM, BertModel, **sizes), tmp_path / "reader.safetensors"
    options = ["--language", "qq", "--marked", talk, "--model", model, "--layers", 1, "--passes", 1, "--out", reader]
    (names := tmp_path / "names.tsv").write_text("cup\tmug")
    assert "names.tsv:1: a line needs" in tool("reader", *options, "--names", names, fails=True)
    names.write_text("\n".join(f"thing {n}\titem {n}\t\tcosa {n}\t\tthing {n + 1}" for n in range(60)))
    *_, row = tool("reader", *options, "--names", names).splitlines()
    assert "new words for known things" in row and row.count("%") == 5
    with safe_open(reader, "pt") as weights:
        assert weights.get_tensor("names.odds").isfinite().all()
