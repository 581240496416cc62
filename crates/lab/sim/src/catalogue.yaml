# The things of a simulated room: a model-written list, of the same kinds and numbers as the two sets in Jain's paper.
# `called` has what else people say for a thing. Ostend is never told those words.
colors:
  beige: [222, 200, 160]
  black: [20, 20, 20]
  blue: [30, 70, 210]
  brown: [125, 80, 40]
  gold: [205, 165, 45]
  gray: [128, 128, 128]
  green: [40, 165, 60]
  orange: [245, 135, 20]
  pink: [250, 160, 190]
  purple: [125, 40, 160]
  red: [210, 30, 30]
  white: [245, 245, 245]
  yellow: [245, 220, 35]
household:
  - {name: chips can, color: red, size: [0.08, 0.08, 0.25], shape: cylinder, called: [can, tube]}
  - {name: coffee can, color: blue, size: [0.1, 0.1, 0.14], shape: cylinder, called: [can, tin]}
  - {name: cracker box, color: red, size: [0.06, 0.16, 0.21], called: [box]}
  - {name: sugar box, color: yellow, size: [0.04, 0.09, 0.18], called: [box]}
  - {name: soup can, color: red, size: [0.07, 0.07, 0.1], shape: cylinder, called: [can, tin]}
  - {name: mustard bottle, color: yellow, size: [0.06, 0.1, 0.19], called: [bottle]}
  - {name: tuna can, color: blue, size: [0.09, 0.09, 0.03], shape: cylinder, called: [can, tin]}
  - {name: pudding box, color: brown, size: [0.04, 0.11, 0.09], called: [box]}
  - {name: gelatin box, color: red, size: [0.03, 0.09, 0.07], called: [box]}
  - {name: meat can, color: blue, size: [0.05, 0.1, 0.08], called: [can, tin]}
  - {name: banana, color: yellow, size: [0.04, 0.19, 0.04], called: [fruit]}
  - {name: strawberry, color: red, size: [0.04, 0.04, 0.05], called: [fruit]}
  - {name: apple, color: red, size: [0.08, 0.08, 0.08], shape: sphere, called: [fruit]}
  - {name: lemon, color: yellow, size: [0.05, 0.07, 0.05], called: [fruit]}
  - {name: peach, color: orange, size: [0.06, 0.06, 0.06], shape: sphere, called: [fruit]}
  - {name: pear, color: green, size: [0.07, 0.07, 0.1], called: [fruit]}
  - {name: orange, color: orange, size: [0.07, 0.07, 0.07], shape: sphere, called: [fruit]}
  - {name: plum, color: purple, size: [0.05, 0.05, 0.05], shape: sphere, called: [fruit]}
  - {name: pitcher, color: blue, size: [0.11, 0.11, 0.24], shape: cylinder, called: [jug]}
  - {name: bleach bottle, color: white, size: [0.07, 0.1, 0.25], called: [bottle]}
  - {name: spray bottle, color: blue, size: [0.08, 0.11, 0.27], called: [bottle]}
  - {name: wine glass, color: white, size: [0.09, 0.09, 0.14], called: [glass]}
  - {name: bowl, color: red, size: [0.16, 0.16, 0.05]}
  - {name: mug, color: red, size: [0.08, 0.08, 0.08], shape: cylinder, called: [cup]}
  - {name: sponge, color: yellow, size: [0.07, 0.11, 0.02]}
  - {name: frying pan, color: black, size: [0.27, 0.45, 0.04], called: [pan]}
  - {name: lid, color: gray, size: [0.27, 0.27, 0.03]}
  - {name: plate, color: red, size: [0.26, 0.26, 0.02], called: [dish]}
  - {name: fork, color: red, size: [0.02, 0.2, 0.01]}
  - {name: spoon, color: red, size: [0.03, 0.2, 0.01]}
  - {name: knife, color: red, size: [0.02, 0.21, 0.01]}
  - {name: spatula, color: black, size: [0.08, 0.35, 0.04]}
  - {name: drill, color: orange, size: [0.18, 0.19, 0.06], called: [tool]}
  - {name: wooden block, color: beige, size: [0.09, 0.09, 0.2], called: [block]}
  - {name: scissors, color: gray, size: [0.09, 0.2, 0.01]}
  - {name: padlock, color: gold, size: [0.05, 0.07, 0.02], called: [lock]}
  - {name: key, color: gold, size: [0.02, 0.04, 0.01]}
  - {name: marker, color: black, size: [0.02, 0.02, 0.12], shape: cylinder, called: [pen]}
  - {name: wrench, color: gray, size: [0.05, 0.2, 0.01], called: [tool]}
  - {name: screwdriver, color: blue, size: [0.03, 0.21, 0.03], called: [tool]}
  - {name: screwdriver, color: black, size: [0.03, 0.21, 0.03], called: [tool]}
  - {name: bolt, color: gray, size: [0.02, 0.06, 0.02]}
  - {name: nut, color: gray, size: [0.02, 0.02, 0.01]}
  - {name: hammer, color: brown, size: [0.13, 0.33, 0.03], called: [tool]}
  - {name: clamp, color: black, size: [0.07, 0.09, 0.03], called: [tool]}
  - {name: clamp, color: black, size: [0.12, 0.17, 0.04], called: [tool]}
  - {name: clamp, color: orange, size: [0.17, 0.21, 0.04], called: [tool]}
  - {name: soccer ball, color: white, size: [0.14, 0.14, 0.14], shape: sphere, called: [ball]}
  - {name: softball, color: yellow, size: [0.1, 0.1, 0.1], shape: sphere, called: [ball]}
  - {name: baseball, color: white, size: [0.07, 0.07, 0.07], shape: sphere, called: [ball]}
  - {name: tennis ball, color: green, size: [0.07, 0.07, 0.07], shape: sphere, called: [ball]}
  - {name: rubber ball, color: blue, size: [0.06, 0.06, 0.06], shape: sphere, called: [ball]}
  - {name: golf ball, color: white, size: [0.04, 0.04, 0.04], shape: sphere, called: [ball]}
  - {name: chain, color: yellow, size: [0.3, 0.3, 0.02]}
  - {name: foam brick, color: red, size: [0.05, 0.08, 0.05], called: [brick, block]}
  - {name: dice, color: white, size: [0.02, 0.02, 0.02]}
  - {name: marble, color: green, size: [0.03, 0.03, 0.03], shape: sphere}
  - {name: cup, color: orange, size: [0.06, 0.06, 0.06], shape: cylinder}
  - {name: cup, color: blue, size: [0.06, 0.06, 0.06], shape: cylinder}
  - {name: cup, color: green, size: [0.07, 0.07, 0.07], shape: cylinder}
  - {name: cup, color: yellow, size: [0.07, 0.07, 0.07], shape: cylinder}
  - {name: cup, color: red, size: [0.08, 0.08, 0.07], shape: cylinder}
  - {name: cup, color: purple, size: [0.09, 0.09, 0.07], shape: cylinder}
  - {name: block, color: red, size: [0.03, 0.03, 0.03], called: [cube]}
  - {name: block, color: blue, size: [0.03, 0.03, 0.03], called: [cube]}
  - {name: block, color: green, size: [0.03, 0.03, 0.03], called: [cube]}
  - {name: block, color: yellow, size: [0.03, 0.03, 0.03], called: [cube]}
  - {name: rope, color: white, size: [0.2, 0.2, 0.04]}
  - {name: timer, color: white, size: [0.08, 0.08, 0.04]}
  - {name: puzzle cube, color: white, size: [0.06, 0.06, 0.06], called: [cube]}
  - {name: shirt, color: white, size: [0.25, 0.3, 0.03]}
  - {name: tablecloth, color: red, size: [0.3, 0.3, 0.03], called: [cloth]}
  - {name: storage box, color: gray, size: [0.3, 0.43, 0.15], called: [box]}
  - {name: magazine, color: white, size: [0.21, 0.28, 0.01]}
  - {name: peg board, color: brown, size: [0.13, 0.31, 0.04], called: [board]}
