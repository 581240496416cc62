# Italian nouns, colours and shapes with their English meanings, and how they inflect. Model-written.
# docs/languages.md explains each key.

# The first ending that fits counts; a noun that has none of them does not change.
plural_endings:
  m: [[ico, ici], [co, chi], [go, ghi], [io, i], [ista, isti], [o, i], [e, i]]
  f: [[ccia, cce], [ncia, nce], [rcia, rce], [scia, sce], [ggia, gge], [ca, che], [ga, ghe], [a, e], [e, i]]
irregular_plurals: {uovo: uova, paio: paia, uomo: uomini, braccio: braccia, dito: dita, ginocchio: ginocchia,
  lenzuolo: lenzuola, orecchio: orecchie, osso: ossa, mano: mani, zio: zii, leggio: leggii, prisma: prismi,
  pigiama: pigiami, collega: colleghi, fico: fichi, carico: carichi, moglie: mogli, cacciavite: cacciavite,
  giravite: giravite, aspirapolvere: aspirapolvere, microonde: microonde, lavastoviglie: lavastoviglie,
  pelapatate: pelapatate, apriscatole: apriscatole, apribottiglie: apribottiglie, tostapane: tostapane,
  macinapepe: macinapepe, posacenere: posacenere, portacenere: portacenere, portapenne: portapenne,
  portamonete: portamonete, fermacarte: fermacarte, temperamatite: temperamatite, tagliaunghie: tagliaunghie,
  caricabatterie: caricabatterie, mouse: mouse, smartphone: smartphone, badge: badge, puzzle: puzzle, frisbee: frisbee,
  barbecue: barbecue, garage: garage, lime: lime, the: the, tele: tele, console: console, brioche: brioche,
  peluche: peluche, toilette: toilette, moquette: moquette, lego: lego, stereo: stereo, kiwi: kiwi, cacao: cacao,
  shampoo: shampoo, domino: domino, portablocco: portablocco, cottura: cottura}
always_plural: [forbici, cesoie, occhiali, pantaloni, pantaloncini, jeans, mutande, cuffie, spaghetti, soldi]
diminutives: [[ino, o], [ino, e], [ini, i], [ina, a], [ine, e], [etto, o], [etto, e], [etti, i], [etta, a], [ette, e],
  [hetto, o], [hetta, a], [cino, e], [cini, i]]

# "Lampada da tavolo" is a compound, but "lampada dal tavolo" is not.
linking: [di, da, a, per, d, del, dello, della, dell, dei, degli, delle]
before_articles: [di, per]
articles: [il, lo, la, l, i, gli, le]
elided: [dell, d]

adjective_endings: [[ico, ica, ici, iche], [co, ca, chi, che], [go, ga, ghi, ghe], [io, ia, i, ie], [o, a, i, e],
  [e, e, i, i]]
invariable: [beige, arancio, argento, oro, indaco, ciano, avorio, amaranto]

colors:
  red: [rosso, rossastro, rossiccio, scarlatto, cremisi, vermiglio]
  dark red: [rosso scuro, bordeaux, bordò, amaranto, granata]
  orange: [arancione, arancio, aranciato]
  yellow: [giallo, giallastro, giallino, giallognolo]
  gold: [dorato, oro, ocra]
  green: [verde, verdastro, verde smeraldo]
  light green: [verde chiaro, verdino, verde lime, verde mela]
  dark green: [verde scuro, verdone, verde oliva, verde militare]
  cyan: [turchese, ciano, acquamarina, verde acqua]
  teal: [verde petrolio, blu petrolio, ottanio]
  blue: [blu, bluastro, blu elettrico]
  light blue: [azzurro, celeste, azzurrino]
  dark blue: [blu scuro, blu notte, blu marino, indaco]
  purple: [viola, violetto, violaceo, porpora]
  light purple: [lilla, lavanda, malva]
  magenta: [magenta, fucsia]
  pink: [rosa, rosato]
  brown: [marrone, marroncino, castano, bruno]
  beige: [beige, color crema, color sabbia]
  black: [nero, nerastro]
  gray: [grigio, grigiastro]
  light gray: [grigio chiaro, grigino]
  dark gray: [grigio scuro, antracite]
  silver: [argentato, argento]
  white: [bianco, biancastro, avorio]

shades:
  light: [chiaro, pallido, tenue, pastello]
  dark: [scuro, cupo]
  bright: [acceso, vivo, brillante, intenso]

shapes:
  round: [rotondo, tondo, circolare, arrotondato]
  square: [quadrato, squadrato]
  triangular: [triangolare, appuntito]
  flat: [piatto]
  long: [lungo, allungato]
  spherical: [sferico, a forma di palla, a forma di sfera]
  oval: [ovale, ellittico, a forma di uovo]
  cylindrical: [cilindrico, tubolare, a forma di cilindro]
  cubic: [cubico, a forma di cubo]
  rectangular: [rettangolare]
  pyramidal: [piramidale, a forma di piramide]
  conical: [conico, a forma di cono]

# For labels such as "morsetto grande".
adjectives:
  small: [piccolo, piccino, minuscolo]
  large: [grande, grosso, enorme]
  medium: [medio]
  tall: [alto]
  short: [basso, corto]
  wide: [largo]
  narrow: [stretto]
  thin: [sottile, fine]
  thick: [spesso]
  heavy: [pesante]
  lightweight: [leggero]
  empty: [vuoto]
  full: [pieno]
  open: [aperto]
  closed: [chiuso]
  clean: [pulito]
  dirty: [sporco]
  new: [nuovo]
  old: [vecchio]
  broken: [rotto]
  hot: [caldo]
  cold: [freddo]
  wet: [bagnato]
  dry: [asciutto, secco]
  soft: [morbido]
  hard: [duro]
  ripe: [maturo]
  fresh: [fresco]
  shiny: [lucido]
  transparent: [trasparente]
  striped: [rigato]
  electric: [elettrico]
  metal: [metallico]
  folding: [pieghevole]
  fragile: [fragile]
  sharp: [affilato]
  left: [sinistro]
  right: [destro]
  main: [principale]
  colorful: [colorato]
  beautiful: [bello]
  good: [buono]
  favorite: [preferito]

