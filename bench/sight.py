#!/usr/bin/env python3
"""Times the naming of a camera's frames in Ostend and in PyTorch, with one model, the same things and two threads.

It needs torch, transformers and pillow, and `ostend download sight`. Loading does not count.
"""

import argparse
import json
import os
import resource
import subprocess
import time
from pathlib import Path
from typing import Any

MODEL = "google/siglip-base-patch16-224"
REVISION = "7fd15f0689c79d79e38b1c2e2e2370a7bf2761ed"
THREADS = 2


def ostend(program: str, *arguments: str | Path) -> list[dict[str, Any]]:
    environment = os.environ | {"RAYON_NUM_THREADS": str(THREADS)}
    output = subprocess.run([program, *arguments, "--json"], check=True, stdout=subprocess.PIPE, env=environment).stdout
    return [json.loads(line) for line in output.splitlines()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("frames", type=Path, nargs="+")
    parser.add_argument("--bin", default="target/release/ostend")
    options = parser.parse_args()
    for line in ostend(options.bin, "lab", "sight", *options.frames):
        print(f"Ostend, {line['work']}: {line['mean_ms']:.1f} ms a frame, {line['most_ms']:.1f} at most")
    print(f"Ostend's peak: {resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024:.0f} MB")

    # A child's peak starts at its parent's size, so these come only now.
    import torch
    from PIL import Image
    from transformers import SiglipImageProcessor, SiglipVisionModel

    crops = []
    for frame in options.frames:
        color = Image.open(next(frame.glob("color.*"))).convert("RGB")
        crops.append([color.crop(thing["pixels"]) for thing in ostend(options.bin, "see", frame)[0]["objects"]])
    torch.set_num_threads(THREADS)
    network = SiglipVisionModel.from_pretrained(MODEL, revision=REVISION).eval()
    prepare = SiglipImageProcessor.from_pretrained(MODEL, revision=REVISION)
    with torch.inference_mode():
        network(**prepare(crops[0], return_tensors="pt"))
        began = time.perf_counter()
        for things in filter(None, crops):
            network(**prepare(things, return_tensors="pt"))
    mean = 1e3 * (time.perf_counter() - began) / len(crops)
    print(f"PyTorch, naming: {mean:.1f} ms a frame, of {sum(map(len, crops)) / len(crops):.1f} things")


if __name__ == "__main__":
    main()
