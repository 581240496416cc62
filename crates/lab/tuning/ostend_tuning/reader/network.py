"""The network, its loss, and its file."""

from dataclasses import dataclass
from pathlib import Path

import torch
from safetensors.torch import load_file, save
from torch import Tensor, nn
from torch.nn import functional
from transformers import BertModel

from ..programs import Json, whole
from .vocabulary import END, START, Vocabulary

# As crates/parts/networks has them.
FORMAT = "1"
LARGEST_WEIGHT = 63
LARGEST_ENTRY = 127
FLAGS = 3
NAME_UNITS = 3
# What a word counts for, beside the kind of its utterance.
WORD_WEIGHT = 0.3
UNKNOWN_LABEL = -1


@dataclass
class Sizes:
    """How many of each label there are."""

    kinds: int
    parts: int
    acts: int


@dataclass
class Batch:
    ids: Tensor
    mask: Tensor
    # Which kinds each utterance may be of.
    allowed: Tensor
    # For each word that has labels: its first piece's place in `ids`, flattened; and its part, act and flags.
    firsts: Tensor
    labels: Tensor


def encode(example: Json, vocabulary: Vocabulary) -> Json:
    ids, firsts = [START], []
    for word in example["words"]:
        firsts.append(len(ids))
        ids += vocabulary.cut(word)
    return example | {"ids": [*ids, END], "firsts": firsts}


def padded(rows: list[list[int]]) -> tuple[Tensor, Tensor]:
    """The ids at one length, and which of them are real."""
    length = max(map(len, rows))
    ids = torch.tensor([row + [END] * (length - len(row)) for row in rows])
    return ids, torch.tensor([[at < len(row) for at in range(length)] for row in rows])


def mean_of(states: Tensor, mask: Tensor) -> Tensor:
    return (states * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)


def batch_of(examples: list[Json], sizes: Sizes) -> Batch:
    ids, mask = padded([example["ids"] for example in examples])
    length = ids.shape[1]
    allowed = torch.tensor([[kind in example["kinds"] for kind in range(sizes.kinds)] for example in examples])
    words = [
        [row * length + first, *(UNKNOWN_LABEL if label is None else int(label) for label in labels)]
        for row, example in enumerate(examples)
        for first, labels in zip(example["firsts"], example["labels"] or [], strict=False)
    ]
    table = torch.tensor(words, dtype=torch.long).reshape(-1, 3 + FLAGS)
    return Batch(ids, mask, allowed, table[:, 0], table[:, 1:])


