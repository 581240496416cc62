# What the robot says in Italian, in the form of ../en/responses.yaml.
# Articles and prepositions are written apart; the last two sections join them.

lines:
  confirm: Va bene.
  confirm_thing: Va bene, {thing}.
  which: Quale {thing}?
  which_several: Quali {thing}?
  which_one: Quale?
  whether: "{thing}?"
  whether_one: Questo?
  where: Dove devo metterlo?
  shall: Devo {thing}?
  shall_any: Procedo?
  not_found: Non vedo [nessun|nessuna] {thing}.
  not_found_several: Non vedo {thing}.
  nothing_like: Non vedo niente del genere.
  meant: Intendi {thing}?
  not_known: Non so quale intendi.
  withdraw: Va bene, non lo faccio.
  refuse: Scusa, non ho capito.
  decline: Mi dispiace, non mi è permesso.
  indescribable: Non riesco a indicarlo a parole.
  shall_now: Devo {thing} adesso?
  not_now: Posso agire solo subito.
  not_understood: Non ho capito «{thing}».
  unchecked: Non posso verificare «{thing}».
  how_far: Di quanto?
  unable: Mi dispiace, non so farlo.
  unanswerable: Mi dispiace, non so rispondere.
  unfinished: Scusa, non ho sentito la fine.
  living: Mi dispiace, non tocco persone o animali.
  no_room: Lì non può stare.
  whose_side: Intendi dal tuo punto di vista?
  no_colors: Non vedo i colori.
  yes_or_no: Mi serve un sì o un no.
  cannot_see: Scusa, al momento non riesco a vedere.
  failed: Mi dispiace, non ho potuto {thing}.
  failed_any: Mi dispiace, non ha funzionato.
  because: "{thing}."
  nothing_left: Non mi resta niente da fare.
  seen: Vedo {thing}.
  seen_nothing: Non vedo niente.
  holding: Ho in mano {thing}.
  holding_nothing: Non ho niente in mano.
  able: So {thing}.
  able_any: Nomina o indica un oggetto, e dimmi che cosa farne.
  hello: Ciao!
  welcome: Prego.
  goodbye: Arrivederci!
  that_is: È {thing}.
  point_at_it: Indicalo, e chiedimelo di nuovo.
  it_is: È {thing}.
  "yes": Sì.
  held_out: Dimmi quando lo hai in mano.

telling:
  and: "{thing} e {other}"
  counted: "{count} {thing}"
  others: altri {count} oggetti
  located: "{thing} [è/sono] {place}."
  left: alla tua sinistra
  right: alla tua destra
  ahead: davanti a te
  behind: dietro di te
  things: oggetti
  abilities:
    place: spostare oggetti
    bring: portarti oggetti
    release: lasciare la presa
    go: muovermi
    follow: seguirti

nouns:
  thing: "{noun} {shape} {color}"
  one: "{shape} {color}"
  the_thing: "[il|la/i|le] {thing}"
  the_one: quell[o|a/i|e] {thing}
  a_thing: "[un|una/dei|delle] {thing}"
  this_thing: quest[o|a/i|e] {thing}
  several: "{count} {thing}"
  unnamed: oggetto

