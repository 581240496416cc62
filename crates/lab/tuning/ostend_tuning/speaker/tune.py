"""Tune a LoRA adapter to describe objects, and convert the model for llama.cpp"""

import argparse
import json
import random
import tempfile
from pathlib import Path

from .. import pretrained, training
from ..programs import Json, Ostend, locate, whole, write_lines
from . import adapter, layouts, llama

GGUF = "speaker.gguf"
CONFIG = "speaker.yaml"
RECORD = "tuning.json"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("cases", type=Path, help="people's descriptions, with `notes.layout`")
    training.add_arguments(parser, pretrained.SMOL_LM, learning_rate=1e-3)
    parser.add_argument("--leave-out", nargs="+", default=[], metavar="LAYOUT", help="layouts to keep for measuring")
    parser.add_argument("--prompt", choices=["ranks", "positions"], default="ranks", help="[%(default)s]")
    parser.add_argument(
        "--generated", type=training.count, default=2500, metavar="N", help="simulated objects [%(default)s]"
    )
    parser.add_argument("--adapter-only", action="store_true", help="do not convert, and so need no llama.cpp")


def run(arguments: argparse.Namespace) -> None:
    training.check(arguments)
    ostend = Ostend(arguments.ostend)
    if not arguments.adapter_only:
        locate(llama.CONVERTER)
    real, generated = examples(ostend, arguments)
    base = pretrained.fetch(arguments.model)
    out = arguments.out
    out.mkdir(parents=True, exist_ok=True)
    write_lines(out / "examples.jsonl", real + generated)
    print(f"tuning on {len(real)} real examples and {len(generated)} generated ones", flush=True)

    if not (out / "adapter").exists():
        adapter.tune(base, real + generated, arguments, out / "adapter")
    record = {
        "model": str(base) if Path(arguments.model).is_dir() else arguments.model,
        "prompt": arguments.prompt,
        "left_out": arguments.leave_out,
        "real": len(real),
        "generated": len(generated),
    }
    write_lines(out / RECORD, [record])
    if not arguments.adapter_only:
        with tempfile.TemporaryDirectory(dir=out) as merged, whole(out / GGUF) as gguf:
            adapter.merge(base, out / "adapter", Path(merged))
            llama.convert(Path(merged), gguf)
        write_config(out / CONFIG, model_url=f"http://{llama.HOST}:8080", model_prompt=arguments.prompt)
    print(f"wrote {out}")


def examples(ostend: Ostend, arguments: argparse.Namespace) -> tuple[list[Json], list[Json]]:
    """People's descriptions that the robot would accept, and the built-in speaker's in simulated scenes."""
    kept, _ = layouts.split(layouts.read_cases(ostend, arguments.cases), arguments.leave_out)
    scenes = layouts.simulated(kept, arguments.generated, random.Random(training.SEED))
    with tempfile.TemporaryDirectory() as scratch:
        export = ["--config", write_config(Path(scratch, CONFIG), model_prompt=arguments.prompt), "lab", "export"]
        return (
            ostend(*export, "--usable", write_lines(Path(scratch, "real.jsonl"), kept)),
            ostend(*export, "--built-in", write_lines(Path(scratch, "simulated.jsonl"), scenes)),
        )


def write_config(path: Path, **response: object) -> Path:
    path.write_text(f"response: {json.dumps(response)}\n", encoding="utf-8")
    return path