class NameHead(nn.Module):
    """Turns a phrase's mean state into a unit vector. At first it leaves the direction as it is."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.up, self.down = nn.Linear(width, NAME_UNITS * width), nn.Linear(NAME_UNITS * width, width)
        nn.init.zeros_(self.down.weight)
        nn.init.zeros_(self.down.bias)

    def forward(self, means: Tensor) -> Tensor:
        return functional.normalize(means + self.down(functional.gelu(self.up(means))))


class Network(nn.Module):
    def __init__(self, folder: Path, rows: list[int], layers: int, sizes: Sizes) -> None:
        """The first `layers` of a pretrained model, with these `rows` of its vocabulary, which are not trained."""
        super().__init__()
        self.sizes = sizes
        self.bert = BertModel.from_pretrained(
            folder, num_hidden_layers=layers, add_pooling_layer=False, attention_probs_dropout_prob=0.0
        )
        embeddings = self.bert.embeddings
        embeddings.word_embeddings = nn.Embedding.from_pretrained(embeddings.word_embeddings.weight[rows].detach())
        width = self.bert.config.hidden_size
        self.kinds = nn.Linear(width, sizes.kinds)
        self.words = nn.Linear(width, sizes.parts + sizes.acts + FLAGS)
        self.names = NameHead(width)
        # The log odds that a cosine of one is worth, and the cosine at which no label is as likely.
        self.naming = torch.zeros(2)
        self.knows_names = False

    def means(self, ids: Tensor, mask: Tensor) -> Tensor:
        return mean_of(self.bert(input_ids=ids, attention_mask=mask).last_hidden_state, mask)

    def forward(self, batch: Batch) -> list[Tensor]:
        """The outputs for the kinds, the parts, the acts and the flags."""
        states = self.bert(input_ids=batch.ids, attention_mask=batch.mask).last_hidden_state
        words = self.words(states.flatten(0, 1)[batch.firsts])
        return [
            self.kinds(mean_of(states, batch.mask)),
            *words.split([self.sizes.parts, self.sizes.acts, FLAGS], dim=1),
        ]

    @torch.no_grad()
    def cool(self, temperatures: list[float]) -> None:
        """Divides each of the four outputs by its temperature."""
        counts = torch.tensor([self.sizes.parts, self.sizes.acts, FLAGS])
        for layer, by in [
            (self.kinds, torch.tensor(temperatures[:1])),
            (self.words, torch.tensor(temperatures[1:]).repeat_interleave(counts)),
        ]:
            layer.weight /= by[:, None]
            layer.bias /= by

    def named_parts(self) -> tuple[dict[str, list[nn.Linear]], dict[str, nn.LayerNorm]]:
        """The linear layers and the norms, by their names in the file. Queries, keys and values share one matrix."""
        linears, norms = {"kinds": [self.kinds], "words": [self.words]}, {"norm": self.bert.embeddings.LayerNorm}
        if self.knows_names:
            linears["names.up"], linears["names.down"] = [self.names.up], [self.names.down]
        for index, layer in enumerate(self.bert.encoder.layer):
            attention, name = layer.attention, f"layer{index}"
            linears[f"{name}.attention_in"] = [attention.self.query, attention.self.key, attention.self.value]
            linears[f"{name}.attention_out"] = [attention.output.dense]
            linears[f"{name}.up"], linears[f"{name}.down"] = [layer.intermediate.dense], [layer.output.dense]
            norms[f"{name}.attention_norm"], norms[f"{name}.norm"] = attention.output.LayerNorm, layer.output.LayerNorm
        return linears, norms

    @torch.no_grad()
    def save(self, vocabulary: Vocabulary, path: Path) -> None:
        tensors = {"pieces": torch.tensor(list("\n".join(vocabulary.pieces).encode()), dtype=torch.uint8)}

        def rounded(name: str, rows: Tensor, largest: int) -> Tensor:
            scale = tensors[f"{name}.scale"] = rows.abs().amax(1).clamp(min=1e-8) / largest
            return (rows / scale[:, None]).round().to(torch.int8)

        embeddings, (linears, norms) = self.bert.embeddings, self.named_parts()
        positions = embeddings.position_embeddings.weight + embeddings.token_type_embeddings.weight[0]
        for name, table in [("embedding", embeddings.word_embeddings.weight), ("positions", positions)]:
            tensors[f"{name}.weight"] = rounded(name, table, LARGEST_ENTRY)
        for name, layers in linears.items():
            tensors[f"{name}.weight"] = rounded(name, torch.cat([one.weight for one in layers]), LARGEST_WEIGHT).T
            tensors[f"{name}.bias"] = torch.cat([one.bias for one in layers])
        for name, norm in norms.items():
            tensors[f"{name}.gain"], tensors[f"{name}.bias"] = norm.weight, norm.bias
        if self.knows_names:
            tensors["names.odds"] = self.naming
        metadata = {"reader": FORMAT, "heads": str(self.bert.config.num_attention_heads)}
        with whole(path) as draft:
            draft.write_bytes(save({name: tensor.contiguous() for name, tensor in tensors.items()}, metadata))

    @torch.no_grad()
    def restore(self, path: Path) -> None:
        """Takes all but the vocabulary from a reader that was trained from the same model."""
        tensors = load_file(path)
        self.knows_names = "names.up.weight" in tensors
        self.naming.copy_(tensors.get("names.odds", self.naming))
        embeddings, (linears, norms) = self.bert.embeddings, self.named_parts()
        embeddings.position_embeddings.weight.copy_(tensors["positions.weight"] * tensors["positions.scale"][:, None])
        embeddings.token_type_embeddings.weight.zero_()
        for name, layers in linears.items():
            weights = (tensors[f"{name}.weight"] * tensors[f"{name}.scale"]).T.chunk(len(layers))
            for layer, weight, bias in zip(layers, weights, tensors[f"{name}.bias"].chunk(len(layers)), strict=True):
                layer.weight.copy_(weight)
                layer.bias.copy_(bias)
        for name, norm in norms.items():
            norm.weight.copy_(tensors[f"{name}.gain"])
            norm.bias.copy_(tensors[f"{name}.bias"])


def losses(outputs: list[Tensor], batch: Batch) -> Tensor:
    """The summed cross-entropy of each of the four outputs."""
    kinds, parts, acts, flags = outputs
    of_kinds = -kinds.log_softmax(1).masked_fill(~batch.allowed, -torch.inf).logsumexp(1).sum()
    of_parts, of_acts = (
        functional.cross_entropy(output, batch.labels[:, column], ignore_index=UNKNOWN_LABEL, reduction="sum")
        for column, output in enumerate([parts, acts])
    )
    known = batch.labels[:, 2:] != UNKNOWN_LABEL
    of_flags = functional.binary_cross_entropy_with_logits(
        flags[known], batch.labels[:, 2:][known].float(), reduction="sum"
    )
    return torch.stack([of_kinds, *(WORD_WEIGHT * loss for loss in [of_parts, of_acts, of_flags])])
