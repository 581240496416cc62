"""Trains the network that listens for "stop"."""

import argparse
import random
from pathlib import Path

import torch
from safetensors.torch import save_file
from torch import Tensor, nn
from transformers.audio_utils import mel_filter_bank

from .windows import RATE, Sounds, is_held_out, read, trimmed, unit

BANDS, WINDOW, HOP = 40, 400, 160
# What is this many powers of ten below a window's loudest counts as silence.
RANGE = 5.0
# The outputs, taps and stride of each convolution. They must agree with the Rust network.
LAYERS = [(48, 5, 2), (64, 5, 2), (64, 5, 1), (64, 5, 1), (64, 5, 1)]
BATCH = 128


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--words", type=Path, nargs="+", required=True, help="folders with a folder for each word")
    parser.add_argument("--talk", type=Path, nargs="+", required=True, help='WAV files of speech with no "stop"')
    parser.add_argument("--noise", type=Path, nargs="+", required=True, help="WAV files")
    parser.add_argument("--windows", type=int, default=120_000)
    parser.add_argument("--epochs", type=int, default=8)
    parser.add_argument("--out", type=Path, required=True)


def features(sounds: Sounds, count: int) -> tuple[Tensor, Tensor]:
    bank = mel_filter_bank(WINDOW // 2 + 1, BANDS, 0, RATE / 2, RATE, norm="slaney", mel_scale="slaney")
    labels, batches = torch.rand(count) < 0.3, []
    for some in labels.split(BATCH):
        windows = torch.stack([sounds.window(bool(label)) for label in some])
        spectra = torch.stft(windows, WINDOW, HOP, window=torch.hann_window(WINDOW), center=False, return_complex=True)
        powers = (torch.from_numpy(bank).float().T @ spectra.abs().square()).clamp(min=1e-20).log10()
        batches.append(((powers - powers.amax((1, 2), keepdim=True)).clamp(min=-RANGE) / RANGE * 2 + 1).half())
    return torch.cat(batches), labels.float()


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        widths = [BANDS] + [outputs for outputs, _, _ in LAYERS]
        self.convolutions = nn.ModuleList(nn.Conv1d(i, *layer) for i, layer in zip(widths, LAYERS, strict=False))
        self.norms = nn.ModuleList(nn.BatchNorm1d(width) for width in widths[1:])
        self.head = nn.Linear(widths[-1], 1)

    def forward(self, states: Tensor) -> Tensor:
        for convolution, norm in zip(self.convolutions, self.norms, strict=True):
            states = nn.functional.dropout(norm(convolution(states)).relu(), 0.05, self.training)
        logits: Tensor = self.head(states.amax(2))[:, 0]
        return logits

    def tensors(self) -> dict[str, Tensor]:
        """Each layer as a matrix of taps and inputs by outputs, with its norm folded in."""
        tensors = {"head.weight": self.head.weight.flatten(), "head.bias": self.head.bias}
        for index, (convolution, norm) in enumerate(zip(self.convolutions, self.norms, strict=True)):
            assert isinstance(convolution, nn.Conv1d) and isinstance(norm, nn.BatchNorm1d)
            fused = nn.utils.fuse_conv_bn_eval(convolution, norm)
            assert fused.bias is not None
            tensors[f"layer{index}.weight"] = fused.weight.permute(2, 1, 0).flatten()
            tensors[f"layer{index}.bias"] = fused.bias
        return {name: tensor.detach().contiguous() for name, tensor in tensors.items()}


def masked(batch: Tensor) -> Tensor:
    """With a few bands missing and the rest coloured, as by another microphone."""
    bands, first = torch.arange(BANDS), torch.randint(-5, BANDS, (len(batch), 1))
    colour = 0.12 * torch.sin(bands * torch.rand(len(batch), 1) * 0.5 + 7 * torch.rand(len(batch), 1))
    is_missing = (bands >= first) & (bands < first + torch.randint(6, (len(batch), 1)))
    return (batch + colour[..., None] * (batch > -1)).masked_fill(is_missing[..., None], -0.5)


def run(arguments: argparse.Namespace) -> None:
    random.seed(0)
    torch.manual_seed(0)
    files = sorted(file for folder in arguments.words for file in folder.glob("[!_]*/*.wav"))
    files += sorted(file for folder in arguments.words for file in folder.glob("_unknown_/*.wav"))
    talk, noises = ([unit(read(path)) for path in paths] for paths in (arguments.talk, arguments.noise))

    def sounds(held_out: bool) -> Sounds:
        own = [(file.parent.name == "stop", trimmed(read(file))) for file in files if is_held_out(file) == held_out]
        return Sounds([w for is_stop, w in own if is_stop], [w for is_stop, w in own if not is_stop], talk, noises)

    (inputs, labels), (tests, truths) = features(sounds(False), arguments.windows), features(sounds(True), 4000)
    network, steps = Network(), arguments.epochs * -(-len(inputs) // BATCH)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, total_steps=steps)
    for epoch in range(arguments.epochs):
        network.train()
        for chosen in torch.randperm(len(inputs)).split(BATCH):
            optimiser.zero_grad()
            loss = nn.functional.binary_cross_entropy_with_logits(
                network(masked(inputs[chosen].float())), labels[chosen]
            )
            torch.autograd.backward(loss)
            optimiser.step()
            schedule.step()
        with torch.no_grad():
            chances = network.eval()(tests.float()).sigmoid()
        for bar in (0.1, 0.5, 0.95):
            found, false = ((chances[truths == truth] > bar).float().mean() for truth in (1, 0))
            print(f"epoch {epoch + 1}, other speakers, over {bar}: {found:.1%} of stops, {false:.2%} of the rest")
    save_file(network.tensors(), arguments.out, metadata={"spotter": "1"})
