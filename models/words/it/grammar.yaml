# The Italian words that commands are built from, in the form of ../en/grammar.yaml.
# Phrases are listed as they are after splitting: "vicino al" is "vicino a" and "il". Accents may be missing.

adjectives_follow: true

before_markings: [da, numero, taglia, misura, modello]

contractions:
  al: a il
  allo: a lo
  alla: a la
  ai: a i
  agli: a gli
  alle: a le
  "all'": "a l'"
  del: di il
  dello: di lo
  della: di la
  dei: di i
  degli: di gli
  delle: di le
  "dell'": "di l'"
  dal: da il
  dallo: da lo
  dalla: da la
  dagli: da gli
  dalle: da le
  "dall'": "da l'"
  nel: in il
  nello: in lo
  nella: in la
  nei: in i
  negli: in gli
  nelle: in le
  "nell'": "in l'"
  sul: su il
  sullo: su lo
  sulla: su la
  sui: su i
  sugli: su gli
  sulle: su le
  "sull'": "su l'"
  col: con il
  coi: con i
  "d'": di
  # Recognisers may drop the apostrophe.
  d: di
  l: "l'"
  all: "a l'"
  dell: "di l'"
  dall: "da l'"
  nell: "in l'"
  sull: "su l'"
  quest: questo
  quell: quello
  dov: dove
  cè: ci è
  "c'e": ci è
  "va'": vai
  "da'": dai
  nn: non
  "c'": ci
  "e'": è
  "dov'": dove
  "quest'": questo
  "quell'": quello
  dammi: dai mi
  dacci: dai ci
  dammelo: dai me lo
  dammela: dai me la
  dammeli: dai me li
  dammele: dai me le
  fammi: fai mi
  fammelo: fai me lo
  fammela: fai me la
  smettila: smetti la
  piantala: pianta la

clitics:
  mi: mi
  ti: ti
  ci: ci
  lo: lo
  la: la
  li: li
  le: le
  gli: gli
  ne: ne
  melo: me lo
  mela: me la
  meli: me li
  mele: me le
  celo: ci lo
  cela: ci la
  glielo: gli lo
  gliela: gli la
  glieli: gli li
  gliele: gli le
  celi: ci li
  cele: ci le
  mene: me ne

