import itertools

from ostend_tuning import pretrained
from ostend_tuning.grut import scores
from ostend_tuning.grut.corpus import Command
from ostend_tuning.grut.textify import Textified
from transformers import BertModel, T5ForConditionalGeneration

HRC = """<huricExample><commands><command>
  <tokens><token id="1" surface="{verb}"/><token id="2" surface="the"/><token id="3" surface="{noun}"/></tokens>
  <semantics><frames><frame name="Taking"><lexicalUnit><token id="1"/></lexicalUnit>
    <frameElement type="Theme" semanticHead="3"><token id="2"/><token id="3"/></frameElement>
  </frame></frames></semantics></command></commands>
  <semanticMap><entity atom="it" type="{noun}"><coordinate x="1" y="2" z="0"/></entity></semanticMap>
  <lexicalGrounding atom="it" tokenId="3"/>
</huricExample>"""


def element(role, text, entity=None):
    return {"role": role, "text": text, "entity": entity, "head": (text or "?").split()[-1]}


def bringing(*elements):
    return [{"name": "Bringing", "elements": list(elements)}]


def test_a_map_is_told_by_the_papers_three_constraints_and_its_frames_are_read_back():
    objects = [
        {"id": "x", "name": "Book", "aliases": ["book", "volume"], "position": [0, 0, 0]},
        {"id": "y", "name": "Box", "position": [1.8, 0, 0], "container": True},
        {"id": "z", "name": "Lamp", "position": [3.6, 0, 0]},
    ]
    label = bringing(element("Theme", "the volume", "x"), element("Goal", "to (my) attic"))
    example = Textified(Command("1", "en", "lug the volume to (my) attic", objects, label), objects)
    assert example.input().split(" # ") == [
        "b1, also known as book or volume, is an instance of the class Book",
        "b2, also known as box, is an instance of the class Box",
        "l1, also known as lamp, is an instance of the class Lamp",
        "b1 is near b2",
        "b1 is far from l1",
        "b2 is near l1",
        "b2 can contain other objects",
        "lug the volume to (my) attic",
    ]
    assert example.output() == 'Bringing(Theme(b1), Goal("to (my) attic"))'
    assert scores.is_right((label, example.frames(example.output())))
    assert not scores.is_right((label, example.frames(example.output().replace("b1", "b9"))))
    assert example.frames(') Theme(b1) "') == []


def test_the_measures_differ_as_the_paper_says():
    label = bringing(element("Theme", "the book", "x"), element("Goal", "to the attic"))
    given = bringing(element("Theme", "", "x"), element("Goal", "attic"))
    assert scores.figures([(label, given)]) == ["100.0", "50.0", "100.0", "0.0"]
    assert scores.figures([(label, [{**label[0], "name": "Giving"}])]) == ["0.0"] * 4


def test_both_systems_are_trained_and_scored_on_one_split(tool, tiny, tmp_path):
    folder = tmp_path / "huric/en"
    folder.mkdir(parents=True)
    for verb, noun in itertools.product(
        ["grab", "take"], ["scarf", "mug", "pen", "towel", "shoe", "fork", "plate", "sock", "comb", "key"]
    ):
        (folder / f"{verb}-{noun}.hrc").write_text(HRC.format(verb=verb, noun=noun))
    sizes = {"d_model": 16, "d_ff": 16, "d_kv": 8, "num_layers": 1, "num_heads": 2, "decoder_start_token_id": 0}
    model = tiny(pretrained.FLAN_T5, T5ForConditionalGeneration, **sizes)
    encoder = tiny(pretrained.FLAN_T5, BertModel, hidden_size=24, intermediate_size=16, num_hidden_layers=1)
    tables = tool(
        "grut", folder.parent, "--out", tmp_path / "out", "--model", model, "--encoder", encoder, "--epochs", 1
    )
    rows = {cells[1]: cells[3:7] for line in tables.splitlines() if (cells := line.split(" | "))[0] == "| en"}
    assert rows["Ostend"] == ["100.0"] * 4 and rows["GrUT"] == ["0.0"] * 4
