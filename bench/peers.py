"""The reader's network alone, as others would run it: in PyTorch with floats, and in ONNX Runtime with 8 bits.

Usage: peers.py CASES. It prints a line of JSON for each. The sentences are cut into pieces before the clock starts.
The network is the reader's before it was tuned, which has the same layers.
"""

import json
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import onnxruntime
import torch
from onnxruntime.quantization import quantize_dynamic
from onnxruntime.transformers.optimizer import optimize_model
from ostend_tuning import pretrained
from transformers import AutoModel, AutoTokenizer

WARM_UP = 20


class States(torch.nn.Module):
    def __init__(self, folder: Path, attention: str) -> None:
        super().__init__()
        self.encoder = AutoModel.from_pretrained(folder, add_pooling_layer=False, attn_implementation=attention)

    def forward(self, ids: torch.Tensor) -> torch.Tensor:
        return self.encoder(input_ids=ids).last_hidden_state


def in_eight_bits(network: States, example: torch.Tensor) -> onnxruntime.InferenceSession:
    with tempfile.TemporaryDirectory() as folder:
        floats, fused, whole = (f"{folder}/{name}.onnx" for name in ["floats", "fused", "whole"])
        torch.onnx.export(
            network, (example,), floats, input_names=["ids"], dynamic_axes={"ids": {1: "pieces"}}, dynamo=False
        )
        optimize_model(floats).save_model_to_file(fused)
        quantize_dynamic(fused, whole, extra_options={"DefaultTensorType": 1})
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = torch.get_num_threads()
        return onnxruntime.InferenceSession(whole, options)


def report(peer: str, run: Callable[[torch.Tensor], object], sentences: list[torch.Tensor]) -> None:
    times = []
    for ids in sentences[:WARM_UP] + sentences:
        start = time.perf_counter()
        run(ids)
        times.append(1e3 * (time.perf_counter() - start))
    median, p99 = np.percentile(times[WARM_UP:], [50, 99])
    print(json.dumps({"peer": peer, "median_ms": median, "p99_ms": p99}))


def main() -> None:
    folder = pretrained.fetch(pretrained.ENGLISH_MINI_LM)
    tokenizer = AutoTokenizer.from_pretrained(folder)
    texts = [json.loads(line)["turns"][0]["text"] for line in Path(sys.argv[1]).read_text().splitlines()]
    sentences = [tokenizer(text, return_tensors="pt").input_ids for text in texts]
    session = in_eight_bits(States(folder, "eager").eval(), sentences[0])
    with torch.inference_mode():
        report("PyTorch, floats", States(folder, "sdpa").eval(), sentences)
    report("ONNX Runtime, 8 bits", lambda ids: session.run(None, {"ids": ids.numpy()}), sentences)


if __name__ == "__main__":
    main()