# Each verb as an imperative, polite form, infinitive, and the infinitive's stem that clitics join; the common ones
# also in the plural, the conditional and the subjunctive.
actions:
  pick:
    takes: theme_only
    frame: Taking
    words: >-
      afferra, afferri, afferrare, afferrar, afferrate, afferriamo, afferreresti, afferrassi, raccogli, raccolga,
      raccogliete, raccogliamo, raccogliere, raccoglier, raccoglieresti, raccogliessi, solleva, sollevi, sollevare,
      sollevar, sollevate, solleviamo, solleveresti, sollevassi, togli, tolga, togliete, togliere, toglier, toglieresti,
      togliessi, alza, alzi, alzare, alzar, rimuovi, rimuova, rimuovere, rimuover, recupera, recuperi, recuperare,
      recuperar, tieni, tenga, tenere, tener, preleva, prelevi, prelevare, prelevar, leva, levare, levar, estrai,
      estragga, estrarre, estrar, agguanta, agguanti, agguantare, agguantar, acchiappa, acchiappi, acchiappare,
      acchiappar, tira su, tirare su, tira fuori, tirare fuori
  take:
    takes: either
    publish_as: pick
    frame: Taking
    words: >-
      prendi, prenda, prendere, prender, prendete, prendiamo, prenderesti, prendessi, piglia, pigli, pigliare, pigliar,
      riprendi, riprenda, riprendere, riprender, vai a prendere, vai a prender, va a prendere, andare a prendere,
      andare a prender
  bring:
    takes: either
    frame: Bringing
    words: >-
      porta, porti, portare, portar, portate, portiamo, porteresti, portassi, passa, passi, passare, passar, passate,
      passiamo, passeresti, passassi, dai, dia, date, diamo, dare, dar, daresti, dessi, riporta, riporti, riportare,
      riportar, consegna, consegni, consegnare, consegnar, trasporta, trasporti, trasportare, trasportar, porgi, porga,
      porgere, porger, allunga, allunghi, allungare, allungar, procura, procuri, procurare, procurar, restituisci,
      restituire, restituir, dam, voglio, vorrei, serve, servono, ho bisogno di, desidero, occorre, occorrono,
      servirebbe, servirebbero, avrei bisogno di
  place:
    takes: destination
    frame: Placing
    words: >-
      metti, metta, mettere, metter, mettete, mettiamo, metteresti, mettessi, posa, posi, posare, posar, posiamo,
      poseresti, posassi, sposta, sposti, spostare, spostar, spostate, spostiamo, sposteresti, spostassi, appoggia,
      appoggi, appoggiare, appoggiar, appoggiate, appoggiamo, appoggeresti, appoggiassi,
      poggia, poggi, poggiare, poggiar, muovi, muova, muovere, muover, colloca, collochi, collocare, collocar,
      posiziona, posizioni, posizionare, posizionar, riponi, riponga, riporre, ripor, poni, ponga, porre, por, deponi,
      deporre, depor, sistema, sistemare, sistemar, inserisci, inserisca, inserire, inserir, infila, infili, infilare,
      infilar, impila, impili, impilare, impilar, butta, butti, buttare, buttar, getta, gettare, gettar, piazzare,
      piazzar, deposita, depositi, depositare, depositar, trasferisci, trasferisca, trasferire, trasferir, accosta,
      accosti, accostare, accostar
  put_back:
    takes: destination
    returns: true
    publish_as: place
    frame: Placing
    words: rimetti, rimetta, rimettere, rimetter
  push:
    takes: destination
    frame: Bringing
    words: >-
      spingi, spinga, spingere, spinger, spingete, spingiamo, spingeresti, spingessi, tira, tiri, tirare, tirar,
      trascina, trascini, trascinare, trascinar, fai scorrere, fai scivolare
  release:
    takes: destination
    frame: Releasing
    words: >-
      lascia, lasci, lasciare, lasciar, lasciate, lasciamo, lasceresti, lasciassi, rilascia, rilasci, rilasciare,
      rilasciar, molla, mollare, mollar, lascia cadere, lascia andare, metti giù, metti giu, mettere giù, fai cadere,
      posa giù, posa giu, metter giù, mettere giu
  select:
    takes: theme_only
    words: >-
      scegli, scelga, scegliete, scegliere, sceglier, seleziona, selezioni, selezionare, selezionar, usa, usare, usar,
      utilizza, utilizzi, utilizzare, utilizzar, intendo, intendevo, dico, voglio dire, volevo dire
  find:
    takes: search
    frame: Locating
    words: >-
      trova, trovi, trovare, trovar, trovate, troviamo, troveresti, trovassi, cerca, cerchi, cercare, cercar, cercate,
      cerchiamo, cercheresti, cercassi, individua, individui, individuare, individuar, localizza, localizzi,
      localizzare, localizzar, ritrova, ritrovi, ritrovare, ritrovar, vedi, dove è, dove e, dove sono, dove sta,
      dove stanno, dove si trova, dove si trovano
  look:
    takes: search
    frame: Perception_active
    words: >-
      guarda, guardi, guardare, guardar, guardate, guardiamo, guarderesti, guardassi, osserva, osservi, osservare,
      osservar, fissa, fissi, fissare, fissar, dai un' occhiata a
  point:
    takes: theme_only
    words: >-
      mostra, mostrare, mostrar, mostrate, mostriamo, mostreresti, mostrassi, indica, indichi, indicare, indicar,
      fai vedere, fai mi vedere, far mi vedere, fare vedere
  touch:
    takes: theme_only
    words: >-
      tocca, tocchi, toccare, toccar, toccate, tocchiamo, toccheresti, toccassi, premi, premere, premer, schiaccia,
      schiacci, schiacciare, schiacciar
  go:
    takes: search
    frame: Motion
    words: >-
      vai, va, vanno, vada, andate, andiamo, andare, andresti, andassi, vieni, venga, venite, venire, verresti, raggiungi,
      raggiunga, raggiungere, raggiunger, cammina, cammini, camminare, camminar, entra, entri, entrare, entrar, torna,
      torni, tornare, tornar, avanza, avanzi, avanzare, avanzar, vai a, vai in, vai da, vai verso, andare a, andare in,
      andare da, andare verso, entra in, entrare in, avvicinati a, torna in, torna a, muoviti, spostati, dirigiti,
      recati, avvicinati, avvicinarti a, dirigerti, spostarti, muoverti
  follow:
    takes: theme_only
    frame: Cotheme
    words: segui, segua, seguire, seguir, seguite, seguiamo, seguiresti, seguissi, insegui, insegua, inseguire, inseguir
  turn:
    takes: theme_only
    words: gira, giri, girare, girar, giriamo, gireresti, girassi, ruota, ruoti, ruotare, ruotar, capovolgi, volta
  open:
    takes: theme_only
    frame: Closure
    words: apri, apra, aprire, aprir, aprite, apriamo, apriresti, aprissi
  close:
    takes: theme_only
    frame: Closure
    words: chiudi, chiuda, chiudere, chiuder, chiudete, chiudiamo, chiuderesti, chiudessi
  switch_on:
    takes: theme_only
    frame: Change_operational_state
    words: >-
      accendi, accenda, accendere, accender, accendete, accendiamo, accenderesti, accendessi, attiva, attivi, attivare,
      attivar, avvia, avvi, avviare, avviar, fai partire, far partire, fare partire, metti in funzione,
      mettere in funzione, metti in moto, mettere in moto
  switch_off:
    takes: theme_only
    frame: Change_operational_state
    words: >-
      spegni, spenga, spegnete, spegniamo, spegnere, spegner, spegneresti, spegnessi, disattiva, disattivi, disattivare,
      disattivar
  inspect:
    takes: theme_only
    frame: Inspecting
    words: >-
      controlla, controlli, controllare, controllar, controllate, controlliamo, controlleresti, controllassi, ispeziona,
      ispezioni, ispezionare, ispezionar, verifica, verifichi, verificare, verificar, esamina, esamini, esaminare,
      esaminar
  discard:
    takes: theme_only
    words: butta via, buttare via, getta via, gettare via, scarta, scartare, scartar, smaltisci, smaltire
  put_away:
    takes: theme_only
    words: metti via, mettere via
  clean:
    takes: theme_only
    words: >-
      pulisci, pulisca, pulite, pulire, pulir, puliresti, pulissi, lava, lavi, lavare, lavar, lavate, laviamo,
      laveresti, lavassi, spolvera, spolveri, spolverare, spolverar, sciacqua, sciacqui, sciacquare, sciacquar
  avoid:
    takes: forbid
    words: >-
      evita, eviti, evitare, evitar, ignora, ignori, ignorare, ignorar, evita di, lascia stare, lasciare stare,
      stai lontano da, smetti di, evitare di, smettere di, smetti la di, pianta la di, attento a, attenta a,
      attenzione a, occhio a, stai attento a, fai attenzione a, stai a la larga da, giù le mani da, giu le mani da,
      lascia lo stare, lascia la stare, lascia li stare, lascia le stare, dimentica