# The first noun that has a meaning is the one that is said for it.
nouns:
  # Anything
  - oggetto m = object
  - cosa f = thing
  - roba f = stuff
  - affare m = thing
  - coso m = thing
  - aggeggio m = thing
  - arnese m = tool
  - articolo m = item
  - elemento m = item
  - pezzo m = piece
  - paio m = pair
  - fetta f = slice
  - mazzo m = bunch
  - tipo m = kind
  # Blocks and shapes
  - blocco m = block
  - cubo m = cube
  - cubetto m = cube
  - blocchetto m = block, notepad
  - mattone m = brick
  - mattoncino m = brick, lego
  - palla f = ball
  - pallina f = ball
  - pallone m = ball, soccer ball
  - sfera f = sphere
  - piramide f = pyramid
  - prisma m = prism
  - tetraedro m = tetrahedron
  - cilindro m = cylinder
  - cono m = cone
  - cuneo m = wedge
  - parallelepipedo m = cuboid
  - triangolo m = triangle
  - quadrato m = square
  - rettangolo m = rectangle
  - cerchio m = circle, hoop
  - disco m = disc
  - anello m = ring
  - stella f = star
  - cuore m = heart
  - arco m = arch, bow
  - barra f = bar, rod
  - asta f = rod, pole
  - bastone m = stick, cane
  - bastoncino m = stick
  - palo m = pole
  - piastra f = plate, griddle
  - lastra f = slab
  - pannello m = panel
  # Tableware and kitchens
  - tazza f = cup, mug
  - tazzina f = cup
  - tazzone m = mug
  - tazza da caffè f = coffee cup, coffee mug
  - tazza da tè f = teacup, cup
  - boccale m = mug, stein
  - bicchiere m = glass, cup
  - calice m = wine glass
  - bicchiere da vino m = wine glass
  - coppa f = cup, bowl, trophy
  - coppetta f = bowl
  - piatto m = plate, dish
  - piattino m = saucer, plate
  - piatto fondo m = soup plate, bowl
  - ciotola f = bowl
  - scodella f = bowl
  - terrina f = bowl
  - insalatiera f = salad bowl
  - zuppiera f = tureen
  - fruttiera f = fruit bowl
  - zuccheriera f = sugar bowl
  - saliera f = saltshaker
  - pepiera f = pepper shaker
  - oliera f = cruet
  - macinapepe m = pepper mill
  - vassoio m = tray
  - forchetta f = fork
  - coltello m = knife
  - cucchiaio m = spoon
  - cucchiaino m = teaspoon, spoon
  - posata f = cutlery
  - stoviglia f = dish
  - mestolo m = ladle
  - spatola f = spatula
  - paletta f = dustpan, spatula, scoop
  - frusta f = whisk
  - schiumarola f = skimmer
  - mattarello m = rolling pin
  - grattugia f = grater
  - pelapatate m = peeler
  - schiaccianoci m = nutcracker
  - spremiagrumi m = juicer
  - scolapasta m = colander
  - colino m = strainer
  - setaccio m = sieve
  - imbuto m = funnel
  - tagliere m = cutting board
  - apriscatole m = can opener
  - apribottiglie m = bottle opener
  - cavatappi m = corkscrew
  - pentola f = pot
  - pentolino m = saucepan
  - casseruola f = saucepan
  - padella f = frying pan, pan
  - tegame m = pan
  - teglia f = baking pan, tray
  - pirofila f = baking dish
  - stampo m = mold
  - pentola a pressione f = pressure cooker
  - coperchio m = lid
  - tappo m = cap, cork
  - bottiglia f = bottle
  - bottiglia d'acqua f = water bottle
  - bottiglia di vino f = wine bottle
  - bottiglia di birra f = beer bottle
  - bottiglia d'olio f = oil bottle
  - bottiglia del latte f = milk bottle
  - cartone del latte m = milk carton
  - barattolo dello zucchero m = sugar jar
  - barattolo del caffè m = coffee can, coffee jar
  - scatola dei biscotti f = cookie box
  - scatola dei cereali f = cereal box
  - scatola da scarpe f = shoebox
  - boccetta f = vial, bottle
  - flacone m = bottle
  - fiasco m = flask
  - borraccia f = water bottle, flask
  - thermos m = thermos
  - termos m = thermos
  - caraffa f = pitcher, carafe
  - brocca f = pitcher
  - bricco m = pitcher
  - teiera f = teapot
  - caffettiera f = coffee pot, coffee maker
  - moka f = coffee pot, coffee maker
  - bollitore m = kettle
  - lattina f = can
  - barattolo m = jar, can
  - vasetto m = jar
  - latta f = can
  - scatoletta f = can, box
  - macchina del caffè f = coffee maker
  - macchinetta del caffè f = coffee maker
  - macinacaffè m = coffee grinder
  - tostapane m = toaster
  - frullatore m = blender
  - sbattitore m = mixer
  - impastatrice f = mixer
  - friggitrice f = fryer
  - robot da cucina m = food processor
  - bilancia f = scale
  - misurino m = measuring cup
  - frigorifero m = refrigerator
  - frigo m = refrigerator
  - congelatore m = freezer
  - freezer m = freezer
  - forno m = oven
  - microonde m = microwave
  - forno a microonde m = microwave
  - fornello m = stove, cooktop
  - piano cottura m = cooktop
  - cappa f = range hood
  - lavastoviglie f = dishwasher
  - lavandino m = sink
  - lavello m = sink
  - lavabo m = washbasin, sink
  - acquaio m = sink
  - rubinetto m = faucet
  - scolapiatti m = dish rack
  - bancone m = counter
  - piano di lavoro m = counter, workbench
  - tovagliolo m = napkin
  - tovaglia f = tablecloth
  - tovaglietta f = place mat
  - sottobicchiere m = coaster
  - strofinaccio m = dish towel
  - canovaccio m = dish towel
  - presina f = potholder
  - grembiule m = apron
  - cannuccia f = straw
  - stuzzicadenti m = toothpick
  - bacchetta f = chopstick, rod
  - pellicola f = plastic wrap, film
  - carta stagnola f = aluminum foil
  - carta assorbente f = paper towel
  - scottex m = paper towel
  - biberon m = baby bottle
  - griglia f = grill
  - barbecue m = barbecue
  - elettrodomestico m = appliance
  # Containers
  - scatola f = box
  - scatolone m = box, carton
  - cartone m = carton, cardboard
  - cassa f = crate, box, speaker
  - cassetta f = crate, box
  - contenitore m = container, bin
  - recipiente m = container
  - confezione f = package, box
  - pacco m = parcel, package
  - pacchetto m = packet, package
  - imballaggio m = packaging
  - busta f = envelope, bag
  - bustina f = sachet, packet
  - sacchetto m = bag
  - sacco m = sack, bag
  - sacca f = bag
  - borsa f = bag, handbag
  - borsetta f = handbag
  - borsone m = duffel bag, bag
  - sporta f = shopping bag
  - borsa della spesa f = shopping bag
  - zaino m = backpack
  - valigia f = suitcase
  - valigetta f = briefcase
  - trolley m = suitcase
  - bagaglio m = luggage
  - baule m = trunk, chest
  - cesto m = basket
  - cesta f = basket
  - cestino m = trash can, basket, bin
  - canestro m = basket
  - bidone m = bin, trash can
  - pattumiera f = trash can
  - cassonetto m = dumpster
  - bidone della spazzatura m = trash can
  - cestino della spazzatura m = trash can
  - secchio della spazzatura m = trash can
  - cestino dei rifiuti m = trash can
  - cesto della biancheria m = laundry basket
  - secchio m = bucket
  - secchiello m = bucket
  - bacinella f = basin
  - catino m = basin
  - vaschetta f = tub, tray
  - tanica f = jerrycan, canister
  - barile m = barrel
  - botte f = barrel
  - fusto m = drum, barrel
  - serbatoio m = tank
  - bombola f = gas cylinder
  - bomboletta f = spray can
  - spruzzino m = spray bottle
  - tubetto m = tube
  - astuccio m = pencil case, case
  - custodia f = case
  - cofanetto m = casket, box
  - cassaforte f = safe
  - salvadanaio m = piggy bank
  - gabbia f = cage
  - vaso m = vase, flowerpot, jar
  - vaso da fiori m = flowerpot, vase
  - fioriera f = planter
  - rotolo m = roll
  - dosatore m = dispenser
  - distributore m = dispenser, vending machine
  - provetta f = test tube
  - becher m = beaker
  - beuta f = flask
  - fiala f = vial
  - pipetta f = pipette
  # Fruit and vegetables
  - frutta f = fruit
  - frutto m = fruit
  - mela f = apple
  - pera f = pear
  - banana f = banana
  - arancia f = orange
  - limone m = lemon
  - lime m = lime
  - mandarino m = tangerine
  - clementina f = clementine
  - pompelmo m = grapefruit
  - agrume m = citrus
  - pesca f = peach
  - albicocca f = apricot
  - prugna f = plum
  - susina f = plum
  - ciliegia f = cherry
  - fragola f = strawberry
  - lampone m = raspberry
  - mirtillo m = blueberry
  - mora f = blackberry
  - uva f = grape
  - uvetta f = raisin
  - fico m = fig
  - melone m = melon
  - anguria f = watermelon
  - cocomero m = watermelon
  - ananas m = pineapple
  - kiwi m = kiwi
  - mango m = mango
  - papaia f = papaya
  - avocado m = avocado
  - melagrana f = pomegranate
  - cachi m = persimmon
  - dattero m = date
  - cocco m = coconut
  - noce di cocco f = coconut
  - noce f = walnut, nut
  - nocciola f = hazelnut
  - mandorla f = almond
  - arachide f = peanut
  - nocciolina f = peanut
  - pistacchio m = pistachio
  - castagna f = chestnut
  - pinolo m = pine nut
  - oliva f = olive
  - verdura f = vegetable
  - ortaggio m = vegetable
  - pomodoro m = tomato
  - patata f = potato
  - carota f = carrot
  - cipolla f = onion
  - aglio m = garlic
  - porro m = leek
  - scalogno m = shallot
  - sedano m = celery
  - finocchio m = fennel
  - zucchina f = zucchini
  - zucca f = pumpkin
  - melanzana f = eggplant
  - peperone m = bell pepper, pepper
  - peperoncino m = chili
  - cetriolo m = cucumber
  - insalata f = salad, lettuce
  - lattuga f = lettuce
  - rucola f = arugula
  - radicchio m = radicchio
  - spinacio m = spinach
  - cavolo m = cabbage
  - cavolfiore m = cauliflower
  - broccolo m = broccoli
  - carciofo m = artichoke
  - asparago m = asparagus
  - ravanello m = radish
  - rapa f = turnip
  - barbabietola f = beet
  - fungo m = mushroom
  - fagiolo m = bean
  - fagiolino m = green bean
  - pisello m = pea
  - cece m = chickpea
  - lenticchia f = lentil
  - mais m = corn
  - pannocchia f = corncob, corn
  - basilico m = basil
  - prezzemolo m = parsley
  - rosmarino m = rosemary
  - salvia f = sage
  - origano m = oregano
  - menta f = mint
  - zenzero m = ginger
  - cannella f = cinnamon
  - spezia f = spice
  - cappero m = caper
  # Food and drink
  - cibo m = food
  - alimento m = food
  - pane m = bread
  - pagnotta f = loaf, bread
  - panino m = sandwich, bread roll
  - tramezzino m = sandwich
  - toast m = toast
  - grissino m = breadstick
  - focaccia f = flatbread
  - piadina f = flatbread
  - cracker m = cracker
  - fetta biscottata f = rusk
  - pizza f = pizza
  - pasta f = pasta
  - spaghetti m = spaghetti
  - maccherone m = macaroni
  - lasagna f = lasagna
  - raviolo m = ravioli
  - gnocco m = dumpling
  - riso m = rice
  - risotto m = risotto
  - farina f = flour
  - lievito m = yeast
  - zucchero m = sugar
  - sale m = salt
  - pepe m = pepper
  - olio m = oil
  - olio d'oliva m = olive oil
  - aceto m = vinegar
  - burro m = butter
  - margarina f = margarine
  - burro di arachidi m = peanut butter
  - formaggio m = cheese
  - mozzarella f = mozzarella, cheese
  - parmigiano m = parmesan, cheese
  - ricotta f = ricotta
  - yogurt m = yogurt
  - panna f = cream
  - uovo m = egg
  - frittata f = omelet
  - carne f = meat
  - carne in scatola f = potted meat
  - bistecca f = steak
  - pollo m = chicken
  - prosciutto m = ham
  - salame m = salami
  - salsiccia f = sausage
  - mortadella f = bologna
  - pancetta f = bacon
  - würstel m = hot dog, sausage
  - hamburger m = hamburger
  - polpetta f = meatball
  - tonno m = tuna
  - salmone m = salmon
  - sardina f = sardine
  - acciuga f = anchovy
  - gambero m = shrimp
  - cozza f = mussel
  - vongola f = clam
  - zuppa f = soup
  - minestra f = soup
  - brodo m = broth
  - salsa f = sauce
  - sugo m = sauce
  - passata f = tomato sauce
  - pesto m = pesto
  - senape f = mustard
  - mostarda f = mustard
  - maionese f = mayonnaise
  - ketchup m = ketchup
  - marmellata f = jam
  - confettura f = jam
  - miele m = honey
  - sciroppo m = syrup
  - cereale m = cereal
  - avena f = oat
  - biscotto m = cookie
  - torta f = cake
  - crostata f = pie, tart
  - dolce m = dessert, cake
  - dolcetto m = candy, cupcake
  - pasticcino m = pastry
  - ciambella f = donut
  - cornetto m = croissant
  - brioche f = croissant
  - muffin m = muffin
  - cialda f = waffle, pod
  - merendina f = snack
  - spuntino m = snack
  - snack m = snack
  - barretta f = bar
  - tavoletta f = bar, tablet
  - cioccolato m = chocolate
  - cioccolata f = chocolate
  - cioccolatino m = chocolate
  - cacao m = cocoa
  - caramella f = candy
  - lecca lecca m = lollipop
  - gomma da masticare f = chewing gum
  - gelato m = ice cream
  - ghiacciolo m = popsicle
  - ghiaccio m = ice
  - budino m = pudding
  - gelatina f = gelatin
  - patatina f = chip
  - popcorn m = popcorn
  - salatino m = pretzel
  - colazione f = breakfast
  - pranzo m = lunch
  - cena f = dinner
  - pasto m = meal
  - spesa f = groceries
  - bevanda f = drink
  - bibita f = soda, drink
  - acqua f = water
  - acqua minerale f = mineral water
  - latte m = milk
  - caffè m = coffee
  - cappuccino m = cappuccino
  - tè m = tea
  - the m = tea
  - tisana f = herbal tea
  - camomilla f = chamomile
  - succo m = juice
  - succo di frutta m = juice
  - spremuta f = juice
  - aranciata f = orangeade, soda
  - limonata f = lemonade
  - cola f = cola
  - coca f = cola
  - coca cola f = cola
  - gassosa f = soda
  - frullato m = smoothie
  - vino m = wine
  - vino rosso m = red wine
  - vino bianco m = white wine
  - birra f = beer
  - spumante m = sparkling wine
  - liquore m = liqueur
  - grappa f = brandy
  - whisky m = whiskey
  # Furniture and fittings
  - tavolo m = table
  - tavola f = table, board
  - tavolino m = coffee table, end table, table
  - tavolo da pranzo m = dining table
  - scrivania f = desk
  - scrittoio m = desk
  - banco m = desk, counter, workbench
  - cattedra f = desk
  - sedia f = chair
  - seggiola f = chair
  - sedia a rotelle f = wheelchair
  - sedia a dondolo f = rocking chair
  - sedia girevole f = office chair
  - seggiolone m = highchair
  - sedile m = seat
  - poltrona f = armchair
  - divano m = couch
  - sofà m = couch
  - divano letto m = sofa bed
  - sgabello m = stool
  - panca f = bench
  - panchina f = bench
  - pouf m = ottoman
  - poggiapiedi m = footstool
  - sdraio f = deck chair
  - amaca f = hammock
  - letto m = bed
  - lettino m = crib, bed
  - letto a castello m = bunk bed
  - culla f = cradle, crib
  - branda f = cot
  - materasso m = mattress
  - testiera f = headboard
  - cuscino m = pillow, cushion
  - guanciale m = pillow
  - federa f = pillowcase
  - lenzuolo m = bed sheet
  - coperta f = blanket
  - piumone m = duvet
  - trapunta f = quilt
  - copriletto m = bedspread
  - comodino m = nightstand
  - armadio m = wardrobe, cabinet, closet
  - guardaroba m = wardrobe
  - armadietto m = cabinet, locker
  - mobile m = furniture, cabinet
  - mobiletto m = cabinet
  - arredamento m = furniture
  - credenza f = cupboard, sideboard
  - pensile m = cabinet
  - vetrina f = showcase, cabinet
  - cassettiera f = dresser
  - cassettone m = dresser
  - comò m = dresser
  - cassetto m = drawer
  - anta f = cabinet door, door
  - sportello m = door, hatch
  - scaffale m = shelf, rack
  - mensola f = shelf
  - ripiano m = shelf
  - scaffalatura f = shelving
  - libreria f = bookshelf
  - scarpiera f = shoe rack
  - rastrelliera f = rack
  - attaccapanni m = coat rack, hanger
  - appendiabiti m = coat rack, hanger
  - gruccia f = hanger
  - stampella f = crutch, hanger
  - portaombrelli m = umbrella stand
  - supporto m = stand, holder
  - sostegno m = support
  - piedistallo m = pedestal
  - leggio m = lectern
  - cavalletto m = easel, tripod
  - lampada f = lamp
  - abat jour f = lamp
  - lampadario m = chandelier
  - piantana f = floor lamp
  - plafoniera f = ceiling light
  - faretto m = spotlight
  - lampadina f = light bulb
  - paralume m = lampshade
  - luce f = light
  - lanterna f = lantern
  - candela f = candle
  - candeliere m = candlestick
  - specchio m = mirror
  - quadro m = picture, painting
  - dipinto m = painting
  - cornice f = picture frame, frame
  - foto f = photo
  - fotografia f = photo
  - immagine f = picture
  - ritratto m = portrait
  - poster m = poster
  - manifesto m = poster
  - statua f = statue
  - statuetta f = figurine
  - scultura f = sculpture
  - soprammobile m = ornament
  - trofeo m = trophy
  - tappeto m = rug, carpet
  - tappetino m = mat
  - zerbino m = doormat
  - moquette f = carpet
  - tenda f = curtain, tent
  - tapparella f = blind, shutter
  - persiana f = shutter
  - veneziana f = blind
  - orologio m = clock, watch
  - orologio da polso m = watch
  - sveglia f = alarm clock
  - posacenere m = ashtray
  - portacenere m = ashtray
  - acquario m = aquarium
  - camino m = fireplace
  - caminetto m = fireplace
  - stufa f = heater, stove
  - termosifone m = radiator
  - calorifero m = radiator
  - radiatore m = radiator
  - caldaia f = boiler
  - scaldabagno m = water heater
  - condizionatore m = air conditioner
  - climatizzatore m = air conditioner
  - ventilatore m = fan
  - ventola f = fan
  - termostato m = thermostat
  - umidificatore m = humidifier
  - interruttore m = switch
  - presa f = outlet
  - presa di corrente f = outlet
  - presa elettrica f = outlet
  - spina f = plug
  - ciabatta f = slipper, power strip
  - multipresa f = power strip
  - prolunga f = extension cord
  - campanello m = doorbell, bell
  - campana f = bell
  - citofono m = intercom
  - allarme m = alarm
  - contatore m = meter
  - porta f = door
  - portone m = door, gate
  - porta d'ingresso f = front door
  - cancello m = gate
  - finestra f = window
  - finestrino m = window
  - davanzale m = windowsill
  - maniglia f = handle
  - manico m = handle
  - pomello m = knob
  - manopola f = knob
  - serratura f = lock
  - lucchetto m = padlock
  - muro m = wall
  - parete f = wall
  - pavimento m = floor
  - soffitto m = ceiling
  - tetto m = roof
  - scala f = ladder, stairs
  - scaletta f = stepladder
  - scalinata f = stairs
  - gradino m = step
  - scalino m = step
  - ringhiera f = railing
  - corrimano m = handrail
  - colonna f = pillar
  - pilastro m = pillar
  - trave f = beam
  - piastrella f = tile
  - mattonella f = tile
  - divisorio m = partition
  - paravento m = screen
  - ascensore m = elevator
  - rampa f = ramp
  - gamba f = leg
  - bracciolo m = armrest
  - schienale m = backrest
  # Rooms and places
  - stanza f = room
  - camera f = room, bedroom
  - camera da letto f = bedroom
  - stanza da letto f = bedroom
  - cameretta f = bedroom
  - cucina f = kitchen
  - bagno m = bathroom
  - stanza da bagno f = bathroom
  - toilette f = bathroom, toilet
  - soggiorno m = living room
  - salotto m = living room
  - salone m = living room, hall
  - sala f = room, living room, hall
  - sala da pranzo f = dining room
  - sala riunioni f = meeting room
  - sala d'attesa f = waiting room
  - studio m = study, studio, office
  - ufficio m = office
  - corridoio m = hallway
  - ingresso m = entrance, hallway
  - entrata f = entrance
  - uscita f = exit
  - atrio m = lobby
  - ripostiglio m = closet, storeroom
  - sgabuzzino m = closet
  - dispensa f = pantry, cupboard
  - lavanderia f = laundry room
  - cantina f = cellar
  - seminterrato m = basement
  - soffitta f = attic
  - mansarda f = attic
  - garage m = garage
  - balcone m = balcony
  - terrazzo m = terrace
  - terrazza f = terrace
  - veranda f = veranda
  - portico m = porch
  - giardino m = garden
  - cortile m = yard
  - orto m = garden
  - prato m = lawn
  - piscina f = swimming pool
  - casa f = house, home
  - appartamento m = apartment
  - edificio m = building
  - palazzo m = building
  - magazzino m = warehouse
  - deposito m = storeroom, warehouse
  - capannone m = shed, warehouse
  - officina f = workshop
  - laboratorio m = laboratory, workshop
  - fabbrica f = factory
  - negozio m = shop
  - supermercato m = supermarket
  - aula f = classroom
  - scuola f = school
  - biblioteca f = library
  - palestra f = gym
  - mensa f = canteen
  - ristorante m = restaurant
  - ospedale m = hospital
  - reparto m = department, ward
  - corsia f = aisle
  - postazione f = workstation
  - stazione f = station
  - parcheggio m = parking lot
  - strada f = street
  - marciapiede m = sidewalk
  - ponte m = bridge
  - recinto m = fence
  - fontana f = fountain
  - lampione m = streetlight
  - semaforo m = traffic light
  - idrante m = fire hydrant
  - cartello m = sign
  - segnale m = sign
  - cassetta della posta f = mailbox
  - bandiera f = flag
  # Washing and cleaning
  - water m = toilet
  - gabinetto m = toilet
  - wc m = toilet
  - bidet m = bidet
  - doccia f = shower
  - vasca f = bathtub
  - vasca da bagno f = bathtub
  - asciugamano m = towel
  - telo m = towel, tarpaulin
  - accappatoio m = bathrobe
  - sapone m = soap
  - saponetta f = soap
  - bagnoschiuma m = shower gel
  - shampoo m = shampoo
  - balsamo m = conditioner
  - dentifricio m = toothpaste
  - spazzolino m = toothbrush
  - spazzolino da denti m = toothbrush
  - filo interdentale m = dental floss
  - collutorio m = mouthwash
  - spazzola f = brush, hairbrush
  - pettine m = comb
  - asciugacapelli m = hair dryer
  - fon m = hair dryer
  - phon m = hair dryer
  - rasoio m = razor
  - schiuma da barba f = shaving cream
  - deodorante m = deodorant
  - profumo m = perfume
  - crema f = cream, lotion
  - crema solare f = sunscreen
  - rossetto m = lipstick
  - smalto m = nail polish
  - trucco m = makeup
  - tagliaunghie m = nail clipper
  - carta igienica f = toilet paper
  - fazzoletto m = tissue, handkerchief
  - salvietta f = wipe, towel
  - pannolino m = diaper
  - spugna f = sponge
  - straccio m = rag
  - panno m = cloth
  - scopa f = broom
  - scopino m = toilet brush
  - mocio m = mop
  - spazzolone m = mop
  - piumino m = duster, jacket
  - sturalavandini m = plunger
  - aspirapolvere m = vacuum cleaner
  - detersivo m = detergent
  - detergente m = cleaner
  - candeggina f = bleach
  - ammorbidente m = fabric softener
  - disinfettante m = disinfectant
  - sgrassatore m = cleaner
  - lavatrice f = washing machine
  - asciugatrice f = dryer
  - stendino m = drying rack
  - molletta f = clothespin, clip
  - ferro da stiro m = iron
  - asse da stiro f = ironing board
  - bucato m = laundry
  - biancheria f = laundry, linen
  - spazzatura f = trash
  - immondizia f = trash
  - rifiuto m = trash
  - polvere f = dust, powder
  - macchia f = stain
  - briciola f = crumb
  # Health
  - medicina f = medicine
  - medicinale m = medicine
  - farmaco m = medicine
  - pillola f = pill
  - pastiglia f = pill
  - compressa f = pill
  - aspirina f = aspirin
  - vitamina f = vitamin
  - pomata f = ointment
  - cerotto m = band aid, bandage
  - benda f = bandage
  - garza f = gauze
  - siringa f = syringe
  - termometro m = thermometer
  - stetoscopio m = stethoscope
  - inalatore m = inhaler
  - bisturi m = scalpel
  - mascherina f = face mask, mask
  - deambulatore m = walker
  - barella f = stretcher
  - dentiera f = denture
  - apparecchio acustico m = hearing aid
  - kit di pronto soccorso m = first aid kit
  # Workshops
  - attrezzo m = tool
  - utensile m = tool, utensil
  - strumento m = tool, instrument
  - martello m = hammer
  - mazzuolo m = mallet
  - mazza f = bat, club, sledgehammer
  - cacciavite m = screwdriver
  - giravite m = screwdriver
  - avvitatore m = power drill, screwdriver
  - trapano m = drill
  - trapano elettrico m = power drill
  - punta f = drill bit, tip
  - chiave f = key, wrench
  - chiave inglese f = wrench
  - chiave fissa f = wrench
  - chiave dinamometrica f = torque wrench
  - brugola f = allen key
  - chiave a brugola f = allen key
  - cricchetto m = ratchet
  - bussola f = compass, socket
  - pinza f = pliers, clamp, gripper
  - tenaglia f = pincers, pliers
  - tronchese m = wire cutter
  - pinzetta f = tweezers
  - morsetto m = clamp
  - morsa f = vise, clamp
  - sega f = saw
  - seghetto m = hacksaw, saw
  - sega circolare f = circular saw
  - motosega f = chainsaw
  - forbici f = scissors
  - forbice f = scissors
  - cesoie f = shears
  - taglierino m = utility knife
  - cutter m = utility knife
  - lama f = blade
  - lima f = file
  - raspa f = rasp
  - scalpello m = chisel
  - pialla f = plane
  - punteruolo m = awl
  - raschietto m = scraper
  - cazzuola f = trowel
  - piede di porco m = crowbar
  - leva f = lever
  - incudine f = anvil
  - ascia f = axe
  - accetta f = hatchet
  - piccone m = pickaxe
  - pala f = shovel
  - badile m = shovel
  - vanga f = spade
  - zappa f = hoe
  - rastrello m = rake
  - forcone m = pitchfork
  - falce f = scythe
  - annaffiatoio m = watering can
  - innaffiatoio m = watering can
  - tosaerba m = lawn mower
  - tagliaerba m = lawn mower
  - carriola f = wheelbarrow
  - metro a nastro m = tape measure
  - metro m = tape measure
  - flessometro m = tape measure
  - calibro m = calipers
  - livella f = level
  - squadra f = set square
  - goniometro m = protractor
  - multimetro m = multimeter
  - tester m = multimeter
  - manometro m = pressure gauge
  - oscilloscopio m = oscilloscope
  - microscopio m = microscope
  - saldatore m = soldering iron
  - saldatrice f = welder
  - smerigliatrice f = grinder
  - levigatrice f = sander
  - tornio m = lathe
  - fresa f = milling machine
  - pressa f = press
  - compressore m = compressor
  - generatore m = generator
  - pompa f = pump
  - motore m = motor, engine
  - cric m = jack
  - pistola f = gun
  - pistola per colla f = glue gun
  - carta vetrata f = sandpaper
  - pennello m = paintbrush, brush
  - rullo m = roller
  - vernice f = paint
  - pittura f = paint
  - solvente m = solvent
  - lubrificante m = lubricant
  - stucco m = putty
  - silicone m = silicone
  - colla f = glue
  - nastro m = tape, ribbon
  - nastro adesivo m = tape
  - nastro isolante m = electrical tape, tape
  - scotch m = tape
  - vite f = screw
  - bullone m = bolt
  - dado m = nut, dice
  - rondella f = washer
  - chiodo m = nail
  - tassello m = dowel, anchor
  - rivetto m = rivet
  - perno m = pin, peg
  - piolo m = peg
  - spillo m = pin
  - gancio m = hook
  - uncino m = hook
  - cerniera f = hinge, zipper
  - cardine m = hinge
  - staffa f = bracket
  - molla f = spring
  - ingranaggio m = gear
  - cuscinetto m = bearing
  - puleggia f = pulley
  - cinghia f = belt, strap
  - catena f = chain
  - ruota f = wheel
  - pneumatico m = tire
  - guarnizione f = gasket
  - valvola f = valve
  - filtro m = filter
  - ugello m = nozzle
  - flangia f = flange
  - raccordo m = fitting
  - boccola f = bushing
  - pistone m = piston
  - tubo m = pipe, tube, hose
  - tubo di gomma m = hose
  - cavo m = cable
  - cavetto m = cable
  - filo m = wire, thread
  - fil di ferro m = wire
  - corda f = rope
  - fune f = rope
  - spago m = string
  - fascetta f = zip tie
  - elastico m = rubber band
  - bobina f = spool, coil
  - calamita f = magnet
  - magnete m = magnet
  - asse f = plank, board
  - listello m = slat
  - tronco m = log
  - lamiera f = sheet metal
  - rete f = net
  - torcia f = flashlight
  - batteria f = battery
  - pila f = battery, flashlight
  - fusibile m = fuse
  - resistenza f = resistor
  - condensatore m = capacitor
  - connettore m = connector
  - circuito m = circuit
  - scheda f = card, circuit board
  - sensore m = sensor
  - pulsante m = button
  - tasto m = button, key
  - componente m = component, part
  - ricambio m = spare part
  - cassetta degli attrezzi f = toolbox
  - banco da lavoro m = workbench
  - casco m = helmet, hard hat
  - elmetto m = hard hat
  - occhiali di protezione m = goggles
  - estintore m = fire extinguisher
  - ago m = needle
  - ditale m = thimble
  - gomitolo m = ball of yarn
  - macchina da cucire f = sewing machine
  - accendino m = lighter
  - fiammifero m = match
  # Warehouses and vehicles
  - pallet m = pallet
  - bancale m = pallet
  - pedana f = pallet, platform
  - carrello m = cart
  - carrello della spesa m = shopping cart
  - carrello elevatore m = forklift
  - muletto m = forklift
  - transpallet m = pallet jack
  - nastro trasportatore m = conveyor
  - gru f = crane
  - paranco m = hoist
  - container m = container
  - collo m = parcel, neck
  - merce f = goods
  - prodotto m = product
  - carico m = load
  - etichetta f = label
  - adesivo m = sticker
  - codice a barre m = barcode
  - scanner m = scanner
  - pluriball m = bubble wrap
  - transenna f = barrier
  - barriera f = barrier
  - birillo m = bowling pin, cone
  - impalcatura f = scaffold
  - macchina f = car, machine
  - macchinario m = machine
  - auto f = car
  - automobile f = car
  - veicolo m = vehicle
  - camion m = truck
  - furgone m = van
  - autobus m = bus
  - pullman m = bus
  - tram m = tram
  - treno m = train
  - aereo m = airplane
  - aeroplano m = airplane
  - elicottero m = helicopter
  - drone m = drone
  - razzo m = rocket
  - barca f = boat
  - nave f = ship
  - trattore m = tractor
  - ruspa f = bulldozer
  - rimorchio m = trailer
  - ambulanza f = ambulance
  - bicicletta f = bicycle
  - bici f = bicycle
  - moto f = motorcycle
  - motocicletta f = motorcycle
  - motorino m = moped
  - monopattino m = scooter
  - triciclo m = tricycle
  - passeggino m = stroller
  - carrozzina f = baby carriage, wheelchair
  - volante m = steering wheel
  - pedale m = pedal
  - robot m = robot
  # Offices and devices
  - libro m = book
  - volume m = book, volume
  - romanzo m = novel, book
  - dizionario m = dictionary
  - vocabolario m = dictionary
  - manuale m = manual
  - atlante m = atlas
  - bibbia f = bible
  - enciclopedia f = encyclopedia
  - ricettario m = cookbook
  - fumetto m = comic book
  - album m = album
  - rivista f = magazine
  - giornale m = newspaper
  - quotidiano m = newspaper
  - catalogo m = catalog
  - opuscolo m = brochure
  - volantino m = flyer
  - quaderno m = notebook
  - taccuino m = notebook, notepad
  - blocco note m = notepad
  - bloc notes m = notepad
  - agenda f = diary, notebook
  - diario m = diary
  - calendario m = calendar
  - carta f = paper, card
  - foglio m = sheet, paper
  - foglio di carta m = paper
  - foglietto m = note, sticky note
  - pagina f = page
  - documento m = document
  - modulo m = form, module
  - fattura f = invoice
  - ricevuta f = receipt
  - scontrino m = receipt
  - bolletta f = bill
  - lista f = list
  - appunto m = note
  - lettera f = letter
  - posta f = mail
  - cartolina f = postcard
  - francobollo m = stamp
  - timbro m = rubber stamp
  - biglietto m = ticket, card
  - biglietto da visita m = business card
  - tessera f = card
  - badge m = badge
  - mappa f = map
  - cartina f = map
  - mappamondo m = globe
  - disegno m = drawing
  - cartella f = folder
  - cartellina f = folder
  - raccoglitore m = binder
  - faldone m = binder
  - fascicolo m = folder
  - schedario m = file cabinet
  - portablocco m = clipboard
  - segnalibro m = bookmark
  - post it m = sticky note
  - penna f = pen
  - biro f = pen
  - penna a sfera f = ballpoint pen
  - stilografica f = fountain pen
  - matita f = pencil
  - pastello m = crayon
  - pennarello m = marker
  - evidenziatore m = highlighter
  - gesso m = chalk
  - gessetto m = chalk
  - gomma f = eraser, rubber, tire
  - cancellino m = eraser
  - temperino m = pencil sharpener
  - temperamatite m = pencil sharpener
  - righello m = ruler
  - compasso m = compass
  - spillatrice f = stapler
  - cucitrice f = stapler
  - pinzatrice f = stapler
  - perforatrice f = hole punch
  - graffetta f = paper clip
  - fermaglio m = clip
  - puntina f = thumbtack
  - fermacarte m = paperweight
  - portapenne m = pen holder
  - inchiostro m = ink
  - cartuccia f = cartridge
  - cancelleria f = stationery
  - calcolatrice f = calculator
  - lavagna f = blackboard, whiteboard
  - lavagna bianca f = whiteboard
  - bacheca f = bulletin board
  - computer m = computer
  - pc m = computer
  - calcolatore m = computer
  - portatile m = laptop
  - computer portatile m = laptop
  - laptop m = laptop
  - notebook m = laptop
  - tablet m = tablet
  - monitor m = monitor
  - schermo m = screen, monitor
  - display m = display
  - tastiera f = keyboard
  - mouse m = mouse
  - tappetino del mouse m = mouse pad
  - stampante f = printer
  - fotocopiatrice f = copier
  - distruggidocumenti m = shredder
  - proiettore m = projector
  - router m = router
  - modem m = modem
  - server m = server
  - chiavetta f = usb stick
  - chiavetta usb f = usb stick
  - disco rigido m = hard disk
  - cd m = cd
  - dvd m = dvd
  - caricabatterie m = charger
  - caricatore m = charger
  - alimentatore m = power supply, charger
  - adattatore m = adapter
  - telefono m = phone
  - cellulare m = cell phone
  - telefonino m = cell phone
  - telefono cellulare m = cell phone
  - smartphone m = cell phone
  - cornetta f = receiver
  - televisore m = television
  - televisione f = television
  - tv f = television
  - tivù f = television
  - tele f = television
  - telecomando m = remote
  - decoder m = decoder
  - antenna f = antenna
  - radio f = radio
  - stereo m = stereo
  - giradischi m = record player
  - registratore m = recorder
  - lettore m = player, reader
  - amplificatore m = amplifier
  - altoparlante m = speaker
  - cuffie f = headphones
  - cuffia f = headphones, cap
  - auricolare m = earphones
  - microfono m = microphone
  - macchina fotografica f = camera
  - fotocamera f = camera
  - telecamera f = camera
  - videocamera f = camera
  - webcam f = webcam
  - obiettivo m = lens
  - lente f = lens
  - lente d'ingrandimento f = magnifying glass
  - treppiede m = tripod
  - binocolo m = binoculars
  - telescopio m = telescope
  - console f = game console, console
  - controller m = game controller
  - joystick m = joystick
  - visore m = headset
  - cronometro m = stopwatch
  - timer m = timer
  - dispositivo m = device
  - apparecchio m = device
  # Clothes and belongings
  - vestito m = dress, clothing
  - abito m = dress, suit
  - indumento m = clothing
  - abbigliamento m = clothing
  - maglia f = sweater, shirt
  - maglietta f = t shirt
  - maglione m = sweater
  - felpa f = sweatshirt
  - camicia f = shirt
  - camicetta f = blouse
  - canottiera f = undershirt
  - giacca f = jacket
  - giubbotto m = jacket
  - cappotto m = coat
  - impermeabile m = raincoat
  - gilet m = vest
  - pantaloni m = pants
  - pantalone m = pants
  - pantaloncini m = shorts
  - jeans m = jeans
  - gonna f = skirt
  - tuta f = overall, tracksuit
  - camice m = lab coat
  - divisa f = uniform
  - pigiama m = pajamas
  - vestaglia f = robe
  - mutande f = underpants
  - reggiseno m = bra
  - costume m = swimsuit, costume
  - calzino m = sock
  - calza f = sock, stocking
  - scarpa f = shoe
  - scarpa da ginnastica f = sneaker
  - stivale m = boot
  - scarpone m = boot
  - sandalo m = sandal
  - pantofola f = slipper
  - laccio m = shoelace
  - cappello m = hat
  - berretto m = cap
  - cappellino m = cap
  - sciarpa f = scarf
  - foulard m = scarf
  - scialle m = shawl
  - guanto m = glove
  - cintura f = belt
  - cravatta f = tie
  - bottone m = button
  - tasca f = pocket
  - occhiali m = glasses
  - occhiali da sole m = sunglasses
  - ombrello m = umbrella
  - ombrellone m = parasol
  - ventaglio m = fan
  - portafoglio m = wallet
  - portafogli m = wallet
  - portamonete m = purse
  - borsellino m = purse
  - portachiavi m = key ring
  - soldi m = money
  - denaro m = money
  - moneta f = coin
  - banconota f = banknote
  - carta di credito f = credit card
  - passaporto m = passport
  - gioiello m = jewel
  - collana f = necklace
  - braccialetto m = bracelet
  - orecchino m = earring
  - spilla f = brooch
  - medaglia f = medal
  - corona f = crown
  - maschera f = mask
  - parrucca f = wig
  - sigaretta f = cigarette
  - sigaro m = cigar
  - pipa f = pipe
  - regalo m = gift
  - fiocco m = bow
  - sacco a pelo m = sleeping bag
  # Toys, sport and music
  - giocattolo m = toy
  - gioco m = toy, game
  - bambola f = doll
  - pupazzo m = stuffed animal, doll
  - peluche m = stuffed animal
  - orsacchiotto m = teddy bear
  - orsetto m = teddy bear
  - orso di peluche m = teddy bear
  - burattino m = puppet
  - soldatino m = toy soldier
  - macchinina f = toy car
  - trenino m = toy train
  - aeroplanino m = toy airplane
  - modellino m = model
  - paperella f = rubber duck
  - lego m = lego
  - puzzle m = puzzle
  - cubo di rubik m = rubiks cube
  - trottola f = spinning top
  - biglia f = marble
  - aquilone m = kite
  - palloncino m = balloon
  - sonaglio m = rattle
  - ciuccio m = pacifier
  - plastilina f = clay
  - scacchiera f = chessboard
  - pedina f = pawn
  - gettone m = token
  - domino m = domino
  - carta da gioco f = playing card
  - videogioco m = video game
  - altalena f = swing
  - scivolo m = slide
  - palla da tennis f = tennis ball
  - pallina da tennis f = tennis ball
  - pallina da golf f = golf ball
  - palla da golf f = golf ball
  - pallina da ping pong f = ping pong ball
  - palla da baseball f = baseball
  - pallina da baseball f = baseball
  - palla da softball f = softball
  - pallone da calcio m = soccer ball
  - palla da calcio f = soccer ball
  - pallone da basket m = basketball
  - palla da basket f = basketball
  - pallone da pallavolo m = volleyball
  - palla da pallavolo f = volleyball
  - pallone da rugby m = rugby ball
  - palla da bowling f = bowling ball
  - boccia f = bowl, ball
  - racchetta f = racket
  - racchetta da tennis f = tennis racket
  - mazza da baseball f = baseball bat
  - mazza da golf f = golf club
  - guantone m = baseball glove
  - frisbee m = frisbee
  - freccetta f = dart
  - freccia f = arrow
  - bersaglio m = target
  - manubrio m = dumbbell, handlebar
  - peso m = weight
  - tapis roulant m = treadmill
  - pattino m = skate
  - skateboard m = skateboard
  - sci m = ski
  - slitta f = sled
  - tavola da surf f = surfboard
  - canna da pesca f = fishing rod
  - fischietto m = whistle
  - spada f = sword
  - scudo m = shield
  - chitarra f = guitar
  - pianoforte m = piano
  - violino m = violin
  - violoncello m = cello
  - flauto m = flute
  - tromba f = trumpet
  - sassofono m = saxophone
  - clarinetto m = clarinet
  - armonica f = harmonica
  - fisarmonica f = accordion
  - arpa f = harp
  - tamburo m = drum
  - xilofono m = xylophone
  # People
  - persona f = person
  - uomo m = man
  - donna f = woman
  - signore m = man
  - signora f = woman
  - signorina f = woman
  - tizio m = man
  - gente f = person
  - ragazzo m = boy
  - ragazza f = girl
  - bambino m = child, boy
  - bambina f = girl, child
  - bimbo m = child
  - bimba f = girl
  - neonato m = baby
  - adulto m = adult
  - anziano m = old man
  - madre f = mother
  - mamma f = mother
  - padre m = father
  - papà m = father
  - figlio m = son
  - figlia f = daughter
  - fratello m = brother
  - sorella f = sister
  - nonno m = grandfather
  - nonna f = grandmother
  - zio m = uncle
  - zia f = aunt
  - cugino m = cousin
  - nipote m = grandchild
  - marito m = husband
  - moglie f = wife
  - amico m = friend
  - amica f = friend
  - ospite m = guest
  - visitatore m = visitor
  - cliente m = customer
  - collega m = colleague
  - capo m = boss
  - operaio m = worker
  - operatore m = operator
  - tecnico m = technician
  - meccanico m = mechanic
  - idraulico m = plumber
  - elettricista m = electrician
  - magazziniere m = warehouseman
  - impiegato m = clerk
  - segretaria f = secretary
  - autista m = driver
  - corriere m = courier
  - postino m = postman
  - cuoco m = cook
  - cameriere m = waiter
  - medico m = doctor
  - dottore m = doctor
  - dottoressa f = doctor
  - infermiere m = nurse
  - infermiera f = nurse
  - paziente m = patient
  - insegnante m = teacher
  - professore m = professor
  - studente m = student
  - poliziotto m = policeman
  - guardia f = guard
  - utente m = user
  - mano f = hand
  - braccio m = arm
  - dito m = finger
  - piede m = foot
  - testa f = head
  - faccia f = face
  - viso m = face
  - occhio m = eye
  - bocca f = mouth
  - naso m = nose
  - orecchio m = ear
  - spalla f = shoulder
  - ginocchio m = knee
  - dente m = tooth
  - capello m = hair
  - osso m = bone
  # Animals and plants
  - animale m = animal
  - animale domestico m = pet
  - cane m = dog
  - cagnolino m = dog
  - cucciolo m = puppy
  - gatto m = cat
  - gatta f = cat
  - gattino m = kitten, cat
  - micio m = cat
  - coniglio m = rabbit
  - criceto m = hamster
  - topo m = mouse
  - ratto m = rat
  - scoiattolo m = squirrel
  - riccio m = hedgehog
  - cavallo m = horse
  - asino m = donkey
  - mucca f = cow
  - toro m = bull
  - vitello m = calf
  - maiale m = pig
  - pecora f = sheep
  - agnello m = lamb
  - capra f = goat
  - orso m = bear
  - lupo m = wolf
  - volpe f = fox
  - cervo m = deer
  - leone m = lion
  - tigre f = tiger
  - elefante m = elephant
  - giraffa f = giraffe
  - zebra f = zebra
  - scimmia f = monkey
  - gorilla m = gorilla
  - panda m = panda
  - cammello m = camel
  - ippopotamo m = hippopotamus
  - rinoceronte m = rhinoceros
  - canguro m = kangaroo
  - dinosauro m = dinosaur
  - drago m = dragon
  - unicorno m = unicorn
  - uccello m = bird
  - pappagallo m = parrot
  - canarino m = canary
  - piccione m = pigeon
  - gallina f = hen, chicken
  - gallo m = rooster
  - pulcino m = chick
  - tacchino m = turkey
  - anatra f = duck
  - papera f = duck
  - oca f = goose
  - cigno m = swan
  - gufo m = owl
  - aquila f = eagle
  - pinguino m = penguin
  - pesce m = fish
  - pesce rosso m = goldfish
  - squalo m = shark
  - delfino m = dolphin
  - balena f = whale
  - polpo m = octopus
  - granchio m = crab
  - tartaruga f = turtle
  - rana f = frog
  - serpente m = snake
  - lucertola f = lizard
  - coccodrillo m = crocodile
  - insetto m = insect
  - ape f = bee
  - mosca f = fly
  - zanzara f = mosquito
  - formica f = ant
  - farfalla f = butterfly
  - ragno m = spider
  - lumaca f = snail
  - verme m = worm
  - cuccia f = doghouse, dog bed
  - guinzaglio m = leash
  - collare m = collar
  - lettiera f = litter box
  - nido m = nest
  - piuma f = feather
  - conchiglia f = seashell
  - pianta f = plant
  - pianta in vaso f = potted plant
  - albero m = tree
  - albero di natale m = christmas tree
  - cespuglio m = bush
  - siepe f = hedge
  - erba f = grass
  - fiore m = flower
  - mazzo di fiori m = bouquet
  - rosa f = rose
  - tulipano m = tulip
  - margherita f = daisy
  - girasole m = sunflower
  - orchidea f = orchid
  - giglio m = lily
  - geranio m = geranium
  - cactus m = cactus
  - felce f = fern
  - palma f = palm
  - foglia f = leaf
  - ramo m = branch
  - seme m = seed
  - pigna f = pine cone
  - sasso m = stone
  - pietra f = stone
  - roccia f = rock
  # Materials
  - legno m = wood
  - legna f = firewood
  - plastica f = plastic
  - metallo m = metal
  - ferro m = iron, metal
  - acciaio m = steel
  - alluminio m = aluminum
  - rame m = copper
  - ottone m = brass
  - bronzo m = bronze
  - oro m = gold
  - argento m = silver
  - vetro m = glass
  - cristallo m = crystal
  - ceramica f = ceramic
  - porcellana f = porcelain
  - terracotta f = terracotta
  - marmo m = marble
  - cemento m = cement
  - sabbia f = sand
  - ghiaia f = gravel
  - terriccio m = soil
  - carbone m = coal
  - cera f = wax
  - sughero m = cork
  - vimini m = wicker
  - paglia f = straw
  - gommapiuma f = foam
  - schiuma f = foam
  - polistirolo m = styrofoam
  - pelle f = leather
  - cuoio m = leather
  - stoffa f = cloth
  - tessuto m = fabric
  - cotone m = cotton
  - lana f = wool
  - seta f = silk
  - benzina f = gasoline
  - gas m = gas
  - liquido m = liquid
  - serranda f = shutter
  - riscaldamento m = heating
  - sentiero m = path

