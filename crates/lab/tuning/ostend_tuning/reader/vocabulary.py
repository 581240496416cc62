"""A small WordPiece vocabulary, drawn from a pretrained model's."""

import json
from collections import Counter
from pathlib import Path

from tokenizers.models import WordPiece

GOES_ON = "##"
WORD_START = "▁"
# As crates/parts/networks has them.
SPECIAL = ["[UNK]", "[CLS]", "[SEP]"]
UNKNOWN, START, END = range(3)
MOST_IN_A_WORD = 6
MOST_LETTERS = 40
SENTENCEPIECE_SPECIAL = {"<unk>": "[UNK]", "<s>": "[CLS]", "</s>": "[SEP]"}
MARKS = list(".,?!'\"")


class Vocabulary:
    def __init__(self, pieces: list[str]) -> None:
        self.pieces = pieces
        ids = {piece: index for index, piece in enumerate(pieces)}
        self.model = WordPiece(ids, unk_token=SPECIAL[UNKNOWN], max_input_chars_per_word=MOST_LETTERS)

    def cut(self, word: str) -> list[int]:
        return [token.id for token in self.model.tokenize(word)][:MOST_IN_A_WORD]


def pretrained_rows(folder: Path) -> dict[str, int]:
    """The row of each of a model's pieces, written as WordPiece has it, with the commonest first."""
    pieces = json.loads((folder / "tokenizer.json").read_text(encoding="utf-8"))["model"]["vocab"]
    if isinstance(pieces, dict):
        return pieces
    rows: dict[str, int] = {}
    # Words are read in lower case, so a piece with a capital serves where there is none without.
    for row, (piece, _) in sorted(enumerate(pieces), key=lambda entry: not entry[1][0].islower()):
        starts = piece.startswith(WORD_START) or piece in MARKS
        rows.setdefault(
            SENTENCEPIECE_SPECIAL.get(piece) or ("" if starts else GOES_ON) + piece.lstrip(WORD_START).lower(), row
        )
    return dict(sorted(rows.items(), key=lambda entry: entry[1]))


def prune(rows: dict[str, int], words: Counter[str], size: int) -> Vocabulary:
    """Every letter of these words and the pieces that they use most; then the model's commonest, up to `size`."""
    letters = {letter for word in words for letter in word}
    spelt = [piece for piece in rows if (bare := piece.removeprefix(GOES_ON)) and set(bare) <= letters]
    whole = Vocabulary(SPECIAL + spelt)
    used: Counter[str] = Counter()
    for word, count in words.items():
        used.update({whole.pieces[piece]: count for piece in whole.cut(word)})
    single = [piece for piece in spelt if len(piece.removeprefix(GOES_ON)) == 1]
    wanted = SPECIAL + single + [piece for piece, _ in used.most_common()] + spelt
    return Vocabulary(list(dict.fromkeys(wanted))[:size])