past:
  pick: >-
    ho preso, ho appena preso, ho sollevato, ho appena sollevato,
    hai preso, hai appena preso, hai sollevato, hai appena sollevato, hai afferrato, hai raccolto, hai portato
  place: >-
    hai messo, hai appena messo, hai messo giù, hai appena messo giù, hai spostato, hai appena spostato, hai posato,
    hai appena posato, hai appoggiato, hai appena appoggiato, hai lasciato, hai appena lasciato, ho messo, ho appena messo, ho messo giù,
    ho appena messo giù, ho spostato, ho appena spostato, ho posato, ho appena posato
  push: hai spinto, hai appena spinto, hai tirato, ho spinto, ho appena spinto

relation:
  "on": su, sopra, sopra a, sopra di, in cima a, addosso a
  above: al di sopra di, a il di sopra di, più in alto di, piu in alto di
  under: sotto, sotto a, sotto di, a il di sotto di, al di sotto di, in basso a
  in: in, dentro, dentro a, a l' interno di
  to: a, ad, verso, fino a
  from: da, a partire da, partendo da
  near: >-
    vicino, vicino a, vicina a, vicini a, vicine a, presso, nei pressi di, in i pressi di, intorno a, attorno a
  beside: >-
    accanto, accanto a, affianco a, a fianco a, a fianco di, di fianco a, a il fianco di, a lato di, adiacente a, lungo,
    affiancato a, affiancata a, a il lato di
  touching: contro, attaccato a, attaccata a, a contatto con, che tocca, a ridosso di, attaccati a, attaccate a
  surrounded: circondato da, circondata da
  front: davanti, davanti a, di fronte a, dinanzi a, prima di
  behind: dietro, dietro a, dietro di, oltre, dopo, a le spalle di
  far: lontano da, lontana da, lontani da, lontane da, distante da
  opposite: opposto a, opposta a, dirimpetto a
  between: tra, fra, in mezzo tra, in mezzo fra

