# The patterns of the reasoning steps generator. Each group of words gives steps with its key's embedding.
demonstratives: [this, that, these, those]
relations:
  left: [left]
  right: [right]
  front: [front, before]
  back: [behind, back, beyond]
  near: [near, nearer, nearest, next, beside, by, close, closer, closest, adjacent]
sizes:
  small: [small, smaller, smallest, little, tiny]
  medium: [medium]
  large: [large, larger, largest, big, bigger, biggest, huge]
# Nouns and adjectives that say nothing of an object.
stop_words: [please, side, one, ones, other, same]
