"""Models so small that they train in seconds. They start from noise, so nothing here says how good the tools are."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from ostend_tuning import pretrained
from transformers import AutoTokenizer, set_seed

OSTEND = os.environ.get("OSTEND", str(Path(__file__).resolve().parents[2] / "target/debug/ostend"))


@pytest.fixture
def tiny(tmp_path):
    """Saves a new model of this class and configuration, with the tokenizer of a public one."""

    def save(public, model_class, **sizes):
        set_seed(0)
        tokenizer = AutoTokenizer.from_pretrained(public, revision=pretrained.PINNED[public][0])
        folder = tmp_path / model_class.__name__
        special = {"pad_token_id": tokenizer.pad_token_id, "eos_token_id": tokenizer.eos_token_id}
        model_class(model_class.config_class(vocab_size=len(tokenizer), **special, **sizes)).save_pretrained(folder)
        tokenizer.save_pretrained(folder)
        return folder

    return save


@pytest.fixture
def tool():
    """Runs `ostend-tuning`, and gives what it printed; or its complaint, if it `fails`."""

    def run(*arguments, fails=False):
        command = [Path(sys.executable).with_name("ostend-tuning"), *arguments, "--ostend", OSTEND]
        done = subprocess.run(list(map(str, command)), capture_output=True, text=True)
        assert done.returncode == int(fails), done.stderr
        return done.stderr if fails else done.stdout

    return run