side:
  left: sinistra, sinistro
  right: destra, destro
  left end: estrema sinistra
  right end: estrema destra
  front: anteriore
  back: fondo, posteriore, retro
  top: alto, cima, superiore
  bottom: basso, inferiore
  far: lontano, lontana
  middle: centro, mezzo, centrale
  north: nord
  south: sud
  east: est
  west: ovest
  corner: angolo, spigolo
  edge: bordo, margine, orlo
  end: estremità, estremita
  side: lato, parte, metà, zona, meta

extreme:
  left: più a sinistra, piu a sinistra
  right: più a destra, piu a destra
  high: più in alto, piu in alto
  low: più in basso, piu in basso
  front: più avanti, piu avanti
  back: più indietro, piu indietro, più in fondo, piu in fondo
  middle: più a il centro, piu a il centro, più centrale, piu centrale

rank:
  nearest: >-
    più vicino, più vicina, più vicini, più vicine, piu vicino, piu vicina, piu vicini, piu vicine, meno lontano,
    meno lontana, meno distante
  farthest: >-
    più lontano, più lontana, più lontani, più lontane, più distante, piu lontano, piu lontana, piu lontani,
    piu lontane, piu distante, meno vicino, meno vicina, piu distanti, più distanti
  last: ultimo, ultima
  largest: >-
    più grande, più grosso, più grossa, piu grande, piu grosso, piu grossa, maggiore, più grandi, piu grandi,
    meno piccolo, meno piccola
  smallest: >-
    più piccolo, più piccola, piu piccolo, piu piccola, minore, più piccoli, più piccole, piu piccoli, piu piccole,
    meno grande, meno grosso, meno grossa
  tallest: più alto, più alta, piu alto, piu alta, meno basso, meno bassa
  shortest: >-
    più basso, più bassa, più corto, più corta, piu basso, piu bassa, piu corto, piu corta, meno alto, meno alta,
    meno lungo, meno lunga
  longest: più lungo, più lunga, più largo, più larga, piu lungo, piu lunga, piu largo, piu larga
  thinnest: più sottile, più stretto, più stretta, piu sottile, piu stretto, piu stretta

size:
  largest: grande, grandi, grosso, grossa, grossi, grosse, enorme
  smallest: piccolo, piccola, piccoli, piccole, piccolino, piccolina, minuscolo, minuscola
  tallest: alto, alta, alti, alte
  shortest: basso, bassa, bassi, basse, corto, corta
  longest: lungo, lunga, largo, larga
  thinnest: sottile, stretto, stretta

property:
  alone: da solo, da sola, isolato, isolata, singolo, singola
  together: insieme, uniti, unite, raggruppati, raggruppate
  held: che hai in mano, che tieni, in mano
  clear: libero, libera, vuoto, vuota

group:
  group: gruppo, mucchio, insieme di
  pair: coppia, paio
  row: fila, riga
  stack: pila, torre, colonna

