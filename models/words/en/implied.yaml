# Nouns that name no object of a scene, but say something by way of one that does.
implied:
  # Parts that detectors do not report, each with its region and what it is a part of unless the words say.
  parts:
    head: {region: head, of: bed}
    headboard: {region: head, of: bed}
    foot: {region: foot, of: bed}
    footboard: {region: foot, of: bed}
    ceiling: {region: high}
  # To open one of these parts, or to put something on one of the next, is to do so to the whole thing.
  opened: [door, lid]
  bearing: [lid, seat, cushion, tank, cistern, top]
  # Parts that a tall piece of furniture has one above the other.
  storeys: [shelf, drawer]
  # A "bedside" lamp is at the bed.
  place_endings: [side]
  # Words for `behind` that never mean "beyond, as seen from".
  never_beyond: [behind]
