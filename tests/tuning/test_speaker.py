import json
import shutil

import pytest
import torch
from ostend_tuning import pretrained
from ostend_tuning.programs import write_lines
from ostend_tuning.speaker import adapter, llama, overlap
from peft import PeftModel
from transformers import AutoModelForCausalLM, AutoTokenizer, LlamaForCausalLM

SIZES = {"hidden_size": 64, "intermediate_size": 64, "num_hidden_layers": 1, "num_attention_heads": 2}


def case(layout, color):
    def block(id, y):
        return {"id": id, "name": "block", "color": color, "position": [0.4, y, 0.77], "size": [0.04] * 3}

    scene = {
        "speaker": {"position": [-0.4, 0, 1.3], "yaw": 0},
        "robot": {"position": [1.1, 0, 1.3], "yaw": 3.14},
        "surface": {"center": [0.35, 0, 0.75], "size": [0.7, 1.2]},
        "objects": [block("a", 0.2), block("b", -0.2)],
    }
    turn = {"text": f"Pick up the {color} block on my left.", "expect": {"referent": "a"}}
    return {"scene": scene, "turns": [turn], "notes": {"layout": layout}}


@pytest.fixture
def cases(tmp_path):
    return write_lines(tmp_path / "cases.jsonl", [case(1, "red"), case(2, "grey")])


@pytest.fixture
def base(tiny):
    return tiny(pretrained.SMOL_LM, LlamaForCausalLM, **SIZES)


def test_an_adapter_learns_the_examples_of_the_layouts_that_are_kept(tool, cases, base, tmp_path):
    out = tmp_path / "out"
    options = ["--model", base, "--leave-out", 2, "--generated", 40, "--learning-rate", 0.02, "--adapter-only"]
    tool("tune-speaker", cases, "--out", out, *options)
    written = (out / "examples.jsonl").read_text()
    examples = [json.loads(line) for line in written.splitlines()]
    assert json.loads(examples[0]["output"])["utterance"] == "the red block on my left"
    assert "grey" not in written and len(examples) > 30

    tokens = AutoTokenizer.from_pretrained(base)(examples[0]["output"], return_tensors="pt")["input_ids"]
    untuned = AutoModelForCausalLM.from_pretrained(base)
    before = untuned(tokens, labels=tokens).loss
    assert PeftModel.from_pretrained(untuned, out / "adapter")(tokens, labels=tokens).loss < before - 0.1
    assert "not empty" in tool("tune-speaker", cases, "--out", out, *options, fails=True)


def test_only_answers_count_in_a_batchs_loss(base):
    model = AutoModelForCausalLM.from_pretrained(base)
    examples = [{"prompt": [5, 6, 7, 8], "answer": [9, 10]}, {"prompt": [11], "answer": [12, 13, 14]}]
    total = 0
    for each in examples:
        labels = [adapter.IGNORED] * len(each["prompt"]) + each["answer"]
        alone = model(torch.tensor([each["prompt"] + each["answer"]]), labels=torch.tensor([labels]))
        total += alone.loss.item() * len(each["answer"])
    assert model(**adapter.batch_of(examples)).loss.item() == pytest.approx(total / 5, abs=1e-4)


def test_a_layout_that_is_not_there_cannot_be_left_out(tool, cases, tmp_path):
    complaint = tool("tune-speaker", cases, "--out", tmp_path / "out", "--leave-out", 3, "--adapter-only", fails=True)
    assert "layouts 1, 2" in complaint


def test_a_command_overlaps_wholly_with_its_noun_phrase():
    assert overlap.intersection_over_union("the red block", "Please pick up the RED block.") == 1
    assert overlap.intersection_over_union("the red block", "the blue block") == 0.5


@pytest.mark.skipif(not shutil.which(llama.SERVER), reason="needs llama.cpp")
def test_a_converted_model_is_measured_through_the_server(tool, cases, base, tmp_path):
    tool("tune-speaker", cases, "--out", tmp_path / "noise", "--model", base, "--leave-out", 2, "--generated", 8)
    tables = tool("measure-speaker", cases, tmp_path / "noise")
    assert "| noise, tuned on ranks | 0.0 |" in tables and "| built-in | 100.0 | 100.0 |" in tables
