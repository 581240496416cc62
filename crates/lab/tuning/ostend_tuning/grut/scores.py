"""The paper's three measures, for either system's frames."""

from collections.abc import Callable, Sequence

from ..programs import Json, percent

# What was labelled and what was answered, for one command.
Pair = tuple[list[Json], list[Json]]
Match = Callable[[Json, Json], bool]

HEADER = ["frames", "exact match", "head match", "whole command"]


def is_exact(label: Json, given: Json) -> bool:
    """The same entity, or where the label has none, the same words."""
    if label["entity"]:
        return bool(given["entity"] == label["entity"])
    return "".join(given["text"].lower().split()) == "".join(label["text"].lower().split())


def has_head(label: Json, given: Json) -> bool:
    return is_exact(label, given) or label["head"].lower() in given["text"].lower().split()


def shared(labels: Sequence[Json], given: Sequence[Json], matches: Match) -> tuple[int, int]:
    """The numerator and denominator of F1."""
    left = list(given)
    for label in labels:
        if same := next((item for item in left if matches(label, item)), None):
            left.remove(same)
    return 2 * (len(given) - len(left)), len(labels) + len(given)


def counts(pair: Pair) -> list[tuple[int, int]]:
    labels, given = ([{**role, "frame": each["name"]} for each in side for role in each["elements"]] for side in pair)

    def arguments(fills: Match) -> tuple[int, int]:
        return shared(labels, given, lambda a, b: (a["frame"], a["role"]) == (b["frame"], b["role"]) and fills(a, b))

    frames, exact = shared(*pair, lambda a, b: a["name"] == b["name"]), arguments(is_exact)
    return [frames, exact, arguments(has_head), (int(frames[0] == frames[1] and exact[0] == exact[1]), 1)]


def is_right(pair: Pair) -> bool:
    return counts(pair)[-1][0] == 1


def figures(pairs: Sequence[Pair]) -> list[str]:
    columns = zip(*map(counts, pairs), strict=True)
    return [percent(sum(part for part, _ in column), sum(whole for _, whole in column)) for column in columns]


def as_logical_form(frames: list[Json]) -> list[Json]:
    """Ostend gives a filler's words as well as its entity. This keeps one of the two, as GrUT must."""
    return [
        {**frame, "elements": [{**role, "text": "" if role["entity"] else role["text"]} for role in frame["elements"]]}
        for frame in frames
    ]
