# Slot fillers, written by a language model.
thing: >-
  bear, brush, watch, file, saw, drill, iron, can, match, tape, ring, plate, block, remote, orange, mug, cup, glass, bowl, spoon,
  fork, knife, ladle, whisk, spatula, grater, peeler, sieve, colander, pan, pot, saucepan, wok, kettle, teapot, jug, pitcher, flask,
  bottle, jar, tin, lid, cork, corkscrew, saucer, napkin, coaster, sponge, cloth, towel, apron, mitt, skewer, straw, funnel, timer,
  thermos, tumbler, ramekin, cleaver, masher, strainer, blender, toaster, apple, banana, pear, peach, plum, lemon, lime, mango,
  kiwi, melon, grapefruit, apricot, avocado, tomato, potato, onion, carrot, cucumber, pepper, courgette, aubergine, leek, cabbage,
  lettuce, radish, egg, loaf, roll, bun, bagel, muffin, croissant, biscuit, cookie, cracker, cake, pie, sandwich, wrap, sausage,
  cheese, butter, milk, juice, yoghurt, jam, honey, salt, sugar, flour, rice, cereal, ketchup, mustard, vinegar, oil, coffee, tea,
  soda, beer, chocolate, lollipop, doughnut, date, nut, hammer, mallet, wrench, spanner, screwdriver, chisel, plane, clamp, vice,
  rasp, punch, awl, level, square, ruler, gauge, screw, bolt, nail, washer, rivet, bracket, hinge, spring, gear, bearing, pulley,
  hook, chain, rope, wire, cable, plug, socket, fuse, switch, battery, bulb, torch, flashlight, magnet, sander, grinder, trowel,
  scraper, roller, crowbar, hacksaw, ratchet, bit, blade, dowel, plank, pipe, hose, valve, nozzle, gasket, shim, wedge, spacer,
  motor, sensor, resistor, multimeter, glue, brick, tile, spade, rake, beaker, pipette, vial, slide, burette, syringe, swab,
  bandage, plaster, scalpel, thermometer, stethoscope, mask, glove, gown, catheter, splint, sling, inhaler, pill, tablet, capsule,
  dressing, crutch, cane, sample, specimen, probe, ampoule, dropper, crucible, stopper, lens, filter, mortar, pestle, tourniquet,
  chart, bedpan, pen, pencil, marker, crayon, highlighter, eraser, rubber, sharpener, stapler, staple, clip, pin, folder, binder,
  notebook, notepad, envelope, letter, stamp, card, book, magazine, newspaper, diary, calendar, calculator, laptop, phone, mouse,
  keyboard, charger, adapter, headset, speaker, camera, badge, lanyard, clipboard, receipt, invoice, ticket, label, parcel, package,
  packet, scanner, coin, note, voucher, map, ball, doll, teddy, puzzle, kite, balloon, marble, top, rattle, whistle, drum, train,
  car, truck, boat, duck, dinosaur, rabbit, puppet, cube, domino, die, frisbee, bat, racket, yo-yo, figurine, cylinder, cone, sock,
  shoe, boot, slipper, sandal, hat, cap, scarf, tie, belt, shirt, jumper, sweater, coat, jacket, dress, skirt, vest, hoodie, helmet,
  wallet, purse, bag, backpack, umbrella, key, necklace, bracelet, earring, button, zip, comb, razor, soap, shampoo, toothbrush,
  toothpaste, mirror, lipstick, perfume, tissue, flannel, pillow, cushion, blanket, sheet, candle, lighter, lamp, vase, frame,
  clock, plant, flower, hanger, peg, broom, mop, duster, bucket, needle, thread, thimble, ribbon, lock, leash, fan, controller,
  ornament, box, carton, tube, basket, tray, seal, light, stick, pad, notice, present, tennis ball, coffee cup, remote control,
  water bottle, wine glass, tea towel, frying pan, rolling pin, chopping board, can opener, bottle opener, measuring jug, egg cup,
  salt shaker, pepper mill, oven glove, mixing bowl, cake tin, garlic press, ice cream scoop, lunch box, tea bag, sugar bowl,
  butter dish, soup bowl, dinner plate, pizza cutter, cereal box, milk carton, soda can, jam jar, chocolate bar, bag of crisps,
  tin of beans, loaf of bread, bunch of grapes, glass of water, cup of tea, packet of biscuits, slice of toast, bar of soap,
  roll of tape, box of matches, pair of scissors, pair of pliers, deck of cards, ball of string, piece of paper, tube of glue,
  set of keys, tape measure, spirit level, glue gun, drill bit, paint brush, paint can, cable tie, extension lead, soldering iron,
  circuit board, power supply, hard hat, dust mask, oil can, wire brush, staple gun, heat gun, utility knife, watering can,
  flower pot, bike pump, spark plug, door handle, light bulb, spray bottle, dust pan, clothes peg, coat hanger, alarm clock,
  picture frame, hair dryer, hair brush, toilet roll, paper towel, hot water bottle, glasses case, key ring, dog lead, cat toy,
  bin bag, fly swatter, shoe horn, nail file, hand cream, lip balm, test tube, petri dish, lab coat, wash bottle, conical flask,
  measuring cylinder, pipette tip, stir bar, sample tube, pill box, ice pack, first aid kit, hearing aid, walking stick,
  blood pressure cuff, pulse oximeter, kidney dish, cotton bud, face mask, hand sanitiser, tongue depressor, drip bag, paper clip,
  hole punch, sticky note, rubber band, memory stick, hard drive, mouse mat, ring binder, business card, name tag, phone charger,
  power bank, mobile phone, credit card, price tag, gift card, shopping bag, barcode scanner, shipping label, till roll, teddy bear,
  rubber duck, toy car, fire engine, building block, jigsaw piece, action figure, skipping rope, board game, chess piece, golf ball,
  beach ball, colouring book, water pistol, stuffed elephant, baby bottle, sippy cup, T-shirt, baseball cap, rain coat, bow tie,
  wrist watch, hair band, yoga mat, game controller, <torque> wrench, <oat> milk, <soy> sauce, <olive> oil, <almond> milk,
  <skimmed> milk, <decaf> coffee, <herbal> tea, <peanut> butter, <sea> salt, <icing> sugar, <self-raising> flour, <basmati> rice,
  <balsamic> vinegar, <Dijon> mustard, <Greek> yoghurt, <goat's> cheese, <sourdough> loaf, <diet> cola, <tonic> water,
  <bread> knife, <paring> knife, <steak> knife, <dessert> spoon, <Phillips> screwdriver, <flathead> screwdriver, <Torx> bit,
  <Allen> key, <socket> wrench, <pipe> wrench, <claw> hammer, <ball-peen> hammer, <coping> saw, <masonry> bit, <impact> driver,
  <masking> tape, <duct> tape, <electrical> tape, <wood> glue, <lock> nut, <wing> nut, <grub> screw, <spring> washer, <needle> file,
  <HDMI> cable, <USB-C> cable, <ethernet> cable, <lithium> battery, <permanent> marker, <whiteboard> pen, <fountain> pen,
  <graph> paper, <insulin> pen, <saline> bag, <nitrile> glove, <volumetric> flask, <buffer> solution, <distilled> water,
  <cough> syrup, <antiseptic> cream, <compression> sock, <allergy> tablet, <car> key, <shed> key, <TV> remote, <dandruff> shampoo,
  <running> shoe, <library> book, <cat> food, <brake> fluid, <M8> bolt, box <12>, <5 ml> syringe, <M4> screw, <M6> nut,
  <10 mm> spanner, <13 mm> socket, <AA> battery, <9 volt> battery, <13 amp> fuse, <60 watt> bulb, <A4> pad, <HB> pencil,
  <250 ml> beaker, <500 mg> tablet, <18 gauge> needle, <120 grit> sandpaper, <size 9> boot, <10k> resistor, <half-inch> chisel,
  sample <B7>, tube <3>, part <A113>, vial <42>, parcel <208>, folder <C>, key <number 6>, <number 11> blade
