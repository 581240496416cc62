# The English words that commands are built from. Nouns, colours and shapes are in the lexicon's files.
# Each line is `concept: phrase, phrase, ...`. Concepts are the same in every language; the longest phrase wins.
# A file of this form, named by the parameter `parsing.words`, adds to it. docs/language.md lists the concepts.

# Split off the end of a word before anything else.
contractions: {another: an other, gimme: give me, lemme: let me, gotta: got to, theres: there 's, doesnt: does n't, isnt: is n't}
suffixes: ["n't", "'s", "'re", "'m", "'ll", "'d", "'ve"]

# After these, a number is part of a thing's name.
before_markings: [number, size, model, type]

# These stand for the noun that was said before.
stand_ins: [one, ones]

# theme_only: a trailing place describes the thing. destination: it says where the thing goes.
# either: the scene decides, and the action becomes `bring` if it is a destination.
# search: as theme_only, but only sets the scene where another command follows. forbid: a prohibition.
# returns: with no place named, the thing goes back where it was.
actions:
  pick:
    takes: theme_only
    frame: Taking
    words: >-
      pick, pick up, pickup, pick out, lift, lift up, raise, grasp, grip, hold, collect, retrieve, remove, catch, seize,
      snatch, scoop, scoop up, take out, take away, take hold of, get hold of, grab hold of, gather, clutch, obtain,
      mind picking up, mind grabbing, mind lifting, mind holding
  take:
    takes: either
    publish_as: pick
    frame: Taking
    words: take, grab, get, take up, mind taking
  bring:
    takes: either
    frame: Bringing
    words: >-
      bring, carry, fetch, give, hand, hand over, pass, deliver, want, need, would like, 'd like, have,
      mind bringing, mind passing, mind handing, mind getting, mind fetching, mind giving, mind carrying, could use,
      could do with, 'd love, would love, let me have, 'll have, trouble you for, pass over, bring over, hand back, give back, bring back
  place:
    takes: destination
    frame: Placing
    words: >-
      put, place, set, lay, position, move, shift, transfer, relocate, stack, insert, stick, hang, throw, toss, pop, chuck,
      pack, load, stow,
      mind putting, mind placing, mind moving
  put_back:
    takes: destination
    returns: true
    publish_as: place
    frame: Placing
    words: put back, place back, set back, return
  push:
    takes: destination
    frame: Bringing
    words: push, slide, nudge, scoot, shove, drag, pull, roll
  release:
    takes: destination
    frame: Releasing
    words: drop, release, put down, set down, lay down, lower, let go, let go of
  select:
    takes: theme_only
    words: select, choose, mean, meant, indicate, identify, use
  find:
    takes: search
    frame: Locating
    words: >-
      find, locate, look for, looking for, search for, search, seek, spot, see, notice, where is, where 's, where are, focus on,
      focusing on, consider, start with, start at, count
  look:
    takes: search
    frame: Perception_active
    words: look at, look, look to, look toward, look towards, watch, observe
  point: {takes: theme_only, words: "point at, point to, point out, show"}
  touch: {takes: theme_only, words: "touch, tap, press, poke"}
  reach: {takes: search, words: "reach for, reach, reach out, reach over, reach toward, reach towards, reach to"}
  go:
    takes: search
    frame: Motion
    words: go, goes, belongs, go to, go toward, go towards, move to, drive, drive to, walk, walk to, come, come to, approach, head to
  follow: {takes: theme_only, frame: Cotheme, words: follow}
  turn: {takes: theme_only, words: "turn, rotate, flip, turn around, turn over"}
  open: {takes: theme_only, frame: Closure, words: open}
  close: {takes: theme_only, frame: Closure, words: "close, shut"}
  switch_on: {takes: theme_only, frame: Change_operational_state, words: "turn on, switch on"}
  switch_off: {takes: theme_only, frame: Change_operational_state, words: "turn off, switch off, shut off"}
  inspect: {takes: theme_only, frame: Inspecting, words: "inspect, check, examine"}
  discard: {takes: theme_only, words: "throw away, throw out, discard, get rid of, dispose of"}
  put_away: {takes: theme_only, words: "put away, tidy up, tidy away"}
  clean: {takes: theme_only, words: "clean, wash, wipe"}
  avoid:
    takes: forbid
    words: avoid, ignore, disregard, skip, skip over, leave, forget, forget about, stay away from, keep away from, keep off, hands off, refrain from, quit, cease, spare

# "The block you pushed."
past:
  pick: picked, picked up, lifted, grabbed, grasped, took, held, fetched, brought
  place: moved, placed, put, put down, set down, dropped, stacked
  push: pushed, slid, pulled, dragged

relation:
  "on": on, upon, atop, on top of, at the top of, stacked on
  onto: onto, on to
  above: above, over, higher than, up from
  under: under, underneath, beneath, below, lower than, supporting, holding up, down from
  in: in, inside, inside of, within, in the midst of
  into: into, in to
  at: at, standing at
  to: to, toward, towards
  from: from, off, off of, starting from, counting from
  near: >-
    near, near to, nearby, by, close to, close by, around, in proximity to, in close proximity to, grouped with, closely
  beside: next to, beside, besides, alongside, along, adjacent to, adjacent, neighboring, neighbouring, to the side of
  touching: touching, touches, touched by, against, up against, in contact with, attached to, connected to, flush with
  surrounded: surrounded by, surrounded, amid, amidst, amongst, encircled by, flanked by, surrounding
  front: in front of, in front, infront of, infront, ahead of, before, in the front of
  behind: behind, in back of, beyond, past, after
  far: far from, far away from, away from, apart from, separated from, not near
  opposite: >-
    opposite, opposite of, opposite to, opposite from, across from, across, across the room from, across the way from,
    on the other side of the room from, on the opposite side of the room from, on the opposite side of the room as
  faces: facing, faces, facing toward, facing towards, pointed at, pointing at, pointed towards, pointing towards, turned towards
  backs: facing away from, faces away from, with its back to, has its back to, with the back to, turned away from
  same wall: >-
    on the same wall as, on the same wall with, on same wall as, against the same wall as, along the same wall as, same wall as,
    shares a wall with, sharing a wall with
  opposite wall: >-
    on the opposite wall from, on the opposite wall of, on the opposite wall to, on the opposite wall as, on the wall opposite,
    on the wall opposite of, on the wall opposite from, on the wall opposite to, on the wall across from, against the wall opposite
  between: between, in between, inbetween, sandwiched between, in the middle between

# Parts of a table, a room or a thing. Several words in a row add up: "back left corner".
side:
  left: left, lefthand
  right: right, righthand
  left end: far left, very left, extreme left
  right end: far right, very right, extreme right
  far left corner: far left corner, far left hand corner
  far right corner: far right corner, far right hand corner
  front: front
  back: back, rear
  top: top, upper, up high, high up
  bottom: bottom, lower, down low, low down
  far: far, far away, opposite, other end, other side
  near: near, close
  middle: middle, center, centre, central, centered, centred, midst, mid, inner
  north: north
  south: south
  east: east
  west: west
  north east: northeast
  north west: northwest
  south east: southeast
  south west: southwest
  corner: corner, corners
  edge: edge, edges, border, margin, rim, outside, outer, wall
  end: end
  side: side, half, part, portion, section, area, region, quadrant

# "The leftmost": the nearest to that side.
extreme:
  left: leftmost, left most, most left
  right: rightmost, right most, most right
  high: >-
    topmost, top most, uppermost, upper most, highest, higher, highest off the ground, highest off the floor,
    higher off the ground, higher off the floor
  low: bottommost, bottom most, lowermost, lowest
  front: frontmost, front most, foremost
  back: backmost, back most, rearmost
  middle: centermost, center most, middlemost, middle most, most central, most centered, innermost
  edge: outermost

rank:
  nearest: closest, nearest, closer, nearer, most close, most near
  farthest: >-
    farthest away, furthest away, farther away, further away,
    farthest, furthest, farther, further, most distant, furthermost, farthermost, furtherest, fartherest, most far, most
  last: last, final
  largest: biggest, largest, bigger, larger
  smallest: smallest, smaller, tiniest, littlest
  tallest: tallest, taller
  shortest: shortest, shorter
  longest: longest, longer, widest, wider
  thickest: thickest, thicker, fattest, fatter
  thinnest: thinnest, thinner, narrowest, narrower, skinnier

size:
  largest: big, large, huge, giant
  smallest: small, little, tiny, mini
  tallest: tall, high
  shortest: short, low, flat
  longest: long, wide
  thickest: thick, fat, chunky
  thinnest: thin, narrow, skinny, slim

property:
  alone: >-
    alone, lone, single, solitary, isolated, singular, lonely, by itself, by themselves, on its own, on their own,
    all by itself, all alone, off by itself, off by themselves
  together: >-
    together, close together, grouped, bunched, clustered, side by side, touching each other, next to each other,
    close to each other, near each other, in close proximity to each other, lined up, aligned
  same: same
  held: in your hand, in your gripper, you are holding, you 're holding, you hold, held
  clear: >-
    exposed, uncovered, free, vacant, empty, with nothing on it, has nothing on it, with nothing on top, with nothing on top of it,
    does n't have anything on it, does not have anything on it, without anything on it

group:
  group: group, cluster, bunch, set, grouping, collection, arrangement, clump, formation, pack, pile
  pair: pair, couple
  row: row, line, string, chain
  stack: stack, tower, column, pillar, cuboid, parallelepiped

# "Something to cut with": a lead, then a verb, then perhaps an ending. uses.yaml says what serves each purpose.
purpose:
  leads: something to, anything to, a thing to, something i can, something that can
  endings: with
  verbs:
    forcutting: cut, slice, chop, trim, snip
    fordrinking: drink
    fordrinkingfrom: drink from, drink out of
    foreating: eat, snack on, nibble
    foreatingwith: eat with
    forwriting: write, draw, sign, take notes
    forwritingon: write on, draw on
    forreading: read
    forwiping: wipe, clean, scrub, mop up
    fordrying: dry
    forstirring: stir, mix
    formeasuring: measure
    forweighing: weigh
    fordigging: dig
    forwatering: water
    forhammering: hammer, hit, tap
    fortightening: tighten, loosen, unscrew, screw
    forsticking: stick, glue, tape
    fortying: tie
    forsweeping: sweep
    forlighting: see in the dark
    forerasing: erase, rub out
    forsitting: sit on

anchor:
  speaker: me, i, myself, us, we
  robot: you, yourself, robot
  surface: table, tabletop, table top, board, grid, floor, ground, room, workspace, surface

owner:
  speaker: my, our, mine
  robot: your, yours, robot 's
  it: its, it 's own
  someone: their, his, her

# Whose left and right, for the whole utterance.
viewpoint:
  speaker: as i see it, from my side, seen from my side, from where i am, from where i stand, from here
  robot: as you see it, from your side, seen from your side, from where you are, from where you stand

# "If you were lying in the bed": any of the openers and leads, then a posture. Within a sentence it starts with an opener.
view:
  openers: if, when, while, whilst, as, upon, assuming, imagine, suppose
  leads: you, your, youre, one, someone, i, we, are, 're, 'm, am, is, was, were, to, 'd, would, directly, first
  postures:
    facing: >-
      facing, face, faces, faced, facing toward, facing towards, looking at, look at, looks at, looked at, looking toward,
      looking towards, looking directly at, looking straight at, look straight at, look directly at, looking into, looking in, looking out, look out, staring at,
      viewing, view, watching, stand facing, standing facing, stand and face, turn to face, turn toward, turn towards
    standing_at: >-
      standing at, stand at, stood at, standing by, stand by, standing in front of, stand in front of, stood in front of,
      sitting at, sit at, sat at, seated at, sitting in front of, sit in front of, working at, using,
      standing next to, stand next to, standing near, stand near, standing behind, stand behind
    seated_on: >-
      sitting on, sit on, sat on, seated on, sitting in, sit in, sat in, seated in, lying on, lie on, laying on, lay on, lying in,
      lie in, laying in, lay in, lying down on, laying down on, lying on your back in, laying on your back in,
      standing under, stand under, sleeping in, sleeping on, standing in, stand in
    back_to: >-
      back is to, back was to, back is against, back is towards, back to, turn your back to, facing away from,
      stand with your back to, standing with your back to, stand with your back against, standing with your back against
    entering: >-
      entering, enter, enters, entered, entering through, enter through, walking in, walk in, walked in, walking into, walk into,
      walking through, walk through, walk in through, walking in through, coming in, come in, coming into, come into,
      come through, come in through, coming in through, step into, step in

set_phrases:
  # The speaker's own place.
  here: here, over here
  # With these people agree, or only show that they are listening.
  offhand: yeah, yep, yup, ok, okay, right, alright, sure, mhm, mm, hmm, uh, huh, oh, well, so, good, great, exactly
  # What follows one of these describes the thing that is asked about.
  question_words: what, which
  # Other words that a recogniser should expect, and that are never taken for a slip.
  padding: >-
    what, where, how, many, else, able, capable, anything, ask, say, tell, help, describe, got, know, seeing, carrying, abilities,
    continue, keep, going, resume, proceed, finish, through, though, wow

# Directions of movement. Left and right are sides.
heading:
  forward: forward, forwards, ahead, straight ahead
  backward: backward, backwards
  up: up, upward, upwards
  down: down, downward, downwards

number:
  1: one
  2: two, both, a couple of
  3: three
  4: four
  5: five
  6: six
  7: seven
  8: eight
  9: nine
  10: ten
  11: eleven
  12: twelve
  15: fifteen
  20: twenty
  30: thirty
  40: forty
  50: fifty

ordinal:
  1: first, 1st
  2: second, 2nd
  3: third, 3rd
  4: fourth, 4th
  5: fifth, 5th
  6: sixth, 6th
  7: seventh, 7th
  8: eighth, 8th
  9: ninth, 9th
  10: tenth, 10th

# A length in metres, or `cell` for a step of the surface's grid.
unit:
  cell: square, squares, cell, cells, step, steps, space, spaces, place, places, tile, tiles, position, positions
  "1.0": meter, meters, metre, metres, m
  "0.01": centimeter, centimeters, centimetre, centimetres, cm
  "0.001": millimeter, millimeters, millimetre, millimetres, mm
  "0.0254": inch, inches
  "0.3048": foot, feet

# Where a thing goes, these phrases mean this and nothing else.
arranging:
  relation:
    aligned: >-
      in line with, in line, inline with, in a line with, in a straight line with, lined up with, lined up, line up with, lines up with, lines up, line up,
      lining up with, lining up, lining it up with, lining it up, line it up with, line it up, lined with, aligned with, aligned to, aligned, aligns with, aligns, align with,
      align it with, aligning with, aligning it with, aligning it, in alignment with, even with, even, level with, parallel with, parallel to, parallel,
      matches up with, matching up with, centered on, centred on, centered with, centred with, square with
    row: >-
      in the same row as, in the same row with, in the same row of, on the same row as, to the same row as, same row as, in the row of, in the row with,
      on the same horizontal plane as, on the same line as, the row with, the row of, in a row with, in the same horizontal row as, in the same horizontal line as, horizontally aligned with, aligned horizontally with
    column: >-
      in the same column as, on the same column as, in the same column with, in the same column of, to the same column as, same column as, in the column of, in the column with,
      the column with, the column of, in the same vertical column as, to the same vertical column as, in the same vertical line as, vertically aligned with,
      aligned vertically with
    diagonal: >-
      diagonal to, diagonal from, diagonal with, diagonal of, diagonally to, diagonally from, diagonally across from, diagonally adjacent to, at a diagonal to,
      at a diagonal from, at a diagonal with, at a diagonal angle to, on a diagonal to, on a diagonal from, on a diagonal with, kitty corner to, kitty corner from,
      kitty corner with, catty corner to, catty corner from, cater corner to, corner to corner with, touching corners with, touches corners with
    touching: touch, touches, touching, meet, meets, meeting, meets with, hits, reaches, abuts, abutting, flush, flush against, flush to, connects with, connects to, bumps into
  heading: {down: "down, downwards", up: "up, upwards"}
  function:
    until: until, till, til, so that, so, such that, in such a way that, in a way that, making sure, making sure that, make sure, ensuring that, to where
    leaving: leaving, leave, keeping, keep, allowing, allow, separated by, spaced
    gap: gap, gaps, space, spaces, clearance, distance
    width: length, lengths, width, widths, size, height, heights, thickness, worth, rows, columns
    half: half, a half, one half
    apart: apart, away, between them, in between them, between the two, in between the two, between each other, between it and
    filler: >-
      evenly, neatly, squarely, precisely, fully, barely, about, diagonal, on a diagonal, at a diagonal, horizontally, vertically, intervening, empty, full,
      whole, blank, should, should be, must, shifted, offset, slightly separated, not quite touching, but not touching, without touching,
      in the first open space, in the first empty space, in the first open spot, in the next open space, in the open space, in the empty space,
      in the space, in the spot, to the space, to the spot, to a position, in a position, into position, in the position, to the position

function:
  logo: logo, logos, emblem, symbol
  the: the, the only, only
  any: a, an, any, some, either, any one of, one of, any of, either of, either one of
  either: either, either one, whichever, whichever one, any, any one, does n't matter which, you pick, you choose, up to you
  all: all, all of, every, each, each of, each one of, every one of
  this: >-
    this, that, yon, yonder, what i 'm pointing at, what i 'm pointing to, what i am pointing at, what i am pointing to
  these: these, those, them
  other: other, remaining
  both: both
  call: call, name
  one: one, thing, object, item, something, what, whatever, thingy, thingamajig, thingamabob, whatsit, doohickey, doodad, gadget, gizmo
  ones: ones, things, objects, items, stuff, others, everything
  it: it
  them: them, they
  there: there, here, over there, over here
  there_is: there is, there are, there 's, there will be, there should be, you will see, you 'll see, you should see, you have, i see
  is: is, are, 's, 're, be, was, should be, will be
  which: >-
    that, which, who, thats, located, situated, positioned, placed, sitting, standing, lying, laying, resting, hanging,
    sits, sat, lies, lays, stands, rests, being, found, mounted
  with: with, has, have, having, holding, containing, contains
  of: of, among, out of
  possessive: "'s"
  than: than, compared to, relative to
  without: without, lacking
  and: and, and then, as well as, plus, also
  or: or
  before: before you
  after: after you, after you have, after you 've, but first
  but: but, however
  then: then, now, next, after that, afterwards
  not: >-
    nobody, no one, forbidden, prohibited, unsafe, dangerous, shouldnt, mustnt, refuse to,
    not, n't, never, dont, cannot, cant, wont, neither, nor, nothing, none, except, except for, other than, instead of,
    rather than, no need to, must not, under no circumstances, anything but, everything but
  facing: >-
    facing, looking at, looking toward, looking towards, you face, you look at, you are facing, you 're facing, standing in front of,
    face, when facing, if facing, while facing, when you face, if you face, as you face, when you are facing,
    when you 're facing, if you are facing, if you 're facing, when looking at, if looking at, while looking at, if you look at,
    when you look at, as you look at, if you are looking at, if you 're looking at, standing at the foot of, from the foot of,
    if you stand in front of, if you are standing in front of, if you are standing at the foot of
  standing_at: >-
    standing at, if you stand at, if you are standing at, if you 're standing at, when standing at, entering from, entering through,
    when entering through, if you enter through, coming in through, walking in through
  back_to: with your back to, with my back to, with your back against, with your back towards, facing away from
  viewpoint: perspective, view, point of view, viewpoint, vantage point, direction
  stay: where it is, where they are, as it is, in its place
  limb: hand, hands, arm, arms, gripper, fingers
  cancel: stop, cancel, never mind, nevermind, forget it, forget that, scratch that, abort, halt, whoa, woah, wait, hold on, undo
  "yes": "yes, yeah, yep, yup, correct, sure, that 's right, that 's it, that is right, affirmative"
  "no": "no, nope, wrong, negative"
  likewise: too, as well, likewise, same with, same for, the same with, the same for, do the same with, do the same for, same thing with
  again: >-
    again, try again, do it again, do that again, try it again, try that again, once more, once again,
    one more time, retry, repeat that, have an other go
  more: same again, the same again, one more, one more of those, one more of these, an other of those, an other of the same
  bit: >-
    a bit, a little, a little bit, slightly, a touch, a tad, a bit more, a little more, a little bit more, a touch more, slightly more,
    a bit further, a little further, slightly further, a bit farther, a little farther
  filler: >-
    all the way, from the foot, from the foot of it, from the end of it, head on, straight on,
    please, kindly, just, directly, immediately, immediate, direct, exactly, exact, almost, nearly, right, very,
    really, straight, dead, diagonally, perfectly, completely, roughly, approximately, um, uh, er,
    hmm, oh, ok, okay, alright, well, so, hey, hi, hello, thanks, thank you, do, does, can you, could you, would you, will you,
    can i, could i, may i, would, will, should, could, let 's, i want you to, i need you to, i would like you to,
    i 'd like you to, 'm, am, you are to, you want to, you need to, you should, try to,
    you 're going to, you are going to, we 're going to, we are going to, go ahead and, why do n't you, if you do n't mind,
    do n't forget to, you could n't, you know, for me, for us, pretty, quite, slowly, carefully, gently, quickly, actually, sorry, as