purpose:
  leads: qualcosa per, qualcosa da, qualche cosa per, qualche cosa da, qualcosa con cui, qualcosa su, qualcosa in
  verbs:
    forcutting: tagliare, affettare
    fordrinking: bere
    fordrinkingfrom: cui bere
    foreating: mangiare, sgranocchiare
    forwriting: scrivere, disegnare, firmare
    forwritingon: cui scrivere
    forreading: leggere
    forwiping: pulire
    fordrying: asciugare, asciugarmi
    forstirring: mescolare, girare
    formeasuring: misurare
    forweighing: pesare
    fordigging: scavare
    forwatering: innaffiare, annaffiare
    forhammering: martellare
    fortightening: stringere, avvitare, svitare
    forsticking: incollare, attaccare
    fortying: legare
    forsweeping: spazzare
    forlighting: fare luce
    forerasing: cancellare
    forsitting: sedermi

anchor:
  speaker: me, mi, io, noi, ci, ho, abbiamo
  robot: te, ti, tu, robot, hai, avete
  surface: tavolo, tavola, piano, pavimento, terra, suolo, stanza, scacchiera, griglia

owner:
  speaker: mio, mia, miei, mie, nostro, nostra
  robot: tuo, tua, tuoi, tue
  it: suo, sua
  someone: loro

viewpoint:
  speaker: da la mia parte, da dove sono io, visto da me, vista da me
  robot: da la tua parte, da dove sei tu, visto da te, vista da te

set_phrases:
  here: qui, qua
  question_words: che, cosa, cos, quale, qual, quali, ci
  offhand: già, eh, ah, ok, okay, certo, bene, esatto, giusto, mm, mhm, ecco
  padding: >-
    cosa, vedi, vedere, riesci, puoi, quali, qualcosa, hai, tieni, stai, sai, fare, come, dove, quanti, quante, dimmi,
    continua, prosegui, riprendi, procedi

heading:
  forward: avanti, in avanti, dritto
  backward: indietro, a l' indietro
  up: in su, verso l' alto
  down: giù, giu, in giù, in giu, verso il basso

number:
  1: uno, un, una
  2: due, entrambi, entrambe, ambedue
  3: tre
  4: quattro
  5: cinque
  6: sei
  7: sette
  8: otto
  9: nove
  10: dieci
  20: venti
  30: trenta
  50: cinquanta

ordinal:
  1: primo, prima
  2: secondo, seconda
  3: terzo, terza
  4: quarto, quarta
  5: quinto, quinta
  6: sesto, sesta
  7: settimo, settima
  8: ottavo, ottava

unit:
  cell: casella, caselle, cella, celle, passo, passi, posto, posti
  "1.0": metro, metri, m
  "0.01": centimetro, centimetri, cm
  "0.001": millimetro, millimetri, mm

# Where a thing goes, these phrases mean this and nothing else.
arranging:
  relation:
    aligned: >-
      in linea con, allineato con, allineata con, allineato a, allineata a, allineato, allineata, a la stessa altezza di, a l' altezza di, a filo con,
      parallelo a, parallela a, in asse con
    row: in la stessa riga di, su la stessa riga di, in la stessa fila di, su la stessa fila di
    column: in la stessa colonna di, su la stessa colonna di
    diagonal: in diagonale rispetto a, in diagonale a, in diagonale con, in diagonale da
    touching: tocca, tocchi, toccare, toccando, a contatto con, a contatto, combaci con, combacia con
  heading: {down: "verso il basso", up: "verso l' alto"}
  function:
    until: finché, finché non, fino a che, fino a che non, fino a quando, fino a quando non, in modo che, in modo da, così che, in maniera che, affinché
    leaving: lasciando, lascia, tenendo, mantenendo
    gap: spazio, spazi, distanza
    width: lunghezza, lunghezze, larghezza, larghezze
    half: mezzo, mezza, metà
    apart: tra loro, fra loro, tra i due, tra le due, fra i due, fra le due, di distanza
    filler: in diagonale, sia, stia, resti, risulti, si trovi, vuoto, libero, circa