things: >-
  scissors, pliers, tongs, tweezers, glasses, goggles, headphones, keys, gloves, socks, shoes, trousers, jeans, grapes, crisps,
  chopsticks, forceps, calipers, cups, mugs, plates, spoons, forks, knives, screws, bolts, blocks, books, pens, apples, toys, tools,
  dishes, clothes, papers, wipes, <reading> glasses, <safety> goggles, <needle-nose> pliers, <M6> washers, <AAA> batteries,
  <eye> drops, <sleeping> pills, <wood> screws, <latex> gloves, <car> keys, <pinking> shears, <baked> beans, <2 ml> vials,
  <rolled> oats, tennis balls, coffee cups, test tubes, paper clips, cable ties, tea bags, wine glasses, drill bits, playing cards,
  wire cutters, nail clippers, sticky notes, water bottles, toy cars, petri dishes, rubber bands, paper towels, jam jars, bears,
  files, irons, tapes, bowls, spatulas, sieves, pots, kettles, pitchers, jars, corks, napkins, cloths, mitts, funnels, tumblers,
  mashers, toasters, pears, lemons, kiwis, apricots, potatoes, cucumbers, aubergines, lettuces, loaves, bagels, biscuits, cakes,
  wraps, yoghurts, coffees, beers, doughnuts, hammers, spanners, planes, rasps, levels, gauges, nails, brackets, gears, hooks,
  wires, sockets, batteries, flashlights, grinders, rollers, ratchets, dowels, hoses, gaskets, spacers, resistors, bricks, rakes,
  vials, syringes, plasters, stethoscopes, gowns, slings, tablets, crutches, specimens, droppers, lenses, pestles, bedpans, markers,
  erasers, staplers, pins, notebooks, letters, diaries, laptops, keyboards, headsets, badges, receipts, labels, packets, notes,
  balls, puzzles, marbles, whistles, cars, ducks, puppets, dice, rackets, cylinders, sandals, scarves, shirts, coats, skirts,
  helmets, bags, earrings, combs, mirrors, tissues, cushions, candles, vases, plants, pegs, dusters, threads, locks, controllers,
  cartons, trays, sticks, presents, brushes, saws, cans, rings, remotes, ladles, graters, colanders, saucepans, teapots
