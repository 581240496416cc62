"""The sequence-to-sequence model."""

import argparse
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import torch
from transformers import (
    AutoModelForSeq2SeqLM,
    AutoTokenizer,
    DataCollatorForSeq2Seq,
    Seq2SeqTrainer,
    Seq2SeqTrainingArguments,
    set_seed,
)

from .. import training
from .textify import Textified

BATCH = 8
# In tokens: more than any of HuRIC's logical forms.
LONGEST_OUTPUT = 128
# BART's own settings are for summaries, and forbid three tokens to come twice.
GREEDY = {"num_beams": 1, "no_repeat_ngram_size": 0, "early_stopping": False, "max_length": LONGEST_OUTPUT}


def train(base: Path, examples: Sequence[Textified], arguments: argparse.Namespace, folder: Path) -> None:
    """The last model is kept. The validation commands only show how the loss goes."""
    set_seed(training.SEED)
    tokenizer, model = AutoTokenizer.from_pretrained(base), AutoModelForSeq2SeqLM.from_pretrained(base)
    model.generation_config.update(**GREEDY)
    trained, checked = ([each for each in examples if each.command.part == part] for part in ["train", "validation"])

    def tokenized(some: Sequence[Textified]) -> list[dict[str, list[int]]]:
        return [dict(tokenizer(each.input(), text_target=each.output())) for each in some]

    settings = Seq2SeqTrainingArguments(
        **training.settings(arguments),
        num_train_epochs=arguments.epochs,
        per_device_train_batch_size=BATCH,
        train_sampling_strategy="group_by_length",
        eval_strategy="steps",
        eval_steps=training.SAVE_EVERY,
    )
    trainer = Seq2SeqTrainer(
        model,
        settings,
        data_collator=DataCollatorForSeq2Seq(tokenizer, model, pad_to_multiple_of=training.PAD_TO),
        train_dataset=tokenized(trained),
        eval_dataset=tokenized(checked),
        processing_class=tokenizer,
    )
    training.train(trainer, folder)


def answer(folder: Path, examples: Sequence[Textified]) -> Iterator[tuple[str, float]]:
    """Each command's logical form and the seconds that it took, one at a time on the CPU."""
    tokenizer, model = AutoTokenizer.from_pretrained(folder), AutoModelForSeq2SeqLM.from_pretrained(folder)
    for example in examples:
        start = time.perf_counter()
        with torch.inference_mode():
            tokens = model.generate(**tokenizer(example.input(), return_tensors="pt"))
        yield tokenizer.decode(tokens[0], skip_special_tokens=True), time.perf_counter() - start