# For an infinitive's ending, those of the forms that ask for something, the commonest first.
asking_endings:
  are: [a, are, ar, ate, i, hi, iamo, hiamo, eresti, heresti]
  iare: [ia, i, iamo, eresti]
  ere: [i, ere, er, ete, a, iamo, eresti]
  ire: [i, isci, ire, ir, ite, isca, a, iamo, iresti]

# By English meaning, from which their frames follow: infinitives, and the forms that those endings do not give.
verb_meanings:
  take: [prendere, pigliare, riprendere]
  grab: [afferrare, agguantare, acchiappare, acciuffare, arraffare, abbrancare, ghermire, accalappiare, riafferrare]
  pick up: [raccogliere, raccolga, raccattare, racimolare]
  collect: [ritirare, prelevare]
  retrieve: [recuperare, ricuperare, ripescare]
  lift: [sollevare, issare, risollevare]
  raise: [alzare, rialzare, innalzare, elevare]
  pluck: [cogliere, colga]
  gather: [radunare, raggruppare, riunire]
  remove: [togliere, tolga, rimuovere, levare, asportare, sgomberare, sgombrare, sparecchiare]
  extract: [estrarre, estrai, estrar, estragga, sfilare, cavare, disinserire]
  catch: [catturare, beccare]
  fish: [pescare]
  steal: [rubare, sottrarre, sottrai, sgraffignare, carpire, requisire, sequestrare]
  obtain: [ottenere, ottieni, procacciare, rimediare]
  unload: [scaricare]
  grip: [impugnare, brandire]
  hold: [tenere, tieni, tenga, reggere, sorreggere, sostenere, sostieni, trattenere, trattieni, mantenere, mantieni]
  squeeze: [stringere, strizzare, abbracciare]
  bring: [portare, riportare, apportare]
  carry: [trasportare, traghettare, scarrozzare]
  deliver: [consegnare, recapitare, riconsegnare]
  fetch: [procurare]
  transfer: [trasferire, traslocare, dislocare, convogliare, trasbordare]
  move: [spostare, muovere, smuovere, scostare, allontanare, avvicinare, riavvicinare]
  send: [mandare, inviare, spedire, inoltrare, rimandare]
  bear: [recare]
  lead: [condurre, conduci, condur, conduca, ricondurre, riconduci, guidare]
  push: [spingere, sospingere, spintonare]
  pull: [tirare]
  drag: [trascinare, strascicare, strascinare]
  tow: [trainare, rimorchiare]
  roll: [rotolare]
  put: [mettere, porre, poni, ponga, rimettere, ficcare]
  place: [posare, appoggiare, poggiare, collocare, piazzare, ricollocare, riappoggiare, allocare, ubicare, situare]
  position: [posizionare, riposizionare]
  lay: [adagiare, deporre, deponi, deponga, coricare, sdraiare]
  stow: [riporre, riponi, riponga, stivare]
  deposit: [depositare]
  arrange: [disporre, disponi, dispor, disponga, sistemare, risistemare, allineare, accomodare]
  insert: [inserire, infilare, introdurre, introduci, introdur, imbucare, immettere, infornare, reinserire]
  cram: [stipare, pigiare, cacciare, incastrare]
  stack: [impilare, accatastare, ammucchiare, ammassare, sovrapporre, sovrapponi]
  hang: [appendere, riappendere, sospendere]
  spread: [stendere, distendere]
  store: [conservare, archiviare, immagazzinare, custodire]
  hide: [nascondere, celare, occultare]
  park: [parcheggiare, posteggiare]
  lean: [accostare, addossare, affiancare]
  throw: [buttare, gettare, lanciare, scagliare, scaraventare]
  load: [caricare, imballare]
  immerse: [immergere, inzuppare]
  install: [installare, montare]
  release: [rilasciare, mollare, lasciare]
  abandon: [abbandonare]
  lower: [abbassare, calare, riabbassare]
  free: [liberare]
  give: [dare, dai, dia, ridare, ridai]
  hand: [porgere, allungare, passare]
  give back: [restituire, rendere]
  lend: [prestare, imprestare]
  offer: [offrire, regalare, donare]
  cede: [cedere, affidare, concedere]
  supply: [fornire, servire, distribuire]
  go: [andare, vai, vada]
  come: [venire, vieni, venga, accorrere]
  walk: [camminare, marciare, incamminare, deambulare]
  stroll: [passeggiare, gironzolare, girovagare, vagare]
  hurry: [correre, affrettare, precipitare, filare, sfrecciare, fiondare, scattare, sbrigare]
  proceed: [procedere, avanzare]
  head: [dirigere, indirizzare, instradare]
  travel: [viaggiare, navigare, transitare]
  continue: [proseguire, continuare]
  go back: [tornare, ritornare, rincasare]
  retreat: [indietreggiare, arretrare, retrocedere, rinculare, allontanare]
  approach: [avvicinare, riavvicinare, approssimare]
  traverse: [percorrere, attraversare, imboccare, costeggiare, oltrepassare, superare, aggirare, varcare, ripercorrere]
  climb: [salire, salga, risalire, arrampicare]
  descend: [scendere, discendere]
  exit: [uscire, esci, esca, scappare, fuggire]
  creep: [strisciare, sgattaiolare, scivolare]
  visit: [visitare]
  enter: [entrare, rientrare, accedere, penetrare, addentrare]
  reach: [raggiungere, arrivare, giungere]
  turn: [girare, voltare, svoltare, rigirare]
  rotate: [ruotare, rotare, roteare, orientare, piroettare]
  veer: [virare, sterzare, curvare, deviare, piegare]
  follow: [seguire, pedinare, tallonare]
  chase: [inseguire, rincorrere, braccare]
  accompany: [accompagnare, scortare, riaccompagnare]
  find: [trovare, ritrovare, scovare, reperire, stanare, rinvenire, rinvieni]
  search: [cercare, ricercare]
  locate: [localizzare, individuare, rintracciare]
  rummage: [frugare, rovistare, setacciare]
  discover: [scoprire, identificare, avvistare, rilevare, scorgere]
  look at: [guardare, riguardare, inquadrare]
  observe: [osservare, scrutare]
  stare: [fissare, squadrare]
  peek: [sbirciare, adocchiare]
  contemplate: [contemplare, ammirare, rimirare]
  see: [vedere]
  check: [controllare, ricontrollare]
  inspect: [ispezionare, esaminare, riesaminare, visionare]
  verify: [verificare, accertare, appurare, assicurare, riscontrare, sincerare]
  explore: [esplorare, perlustrare, pattugliare, perquisire, sondare]
  analyze: [analizzare, studiare, valutare, indagare, investigare, revisionare]
  test: [testare, collaudare]
  monitor: [monitorare, sorvegliare, vigilare, supervisionare, scansionare]
  open: [aprire, riaprire, spalancare, schiudere, dischiudere]
  unlock: [sbloccare, disserrare, scassinare]
  uncork: [stappare, sturare, scoperchiare, svitare]
  unwrap: [scartare, spacchettare, sbottonare, slacciare]
  close: [chiudere, richiudere]
  push shut: [socchiudere, sbattere]
  lock: [serrare, sprangare, sbarrare, inchiavare]
  seal: [sigillare, tappare, ritappare, abbottonare]
  switch on: [accendere, riaccendere, attivare, riattivare, azionare]
  start: [avviare, riavviare, partire, ripartire, innescare, abilitare, resettare, illuminare]
  switch off: [spegnere, spengere, spenga, rispegnere, disattivare]
  stop: [fermare, arrestare, stoppare, bloccare, interrompere, disabilitare, disinnescare, terminare]
  silence: [silenziare, zittire, smorzare, estinguere, ammutolire]
  connect: [collegare, connettere, ricollegare, riconnettere, attaccare, riattaccare, congiungere, unire, accoppiare]
  fasten: [allacciare, agganciare, legare, ancorare, innestare]
  disconnect: [scollegare, disconnettere, sconnettere, staccare, distaccare, sganciare, slegare, separare]
  clean: [pulire, ripulire, lavare, lucidare, strofinare, sfregare, sciacquare, risciacquare, spolverare, spazzare,
    aspirare, asciugare, disinfettare, igienizzare, smacchiare, spazzolare, stirare, riordinare, rassettare]
  fold: [piegare, ripiegare, arrotolare, avvolgere, incartare]
  fill: [riempire, svuotare, vuotare, versare, travasare, annaffiare, innaffiare, bagnare, spruzzare, scolare]
  cook: [cucinare, cuocere, bollire, friggere, scaldare, riscaldare, raffreddare, congelare, scongelare, tostare,
    mescolare, frullare, sbucciare, pelare, affettare, tritare, grattugiare, condire, impastare, preparare]
  eat: [mangiare, bere, bevi, assaggiare, mordere, masticare, leccare]
  cut: [tagliare]
  break: [rompere, spaccare, spezzare, frantumare, strappare, bruciare, distruggere, rovinare, graffiare, bucare]
  hit: [colpire, battere, picchiare, calciare, bussare, urtare]
  shake: [scuotere, agitare, inclinare, rovesciare, ribaltare, sventolare, accarezzare, sfiorare]
  weigh: [pesare, misurare, contare, confrontare, etichettare]
  write: [scrivere, leggere, disegnare, dipingere, colorare, verniciare, firmare, stampare, fotografare, cancellare]
  tell: [raccontare, descrivere, spiegare, parlare, chiedere, rispondere, salutare, avvisare, cantare, telefonare]
  repair: [riparare, aggiustare, costruire, smontare, affilare, avvitare, incollare, cucire, gonfiare, ricaricare]
  smell: [annusare, odorare, fiutare]
  buy: [comprare, vendere, pagare, ordinare, scambiare, indossare]