forms:
  picked_up: "{the_thing} che ho appena preso"
  put_down: "{the_thing} che ho appena posato"
  pushed: "{the_thing} che ho appena spinto"
  bigger: "{the_thing} più grand[e/i]"
  biggest: "{the_thing} più grand[e/i]"
  smaller: "{the_thing} più piccol[o|a/i|e]"
  smallest: "{the_thing} più piccol[o|a/i|e]"
  taller: "{the_thing} più alt[o|a/i|e]"
  tallest: "{the_thing} più alt[o|a/i|e]"
  highest: "{the_thing} più in alto"
  lowest: "{the_thing} più in basso"
  nearest: "{the_thing} più vicin[o|a/i|e] a <te|me>"
  nth_nearest: "[il|la/i|le] {nth} {thing} più vicin[o|a/i|e] a <te|me>"
  on_left: "{the_thing} alla <tua|mia> sinistra"
  on_right: "{the_thing} alla <tua|mia> destra"
  leftmost: "[il|la/i|le] prim[o|a/i|e] {thing} dalla <tua|mia> sinistra"
  rightmost: "[il|la/i|le] prim[o|a/i|e] {thing} dalla <tua|mia> destra"
  nth_from_left: "[il|la/i|le] {nth} {thing} dalla <tua|mia> sinistra"
  nth_from_right: "[il|la/i|le] {nth} {thing} dalla <tua|mia> destra"
  middle: "{the_thing} al centro"
  near_left_corner: "{the_thing} nell'angolo anteriore sinistro, dal <tuo|mio> punto di vista"
  near_right_corner: "{the_thing} nell'angolo anteriore destro, dal <tuo|mio> punto di vista"
  far_left_corner: "{the_thing} nell'angolo posteriore sinistro, dal <tuo|mio> punto di vista"
  far_right_corner: "{the_thing} nell'angolo posteriore destro, dal <tuo|mio> punto di vista"
  "on": "{the_thing} su {landmark}"
  in: "{the_thing} in {landmark}"
  under: "{the_thing} sotto {landmark}"
  next_to: "{the_thing} accanto a {landmark}"
  closest_to: "{the_thing} più vicin[o|a/i|e] a {landmark}"
  between: "{the_thing} tra {landmark} e {other}"
  left_of: "{the_thing} a sinistra di {landmark}, dal <tuo|mio> punto di vista"
  right_of: "{the_thing} a destra di {landmark}, dal <tuo|mio> punto di vista"
  behind: "{the_thing} dietro {landmark}, dal <tuo|mio> punto di vista"
  in_front_of: "{the_thing} davanti a {landmark}, dal <tuo|mio> punto di vista"

ordinals: ["second[o|a/i|e]", "terz[o|a/i|e]", "quart[o|a/i|e]", "quint[o|a/i|e]", "sest[o|a/i|e]"]

actions:
  pick: prendere {thing}
  bring: portare {thing} {place}
  place: mettere {thing} {place}
  push: spingere {thing} {place}
  release: posare {thing} {place}
  find: cercare {thing}
  look: guardare {thing}
  point: indicare {thing}
  touch: toccare {thing}
  go: andare verso {thing}
  follow: seguire {thing}
  turn: girare {thing}
  open: aprire {thing}
  close: chiudere {thing}
  switch_on: accendere {thing}
  switch_off: spegnere {thing}
  inspect: controllare {thing}
  clean: pulire {thing}
  select: scegliere {thing}
  discard: buttare via {thing}
  put_away: mettere via {thing}
  go alone: andare {place}
  turn alone: girare {place}
  follow alone: seguirti
  release alone: lasciare la presa
  other: eseguire «{verb}» con {thing} {place}
  other alone: eseguire «{verb}» {place}

places:
  "on": su {landmark}
  in: in {landmark}
  under: sotto {landmark}
  near: vicino a {landmark}
  beside: accanto a {landmark}
  left: a sinistra di {landmark}
  right: a destra di {landmark}
  front: davanti a {landmark}
  behind: dietro a {landmark}
  elsewhere: lì

directions:
  speaker: da te
  back: indietro
  left: a sinistra
  right: a destra
  forward: avanti
  backward: indietro
  middle: al centro
  corner: in il angolo
  edge: su il bordo
  up: in su
  down: qui

sound_changes:
  - before: [z, x, "y", gn, pn, ps, io, sb, sc, sd, sf, sg, sl, sm, sn, sp, sq, sr, st, sv]
    words: {il: lo, i: gli, dei: degli, un: uno, nessun: nessuno}
  - before: [a, e, i, o, u]
    words: {i: gli, dei: degli, il: "l'", la: "l'", una: "un'", nessuna: "nessun'"}

fusions:
  a il: al
  a lo: allo
  a la: alla
  a i: ai
  a gli: agli
  a le: alle
  "a l'": "all'"
  di il: del
  di lo: dello
  di la: della
  di i: dei
  di gli: degli
  di le: delle
  "di l'": "dell'"
  in il: nel
  in lo: nello
  in la: nella
  in i: nei
  in gli: negli
  in le: nelle
  "in l'": "nell'"
  su il: sul
  su lo: sullo
  su la: sulla
  su i: sui
  su gli: sugli
  su le: sulle
  "su l'": "sull'"
