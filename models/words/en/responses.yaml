# What the robot says. docs/speaking.md explains each section.
# {slot} is filled in; <your|my> is for the listener or the robot; [a|b/c|d] is masculine or feminine, then plural.

lines:
  confirm: OK.
  confirm_thing: OK, {thing}.
  which: Which {thing}?
  which_several: Which {thing}?
  which_one: Which one?
  whether: "{thing}?"
  whether_one: This one?
  where: Where should I put it?
  shall: Shall I {thing}?
  shall_any: Shall I go ahead?
  not_found: I don't see any {thing}.
  not_found_several: I don't see any {thing}.
  not_known: I don't know which one you mean.
  withdraw: OK, I won't.
  refuse: Sorry, I couldn't follow that.
  decline: Sorry, I'm not allowed to do that.
  indescribable: I can't single it out in words.
  shall_now: Shall I {thing} now?
  not_now: I can only do things right away.
  not_understood: I didn't understand "{thing}".
  unchecked: I can't check "{thing}".
  how_far: How far?
  unable: Sorry, I can't do that.
  unanswerable: Sorry, I can't answer that.
  unfinished: Sorry, I missed the end of that.
  cannot_see: Sorry, I can't see at the moment.

nouns:
  thing: "{shape} {color} {noun}"
  one: "{shape} {color} [one/ones]"
  the_thing: the {thing}
  the_one: the {thing}
  a_thing: "[a/some] {thing}"
  this_thing: "[this/these] {thing}"
  unnamed: object
  several: the {count} {thing}

forms:
  picked_up: "{the_thing} I just picked up"
  put_down: "{the_thing} I just put down"
  pushed: "{the_thing} I just pushed"
  bigger: the bigger {thing}
  biggest: the biggest {thing}
  smaller: the smaller {thing}
  smallest: the smallest {thing}
  taller: the taller {thing}
  tallest: the tallest {thing}
  highest: the highest {thing}
  lowest: the lowest {thing}
  nearest: "{the_thing} closest to <you|me>"
  nth_nearest: the {nth} closest {thing} to <you|me>
  on_left: "{the_thing} on <your|my> left"
  on_right: "{the_thing} on <your|my> right"
  leftmost: "{the_thing} farthest to <your|my> left"
  rightmost: "{the_thing} farthest to <your|my> right"
  nth_from_left: the {nth} {thing} from <your|my> left
  nth_from_right: the {nth} {thing} from <your|my> right
  middle: "{the_thing} in the middle"
  near_left_corner: "{the_thing} in <your|my> near left corner"
  near_right_corner: "{the_thing} in <your|my> near right corner"
  far_left_corner: "{the_thing} in <your|my> far left corner"
  far_right_corner: "{the_thing} in <your|my> far right corner"
  "on": "{the_thing} on {landmark}"
  in: "{the_thing} in {landmark}"
  under: "{the_thing} under {landmark}"
  next_to: "{the_thing} next to {landmark}"
  closest_to: "{the_thing} nearest to {landmark}"
  between: "{the_thing} between {landmark} and {other}"
  left_of: "{the_thing} to the left of {landmark}, from <your|my> side"
  right_of: "{the_thing} to the right of {landmark}, from <your|my> side"
  behind: "{the_thing} behind {landmark}, from <your|my> side"
  in_front_of: "{the_thing} in front of {landmark}, from <your|my> side"

ordinals: [second, third, fourth, fifth, sixth]

actions:
  pick: pick up {thing}
  bring: bring {thing} {place}
  place: put {thing} {place}
  push: push {thing} {place}
  release: put {thing} down {place}
  find: find {thing}
  look: look at {thing}
  point: point at {thing}
  touch: touch {thing}
  reach: reach for {thing}
  go: go to {thing}
  follow: follow {thing}
  turn: turn {thing}
  open: open {thing}
  close: close {thing}
  switch_on: switch on {thing}
  switch_off: switch off {thing}
  inspect: inspect {thing}
  clean: clean {thing}
  discard: throw {thing} away
  put_away: put {thing} away
  go alone: go {place}
  turn alone: turn {place}
  follow alone: follow you
  release alone: let go
  other: "{verb} {thing} {place}"

places:
  "on": on {landmark}
  in: in {landmark}
  under: under {landmark}
  near: near {landmark}
  beside: next to {landmark}
  left: to the left of {landmark}
  right: to the right of {landmark}
  front: in front of {landmark}
  behind: behind {landmark}
  elsewhere: there

directions:
  speaker: over to you
  back: back
  left: to the left
  right: to the right
  forward: forward
  backward: backward
  middle: in the middle
  corner: in the corner
  edge: at the edge
  up: up
  down: here

sound_changes:
  - {before: [a, e, i, o, um, up, ur], words: {a: an}}
