# English shapes. docs/vocabulary.md explains each key.
# Entries with `boxes` or `things` are shapes that objects have; the others are only said.

shapes:
  round:
    words: [circular, rounded, roundish]
    said_of: {spherical: 1, flat round: 1, cylindrical: 0.4, oval: 0.5, long round: 0.15, conical: 0.15}
  square:
    words: [squarish, square shaped]
    said_of: {cubic: 1, rectangular: 0.4, flat rectangular: 0.5, long rectangular: 0.05}
  triangular:
    words: [pointed, pointy, triangle shaped, wedge shaped]
    said_of: {pyramidal: 1, conical: 0.7}
  flat:
    said_of: {flat round: 1, flat rectangular: 1}
  long:
    words: [elongated]
    said_of: {long round: 1, long rectangular: 1, rectangular: 0.15, cylindrical: 0.15, oval: 0.15}

  spherical:
    words: [ball shaped, globular]
    said_of: {oval: 0.3}
    boxes: [even]
    things: [ball, sphere, globe, marble, apple, orange, plum, peach, tomato, onion, melon, grapefruit, cherry, balloon]
  oval:
    words: [egg shaped, elliptical]
    said_of: {spherical: 0.1}
    things: [egg, lemon, lime, potato, pear, avocado, mango, kiwi, strawberry, mouse]
  cylindrical:
    words: [tubular, cylinder shaped]
    said_of: {long round: 1, flat round: 0.3}
    boxes: [even, uneven]
    things: [cylinder, can, bottle, jar, cup, mug, glass, bucket, barrel, pot, vase, candle, battery, roll, trash can]
  flat round:
    words: [disc shaped, disk shaped]
    boxes: [flat]
    things: [disc, plate, saucer, bowl, coin, lid, pan, wheel, ring, frisbee, pizza, donut, clock, washer, tape]
  long round:
    words: [rod shaped]
    boxes: [long]
    things: [cylinder, rod, stick, pipe, tube, pen, pencil, marker, screwdriver, banana, carrot, cucumber, bolt, screw,
      bottle, candle]
  cubic:
    words: [cubical, cube shaped]
    said_of: {rectangular: 0.2}
    boxes: [even]
    things: [cube, dice, block, box, crate]
  rectangular:
    words: [boxy, oblong, box shaped, cuboid]
    said_of: {flat rectangular: 1, long rectangular: 1, cubic: 0.3}
    boxes: [uneven]
    things: [block, brick, box, crate, sponge, suitcase, cabinet, microwave, refrigerator, book]
  flat rectangular:
    boxes: [flat]
    things: [block, box, book, laptop, phone, tablet, board, card, envelope, paper, tray, keyboard, monitor, television,
      door, window, picture, sponge]
  long rectangular:
    boxes: [long]
    things: [block, box, brick, plank, beam, ruler, remote]
  pyramidal:
    words: [pyramid shaped, tetrahedral]
    said_of: {conical: 0.4}
    things: [pyramid, prism, tetrahedron, wedge, triangle]
  conical:
    words: [cone shaped]
    said_of: {pyramidal: 0.4}
    things: [cone, funnel, erlenmeyer flask]