toys:
  - {name: teddy bear, color: brown, size: [0.16, 0.2, 0.28], called: [bear, toy]}
  - {name: rubber duck, color: yellow, size: [0.07, 0.09, 0.08], called: [duck, toy]}
  - {name: toy car, color: red, size: [0.07, 0.16, 0.06], called: [car, toy]}
  - {name: toy truck, color: blue, size: [0.11, 0.25, 0.12], called: [truck, toy]}
  - {name: toy train, color: green, size: [0.07, 0.22, 0.1], called: [train, toy]}
  - {name: toy boat, color: white, size: [0.09, 0.2, 0.11], called: [boat, toy]}
  - {name: toy airplane, color: gray, size: [0.22, 0.24, 0.08], called: [airplane, toy]}
  - {name: dinosaur, color: green, size: [0.08, 0.26, 0.15], called: [toy]}
  - {name: elephant, color: gray, size: [0.1, 0.19, 0.13], called: [animal, toy]}
  - {name: horse, color: brown, size: [0.06, 0.18, 0.16], called: [animal, toy]}
  - {name: rabbit, color: white, size: [0.09, 0.12, 0.2], called: [animal, toy]}
  - {name: pig, color: pink, size: [0.08, 0.14, 0.09], called: [animal, toy]}
  - {name: doll, color: pink, size: [0.06, 0.11, 0.29], called: [toy]}
  - {name: drum, color: orange, size: [0.17, 0.17, 0.1], shape: cylinder, called: [toy]}
  - {name: spinning top, color: purple, size: [0.09, 0.09, 0.1], called: [toy]}
