"""The public models that are downloaded."""

import hashlib
from pathlib import Path

from huggingface_hub import snapshot_download

from .programs import UsageError

SMOL_LM = "HuggingFaceTB/SmolLM2-135M-Instruct"
FLAN_T5 = "google/flan-t5-small"
BART = "facebook/bart-base"
ROBERTA = "FacebookAI/roberta-base"
MINI_LM = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
ENGLISH_MINI_LM = "sentence-transformers/all-MiniLM-L6-v2"

# Each one's revision, and the SHA-256 of its weights.
PINNED = {
    SMOL_LM: (
        "12fd25f77366fa6b3b4b768ec3050bf629380bac",
        "5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c",
    ),
    FLAN_T5: (
        "0fc9ddf78a1e988dac52e2dac162b0ede4fd74ab",
        "495fa51e204676f1a857a9fc13c4c89f3f5ba9f480b898cebca02add25e6d749",
    ),
    BART: (
        "aadd2ab0ae0c8268c7c9693540e9904811f36177",
        "1bd3ac8e5b3ac71c77cf18fbcd8b113e0bfceced94c5cfbbb9a2b4bb4781190b",
    ),
    ROBERTA: (
        "e2da8e2f811d1448a5b465c236feacd80ffbac7b",
        "5bde1d28afb363d0103324efeb5afc8b2b397fe5e04beabb9b1ef355255ade81",
    ),
    MINI_LM: (
        "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
        "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b",
    ),
    ENGLISH_MINI_LM: (
        "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
        "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db",
    ),
}
FILES = ["*.json", "*.txt", "*.model", "*.jinja", "model*.safetensors"]


def fetch(model: str) -> Path:
    """The folder of a model, given as a folder or by its name on the Hugging Face hub."""
    if Path(model).is_dir():
        return Path(model).resolve()
    revision, checksum = PINNED.get(model, (None, None))
    folder = Path(snapshot_download(model, revision=revision, allow_patterns=FILES))
    if checksum:
        with (folder / "model.safetensors").open("rb") as weights:
            if hashlib.file_digest(weights, "sha256").hexdigest() != checksum:
                raise UsageError(f"{weights.name} has the wrong checksum; delete it, and it will be fetched again")
    return folder