box: >-
  box, bin, basket, bowl, bucket, crate, drawer, bag, tub, tin, jar, pot, pan, carton, case, chest, cupboard, cabinet, container,
  tote, hamper, caddy, locker, sink, fridge, freezer, dishwasher, microwave, oven, backpack, suitcase, sack, pouch, barrel, trunk,
  toolbox, cooler, canister, cup, mug, jug, beaker, basin, holder, organiser, wardrobe, envelope, cardboard box, shoe box, toy box,
  lunch box, laundry basket, recycling bin, shopping bag, fruit bowl, pencil case, storage tub, parts bin, washing machine,
  <sharps> bin
flat: >-
  tray, shelf, plate, table, desk, counter, bench, worktop, mat, board, rack, stand, stool, chair, trolley, cart, pallet, platter,
  saucer, coaster, ledge, windowsill, sideboard, dresser, nightstand, workbench, mantelpiece, bed, sofa, rug, platform, pad, scale,
  step, conveyor, turntable, placemat, napkin, countertop, bookshelf, coffee table, bedside table, chopping board, baking sheet,
  draining board, serving tray, lab bench, ironing board, cutting mat, kitchen table
colour: >-
  red, blue, green, yellow, orange, purple, pink, brown, black, white, grey, gray, silver, gold, beige, cream, turquoise, teal,
  navy, maroon, violet, lilac, cyan, magenta, tan, crimson, dark blue, light green, light blue, dark green, dark red, pale yellow,
  bright orange, dark grey, pale pink
look: >-
  shiny, striped, big, wooden, metal, small, large, little, tiny, huge, tall, short, long, wide, narrow, thin, thick, fat, slim,
  flat, round, square, oval, curved, straight, pointy, chunky, plastic, glass, paper, cardboard, rubber, steel, brass, copper,
  ceramic, leather, woollen, cotton, wicker, china, aluminium, bamboo, foam, spotted, stripy, dotted, checked, plain, patterned,
  flowery, glossy, matt, clear, transparent, frosted, dark, pale, bright, faded, fluffy, furry, smooth, rough, ribbed, rusty,
  dented, chipped, bent, medium-sized
variety: >-
  <extra large>, <extra small>, <extra long>, <extra fine>, <jumbo>, <medium>, <half size>, <empty>, <full>,
  <decaf>, <sterile>, <expired>, <clean>, <gluten-free>, <spare>, <organic>, <vegan>, <sugar-free>, <low-fat>, <unsalted>, <salted>,
  <dairy-free>, <nut-free>, <halal>, <kosher>, <wholemeal>, <spicy>, <mild>, <sweetened>, <unsweetened>, <caffeinated>,
  <alcohol-free>, <diet>, <fresh>, <stale>, <ripe>, <raw>, <cooked>, <frozen>, <chilled>, <warm>, <hot>, <cold>, <boiled>, <smoked>,
  <homemade>, <leftover>, <used>, <unused>, <washed>, <unwashed>, <disinfected>, <contaminated>, <autoclaved>, <calibrated>,
  <uncalibrated>, <charged>, <dead>, <working>, <faulty>, <repaired>, <tested>, <untested>, <approved>, <rejected>, <inspected>,
  <returned>, <borrowed>, <rented>, <reserved>, <paid-for>, <discounted>, <urgent>, <confidential>, <signed>, <original>, <backup>,
  <replacement>, <usual>, <favourite>, <disposable>, <reusable>, <rechargeable>, <waterproof>, <heatproof>, <non-stick>,
  <microwave-safe>, <food-grade>, <hypoallergenic>, <latex-free>, <unscented>, <prescription>, <extra-strength>, <metric>,
  <imperial>, <left-handed>, <insulated>, <magnetic>, <recyclable>