function:
  logo: logo, marchio, simbolo
  the: il, lo, la, i, gli, le, l'
  any: un, uno, una, un', qualche, qualsiasi, uno di, una di
  either: uno qualsiasi, una qualsiasi, uno qualunque, una qualunque, uno dei due, una delle due, fa lo stesso, scegli tu
  all: tutti, tutte, ogni, tutti e due, tutte e due, tutti e tre, tutte e tre, tutti quanti, tutte quante
  this: questo, questa, quel, quello, quella, quell'
  these: questi, queste, quei, quegli, quelli, quelle
  other: altro, altra, altri, altre
  one: cosa, oggetto, coso, ciò, cio, qualcosa, roba, affare, aggeggio
  ones: cose, oggetti
  it: lo, la, l', esso, essa, lui, lei
  them: li, le, essi, esse
  there: qui, qua, lì, là, li', laggiù, laggiu, lassù, quaggiù, lassu, quaggiu, là sopra, lì sopra, qui sopra, qua sopra
  there_is: ci è, ci e, ci sono
  is: è, sono, sta, stanno, si trova, si trovano
  which: >-
    che, che e, posto, posta, posato, posata, appoggiato, appoggiata, messo, messa, situato, situata, posizionato,
    posizionata, che vedi, che trovi, che ci è, che ci e, che ci sono, il quale, la quale, appeso, appesa, collocato,
    collocata, posti, poste, appoggiati, appoggiate, situati, situate
  with: >-
    con, ha, hanno, contiene, con sopra, con dentro, con accanto, con vicino, contenente, che ha sopra, su cui ci è,
    in cui ci è
  without: senza
  of: di
  and: e, ed, e poi, anche
  or: o, oppure
  before: prima di
  after: ma prima
  but: ma, però, pero
  then: poi, ora, adesso, quindi, dopodiché, dopodiche, infine, successivamente
  not: >-
    non, mai, né, niente, nulla, nessun, nessuno, nessuna, tranne, eccetto, invece di, anziché, vietato, anziche,
    neanche, nemmeno, neppure, mica, guai, guai a, guai a te se, proibito, a parte, fuorché, fuorche, salvo,
    a il posto di
  facing: guardando, guardando verso, se guardi, quando guardi, rivolto verso, rivolta verso, stando davanti a
  back_to: dando le spalle a, con le spalle a
  viewpoint: punto di vista, prospettiva
  stay: dove è, dove e, dove sta, dove si trova, dove sono
  limb: mano, mani, braccio
  cancel: >-
    stop, alt, fermo, ferma, fermati, basta, annulla, aspetta, lascia perdere, non importa, fa niente, come non detto,
    fermi, ferma ti, ferma tutto, smetti la, annulla tutto, lascia stare tutto, non fa niente, non fa nulla, fa nulla,
    ho cambiato idea
  "yes": >-
    sì, si, certo, esatto, giusto, va bene, proprio così, perfetto, corretto, certamente, sicuro, di accordo,
    proprio cosi
  "no": "no, sbagliato, anzi"
  both: entrambi, entrambe, ambedue
  call: chiama, chiamiamo, chiamare
  likewise: pure, lo stesso con, lo stesso per, stessa cosa con, la stessa cosa con, fai lo stesso con, idem con
  again: di nuovo, riprova, riprova ci, prova ancora, prova di nuovo, ancora una volta, un' altra volta, rifallo, ripeti
  more: ancora uno, ancora una, un altro uguale, un' altra uguale
  bit: leggermente, un po', un po, un po' più, un po più, un po piu, ancora un po più, un po' piu, ancora un po', ancora un po, un pochino, un pochino più
  filler: >-
    per favore, per piacere, per cortesia, grazie, ciao, ehi, ehm, eh, allora, ok, okay, scusa, puoi, potresti, può,
    puo, potrebbe, riesci a, devi, dovresti, vorrei che, voglio che, proprio, subito, appena, esattamente, direttamente,
    lentamente, piano piano, velocemente, delicatamente, attentamente, per me, ne,
    perché non, perche non, un po' di, un po di, gentilmente, cortesemente, ti prego, ti prego di, ti dispiace,
    ti dispiacerebbe, ti spiace, riusciresti a, potete, potreste, vuoi, prova a, cerca di, ricordati di,
    non dimenticare di, bisogna, grazie mille, scusami, senti, ascolta, dunque, di colore, color, completamente, circa,
    quasi, a posto, a il suo posto, molto, con cura, con attenzione
