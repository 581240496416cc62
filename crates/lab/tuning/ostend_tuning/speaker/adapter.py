"""Tunes a LoRA adapter on examples that `ostend lab export` printed."""

import argparse
import math
from collections.abc import Sequence
from pathlib import Path

import torch
from peft import LoraConfig, PeftModel, get_peft_model
from peft.helpers import disable_input_dtype_casting
from transformers import AutoModelForCausalLM, AutoTokenizer, Trainer, TrainingArguments, set_seed

from .. import training
from ..programs import Json

# The dissertation has rank 8 on two matrices of a model a hundred times as large. A small one needs more room.
RANK = 16
BATCH = 4
IGNORED = -100


def prompt_of(example: Json) -> str:
    """As Ostend's client sends it."""
    return f"### Instruction:\n{example['instruction']}\n\n### Input:\n{example['input']}\n\n### Response:\n"


def batch_of(examples: Sequence[dict[str, list[int]]]) -> Json:
    """Padded on the left, so that only the last few positions have answers and need their logits worked out."""

    def padded(rows: Sequence[list[int]], filler: int) -> torch.Tensor:
        length = training.PAD_TO * math.ceil(max(map(len, rows)) / training.PAD_TO)
        return torch.tensor([[filler] * (length - len(row)) + row for row in rows])

    inputs = [example["prompt"] + example["answer"][:-1] for example in examples]
    answers = padded([example["answer"] for example in examples], IGNORED)
    return {
        "input_ids": padded(inputs, 0),
        "attention_mask": padded([[1] * len(row) for row in inputs], 0),
        "labels": answers,
        "shift_labels": answers,
        "logits_to_keep": answers.shape[1],
    }


def tune(base: Path, examples: Sequence[Json], arguments: argparse.Namespace, folder: Path) -> None:
    set_seed(training.SEED)
    tokenizer = AutoTokenizer.from_pretrained(base)
    tokenized = [
        {
            "prompt": tokenizer.encode(prompt_of(example)),
            "answer": [*tokenizer.encode(example["output"], add_special_tokens=False), tokenizer.eos_token_id],
        }
        for example in examples
    ]
    model = AutoModelForCausalLM.from_pretrained(
        base,
        dtype=torch.bfloat16 if arguments.bf16 else torch.float32,
        # On a CPU the fused attention is the slower one to train.
        attn_implementation="sdpa" if arguments.gpu else "eager",
    )
    lora = LoraConfig(task_type="CAUSAL_LM", r=RANK, lora_alpha=2 * RANK, target_modules="all-linear")
    model = get_peft_model(model, lora)
    settings = TrainingArguments(
        **training.settings(arguments),
        num_train_epochs=1,
        per_device_train_batch_size=BATCH,
        remove_unused_columns=False,
    )
    with disable_input_dtype_casting(model):
        training.train(Trainer(model, settings, data_collator=batch_of, train_dataset=tokenized), folder)


def merge(base: Path, adapter: Path, folder: Path) -> None:
    """Writes the base model with the adapter folded into its weights."""
    model = AutoModelForCausalLM.from_pretrained(base, dtype=torch.float32)
    PeftModel.from_pretrained(model, adapter).merge_and_unload().save_pretrained(folder)
    AutoTokenizer.from_pretrained(base).save_pretrained(folder)