name: >-
  Anna, Ben, Carlos, Dmitri, Elena, Fatima, George, Hana, Ibrahim, Jack, Kofi, Lucy, Mei, Nadia, Omar, Priya, Quentin, Rosa, Sam,
  Tom, Uma, Victor, Wei, Ximena, Yusuf, Zoe, Aisha, Amir, Ananya, Arjun, Astrid, Ayumi, Bao, Beatriz, Bill, Bjorn, Callum, Chen,
  Chidi, Chloe, Ciara, Daniel, Dave, Deepak, Diego, Efua, Emeka, Emily, Emma, Eszter, Farah, Femi, Finn, Francesca, Giulia, Grace,
  Hamid, Hannah, Harry, Hassan, Helen, Hiroshi, Ines, Ingrid, Isaac, Ivan, Jamal, James, Javier, Jin, Joao, Jo, Jorge, Kai, Karim,
  Kate, Keisha, Kenji, Kwame, Lars, Layla, Leila, Liam, Linh, Luca, Malik, Marco, Maria, Mark, Marta, Mateo, Maya, Mehmet, Min-jun,
  Miriam, Mohammed, Moana, Naomi, Ngozi, Niamh, Nikos, Noah, Olga, Oliver, Pablo, Paul, Pedro, Pierre, Piotr, Rahul, Raj, Ravi,
  Ruth, Sakura, Sanjay, Sarah, Sean, Sipho, Sofia, Sunita, Tariq, Thandi, Tunde, Yara, Yuki, Zainab, Mum, Dad, Grandma, Grandad,
  Dr Patel, Mrs Okafor, Mr Smith, Ms Nguyen, Dr Kim, Professor Rossi, Nurse Adams, Mr Tanaka, Mrs Garcia, Miss Brown, Dr Cohen,
  Sister Mary, Uncle Joe, Auntie Bea, Mr Kowalski, Mrs Khan, Dr Osei, Ms Johansson, Chef Andre, Mary Jane
# What recognisers make of noise and hesitation.
stray: uh, um, er, uh, um, erm, uh, like, oh, mm, you, the, so, bye
# What joins two commands: in order; with the second to be done first; and with the first taken back.
link: and, then, and then, and also, after that, before you
but_first: but first, after you, but before that, but only after you
before: before you
never_mind: never mind, scratch that, no wait, forget that, actually no, cancel that, no sorry
# What hurried people leave out.
article: the
# The verbs that open a plain order, and words to put around one. A colon stands for a comma.
imperative: >-
  pick, take, get, grab, lift, bring, pass, hand, give, fetch, carry, put, place, move, set, stack, push, slide, drop, throw, open,
  close, turn, touch, hold, pop, stick, lay, wipe, lug, nab, toss, shift
quoting: >-
  she said ..., he told me to ..., I told it to ..., you just tell it ..., you can say ..., try saying ..., yesterday I said ...,
  the sign says ..., it says here ..., if you say ... it will, people keep shouting ..., ...: she says, ...: he told me, ... is what I said,
  ... is the sort of thing you say, I asked {name} to ..., tell {name} to ..., {name} will ..., {name} wants to ..., {name}: ...,
  ...: {name}, {name}: could you ..., {name}: please ..., hey {name}: ..., can you ...: {name}?, I'll ..., I will ..., let me ...,
  let me just ..., I'm going to ..., I need to ..., I need to go and ..., I have to ..., I'd better ..., I was going to ..., I forgot to ...,
  I tried to ..., I usually ..., they ..., they always ..., we could ... some day, it would be silly to ..., it's hard to ...,
  it took ages to ..., suppose I asked you to ..., imagine if I said ..., it can ..., it knows how to ..., I'll ... myself, shall I ...?,
  do you want me to ...?, why would anyone ...?, she used to ..., he didn't ...
questioning: >-
  did you ...?, why did you ...?, did you ...?, why did you ...?, when did you ...?, how did you ...?, why didn't you ...?, should I ...?
forbidding: >-
  don't ..., don't ..., do not ..., never ..., please don't ..., don't ever ..., don't you dare ..., you mustn't ..., you must not ...,
  you shouldn't ..., no need to ..., you don't have to ..., I don't want you to ..., I didn't ask you to ..., I never told you to ...,
  I'd rather you didn't ..., try not to ..., be careful not to ..., make sure you don't ..., you are not allowed to ...,
  it is forbidden to ..., nobody should ..., under no circumstances ..., whatever you do: don't ..., could you not ..., we are not asking you to ...
asking: >-
  could you ...?, can you ...?, would you ...?, please ..., ...: please, robot: ..., ...: robot, now ..., OK: ..., just ..., go and ...,
  I need you to ..., I want you to ..., I'd like you to ..., don't forget to ..., why don't you ..., do you think you could ...?,
  I said ..., if you don't mind: ..., ...: would you?, ...: thanks, you need to ..., help me out and ..., go ahead and ..., ... for me
