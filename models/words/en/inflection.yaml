# English inflection, and the words that WordNet leaves out. docs/vocabulary.md explains each key.

# An inflected ending, then what stands in its place in the base form. The first that gives a known word counts.
noun_endings: [[s, ""], [ses, s], [xes, x], [zes, z], [ches, ch], [shes, sh], [ies, "y"], [oes, o], [men, man]]
verb_endings: [[s, ""], [es, ""], [ies, "y"], [ed, e], [ed, ""], [ied, "y"], [ing, e], [ing, ""]]
adjective_endings:
  [[er, ""], [er, e], [est, ""], [est, e], [ier, "y"], [iest, "y"], [ly, ""], [most, ""], [ish, ""]]

irregular_plurals: {people: person, dominoes: domino, lenses: lens, syringes: syringe, axes: axe, bases: base, shelves: shelf,
  bookshelves: bookshelf, knives: knife, loaves: loaf, leaves: leaf, scarves: scarf, halves: half, mice: mouse, children: child,
  feet: foot, teeth: tooth, tomatoes: tomato, potatoes: potato, mangoes: mango}

# One thing with a plural name.
always_plural: [scissors, pliers, glasses, eyeglasses, sunglasses, spectacles, goggles, tongs, tweezers, shears, pants,
  trousers, jeans, shorts, pajamas, pyjamas, headphones, earphones, binoculars, stairs, clothes, dice, calipers,
  clippers, forceps, pincers, bellows, electronics, series, species, news, cola, pasta, salami, candelabra, media, data]

# A noun that ends like this is singular as it stands.
never_plural: [ss, us, is, gas, lens, canvas, atlas, thermos, specimen, abdomen, ramen]

function_words: [a, an, the, this, that, these, those, my, your, his, her, its, our, their, mine, yours, hers, ours,
  theirs, i, me, you, he, him, she, it, we, us, they, them, myself, yourself, himself, herself, itself, ourselves,
  yourselves, themselves, oneself, who, whom, whose, which, what, where, when, why, how, whoever, whichever, whatever,
  wherever, whenever, anybody, anyone, anything, everybody, everyone, everything, nobody, nothing, somebody, someone,
  something, else, each, every, either, neither, both, all, any, some, none, another, such, and, or, nor, but, if,
  because, although, though, unless, until, till, while, whilst, whereas, whether, since, than, as, so, of, to, from,
  for, with, without, within, at, by, in, into, onto, "on", "off", upon, unto, via, per, toward, towards, among,
  amongst, amid, amidst, against, beside, besides, between, beneath, underneath, atop, during, despite, except, versus,
  am, is, are, was, were, be, been, being, do, does, did, has, have, had, can, cannot, could, may, might, must, shall,
  should, will, would, ought, not, "no", "yes", yeah, yep, yup, nope, nah, ok, okay, oh, ah, uh, um, er, erm, hmm, huh,
  hey, hi, oops, please, thanks, gonna, wanna, gotta, lemme, gimme, kinda, sorta, dont, doesnt, didnt, isnt, arent,
  wasnt, werent, cant, couldnt, wont, wouldnt, shouldnt, thats, theres, whats, youre, im, ive, lets, perhaps, always,
  sometimes, upwards, downwards, backwards, forwards, sideways]