# The rest only keeps right words from being taken for misspellings.
verb_endings:
  are: [ar, o, i, a, iamo, ate, ano, ino, hi, hiamo, hino, ato, ata, ati, ando, avo, avi, ava, ero, erai, era, erei,
    eresti, erebbe, herai, heresti, assi, asse]
  iare: [i, iamo, ino, erai, erei, eresti]
  ere: [er, o, i, e, a, iamo, ete, ono, ano, uto, uta, uti, ute, endo, evo, evi, eva, ero, erai, era, erei, eresti,
    erebbe, essi, esse]
  ire: [ir, o, i, e, a, iamo, ite, ono, isco, isci, isce, isca, iscono, ito, ita, iti, endo, ivo, ivi, iva, iro, irai,
    ira, irei, iresti, irebbe, issi, isse]
verbs: [abbassare, accatastare, accendere, accompagnare, accostare, afferrare, affiancare, aggiungere, aggiustare,
  agganciare, agitare, aiutare, allineare, allontanare, allungare, alzare, amare, analizzare, andare, annaffiare,
  annullare, apparecchiare, appendere, appoggiare, aprire, arretrare, arrivare, asciugare, ascoltare, aspettare,
  assaggiare, attaccare, attendere, attivare, attraversare, aumentare, avanzare, avere, avviare, avvicinare, avvisare,
  avvitare, bagnare, ballare, bastare, battere, bere, bloccare, bollire, bruciare, bussare, buttare, cadere, cambiare,
  camminare, cancellare, cantare, capire, capovolgere, caricare, cenare, cercare, chiamare, chiedere, chiudere,
  collegare, collocare, colpire, cominciare, comprare, confermare, connettere, conoscere, consegnare, conservare,
  contare, contenere, continuare, controllare, coprire, correggere, correre, costruire, credere, cucinare, cuocere,
  dare, decidere, depositare, descrivere, desiderare, dimenticare, diminuire, dipingere, dirigere, disattivare,
  disegnare, dispiacere, distruggere, diventare, dividere, dormire, dovere, eliminare, entrare, eseguire, esaminare,
  esplorare, essere, estrarre, evitare, fermare, ficcare, finire, fissare, fornire, fotografare, frenare, funzionare,
  gettare, giacere, giocare, girare, guardare, guidare, identificare, ignorare, imballare, imparare, impilare,
  incollare, incontrare, indicare, indietreggiare, individuare, indossare, infilare, iniziare, inquadrare, inseguire,
  inserire, intendere, interrompere, inviare, ispezionare, lanciare, lasciare, lavare, lavorare, legare, leggere,
  levare, liberare, localizzare, mancare, mandare, mangiare, mantenere, mescolare, mettere, misurare, mollare, montare,
  mostrare, muovere, nascondere, notare, occorrere, occupare, offrire, ordinare, orientare, osservare, pagare, parlare,
  partire, passare, pedinare, pensare, percorrere, perdere, perlustrare, pesare, piacere, piazzare, piegare, pigliare,
  poggiare, porgere, portare, posare, posizionare, potere, pranzare, preferire, pregare, prelevare, premere, prendere,
  preparare, procedere, procurare, proseguire, provare, pulire, puntare, raccogliere, raccontare, raggiungere,
  rallentare, recare, recuperare, reggere, regolare, restare, restituire, ricaricare, ricevere, ricordare, riempire,
  rientrare, rifare, rilasciare, rimanere, rimettere, rimuovere, ringraziare, riordinare, riparare, ripetere, riportare,
  riposare, riprendere, riprovare, riscaldare, rispondere, ritirare, ritornare, ritrovare, riuscire, rompere, rotolare,
  rovesciare, ruotare, salire, saltare, salutare, sapere, sbagliare, sbrigare, scaldare, scambiare, scaricare,
  scegliere, scendere, schiacciare, sciacquare, scollegare, scoprire, scorrere, scrivere, scuotere, scusare, sedere,
  segnare, seguire, selezionare, sembrare, sentire, separare, servire, sfiorare, sganciare, sistemare, situare,
  smettere, smontare, sollevare, sostenere, sostituire, sovrapporre, spalancare, sparecchiare, spazzare, spedire,
  spegnere, sperare, spiegare, spingere, spolverare, sporcare, spostare, staccare, stampare, stare, stendere, stirare,
  stringere, strofinare, studiare, suonare, superare, svegliare, svitare, svoltare, svuotare, tagliare, telefonare,
  tenere, terminare, tirare, toccare, togliere, tornare, trascinare, trasferire, trasportare, trovare, unire, usare,
  uscire, utilizzare, vedere, vendere, venire, verificare, versare, vestire, visitare, vivere, volere, voltare]
