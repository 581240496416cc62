"""Makes seconds of sound in which "stop" has just been said, or has not, in simulated rooms."""

import random
import wave
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor

RATE = 16_000
# The window of the network, and the sound before it that still echoes in it.
LENGTH, BEFORE = RATE + 240, RATE // 4
# The word has ended between these times before the window's end, in seconds.
SINCE_END = (0.0, 0.22)


def read(path: Path) -> Tensor:
    with wave.open(str(path)) as file:
        if (file.getframerate(), file.getnchannels(), file.getsampwidth()) != (RATE, 1, 2):
            raise OSError(f"{path} is not one channel of 16 bits at {RATE} Hz")
        return torch.frombuffer(bytearray(file.readframes(file.getnframes())), dtype=torch.int16) / 32768


def trimmed(sound: Tensor) -> Tensor:
    """Without the quiet around it. Hiss is weighed up, or an "s" would be lost."""
    bright = sound[1:] - 0.9 * sound[:-1]
    powers = bright.unfold(0, 320, 160).square().mean(1)
    loud = (powers > max(float(powers.max()) / 500, 4 * float(powers.quantile(0.1)))).nonzero()
    return sound[int(loud[0]) * 160 : int(loud[-1]) * 160 + 320] if len(loud) else sound


def is_held_out(path: Path) -> bool:
    """One speaker in four of Speech Commands, whose files are named for their speaker."""
    return "_nohash_" in path.name and int(path.name.split("_nohash_")[0][-8:], 16) % 4 == 0


@dataclass
class Sounds:
    stops: list[Tensor]
    words: list[Tensor]
    talk: list[Tensor]
    noises: list[Tensor]

    def window(self, has_stop: bool) -> Tensor:
        whole = LENGTH + BEFORE
        is_word = has_stop or random.random() < 0.35
        near = self.around(random.choice(self.stops if has_stop else self.words), has_stop) if is_word else None
        sound = self.piece(self.talk, whole) if near is None else near
        if not has_stop and random.random() < 0.1:
            sound = self.piece(self.noises, whole)
        if random.random() < 0.5:
            sound = in_room(sound)
        level = sound.square().unfold(0, 4000, 1000).mean(1).max().sqrt()
        for others, chance, least, most in [(self.talk, 0.45, 1, 22), (self.noises, 0.65, 5, 22)]:
            if random.random() < chance:
                sound = sound + self.piece(others, whole) * level * 10 ** (-random.uniform(least, most) / 20)
        sound = sound + torch.randn(whole) * level * 10 ** (-random.uniform(25, 90) / 20)
        tilted = sound[1:] + random.uniform(-0.7, 0.7) * sound[:-1]
        return tilted[-LENGTH:]

    def around(self, word: Tensor, has_stop: bool) -> Tensor:
        """A word near the end of a window, at times with the same level of speech right before or after it."""
        word, whole = unit(hurried(word))[-LENGTH:], LENGTH + BEFORE
        after = int(RATE * random.uniform(*(SINCE_END if has_stop else (0, 0.5))))
        lengths = max(whole - after - len(word), 1), max(after, 1)
        before, rest = (self.piece(self.talk, n) * random.choice([0, 0, random.uniform(0.3, 1)]) for n in lengths)
        return torch.cat([before, word, rest])[-whole:]

    @staticmethod
    def piece(sounds: list[Tensor], length: int) -> Tensor:
        sound, needed = random.choice(sounds), length * 5 // 4 + 8
        start = random.randrange(-needed // 2, len(sound))
        part = torch.nn.functional.pad(sound[max(start, 0) : start + needed], (max(-start, 0), needed))[:needed]
        return hurried(part)[:length]


def unit(sound: Tensor) -> Tensor:
    return sound / (sound.square().mean().sqrt() + 1e-9)


def hurried(sound: Tensor) -> Tensor:
    """Faster and higher, or slower and lower, as another person's voice is."""
    size = int(len(sound) * random.uniform(0.82, 1.18))
    return torch.nn.functional.interpolate(sound[None, None], size=size, mode="linear")[0, 0]


def in_room(sound: Tensor) -> Tensor:
    times, decay = torch.arange(RATE // 2) / RATE, random.uniform(0.15, 0.9)
    response = torch.randn(len(times)) * 10 ** (-3 * times / decay)
    response = response / response.norm() * 10 ** (random.uniform(-12, 8) / 20)
    response[0] = 1
    size = 1 << 15
    echoed: Tensor = torch.fft.irfft(torch.fft.rfft(sound, size) * torch.fft.rfft(response, size), size)
    return echoed[: len(sound)]
