"""What the two trainings share."""

import argparse
import shutil
from pathlib import Path
from typing import Any

import torch
from transformers import Trainer

from .programs import UsageError

SEED = 1
WARM_UP = 0.05
# How often the loss is shown, as a share of the steps.
LOG_EVERY = 0.05
# How often a checkpoint is saved, likewise.
SAVE_EVERY = 0.2
CHECKPOINTS = "checkpoints"
# Batches are padded to a multiple of this many tokens, for PyTorch keeps compiled kernels for each shape that it meets.
PAD_TO = 8


def count(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def add_arguments(parser: argparse.ArgumentParser, model: str, learning_rate: float) -> None:
    parser.add_argument("--out", type=Path, required=True, metavar="FOLDER", help="a new folder for all that is made")
    parser.add_argument("--model", default=model, help="a folder, or a name on the Hugging Face hub [%(default)s]")
    parser.add_argument("--learning-rate", type=float, default=learning_rate, metavar="RATE", help="[%(default)s]")
    parser.add_argument("--gpu", action="store_true", help="train on a CUDA GPU, as a larger model needs")
    parser.add_argument("--bf16", action="store_true", help="train in bfloat16: faster if the processor has it")
    parser.add_argument("--resume", action="store_true", help="go on from where the same command was cut short")


def check(arguments: argparse.Namespace) -> None:
    if arguments.gpu and not torch.cuda.is_available():
        raise UsageError("--gpu was given, but PyTorch finds no CUDA GPU")
    if not arguments.resume and arguments.out.exists() and any(arguments.out.iterdir()):
        raise UsageError(f"{arguments.out} is not empty; name a new folder, or give --resume")


def settings(arguments: argparse.Namespace) -> dict[str, Any]:
    """For transformers' `TrainingArguments`."""
    return {
        "output_dir": str(arguments.out / CHECKPOINTS),
        "save_steps": SAVE_EVERY,
        "save_total_limit": 1,
        "learning_rate": arguments.learning_rate,
        "warmup_steps": WARM_UP,
        "logging_steps": LOG_EVERY,
        "use_cpu": not arguments.gpu,
        "bf16": arguments.bf16,
        "seed": SEED,
        "report_to": "none",
    }


def train(trainer: Trainer, folder: Path) -> None:
    """From the latest checkpoint, if there is one. The folder appears only when the model is whole."""
    checkpoints = Path(trainer.args.output_dir)
    trainer.train(resume_from_checkpoint=any(checkpoints.glob("checkpoint-*")))
    trainer.save_model(str(checkpoints / "final"))
    (checkpoints / "final").rename(folder)
    shutil.rmtree(checkpoints)