other_words: [un, uno, una, al, allo, alla, all, ai, agli, alle, dal, dallo, dalla, dall, dai, dagli, dalle, in, nel,
  nello, nella, nell, nei, negli, nelle, su, sul, sullo, sulla, sull, sui, sugli, sulle, con, col, coi, tra, fra, e, ed,
  o, od, oppure, ma, però, anche, neanche, nemmeno, né, se, che, chi, cui, come, dove, quando, perché, mentre, finché,
  quindi, allora, dunque, cioè, invece, anzi, poi, dopo, prima, infine, ora, adesso, subito, ancora, già, mai, sempre,
  presto, tardi, oggi, ieri, domani, stasera, stamattina, non, "no", sì, ok, okay, ciao, salve, buongiorno, buonasera,
  buonanotte, arrivederci, grazie, prego, favore, piacere, cortesia, gentilmente, cortesemente, bene, male, meglio,
  peggio, bravo, perfetto, esatto, giusto, giusta, certo, forse, magari, ecco, ehi, ehm, mah, beh, boh, ah, oh, uhm, io,
  tu, lui, lei, noi, voi, loro, me, te, mi, ti, ci, vi, si, ne, ce, ve, sé, glie, gliel, mio, mia, miei, mie, tuo, tua,
  tuoi, tue, suo, sua, suoi, sue, nostro, nostra, nostri, nostre, vostro, vostra, vostri, vostre, questo, questa,
  questi, queste, quest, quello, quella, quelli, quelle, quel, quell, quei, quegli, ciò, stesso, stessa, stessi, stesse,
  altro, altra, altri, altre, tutto, tutta, tutti, tutte, ogni, ognuno, ciascuno, ciascuna, entrambi, entrambe, alcuni,
  alcune, qualche, qualcosa, qualcuno, qualsiasi, qualunque, nessuno, nessuna, nessun, niente, nulla, quale, quali,
  qual, quanto, quanta, quanti, quante, molto, molta, molti, molte, poco, poca, pochi, poche, po, tanto, tanta, tanti,
  tante, troppo, abbastanza, più, meno, quasi, circa, solo, sola, soli, sole, soltanto, unico, unica, proprio, appena,
  pure, così, insieme, piano, forte, veloce, velocemente, lentamente, rapidamente, delicatamente, attentamente,
  direttamente, esattamente, leggermente, immediatamente, completamente, qui, qua, lì, là, laggiù, lassù, quaggiù, giù,
  via, sopra, sotto, dentro, fuori, davanti, dietro, avanti, indietro, dritto, diritto, accanto, vicino, vicina, vicini,
  vicine, lontano, lontana, lontani, lontane, distante, distanti, adiacente, opposto, opposta, intorno, attorno, presso,
  verso, contro, oltre, attraverso, fino, senza, tranne, eccetto, rispetto, addosso, fronte, fianco, lato, lati, parte,
  parti, centro, centrale, mezzo, metà, fondo, cima, angolo, angoli, bordo, estremità, estremo, estrema, interno,
  esterno, superiore, inferiore, anteriore, posteriore, retro, nord, sud, est, ovest, posto, posti, posizione, punto,
  vista, zona, area, spazio, direzione, distanza, fila, riga, gruppo, mucchio, torre, coppia, casella, caselle, passo,
  passi, grado, gradi, centimetro, centimetri, volta, volte, terra, suolo, superficie, colore, colori, forma,
  dimensione, nome, numero, tempo, giorno, sera, notte, mattina, minuto, minuti, momento, attimo, modo, bisogno, aiuto,
  attenzione, problema, errore, fame, sete, sonno, voglia, paura, lavoro, musica, film, zero, due, tre, quattro, cinque,
  sei, sette, otto, nove, dieci, undici, dodici, venti, trenta, quaranta, cinquanta, novanta, cento, mille, primo,
  prima, primi, prime, secondo, seconda, terzo, terza, quarto, quarta, quinto, quinta, sesto, sesta, ultimo, ultima,
  ultimi, ultime, penultimo, penultima, prossimo, prossima, precedente, maggiore, minore, sono, è, siamo, siete, ero,
  eri, era, erano, sia, sarà, sarei, saresti, sarebbe, fosse, stato, ho, hai, ha, abbiamo, avete, hanno, abbia, avrei,
  avresti, fare, far, faccio, fai, fa, facciamo, fate, fanno, fatto, fatta, faresti, dire, dir, dico, dici, dice, dite,
  detto, do, dà, diamo, danno, dia, daresti, sto, stai, sta, stanno, stia, vado, vai, va, vanno, vada, andrai, andresti,
  vengo, vieni, viene, vengono, venga, verresti, posso, puoi, può, possiamo, possono, possa, potrei, potresti, potrebbe,
  potreste, voglio, vuoi, vuole, vogliamo, vorrei, vorresti, vorrebbe, devo, devi, deve, dobbiamo, dovrei, dovresti, so,
  sai, sa, sapresti, tengo, tieni, tiene, tenga, contiene, esco, esci, esce, esca, bevo, bevi, beve, siedi, siede,
  porre, poni, pone, posta, riporre, riponi, deponi, disponi, conduci, tolgo, tolga, scelgo, scelga, raccolga, spengo,
  spenga, salga, preso, presa, presi, prese, messo, messa, messi, messe, mosso, mossa, rimosso, tolto, tolta, scelto,
  scelta, raccolto, raccolta, visto, letto, scritto, chiesto, perso, persa, appeso, appesa, appesi, appese, spento,
  spenta, spenti, spente, spinto, nascosto, nascosta, rimasto, rimasta, steso, stesa]
