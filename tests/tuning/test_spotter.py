import math
import wave
from array import array

from safetensors import safe_open


def hum(path, hertz):
    path.parent.mkdir(parents=True, exist_ok=True)
    samples = (int(9000 * math.sin(at * hertz / 2546)) * (4000 < at < 10000) for at in range(16000))
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, 16000, 0, "NONE", ""))
        file.writeframes(array("h", samples).tobytes())
    return path


def test_a_spotter_is_trained_and_has_the_shapes_that_ostend_reads(tool, tmp_path):
    for speaker in ("00000000", "00000001"):
        for word, hertz in [("stop", 2000), ("go", 300)]:
            hum(tmp_path / f"words/{word}/{speaker}_nohash_0.wav", hertz)
    other, out = hum(tmp_path / "other.wav", 700), tmp_path / "spotter.safetensors"
    sounds = ["--words", tmp_path / "words", "--talk", other, "--noise", other]
    assert "of stops" in tool("spotter", *sounds, "--windows", 400, "--epochs", 1, "--out", out)
    with safe_open(out, "pt") as own, safe_open("models/spotter.safetensors", "pt") as shipped:
        shapes = [{name: file.get_tensor(name).shape for name in sorted(file.keys())} for file in (own, shipped)]
        assert shapes[0] == shapes[1] and own.metadata() == shipped.metadata()
