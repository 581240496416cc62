# The Italian grammar that training sentences are drawn from, for the network that judges what kind of utterance a
# sentence is and what part each word plays. It is model-written, and so its labels are model-labelled.
# ../en/utterances.yaml explains the syntax.

stray: [ehm, eh, mmm, ehm, il, e, a, che, ciao, oh, cioè]

kinds:
  request: |
    46* {opener} {ord} {closer}
    12* {ord}
    11* {follow}
    (fermo|aspetta|stop|no|lascia perdere|sì), ({follow}|{cmd_imp})
    (sì|ok|va bene) [when: {condition}]
    3* {opener} {follow} {closer}
    7* {opener} {ord} [when: {condition}] (|||{closer})
    7* {opener} [when: {condition}], {ord}
    2* {ord}, [when: {not_now}]
    [when: (aspetta|attendi) (che {subj}|{num} minuti|il mio segnale) e poi] {cmd_imp}
    {put_imp} [when: {time}] {thing} {dest}
    2* [when: {clause}]
    4* {opener} {cut}
    3* ({take_imp}|portami|passami|dammi|mi passi|{act_imp}) [aside: ({manner}|un attimo|per favore|ehm|tipo|cioè|gentilmente|magari|diciamo|come si chiama)] {obj} {closer}
    2* {put_imp} ([aside: ({manner}|per favore|ehm)] {obj}|{obj} [aside: ({manner}|per piacere|ehm|tipo|diciamo)]) {dest}
    3* {opener} {act_imp} {thing} [other: ({how}|con {plain})] {closer}
  prohibition: |
    12* {opener} {forbid} {closer}
    8* {forbid}
    3* {forbid} {condition}
    2* {condition}, {forbid}
    3* {forbid}, (che|perché|) {danger}
    {danger}, {forbid}
    {forbid} e (non|nemmeno) {cmd_inf}
    (non|non {take_inf}|non toccare|non mettere (il|la)|mai)
  stop: |
    10* {halt}
    4* {halt}, {halt}
    4* {object_to}
    3* {halt}, {object_to}
    2* {cry}
    2* {cry}, ({halt}|{object_to})
    {object_to}, {halt}
    2* (no|no no|no no no|ehi|oh|robot|scusa|ok|eh no|anzi), ({halt}|{object_to})
    {halt}, (per favore|ti prego|robot|subito|ho detto|per carità|grazie|accidenti)
    {halt}, {halt}, {halt}
    {halt}, {danger}
  "yes": |
    7* {agree}
    3* sì, {agree}
    2* {agree}, {agree}
    2* {agree}, (grazie|per favore|robot|grazie mille)
    (ah|eh|beh|mah|ehm|ma|oh), {agree}
  "no": |
    7* {deny}
    3* no, {deny}
    {deny}, (grazie|mi dispiace|scusa|robot)
    (ah|eh|beh|mah|ehm|ma|mmm), {deny}
  question: |
    5* {ask}
    2* (senti|scusa|ma|robot|e|una domanda|dimmi|per curiosità|ehm|allora|dimmi una cosa|toglimi un dubbio|ma scusa), {ask}
    {ask}, (per caso|secondo te|o no|robot|che tu sappia)
  statement: |
    6* {fact}
    2* (guarda che|sappi che|ricordati che|tieni presente che|per tua informazione|senti|robot|comunque|ah|ti avviso che|nota che|ricorda|segnati che|a proposito) {fact}
    {fact}, (sai|ricordatelo|tienilo a mente|eh|capito|per la cronaca)
  talk: |
    14* {own}
    9* {others}
    8* {reported}
    4* {to_other}
    8* {calm}
    2* {calm}, {calm}
    7* {idiom}
    12* {chat}
    4* {scrap}
    5* {filler}, ({own}|{others}|{reported}|{idiom}|{chat}|{chat})
    5* ({chat}|{idiom}|{own})(,| e|, ma|, quindi|, perché|, cioè|, però) ({chat}|{own}|{others}|{scrap})
    2* {filler}, ({scrap}|{filler})
    2* {scrap}, ({chat}|{scrap})
    2* (no|sì|no no|sì sì|ok|va bene|no grazie), ({chat}|{own})
    2* {calm}, {own}
    2* {reason}
    8* {prose}

rules:
  # Nouns, by the article that they take.
  n_il: |
    (bicchiere|piatto|coltello|cucchiaio|cucchiaino|mestolo|tagliere|barattolo|vassoio|coperchio|tovagliolo)
    (pane|latte|caffè|tè|sale|pepe|burro|formaggio|vino|succo|limone)
    (pomodoro|biscotto|riso|miele|cavatappi|colino|bollitore|pentolino|martello|cacciavite|trapano)
    (bullone|dado|chiodo|tassello|calibro|metro|saldatore|cavo|nastro adesivo|morsetto|cuscinetto)
    (tubo|pennello|pezzo|cubo|blocco|cilindro|perno|motore|sensore|filtro|pacco)
    (cartone|cerotto|bisturi|termometro|catetere|camice|flacone|farmaco|paracetamolo|disinfettante|tampone)
    (campione|vetrino|becher|reagente|libro|quaderno|foglio|fascicolo|pennarello|telefono)
    (cellulare|telecomando|portatile|tablet|mouse|caricabatterie|portafoglio|giornale|cuscino|bastone)
    (deambulatore|maglione|cappello|cappotto|pigiama|sapone|dentifricio|pettine|rasoio|phon)
    (detersivo|secchio|vaso|rastrello|concime|giocattolo|peluche|sacchetto|contenitore|tappo)
    (guanto|coso|rotolo di carta|cartone del latte|mazzo di chiavi|ferro da stiro|panino|documento|multimetro|thermos)
  n_lo: |
    (straccio|strofinaccio|spazzolino|shampoo|zucchero|yogurt|zaino|scalpello)
    (stetoscopio|sciroppo|scontrino|specchietto|spruzzino|scolapasta|stampo|sgabello)
    (scatolone|spinotto|scotch|smartphone|spago|strumento|spray|schiaccianoci)
  n_mv: |
    (olio|aceto|uovo|apribottiglie|asciugamano|ago|ombrello|orologio)
    (avvitatore|ingranaggio|annaffiatoio|accendino|evidenziatore|astuccio|imbuto|attrezzo)
    (oggetto|adattatore|inalatore|antibiotico|elastico|accappatoio|alimentatore|apparecchio acustico)
  n_la: |
    (tazza|tazzina|bottiglia|forchetta|padella|pentola|ciotola|caraffa|moka|teglia|grattugia|spatola)
    (spugna|lattina|mela|pera|banana|pesca|carota|cipolla|patata|pasta|farina|birra)
    (marmellata|torta|minestra|tisana|chiave|chiave inglese|brugola|pinza|vite|rondella|lima|sega)
    (livella|punta|molla|staffa|guarnizione|valvola|scheda|batteria|torcia|colla|vernice|fascetta)
    (piastra|scatola|siringa|garza|benda|fiala|flebo|pastiglia|mascherina|medicina|pomata|cannula)
    (provetta|pipetta|beuta|soluzione|penna|matita|gomma|cartella|busta|spillatrice|calcolatrice|rivista)
    (fattura|lettera|foto|borsa|coperta|giacca|sciarpa|maglietta|camicia|dentiera|stampella|crema)
    (spazzola|saponetta|carta igienica|paletta|pianta|zappa|scopa|palla|bambola|candela|lampada)
    (cosa|roba|confezione|bottiglia d'acqua|tazza da tè|palla da tennis|sedia a rotelle|radio|sveglia|prolunga|chiavetta)
  n_fv: |
    (acqua|arancia|insalata|aspirina|insulina|agenda|etichetta|ampolla)
    (oliera|uva|albicocca|asta|elica|aranciata|accetta|insalatiera)
  n_i: |
    (bicchieri|piatti|coltelli|cucchiai|barattoli|tovaglioli|biscotti|pomodori|limoni|cereali|bulloni|dadi)
    (chiodi|cavi|pezzi|cubi|blocchi|pacchi|cerotti|guanti|farmaci|campioni|libri|fogli)
    (documenti|calzini|vestiti|pantaloni|fazzoletti|fiori|semi|giocattoli|tappi|flaconi|panni|rifiuti)
  n_gli: |
    (occhiali|asciugamani|attrezzi|aghi|stracci|spaghetti|scatoloni|stivali)
    (oggetti|auricolari|ingranaggi|strumenti|avanzi|appunti|occhiali da sole)
  n_le: |
    (tazze|bottiglie|forchette|posate|pentole|mele|arance|uova|patate|lattine|chiavi)
    (pinze|viti|rondelle|forbici|tenaglie|batterie|pile|scatole|siringhe|garze|bende)
    (fiale|pillole|compresse|medicine|provette|pinzette|penne|matite|buste|graffette)
    (cuffie|scarpe|pantofole|lenzuola|cesoie|foglie|monete|cose|salviette|carte)
  box_m: |
    (cassetto|cestino|lavandino|lavello|frigo|forno|microonde|congelatore|cesto)
    (bidone|contenitore|secchio|sacchetto|carrello|ripostiglio|vaso|piatto|bicchiere)
    (primo cassetto|cassetto in basso|contenitore b|box dodici|cassone|portaprovette|raccoglitore|cesto della biancheria)
  box_f: |
    (scatola|ciotola|lavastoviglie|lavatrice|credenza|dispensa|pattumiera|spazzatura)
    (borsa|cassetta degli attrezzi|vaschetta|pentola|centrifuga|morsa|bacinella)
    (cesta|carriola|vasca|valigia|tazza|cassa|vetrina)
  top_m: |
    (tavolo|tavolino|bancone|banco|ripiano|comodino|letto|divano|davanzale|vassoio|carrello)
    (pavimento|nastro|bancale|piatto|fornello|mobile|tappeto|piano di lavoro|ripiano più alto|lettino|tagliere)
  top_f: |
    (scrivania|mensola|sedia|poltrona|bilancia|panca|libreria)
    (cassettiera|stampante|tovaglia|barella|pedana|piastra|scatola)
  fix_m: |
    (muro|televisore|termosifone|monitor|tornio|microscopio|lavabo|camino|cancello|computer)
  fix_f: |
    (finestra|porta|parete|lampada|cassa|doccia|pressa|macchina del caffè|lavagna|siepe)
  room: |
    (in cucina|in bagno|in camera|in salotto|in soggiorno|in garage|in giardino)
    (in ufficio|in laboratorio|in magazzino|in officina|in corridoio|in cantina|in reparto)
    (in sala riunioni|in camera da letto|in ambulatorio|in lavanderia|sul balcone|all'ingresso)
    (nello studio|nella stanza dodici|alla postazione tre|al piano di sopra|di là|nel retro)
  name: |
    (anna|marco|giulia|luca|maria|giuseppe|francesca|paolo|chiara|andrea|sara|matteo|elena|giovanni)
    (laura|stefano|valentina|davide|silvia|antonio|martina|roberto|federica|alessandro|lucia|franco|teresa|salvatore)
    (rosa|pietro|carla|enzo|ilaria|simone|gianni|beppe|marta|ahmed|olga|tommaso|sofia|nicola)
  role_m: |
    (dottore|medico|paziente|tecnico|cliente|capo|collega|nonno|corriere)
    (caporeparto|professore|bambino|signor rossi|dottor bianchi|fisioterapista|magazziniere|cuoco|ragazzo)
  role_f: |
    (dottoressa|nonna|mamma|signora|collega|badante|caposala)
    (segretaria|cliente|signora conti|bambina|vicina|zia)
  kin: |
    (mia madre|mio padre|mia moglie|mio marito|mio figlio)
    (mia figlia|mia sorella|mio fratello|mia suocera|papà)
  who: |
    5* {name}
    2* il {role_m}
    2* la {role_f}
    2* {kin}
    l'(infermiera|operaio|idraulico|ingegnere|elettricista)
    2* (lui|lei|qualcuno)
  a_who: |
    4* a {name}
    ad (anna|andrea|antonio|alberto)
    2* al {role_m}
    2* alla {role_f}
    a ({kin}|{kin}|lui|lei)
    all'(infermiera|operatore|ospite)
  di_who: |
    4* di {name}
    del {role_m}
    della {role_f}
    di {kin}
  num: |
    (due|tre|quattro|cinque|sei|otto|dieci|dodici|tredici|quindici|diciassette|venti|venticinque)
    (trenta|quaranta|cinquanta|sessanta|cento|2|3|5|10|15|20|25|50)
  few: |
    (due|due|tre|quattro|cinque|sei|dieci|2|3)
  hour: |
    (due|tre|quattro|cinque|sei|sette|otto|nove|dieci|undici|8|15|18)

  # Adjectives. A stem takes its ending where it is used.
  col_o: |
    (ross|giall|ner|azzurr|ross|ner)
  col_x: |
    (blu|rosa|viola|beige|verde|arancione|marrone|blu|verde)
  look_o: |
    (ammaccat|graffiat|sfaccettat|zebrat|spugnos|nodos|bitorzolut|vistos|smerigliat|perlat|plissettat|lucid|rotond)
    (tond|quadrat|piccol|piccolin|gross|alt|bass|strett|cort|piatt|fond|scur|chiar)
    (colorat|dorat|argentat|cromat|ruvid|morbid|dur|rigid|curv|stort|appuntit|affusolat|allungat)
    (schiacciat|bombat|zigrinat|rigat|decorat|dipint|smaltat|satinat|sbiadit|legger|spess|minuscol|panciut)
    (ricamat|intrecciat|pelos|benedett|maledett|dannat|bell|brutt|carin|stran|buff|tozz|sagomat)
    (forat|ondulat|maculat|variopint|laccat|imbottit|slanciat|squadrat|arrotondat|coricat|sdraiat|grandicell)
  look_e: |
    (grand|sottil|trasparent|brillant|pesant|enorm|oval|rettangolar|triangolar)
    (circolar|luccicant|elegant|flessibil|fluorescent|orribil|gigant|splendent)
  look_x: |
    (di ottone|di ghisa|di bambù|di sughero|di velluto|a rombi|a cuoricini)
    (a imbuto|in miniatura|effetto marmo|di metallo|di legno|di plastica|di vetro)
    (di ceramica|di carta|di cartone|di gomma|di stoffa|di lana|di pelle)
    (di rame|di porcellana|di vimini|d'acciaio|d'argento|in alluminio|in legno)
    (in silicone|in terracotta|a righe|a pois|a quadri|a fiori|a strisce)
    (a scacchi|a punta|a spirale|a forma di cuore|a forma di elle|a tinta unita|dal collo lungo)
    (dall'aria vissuta|di media grandezza|del cavolo|color crema|tipo cilindro|senza manico|con il manico (nero|lungo|di legno))
    (col tappo (rosso|blu|a vite)|con l'etichetta (gialla|bianca)|con i fiorellini|con il bordo dorato|con la scritta|con sopra un (gatto|disegno|adesivo)|coi puntini)
    (con il logo|con le rotelle|con la striscia verde|che luccica|che sembra un (fungo|tubo|uovo)|un po' più grande)
  var_o: |
    (pastorizzat|affumicat|stagionat|condit|farcit|frullat|bollit|rancid|disinfettat|centrifugat|congelat|marcat)
    (saldat|fresat|revisionat|omologat|vendut|prenotat|archiviat|fotocopiat|pulit|usat|scadut)
    (matur|acerb|vuot|pien|cald|fredd|tiepid|nuov|rott|apert|chius)
    (sigillat|bagnat|asciutt|lavat|stirat|cott|crud|surgelat|scongelat|decaffeinat|zuccherat)
    (salat|amar|scremat|inter|gassat|macinat|grattugiat|affettat|tostat|sterilizzat|contaminat)
    (infett|diluit|concentrat|distillat|etichettat|calibrat|tarat|difettos|guast|danneggiat|arrugginit)
    (affilat|spuntat|scheggiat|crepat|bruciat|ammuffit|avanzat|finit|lavorat|grezz|verniciat)
    (zincat|collaudat|scartat|firmat|timbrat|pagat|ricaricat|unt|macchiat|umid|vegan)
    (preferit|giust|buon|prescritt|riparat|isolat|filettat|temperat|sbucciat|ghiacciat|consumat)
  var_e: |
    (steril|integral|frizzant|natural|bollent|piccant|dolc)
    (ricaricabil|riciclabil|funzionant|urgent|original|solubil|effervescent)
    (mancant|conform|fragil|impermeabil|invernal|autofilettant|esagonal)
  brand: |
    (bosch|makita|beta|barilla|lavazza|illy|pepsi|coca cola|mulino bianco|samsung)
    (bic|granarolo|san pellegrino|ikea|stanley|bayer|eppendorf|duracell|nivea)
    (dewalt|skf|apple|ferrarelle|mutti|würth|nike|fanta|peroni)
  var_x: |
    (di cocco|di segale|di mais|di lidocaina|di cortisone|di tachipirina|di acetone|di urina)
    (di nitrile|senza alcol|senza ago|senza conservanti|senza fili|senza lievito|al caramello|alla nocciola)
    (allo zenzero|alla lavanda|al rosmarino|al litio|sottovuoto|decaf|diet|forte)
    (extra large|a testa svasata|a passo fine|a doppio strato|a batteria|per diabetici|per il gatto|per muratura)
    (per denti sensibili|per intramuscolo|da notte|da rendere|da sterilizzare|in garanzia|in offerta|in omaggio)
    (di prima scelta|del mese scorso|del fornitore nuovo|di avena|di soia|di riso|di mandorla|di capra)
    (di semi|d'oliva|di farro|di canna|di morfina|di insulina|di eparina|di fisiologica)
    (di adrenalina|di etanolo|di ibuprofene|di sangue|di scorta|di ricambio|di riserva|di ieri)
    (di oggi|di stamattina|di marca|di prova|di controllo|di seconda mano|di precisione|di sicurezza)
    (senza lattosio|senza glutine|senza zucchero|senza sale|senza lattice|senza caffeina|senza profumo|senza piombo)
    (alla fragola|alla menta|alla vaniglia|alla pesca|al limone|al cioccolato|al pistacchio|ai frutti di bosco)
    (all'arancia|al gusto di cocco|light|zero|bio|monouso|usa e getta|extravergine)
    (a croce|a taglio|a stella|torx|inox|usb c|hdmi|stilo)
    (doppio zero|a grana fine|a lunga conservazione|a rilascio prolungato|a basso contenuto di sodio|per bambini|per celiaci|per mancini)
    (per capelli grassi|per il legno|per uso esterno|da uomo|da donna|da lavare|da buttare|da riparare)
    (da spedire|da firmare|in scadenza|in polvere|in gocce|fuori tolleranza|per la pressione|per la tosse)
    (della sera|del turno di notte|dell'ospedale|della ditta|degli ospiti|formato famiglia|col codice {num}|con il mio nome)
  var_any: |
    7* {var_x}
    2* {brand}
    (della|marca|di marca) {brand}
    4* {di_who}
    3* da ({num}|{num}|250|500|mille|duecentocinquanta|cinquecento|0,5) (mg|ml|milligrammi|millilitri|grammi|litri|millimetri|mm|volt|watt|pollici|unità|cc)
    2* da ({num}|{num}|un litro|mezzo litro|un chilo|mezzo pollice)
    ({num}|250|500) (mg|ml|millimetri)
    (m|emme) (quattro|cinque|sei|otto|dieci|6|8)
    (m6|m8|m10|a4|a3|b12|ffp2|aa|xl)
    (taglia|misura|di taglia) (grande|piccola|media|s|m|l|unica|{num})
    2* (numero|modello|lotto|codice|tipo|serie|calibro|del lotto|del letto|della stanza|dell'ordine) ({num}|{num}|a|b|c {num})
    al {num} per cento
    2* che (ho|ho|hai|abbiamo) (usato|comprato|aperto|lavato|ordinato|preparato|riparato|portato) (ieri|prima|stamattina|l'altra volta|con {name}|lunedì)
    che (uso di solito|mi ha regalato {name}|piace a {name}|prendo la sera|usa {who}|mi hanno prescritto|usiamo per gli ospiti)
  var_sg: |
    che (non funziona|perde|scade domani|funziona ancora|non taglia più|va bene per {name}|contiene {n_la})
  where: |
    4* {onto}
    3* {in}
    5* {beside}
    3* (a sinistra|a destra|di sinistra|di destra|in fondo|in alto|in basso|al centro|in mezzo|nell'angolo|lì in fondo|laggiù|lassù|qui davanti|per terra|là dietro|sulla destra|alla tua sinistra|in cima alla pila|più a destra|più a sinistra|davanti a te|dietro di me)
    {room}
  from: |
    3* dal ({box_m}|{top_m})
    2* dalla ({box_f}|{top_f})
    (dallo scaffale|dall'armadio|da terra|da lì|dalla cucina|dal magazzino|dalla mia mano)
    da (sotto|sopra|dietro) il {top_m}
  onto: |
    4* sul {top_m}
    3* sulla {top_f}
    (sullo scaffale|sullo sgabello|sull'asse da stiro|sullo scolapiatti)
    sopra (il {top_m}|la {top_f}|al {top_m})
  in: |
    4* nel {box_m}
    4* nella {box_f}
    (nell'armadio|nell'armadietto|nell'autoclave|nello zaino|nello scatolone|nell'umido|in frigo|in lavastoviglie|in forno)
    dentro (il {box_m}|la {box_f}|al {box_m}|alla {box_f})
  beside: |
    6* (accanto|vicino|davanti|dietro|di fianco|di fronte|a sinistra|a destra|sotto|in mezzo|intorno) (al {fix_m}|alla {fix_f}|al {top_m}|al {box_m}|{a_plain}|{a_plain})
    2* (sotto|dietro|sopra) ({plain}|il {top_m}|la {top_f})
    (tra|fra) ({plain}|me) e {plain}
    (a|alla) (sinistra|destra) {di_plain}
    (vicino|accanto|davanti) a (me|te|{name})
    (ai piedi del letto|in fondo al {top_m}|sul bordo del {top_m}|al centro della {top_f}|contro il muro)

  # A thing with no marks, for use inside a marked clause.
  plain: |
    6* il {n_il}
    lo {n_lo}
    l'{n_mv}
    6* la {n_la}
    l'{n_fv}
    i {n_i}
    gli {n_gli}
    2* le {n_le}
  plain_sg: |
    5* il {n_il}
    lo {n_lo}
    l'{n_mv}
    5* la {n_la}
    l'{n_fv}
  a_plain: |
    5* al {n_il}
    allo {n_lo}
    all'({n_mv}|{n_fv})
    5* alla {n_la}
    ai {n_i}
    alle {n_le}
  di_plain: |
    5* del {n_il}
    dello {n_lo}
    dell'({n_mv}|{n_fv})
    5* della {n_la}
    dei {n_i}
    delle {n_le}

  # Things.
  thing_m: |
    12* il {n_il} {mod_m}
    2* lo {n_lo} {mod_m}
    2* l'{n_mv} {mod_m}
    3* un ({n_il}|{n_il}|{n_mv}) {mod_m}
    uno {n_lo} {mod_m}
    2* (quel|questo) {n_il} {mod_m}
    il [variety: (mio|mio|suo|tuo|nostro|nuovo|vecchio|solito)] {n_il}
    (quel|il) [look: (benedetto|maledetto|piccolo|grosso|bel|dannato)] {n_il}
    (il primo|il secondo|il terzo|l'ultimo|l'altro|un altro) {n_il} (|[look: da (sinistra|destra)])
    quello {adj_m}
  thing_f: |
    12* la {n_la} {mod_f}
    l'{n_fv} {mod_f}
    3* una {n_la} {mod_f}
    2* (quella|questa) {n_la} {mod_f}
    la [variety: (mia|mia|sua|tua|nostra|nuova|vecchia|solita)] {n_la}
    (quella|la) [look: (benedetta|maledetta|piccola|grossa|bella|grande)] {n_la}
    (la prima|la seconda|la terza|l'ultima|l'altra|un'altra) {n_la} (|[look: da (sinistra|destra)])
    quella {adj_f}
  thing_mp: |
    7* i {n_i} {mod_mp}
    3* gli {n_gli} {mod_mp}
    3* (tutti i|quei|questi|dei|{few}|{few}|entrambi i|un paio di|i due|alcuni) {n_i} {mod_mp}
    i [variety: (miei|suoi|nostri)] ({n_i}|{n_gli})
    quelli {adj_mp}
  thing_fp: |
    9* le {n_le} {mod_fp}
    4* (tutte le|quelle|queste|delle|{few}|{few}|entrambe le|un paio di|tutte e due le|una delle) {n_le} {mod_fp}
    le [variety: (mie|sue|nostre)] {n_le}
    quelle {adj_fp}
  thing_sg: |
    {thing_m}
    {thing_f}
  thing_pl: |
    {thing_mp}
    {thing_fp}
  thing: |
    12* {thing_m}
    12* {thing_f}
    3* {thing_mp}
    4* {thing_fp}
    6* {plain}
  obj: |
    40* {thing}
    3* (questo|quello|questa|quella|questi|quelle|questo qui|quella lì|quello là|tutto|l'altro|l'altra)
    2* {thing} e {thing}
    {plain}, {plain} e {thing}
    {thing} (o|oppure) {plain}
    3* {portion}
    2* (qualcosa|qualcosa|una cosa|un attrezzo|quello che serve|un aggeggio|un recipiente) [other: {purpose}]
    (tutto|tutti i {n_i}|tutte le {n_le}|ogni cosa) (tranne|eccetto|a parte|meno|fuorché|ma non|salvo) {thing}
    (un po' di|del|un qualsiasi|qualche) {n_il}
  portion: |
    5* [other: (metà|metà|un pezzo|il coperchio|il tappo|il manico|la punta|il contenuto|un terzo|il resto|una parte|l'etichetta|il fondo|il bordo|un'estremità|la confezione|il lato corto|la base|solo la metà|il cavo)] {di_x}
    4* [other: (una fetta|un goccio|un pizzico|un cucchiaio|una manciata|un sorso|due dita|cento grammi|mezzo litro|un pezzetto|uno spicchio|un metro|{num} millilitri|tre gocce|due fette|una dose) di] (pane|latte|sale|zucchero|torta|vino|acqua|farina|limone|nastro|sciroppo|formaggio|{n_la})
    [other: mezza] {n_la}
    [other: mezzo] {n_il}
  di_x: |
    [other: del] {n_il}
    [other: della] {n_la}
  purpose: |
    5* per (tagliare|aprire|pulire|asciugare|stringere|misurare|coprire|fissare|reggere|mescolare|svitare|incollare|legare|disinfettare|raccogliere) {plain}
    3* (da (bere|mangiare|leggere|mettere addosso|sgranocchiare)|per (scrivere|il mal di testa|coprirmi|fare luce|asciugarmi|la febbre))
    2* (con cui|che serva a|che vada bene per|in grado di) ({v_rare}are|tagliare|aprire) {plain}
    (dove|in cui|su cui) (mettere|appoggiare|versare) {plain}
  dest: |
    9* {onto}
    9* {in}
    6* {beside}
    2* {room}
    3* (qui|lì|là|qua|laggiù|qui sopra|lì dentro|là sotto|a posto|al suo posto|per terra|da parte|a sinistra|a destra|dov'era|via|giù)
    (nel {box_m}|sul {top_m}|sul {n_il}) ({col_x}|{col_o}o|di destra|di sinistra)
    (nella {box_f}|sulla {n_la}) ({col_x}|{col_o}a|di destra)
    {dist} {dir}
  dir: |
    (a sinistra|a destra|avanti|indietro|in avanti|più in là|verso di me|più su|più giù|verso destra|verso il muro|in alto|più a sinistra|più vicino)
  dist: |
    4* (di|) {num} (centimetri|centimetri|millimetri|cm)
    (di|) (un metro|mezzo metro|due metri|un palmo|due dita|un passo)
    2* (un po'|un pochino|leggermente|un pelo|appena)
  how: |
    4* con (la spugna|lo straccio|le pinze|un panno umido|il cucchiaio|l'alcol|acqua calda|due mani|la ventosa|la sinistra|i guanti|la punta in giù|l'etichetta in vista|il manico verso di me|l'apertura in alto)
    3* (per il manico|dal manico|per i bordi|dal fondo|per il collo|dalla parte della lama|da sotto|di lato|dall'alto|per un angolo|per il tappo|dalla parte larga)
    3* (a testa in giù|sottosopra|in verticale|in orizzontale|di traverso|in piedi|a faccia in giù|di taglio|al contrario|in fila|in ordine di grandezza|per colore|in diagonale|a quarantacinque gradi|a filo del bordo|in senso orario)
    4* senza (toccare|spostare|urtare|rovesciare|aprire|bagnare|sfiorare|far cadere|passare sopra) {plain}
    senza (inclinare|stringere|scuotere|capovolgere|premere|appoggiarti)
    3* per ({num} (secondi|minuti)|un minuto|mezz'ora|tutta la notte)
    2* ({few} volte|uno alla volta|una per una|a metà|fino all'orlo|fino in fondo|fino alla tacca|solo a metà|a due a due|a {num} newton|a {num} gradi)
    2* (usando|aiutandoti con|evitando|tenendo su|scavalcando|facendo leva con|lasciando fuori) {plain}
    (passando dal corridoio|passando da dietro|restando lontano dal fornello|in modo che si legga l'etichetta|in modo che non si tocchino|in modo che sporga un po'|mantenendo il livello|al posto {di_plain})
    2* per ({name}|{name}|il {role_m}|la {role_f}|{kin})

  # Verbs outside the everyday ones: stems of regular verbs in -are, then whole forms.
  v_rare: |
    (lucid|pes|lav|svit|avvit|stapp|tapp|vers|mescol|agit|scald|raffredd|svuot|sciacqu|strizz)
    (stir|spolver|spazz|spazzol|strofin|gratt|lim|for|sald|incoll|inchiod|martell|allent|serr|smont)
    (mont|assembl|misur|etichett|timbr|pinz|sigill|imball|incart|scart|arrotol|srotol|impil|alline|raddrizz)
    (inclin|ruot|ribalt|abbass|alz|disinfett|sterilizz|filtr|dos|travas|pipett|frull|trit|affett|pel)
    (spalm|impast|scol|sform|inforn|pot|rastrell|zapp|trapiant|concim|spruzz|bagn|sgrass|ingrass|affil)
    (sfil|infil|annod|separ|ordin|smist|scansion|fotograf|ispezion|calibr|regol|fiss|tost|ripar|accatast)
    (sbullon|spian|tampon|accarezz|sventol|scroll|strapp|spezz|sbriciol|schizz|press|cont|aspir|sgomber)
  v_rare_i: |
    (tagl|ritagl|sbucc|schiacc|agganc|sganc|rovesc|annaff|innaff|grattug|vernic)
    (gonf|sgonf|rasch|accartocc|lanc|misch|camb|ammucch|sparecch|appogg)
  v_rare_e: |
    (stend|append|string|scuot|sprem|prem|romp|avvolg)
    (sbatt|immerg|divid|inting|capovolg|ung|estend|comprim)
  var_c: |
    (sporc|caric|scaric|fresc|secc)
  v_rare_c: |
    (stacc|attacc|caric|scaric|ricaric|asciug|pieg|ripieg|colleg|scolleg)
    (leg|sleg|blocc|sblocc|levig|lubrific|buc|tocc|centrifug|spacc)

  # What may follow a noun, in each gender and number.
  col_m: |
    ({col_o}o|{col_o}o|{col_x}|{col_x}|(bianco|grigio))
  looks_m: |
    4* {look_o}o
    2* {look_e}e
    4* {look_x}
    (lungo|largo|opaco|più (grande|piccolo|alto)|bello grosso)
  kind_m: |
    6* {var_o}o
    2* {var_c}o
    2* {var_e}e
    12* {var_any}
    (non|già|appena|ancora|mezzo) {var_o}o
    {var_sg}
  adj_m: |
    5* {col_m}
    5* [look: {looks_m}]
    7* [variety: {kind_m}]
    2* [look: (che (è|sta|si trova|vedi|trovi|ho lasciato|c'è)|che (è|sta|si trova|vedi|trovi|ho lasciato|c'è)|appoggiato|rimasto) {where}]
    [look: (di sinistra|di destra|più vicino {a_plain}|più lontano|in fondo|{beside})]
  mod_m: |
    14* (|)
    11* {adj_m}
    {col_m} [look: {look_x}]
    [variety: {kind_m}] (|{col_m}|[look: che (è|sta|si trova|vedi|trovi|ho lasciato|c'è) {where}])
    ([look: {looks_m}]|{col_m}) [variety: {var_any}]
  col_f: |
    ({col_o}a|{col_o}a|{col_x}|{col_x}|(bianca|grigia))
  looks_f: |
    4* {look_o}a
    2* {look_e}e
    4* {look_x}
    (lunga|larga|opaca|più (grande|piccola|alta)|bella grossa)
  kind_f: |
    6* {var_o}a
    2* {var_c}a
    2* {var_e}e
    12* {var_any}
    (non|già|appena|ancora|mezzo) {var_o}a
    {var_sg}
  adj_f: |
    5* {col_f}
    5* [look: {looks_f}]
    7* [variety: {kind_f}]
    2* [look: (che (è|sta|si trova|vedi|trovi|ho lasciato|c'è)|che (è|sta|si trova|vedi|trovi|ho lasciato|c'è)|appoggiata|rimasta) {where}]
    [look: (di sinistra|di destra|più vicina {a_plain}|più lontana|in fondo|{beside})]
  mod_f: |
    14* (|)
    11* {adj_f}
    {col_f} [look: {look_x}]
    [variety: {kind_f}] (|{col_f}|[look: che (è|sta|si trova|vedi|trovi|ho lasciato|c'è) {where}])
    ([look: {looks_f}]|{col_f}) [variety: {var_any}]
  col_mp: |
    ({col_o}i|{col_o}i|(blu|rosa|verdi|marroni)|(bianchi|grigi))
  looks_mp: |
    4* {look_o}i
    2* {look_e}i
    4* {look_x}
    (lunghi|larghi|opachi|più (grandi|piccoli|alti)|belli grossi)
  kind_mp: |
    6* {var_o}i
    2* {var_c}hi
    2* {var_e}i
    12* {var_any}
    (non|già|appena|ancora|mezzo) {var_o}i
  adj_mp: |
    5* {col_mp}
    5* [look: {looks_mp}]
    7* [variety: {kind_mp}]
    2* [look: (che (sono|stanno|vedi|trovi)|che (sono|stanno|vedi|trovi)|appoggiati|rimasti) {where}]
    [look: (di sinistra|di destra|più vicini {a_plain}|più lontani|in fondo|{beside})]
  mod_mp: |
    14* (|)
    11* {adj_mp}
    {col_mp} [look: {look_x}]
    [variety: {kind_mp}] (|{col_mp}|[look: che (sono|stanno|vedi|trovi) {where}])
    ([look: {looks_mp}]|{col_mp}) [variety: {var_any}]
  col_fp: |
    ({col_o}e|{col_o}e|(blu|rosa|verdi|marroni)|(bianche|grigie))
  looks_fp: |
    4* {look_o}e
    2* {look_e}i
    4* {look_x}
    (lunghe|larghe|opache|più (grandi|piccole|alte)|belle grosse)
  kind_fp: |
    6* {var_o}e
    2* {var_c}he
    2* {var_e}i
    12* {var_any}
    (non|già|appena|ancora|mezzo) {var_o}e
  adj_fp: |
    5* {col_fp}
    5* [look: {looks_fp}]
    7* [variety: {kind_fp}]
    2* [look: (che (sono|stanno|vedi|trovi)|che (sono|stanno|vedi|trovi)|appoggiate|rimaste) {where}]
    [look: (di sinistra|di destra|più vicine {a_plain}|più lontane|in fondo|{beside})]
  mod_fp: |
    14* (|)
    11* {adj_fp}
    {col_fp} [look: {look_x}]
    [variety: {kind_fp}] (|{col_fp}|[look: che (sono|stanno|vedi|trovi) {where}])
    ([look: {looks_fp}]|{col_fp}) [variety: {var_any}]

  # Verbs and commands by form: imp (tu), lei, inf, pp (participle), io, tu, lui, cond (-resti), cong (-ssi).
  take_imp: |
    (prendi|prendi|prendi|prendi|raccogli|togli|afferra|solleva|recupera|piglia|preleva)
  put_imp: |
    (metti|metti|metti|metti|sposta|sposta|appoggia|posa|rimetti|porta|butta|sistema|infila|colloca|lascia|spingi|posiziona)
  bring_imp: |
    (porta|porta|passa|passa|dai|allunga|consegna|riporta)
  use_imp: |
    (apri|chiudi|accendi|spegni|pulisci|gira|controlla|tira|reggi|copri|riempi|sostituisci|tieni|butta)
  act_imp: |
    4* {use_imp}
    7* {v_rare}a
    2* {v_rare_c}a
    2* {v_rare_i}ia
    {v_rare_e}i
  cmd_imp: |
    5* {take_imp} {obj} {tail}
    2* {take_imp} {thing} [look: ({from}|{from}|{where})]
    8* {put_imp} {obj} {dest} {tail}
    6* {act_imp} {obj} {tail}
    2* {bring_imp} ({obj} {a_who}|{obj} {a_who}|{a_who} {obj})
    (sposta|porta) {thing} [look: {from}] (al {top_m}|alla {top_f}|{dest})
    {put_imp} {dest} {thing}
    (tira (su|fuori|giù)|butta via|porta (via|qui)|metti (via|giù|a posto)|vai a (prendere|recuperare)) {obj}
    (versa|svuota|impila|attacca|carica|trascina|sposta|{v_rare}a) {thing} ({dest}|{in}|{dist} {dir})
  take_lei: |
    (prenda|prenda|prenda|prenda|raccolga|tolga|afferri|sollevi|recuperi|pigli|prelevi)
  put_lei: |
    (metta|metta|metta|metta|sposti|sposti|appoggi|posi|rimetta|porti|butti|sistemi|infili|collochi|lasci|spinga|posizioni)
  bring_lei: |
    (porti|porti|passi|passi|dia|allunghi|consegni|riporti)
  use_lei: |
    (apra|chiuda|accenda|spenga|pulisca|giri|controlli|tiri|regga|copra|riempia|sostituisca|tenga|butti)
  act_lei: |
    4* {use_lei}
    7* {v_rare}i
    2* {v_rare_c}hi
    2* {v_rare_i}i
    {v_rare_e}a
  cmd_lei: |
    5* {take_lei} {obj} {tail}
    2* {take_lei} {thing} [look: ({from}|{from}|{where})]
    8* {put_lei} {obj} {dest} {tail}
    6* {act_lei} {obj} {tail}
    2* {bring_lei} ({obj} {a_who}|{obj} {a_who}|{a_who} {obj})
  take_inf: |
    (prendere|prendere|prendere|prendere|raccogliere|togliere|afferrare|sollevare|recuperare|pigliare|prelevare)
  put_inf: |
    (mettere|mettere|mettere|mettere|spostare|spostare|appoggiare|posare|rimettere|portare|buttare|sistemare|infilare|collocare|lasciare|spingere|posizionare)
  bring_inf: |
    (portare|portare|passare|passare|dare|allungare|consegnare|riportare)
  use_inf: |
    (aprire|chiudere|accendere|spegnere|pulire|girare|controllare|tirare|reggere|coprire|riempire|sostituire|tenere|buttare)
  act_inf: |
    4* {use_inf}
    7* {v_rare}are
    2* {v_rare_c}are
    2* {v_rare_i}iare
    {v_rare_e}ere
  cmd_inf: |
    5* {take_inf} {obj} {tail}
    2* {take_inf} {thing} [look: ({from}|{from}|{where})]
    8* {put_inf} {obj} {dest} {tail}
    6* {act_inf} {obj} {tail}
    2* {bring_inf} ({obj} {a_who}|{obj} {a_who}|{a_who} {obj})
    (spostare|portare) {thing} [look: {from}] (al {top_m}|alla {top_f}|{dest})
    {put_inf} {dest} {thing}
    (tirare (su|fuori|giù)|buttare via|portare (via|qui)|mettere (via|giù|a posto)|andare a (prendere|recuperare)) {obj}
    (versare|svuotare|impilare|attaccare|caricare|trascinare|spostare|{v_rare}are) {thing} ({dest}|{in}|{dist} {dir})
  take_pp: |
    (preso|preso|preso|preso|raccolto|tolto|afferrato|sollevato|recuperato|pigliato|prelevato)
  put_pp: |
    (messo|messo|messo|messo|spostato|spostato|appoggiato|posato|rimesso|portato|buttato|sistemato|infilato|collocato|lasciato|spinto|posizionato)
  bring_pp: |
    (portato|portato|passato|passato|dato|allungato|consegnato|riportato)
  use_pp: |
    (aperto|chiuso|acceso|spento|pulito|girato|controllato|tirato|retto|coperto|riempito|sostituito|tenuto|buttato)
  act_pp: |
    4* {use_pp}
    7* {v_rare}ato
    2* {v_rare_c}ato
    2* {v_rare_i}iato
  cmd_pp: |
    5* {take_pp} {obj} {tail}
    2* {take_pp} {thing} [look: ({from}|{from}|{where})]
    8* {put_pp} {obj} {dest} {tail}
    6* {act_pp} {obj} {tail}
    2* {bring_pp} ({obj} {a_who}|{obj} {a_who}|{a_who} {obj})
  take_io: |
    (prendo|prendo|prendo|prendo|raccolgo|tolgo|afferro|sollevo|recupero|piglio|prelevo)
  put_io: |
    (metto|metto|metto|metto|sposto|sposto|appoggio|poso|rimetto|porto|butto|sistemo|infilo|colloco|lascio|spingo|posiziono)
  bring_io: |
    (porto|porto|passo|passo|do|allungo|consegno|riporto)
  use_io: |
    (apro|chiudo|accendo|spengo|pulisco|giro|controllo|tiro|reggo|copro|riempio|sostituisco|tengo|butto)
  act_io: |
    4* {use_io}
    7* {v_rare}o
    2* {v_rare_c}o
    2* {v_rare_i}io
    {v_rare_e}o
  cmd_io: |
    5* {take_io} {obj} {tail}
    2* {take_io} {thing} [look: ({from}|{from}|{where})]
    8* {put_io} {obj} {dest} {tail}
    6* {act_io} {obj} {tail}
    2* {bring_io} ({obj} {a_who}|{obj} {a_who}|{a_who} {obj})
  take_tu: |
    (prendi|prendi|prendi|prendi|raccogli|togli|afferri|sollevi|recuperi|pigli|prelevi)
  put_tu: |
    (metti|metti|metti|metti|sposti|sposti|appoggi|posi|rimetti|porti|butti|sistemi|infili|collochi|lasci|spingi|posizioni)
  bring_tu: |
    (porti|porti|passi|passi|dai|allunghi|consegni|riporti)
  use_tu: |
    (apri|chiudi|accendi|spegni|pulisci|giri|controlli|tiri|reggi|copri|riempi|sostituisci|tieni|butti)
  act_tu: |
    4* {use_tu}
    7* {v_rare}i
    2* {v_rare_c}hi
    2* {v_rare_i}i
    {v_rare_e}i
  cmd_tu: |
    5* {take_tu} {obj} {tail}
    2* {take_tu} {thing} [look: ({from}|{from}|{where})]
    8* {put_tu} {obj} {dest} {tail}
    6* {act_tu} {obj} {tail}
    2* {bring_tu} ({obj} {a_who}|{obj} {a_who}|{a_who} {obj})
  take_lui: |
    (prende|prende|prende|prende|raccoglie|toglie|afferra|solleva|recupera|piglia|preleva)
  put_lui: |
    (mette|mette|mette|mette|sposta|sposta|appoggia|posa|rimette|porta|butta|sistema|infila|colloca|lascia|spinge|posiziona)
  bring_lui: |
    (porta|porta|passa|passa|dà|allunga|consegna|riporta)
  use_lui: |
    (apre|chiude|accende|spegne|pulisce|gira|controlla|tira|regge|copre|riempie|sostituisce|tiene|butta)
  act_lui: |
    4* {use_lui}
    7* {v_rare}a
    2* {v_rare_c}a
    2* {v_rare_i}ia
    {v_rare_e}e
  cmd_lui: |
    5* {take_lui} {obj} {tail}
    2* {take_lui} {thing} [look: ({from}|{from}|{where})]
    8* {put_lui} {obj} {dest} {tail}
    6* {act_lui} {obj} {tail}
    2* {bring_lui} ({obj} {a_who}|{obj} {a_who}|{a_who} {obj})
  take_cond: |
    (prenderesti|prenderesti|prenderesti|prenderesti|raccoglieresti|toglieresti|afferreresti|solleveresti|recupereresti|piglieresti|preleveresti)
  put_cond: |
    (metteresti|metteresti|metteresti|metteresti|sposteresti|sposteresti|appoggeresti|poseresti|rimetteresti|porteresti|butteresti|sistemeresti|infileresti|collocheresti|lasceresti|spingeresti|posizioneresti)
  bring_cond: |
    (porteresti|porteresti|passeresti|passeresti|daresti|allungheresti|consegneresti|riporteresti)
  use_cond: |
    (apriresti|chiuderesti|accenderesti|spegneresti|puliresti|gireresti|controlleresti|tireresti|reggeresti|copriresti|riempiresti|sostituiresti|terresti|butteresti)
  act_cond: |
    4* {use_cond}
    7* {v_rare}eresti
    2* {v_rare_c}heresti
    {v_rare_e}eresti
  cmd_cond: |
    5* {take_cond} {obj} {tail}
    2* {take_cond} {thing} [look: ({from}|{from}|{where})]
    8* {put_cond} {obj} {dest} {tail}
    6* {act_cond} {obj} {tail}
    2* {bring_cond} ({obj} {a_who}|{obj} {a_who}|{a_who} {obj})
  take_cong: |
    (prendessi|prendessi|prendessi|prendessi|raccogliessi|togliessi|afferrassi|sollevassi|recuperassi|pigliassi|prelevassi)
  put_cong: |
    (mettessi|mettessi|mettessi|mettessi|spostassi|spostassi|appoggiassi|posassi|rimettessi|portassi|buttassi|sistemassi|infilassi|collocassi|lasciassi|spingessi|posizionassi)
  bring_cong: |
    (portassi|portassi|passassi|passassi|dessi|allungassi|consegnassi|riportassi)
  use_cong: |
    (aprissi|chiudessi|accendessi|spegnessi|pulissi|girassi|controllassi|tirassi|reggessi|coprissi|riempissi|sostituissi|tenessi|buttassi)
  act_cong: |
    4* {use_cong}
    7* {v_rare}assi
    2* {v_rare_c}assi
    2* {v_rare_i}iassi
    {v_rare_e}essi
  cmd_cong: |
    5* {take_cong} {obj} {tail}
    2* {take_cong} {thing} [look: ({from}|{from}|{where})]
    8* {put_cong} {obj} {dest} {tail}
    6* {act_cong} {obj} {tail}
    2* {bring_cong} ({obj} {a_who}|{obj} {a_who}|{a_who} {obj})

  # Requests.
  ord: |
    (mi andrebbe|avrei voglia di|non mi dispiacerebbe|ci starebbe bene) (un {n_il} {mod_m}|una {n_la} {mod_f})
    [aside: (bisogna|occorre|bisognerebbe|è ora di|adesso tocca a te|non resta che)] {cmd_inf}
    (prendiamo|spostiamo|mettiamo|portiamo|prendete|mettete) {thing} {dest}
    (fai|fa' pure) (scivolare|scorrere|cadere|rotolare) {thing} {dest}
    (scambia|inverti) {thing} (con|e) {thing}
    (riempi|copri|pulisci|taglia|apri|asciuga|avvolgi) {thing} [other: con {plain}]
    (togli|leva|tira fuori|prendi) {thing} [look: {from}] e {cmd_imp}
    30* {cmd_imp}
    9* {clitic_cmd}
    3* {cmd_lei}
    2* {cmd_inf}
    7* [aside: {can}] {cmd_inf}
    2* [aside: {can}] {clitic_inf}
    3* mi [aside: (puoi|potresti|può|potrebbe|riesci a|vuoi)] {bring_inf} {obj}
    4* mi ({bring_tu}|{bring_tu}|{take_tu}|{bring_cond}|{take_cond}|{bring_lei}) {obj}
    (mi|) ({put_cond}|{put_cond}) {obj} {dest}
    mi {put_tu} {obj} {dest}
    mi {act_tu} {obj}
    {cmd_cond}
    [aside: {would}] {cmd_cong}
    [aside: (perché non|che ne dici se|ti dispiace se ora|è meglio se|mi fai un favore se|già che ci sei)] {cmd_tu}
    2* me (lo|la|li|le) ({bring_tu}|{take_tu}|{bring_cond})
    me (lo|la) [aside: (puoi|potresti)] ({bring_inf}|{take_inf})
    (lo|la|li|le) ({put_tu}|{put_cond}|[aside: (puoi|potresti)] {put_inf}) {dest}
    5* {need}
    3* {goes}
    3* {seek}
    4* {move}
    3* {fronted}
    6* {several}
    3* {mended}
  can: |
    8* (puoi|potresti)
    2* (può|potrebbe|potete)
    2* (ti dispiace|ti dispiacerebbe|le dispiace|ti spiace|ti va di|ti andrebbe di|ti scoccia|ti secca)
    2* (puoi|potresti) (per favore|gentilmente|per cortesia|mica|un attimo|magari)
    2* (devi|dovresti|ora devi|dovrai|prova a|vedi di|cerca di|comincia a|sbrigati a|provvedi a|pensa tu a|occupati di)
    (non dimenticare di|ricordati di|non scordarti di|assicurati di|non dimenticarti di)
    (mi chiedevo se potessi|mi domandavo se puoi|non è che potresti|non è che puoi|saresti così gentile da|sarebbe così cortese da|pensi di poter|ce la fai a|riusciresti a|avresti voglia di|vorresti|vuoi)
    (ti chiedo di|ti prego di|la prego di|si prega di|ti chiederei di|posso chiederti di|ti ho detto di|ti sto chiedendo di|il tuo compito è|quello che devi fare è)
    (mi fai il favore di|fammi il piacere di|mi faresti la cortesia di|che ne dici di|che ne diresti di|sarebbe possibile|è possibile|mi aiuti a|aiutami a|mi dai una mano a|ci sarebbe da|c'è da)
  would: |
    (vorrei che|vorrei che tu|mi piacerebbe che tu|avrei bisogno che|ti sarei grato se|ti sarei grata se tu|sarebbe bello se|mi faresti un favore se|preferirei che|sarebbe il caso che tu|mi farebbe comodo se)
  need: |
    5* (mi serve|mi servirebbe|mi occorre|ci serve|qui serve|mi ci vuole|mi farebbe comodo|mi serviva|mi manca solo) {thing_sg}
    2* (mi servono|mi servirebbero|mi occorrono) {thing_pl}
    5* (vorrei|voglio|gradirei|desidero|volevo|vorrei avere|posso avere|potrei avere|si può avere|mi fai avere|fammi avere|qua|a me) {obj}
    2* (ho|avrei|abbiamo) bisogno ({di_plain}|di un {n_il} {mod_m}|di una {n_la} {mod_f}|di qualcosa [other: {purpose}])
    (voglio|vorrei) {thing} {dest}
    3* {obj}, [aside: {please}]
    ({n_il}|{n_la}|{n_le}|{n_lo}), [aside: {please}]
  goes: |
    4* {thing_sg} (va|andrebbe|deve andare|deve finire|deve stare) {dest}
    {thing_pl} (vanno|andrebbero|devono andare) {dest}
    {thing_m} (va|andrebbe|dev'essere) ((messo|portato|spostato|rimesso) {dest}|{v_rare}ato)
    {thing_f} (va|andrebbe) ((messa|portata|spostata|buttata) {dest}|{v_rare}ata)
    (questo|questa|quello|quella) va {dest}
    {thing} {dest} e {thing} {dest}
    {plain} {dest}, [aside: {please}]
    (via|giù|su|fuori) {thing}
  seek: |
    3* (dov'è|dove sta|dove si trova|dov'è che sta|sai dov'è|dimmi dov'è) {thing_sg}
    (dove sono|dove stanno|dove si trovano) {thing_pl}
    4* (trova|cerca|trovami|cercami|mostrami|indicami|fammi vedere|mi trovi|mi cerchi|mi fai vedere|individua|guarda|inquadra|punta|vai a cercare|mi mostri|scegli) {thing}
    (dai|da') (un'occhiata|una pulita|una sciacquata|una spinta|una lavata) {a_plain}
  move: |
    3* (vai|spostati|muoviti|vada|si sposti|gira|girati|vieni|fatti) {dir}
    2* (vai|spostati|avanza|indietreggia|arretra|scendi|sali) {dist} ({dir}|)
    3* (vai|vieni|torna|vada|venga|seguimi|accompagnami|raggiungimi|portami|fila|corri|recati) {room}
    2* (vai|avvicinati|accostati|torna|vai fino|mettiti davanti|mettiti accanto) (al {top_m}|alla {fix_f}|{a_plain})
    3* (seguimi|vieni qui|vieni qua|vieni da me|vai avanti|torna indietro|avvicinati|girati|voltati|mi segua|vienimi dietro|torna alla base|vai a ricaricarti|alza il braccio|abbassa il braccio|apri la pinza|chiudi la pinza|guardami|guarda qui|vieni con me|fai un passo indietro|esci dalla stanza|torna in posizione iniziale|metti in ordine|sparecchia)
    (gira|ruota|girati) di (novanta|trenta|45|centottanta) gradi (a destra|a sinistra|)
    (segui|raggiungi|vai da|accompagna) ({name}|{kin})
    [aside: (puoi|potresti|ti dispiace)] (venire qui|seguirmi|spostarti {dir}|andare {room}|avvicinarti|girarti|tornare indietro)
  cl: |
    (lo|la|lo|la|li|le)
  clitic_cmd: |
    8* (portami|passami|dammi|prendimi|portami|passami|dammi|allungami|porgimi|recuperami|raccoglimi|riportami|ridammi|portaci|procurami|vammi a prendere|vai a prendermi|tirami fuori|tienimi|reggimi|aprimi|mi dia) {obj} {tail}
    (mettimi|spostami|appoggiami|lasciami) {obj} {dest}
    {v_rare}ami {obj}
    6* {pron_cmd}
    (portagli|dalle|dagli|passale|portale|mettici|mettici dentro|mettici sopra|aggiungi) {thing}
    (prendine|portamene|dammene|passamene) (uno|una|{few}|un altro|un'altra|un paio|[other: metà])
  pron_cmd: |
    5* {put_imp}{cl} {dest} {tail}
    2* ({take_imp}|{act_imp}){cl} {tail}
    3* (portame|passame|damme|prendime|ridamme|portaglie|daglie){cl} {tail}
    (porta|dal|passa|consegna)(lo|la) {a_who}
    (tira(lo|la) (su|fuori)|metti(lo|la) (giù|via|a posto)|butta(lo|la|li) via|porta(lo|la) qui|lascia(lo|la) andare|rimetti(lo|la|li|le) (a posto|dov'era|al suo posto))
  clitic_inf: |
    4* (portarmi|passarmi|darmi|prendermi|allungarmi|trovarmi|andarmi a prendere|mostrarmi|raccogliermi) {obj} {tail}
    2* (metter|spostar|portar|appoggiar|rimetter|buttar){cl} {dest}
    (portarme|passarme|darme|prender|{v_rare}ar){cl}
  fronted: |
    {thing_m}, ({put_imp}lo {dest}|portamelo|dammelo|{act_imp}lo|me lo (passi|porti|dai)|lo metti {dest})
    {thing_f}, ({put_imp}la {dest}|portamela|passamela|{act_imp}la|me la (passi|porti|prendi)|la metti {dest})
    {thing_fp}, ({put_imp}le {dest}|dammele|me le passi)
    (me lo (passi|porti|dai)|dammelo|prendilo), {thing_m}
    (me la (passi|porti|dai)|portamela|prendila), {thing_f}
    {dest} (metti|mettici|ci metti|ci va) {thing_sg}
    (c'è {thing_m}|vedi {thing_m}|hai presente {thing_m}), (prendilo|portamelo|mettilo {dest})
    (c'è {thing_f}|vedi {thing_f}|hai presente {thing_f}), (prendila|portamela|mettila {dest})
  several: |
    2* {take_imp} {thing_m} e ({put_imp}lo {dest}|portamelo|dammelo|{act_imp}lo|portalo {a_who})
    2* {take_imp} {thing_f} e ({put_imp}la {dest}|portamela|passamela|{act_imp}la|dalla {a_who})
    {take_imp} {thing_mp} e ({put_imp}li {dest}|portameli)
    3* {cmd_imp}(, poi| e poi| e|, dopodiché|, quindi| e infine| e dopo) ({cmd_imp}|{cmd_imp}|{move}|{pron_cmd})
    2* {put_imp} {thing} {dest} e {thing} {dest}
    prima {cmd_imp}(, poi| e poi) {cmd_imp}
    prima di {cmd_inf}, {cmd_imp}
    {cmd_imp} (prima di {cmd_inf}|dopo aver {cmd_pp})
    dopo (aver|che hai) {cmd_pp}, {cmd_imp}
    {cmd_imp}, ma prima {cmd_imp}
    2* vai {room}(, | e )({cmd_imp}|{clitic_cmd})
  mended: |
    3* {cmd_imp}, (anzi|anzi no|no|no scusa|o meglio|volevo dire|cioè no) {thing}
    {put_imp} {thing} {dest}, (anzi|anzi no|no|no meglio) {dest}
    2* non {take_inf} {thing}, ({take_imp}|portami|dammi) {thing}
    2* ({take_imp}|portami|passami) {thing}(, non| e non| invece che| anziché) {thing}
    non {thing}, (ma|) {thing}
    {put_imp} {thing} [other: (ovunque tranne che|dove vuoi ma non|dappertutto fuorché|da qualsiasi parte purché non)] ({in}|{onto})
    (lascia stare|lascia perdere) {plain} e {cmd_imp}
  tail: |
    14* (|)
    2* [other: {how}]
    [aside: {manner}]
  follow: |
    3* (no|non quello|non questo|no no), (l'altro|quello {adj_m}|{thing_m})
    3* (no|non quella|non questa), (l'altra|quella {adj_f}|{thing_f})
    3* (anche|e anche|pure|e pure|e poi|ora|adesso|e adesso|poi|solo) {thing}
    2* (lo stesso|stessa cosa|fai lo stesso|idem|uguale|fai la stessa cosa|rifallo) (con|per) {thing}
    3* (un po'|ancora un po'|un pelo|leggermente|un filo|ancora|) più (a sinistra|a destra|su|giù|in là|avanti|indietro|in alto|in basso|vicino|al centro)
    2* {dist} {dir}
    2* (riprova|prova di nuovo|ritenta|rifallo|ancora una volta|di nuovo|prova ancora|un altro|un'altra|ancora uno|altri due|un altro ancora|anche quello|anche gli altri|l'altro|tutti e due|entrambe|tutte quante|uno qualsiasi|il primo|la seconda|l'ultimo|rimettilo com'era)
    2* (intendevo|dicevo|volevo|ho detto|intendo|parlavo di|meglio|piuttosto) (quello {adj_m}|quella {adj_f})
    (no|non lì|no, non lì|meglio), {dest}
    (sì|ok|va bene|esatto), ({thing}|{pron_cmd}|{dest})
    5* {thing}
    4* (quello {adj_m}|quella {adj_f}|quelli {adj_mp}|quelle {adj_fp}|il più (grande|piccolo|vicino)|la più (grande|piccola|lontana))
    4* {dest}
    ({n_il} {mod_m}|{n_la} {mod_f}|{a_who}|{col_x}|la {col_o}a)
    3* (è quello {adj_m}|è quella {adj_f}|è (quello|quella) [look: {where}])
    2* (è|si tratta di|cerco|sto cercando) (un {n_il} {adj_m}|una {n_la} {adj_f}) [look: {where}]
    2* (quello che (voglio|cerco|mi serve|intendo) è {thing_m}|quella che (voglio|cerco|mi serve|dico io) è {thing_f})
    2* [look: (guardando|avendo di fronte|se guardi|dando le spalle a me e guardando|rivolto verso) (la {fix_f}|il {fix_m}|i due lavandini|le sedie)], (è|scegli|) (quello|quella|il {n_il}|la {n_la}) [look: {where}]
    ci sono {few} ({n_le} [look: {where}], (voglio|è|prendi) quella {adj_f}|{n_i} [look: {where}], (voglio|è|prendi) quello {adj_m})
    {thing_sg}, [look: (è|sta|si trova|non è) {where}]
  cut: |
    4* ({take_imp}|{put_imp}|{act_imp}|portami|passami|dammi|mi serve|vorrei|mi passi) (il|la|lo|le|i|un|una|quel|il [variety: mio])
    3* {put_imp}({cl}| {thing}) (nel|nella|sul|sulla|accanto al|vicino alla|dentro|in|a|su|tra {plain} e|a sinistra del)
    2* (portami|passami|dammi|metti|prendi|mettilo|mi porti|sposta|mi serve|vai in|vai verso)
    {take_imp} (tutto tranne|{thing} e|{thing} e poi|{plain} con|{plain} che|{plain} di|{plain} o|{plain} ma non)
    [aside: (puoi|potresti)] (prendere|portarmi|mettere|passarmi) (il|la|)
    prima di {cmd_inf}
  please: |
    6* per favore
    2* per piacere
    2* per cortesia
    2* grazie
    (gentilmente|ti prego|grazie mille|se puoi|se non ti dispiace|se possibile|cortesemente)
  manner: |
    (con attenzione|piano|piano piano|con calma|delicatamente|con delicatezza|lentamente|con cura|in fretta|alla svelta|velocemente|al volo|per bene|con cautela|senza fretta|adagio|con garbo|di corsa|facendo attenzione|pian pianino|come si deve|con prudenza)
    (subito|ora|adesso|immediatamente|un attimo|un momento|un secondo|al più presto|pure|un po')
  lead: |
    5* (robot|ehi robot|ok robot|senti|ascolta|ehi|scusa|scusami|senta|mi scusi|ostend|ciao|buongiorno|buonasera|ciao robot|senti un po'|senti una cosa|caro|amico mio|salve)
    5* (allora|dunque|ok|bene|ecco|ehm|eh|mmm|cioè|tipo|dai|su|forza|ah|oh|niente|insomma|vabbè|praticamente|guarda|vediamo|comunque|a proposito|perfetto|ottimo|bravo|grazie|magari|intanto|ora|adesso|a questo punto|per prima cosa|già che ci sei|ah dimenticavo|un'ultima cosa|sai che c'è|facciamo così)
    4* (per favore|per piacere|per cortesia|gentilmente|cortesemente)
    2* {courtesy}
  courtesy: |
    se non ti dispiace
    se non è un disturbo
    se puoi
    se ti va
    se ce la fai
    se non chiedo troppo
    se non le spiace
    quando puoi
    quando hai un attimo
    appena puoi
    se hai un secondo
    fammi un favore
    fammi un piacere
    mi faccia la cortesia
    sii gentile
    da bravo
    abbi pazienza
    scusa il disturbo
    scusa se ti scoccio
    mi faresti un gran favore
    per l'amor del cielo
    mi raccomando
    se non è un problema
    con comodo
  reason: |
    3* ho (sete|fame|freddo|fretta|le mani (occupate|bagnate|sporche|in pasta|piene)|mal di (schiena|testa)|i guanti|il bambino in braccio|poco tempo|il braccio ingessato|una riunione|da fare|le vertigini|un calo di zuccheri)
    3* non (ci arrivo|riesco ad alzarmi|posso muovermi|ci vedo bene|ce la faccio|mi posso chinare|ho voglia di alzarmi|c'è più spazio|mi reggo in piedi|posso lasciare qui|ho tempo|mi sento bene|trovo {plain}|voglio sporcare {plain}|lo uso più)
    3* (devo|voglio|dobbiamo|vorrei) ({v_rare}are {plain}|uscire|cucinare|fare una telefonata|finire il lavoro|prendere la pastiglia|fare la medicazione|apparecchiare|firmare|scrivere una cosa|fare spazio|riposare)
    2* sto (cucinando|lavorando|saldando|morendo di sete|guardando la partita|uscendo|{v_rare}ando {plain}|tenendo {plain})
    2* sono (stanco|stanca|a letto|al telefono|in ritardo|sulla scala|di corsa|tutto bagnato|scalza|senza occhiali|a pezzi|bloccato qui)
    2* (è urgente|è importante|dà fastidio|è in mezzo|ingombra|intralcia|mi è caduto|mi è scivolata di mano|pesa troppo|è troppo in alto|qui si rovina|lì si bagna|è ora di cena|si è fatto tardi)
    2* (stanno arrivando gli ospiti|c'è un gran disordine|fa un caldo tremendo|qui è buio|mi fa male (la spalla|il ginocchio)|mi tremano le mani|il turno è quasi finito|si chiude tra poco|ho rovesciato {plain}|ho finito con {plain}|abbiamo finito di mangiare|il gatto ci gioca|tu sei più vicino)
    2* {who} (sta aspettando|sta arrivando|ne ha bisogno|sta dormendo|si arrabbia|ci tiene|me l'ha chiesto|non ci arriva)
    {plain_sg} (non funziona|non va bene|non basta|perde|è troppo pesante|non taglia)
  why: |
    2* (che|perché|) (mi serve|mi servono|ne ho bisogno|non mi serve più|mi serve per dopo|serve {a_who})
    4* {reason}
    5* (che|perché|che|perché|visto che|dato che|tanto|sai) {reason}
    3* così ({act_io} {plain}|taglio il pane|faccio prima|non cade|non si perde|finiamo|facciamo spazio|non ci inciampo|ci vedo|siamo a posto|posso {act_inf} {plain}|evito di alzarmi|{who} è a posto|si asciuga)
    prima che (cada|si rompa|qualcuno si faccia male|mi dimentichi|si rovini|lo prenda il cane|si freddi)
    (altrimenti|sennò|se no) (cade|si rovina|mi dimentico|facciamo tardi|si perde|qualcuno inciampa|{who} si arrabbia)
  opener: |
    14* (|)
    7* [aside: {lead}],
    [aside: {lead}, {lead}],
    2* [aside: (|||siccome|visto che|dato che) {reason}],
    [aside: {reason}, (quindi|perciò|allora|per cui)]
  closer: |
    15* (|)
    4* , [aside: {please}]
    4* , [aside: {why}]
    , [aside: {courtesy}]
    2* [aside: {manner}]
    , [aside: (robot|dai|eh|ok|va bene|ti va|ti spiace|sei un tesoro|grazie caro|te ne sarei grato|per me|va|su|d'accordo|se ci riesci|tutto qui|e siamo a posto)]
  time: |
    3* (più tardi|dopo|domani|stasera|stanotte|domattina|domani mattina|dopodomani|nel pomeriggio|in serata|tra poco|fra un po'|più avanti|in un secondo momento|la prossima volta|a fine turno|a fine giornata|la settimana prossima|nel weekend|all'alba|sul tardi|alla fine|a suo tempo)
    2* (alle|verso le|per le|dopo le|non prima delle|entro le) {hour} (|||e mezza|e un quarto|in punto|di sera)
    2* (tra|fra|dopo) ({num} (minuti|secondi)|un'ora|mezz'ora|un quarto d'ora|un paio d'ore|due giorni)
    2* (dopo|prima di) (pranzo|cena|colazione|mezzogiorno)
    (dopo (la riunione|la visita|il film|la pausa|il collaudo|la doccia)|durante (la pausa|la notte|la pubblicità)|prima (della chiusura|del cambio turno))
    (lunedì|martedì|mercoledì|giovedì|venerdì|sabato|domenica) (|mattina|sera|pomeriggio)
    (ogni (ora|mattina|sera|giorno|{num} minuti|lunedì)|tutte le sere|tutti i giorni|d'ora in poi|a giorni alterni)
    (al mio (via|segnale|ritorno|tre|comando)|al bip|al suono del timer|all'arrivo {di_who}|a cottura ultimata|a lavoro finito|a macchina ferma|in caso di (pioggia|bisogno|allarme|emergenza)|all'occorrenza|se necessario|se serve)
  event: |
    3* (si è|si sarà) (raffreddat|asciugat|scaldat|sciolt|fermat|svuotat|indurit|scongelat|caricat)(o|a)
    4* (è|sarà|non è|è ancora|non è più) ({var_o}|pront|liber)(o|a)
    3* {plain_sg} (è a posto|è {where}|si ferma|si raffredda|cade|finisce|arriva|si libera|non c'è|non serve più|si scalda|pesa più di un chilo)
    2* (il {n_il} è {var_o}o|la {n_la} è {var_o}a|le {n_le} sono {var_o}e)
    3* (te lo dico|te lo dico io|ti do il via|ti faccio segno|ti chiamo|ho finito|avrò finito|esco|torno|mi siedo|mi sveglio|sono pronto|alzo la mano|dico via|me ne vado|abbiamo mangiato|tolgo le mani|ho {cmd_plain_pp})
    3* {who} (arriva|torna|esce|ha finito|si sveglia|lo chiede|dà l'ok|se ne va|è d'accordo|si addormenta|chiama|entra)
    4* (l'acqua bolle|suona il timer|la spia diventa verde|il nastro si ferma|finisce il ciclo|la colla ha fatto presa|smette di piovere|piove|fa buio|non c'è nessuno|c'è posto|suonano alla porta|la lavatrice ha finito|il forno è caldo|parte l'allarme|la pasta è cotta|si apre la porta|la temperatura scende sotto i {num} gradi|senti il bip|vedi {plain}|ne trovi uno|ce n'è ancora|si spegne la luce)
  cmd_plain_pp: |
    ({act_pp}|{take_pp}) {plain}
  subj: |
    (sia|non sia|sia già) {var_o}(o|a)
    {who} (arrivi|lo voglia|dica di no|sia d'accordo|ne abbia bisogno|torni)
    (piova|ci sia posto|serva ancora|scotti|te lo dica io|suoni l'allarme|manchi qualcosa|non pesi troppo)
    {plain_sg} (sia a posto|si rompa|non ci stia|sia {where})
  clause: |
    9* (quando|quando|appena|non appena|una volta che|dopo che|solo quando|ogni volta che|nel momento in cui|solo dopo che) {event}
    6* (se|se|se|solo se|se per caso|ma solo se|tranne se|se e solo se) {event}
    3* (a meno che|purché|nel caso|nel caso in cui|qualora|a patto che|sempre che|a condizione che|ammesso che|casomai|salvo che) {subj}
    (una volta|appena) {var_o}(o|a)
    (mentre|finché|intanto che) (sono fuori|dormo|{who} è via|il forno è spento|non torno|siamo a pranzo|la macchina è ferma)
  condition: |
    2* {time}
    3* {clause}
  not_now: |
    (ma|però) (non ancora|non adesso|non subito|non ora|più tardi|solo dopo|aspetta il mio via|aspetta che {subj}|non prima delle {hour}|dopo|con calma domani)

  # Prohibitions.
  forbid: |
    12* non {cmd_inf}
    4* non (toccare|spostare|muovere|usare|aprire|buttare|prendere) (mai|più|assolutamente|per nessun motivo||) {thing}
    2* non {cmd_lei}
    3* non (toccar|prender|spostar|aprir|buttar|{v_rare}ar|portarme){cl}
    2* non (lo|la|li|le) ({take_inf}|toccare|{put_inf} {dest}|{act_inf})
    2* non (portarmi|darmi|passarmi|mi portare|mi dare) {thing}
    4* (lascia stare|lascia perdere|lasci stare|ignora|evita|scordati|dimentica|salta) {thing}
    3* lascia {thing_sg} (dov'è|dove sta|lì dov'è|com'è|in pace|dove si trova)
    2* (stai|sta'|resta|tieniti|stia|gira) (lontano|alla larga|a distanza) ({from}|dal {n_il}|dalla {n_la}|dalle {n_le})
    7* (evita di|cerca di non|vedi di non|non devi|non dovresti|ti prego di non|ti proibisco di|ti vieto di|è vietato|vietato|non azzardarti a|guai a te se provi a|non provare a|non ti permettere di|ricordati di non|attento a non|meglio non|mai|non c'è bisogno di|non serve|non occorre|è inutile|non stare a|puoi non|potresti evitare di|non sei autorizzato a|guardati bene dal|non è il caso di|fai a meno di) {cmd_inf}
    2* (non voglio che tu|preferisco che non|non serve che|è meglio che tu non|non c'è bisogno che tu) {cmd_lei}
    (preferirei che non|vorrei che tu non) {cmd_cong}
    guai (a te|) se {cmd_tu}
    3* (non mi serve|non voglio|non mi serve più|non mi occorre|niente|non desidero) {thing_sg}
    non ho (più|) bisogno {di_plain}
    3* {thing_sg} (resta lì|rimane dov'è|non si tocca|deve restare {dest}|non si sposta|non mi serve|sta bene dov'è|è off limits|non deve muoversi)
    {thing_m} (non (lo toccare|toccarlo|va toccato|va spostato|lo voglio)|lascialo (stare|dov'è|lì))
    {thing_f} (non (la toccare|prenderla|va toccata|va messa {dest}|la voglio)|lasciala (stare|dov'è|lì))
    giù le (mani|zampe|pinze) (dal {n_il}|dalla {n_la})
    2* non (andare {room}|entrare {room}|seguirmi|avvicinarti {a_plain}|toccare niente|prendere nulla|passare di lì|uscire|farlo mai più)
    non {take_inf} né {thing} né {thing}
  danger: |
    (scotta|è fragile|è pericoloso|taglia|si rompe|è sotto tensione|è sterile|non è tuo|è {di_who}|la vernice è fresca|mi serve lì|ci sto lavorando|è bollente|c'è il gatto|c'è la mia mano|c'è un bambino|cade|è tossico|pesa troppo)

  # Stopping.
  halt: |
    2* (fermo fermo fermo|ferma ferma|ferma lì|stop un attimo|fermati lì|fermati ora|fermati dove sei|si fermi subito|stia fermo|bloccalo|fermatelo|qualcuno lo fermi|spegnetelo|staccate tutto|tregua|stand by|in pausa|mani a posto|non partire|non iniziare|non andare|non toccare, fermo|aspetta a farlo|aspetta prima di partire|fammi controllare prima|basta basta|stop tutto|molla tutto|lascia fare a me, fermati)
    8* (fermo|fermati|stop|aspetta|basta|alt|ferma)
    3* (si fermi|fermatevi|fermi tutti|ferma tutto|fermo lì|fermo così|fermo dove sei|stai fermo|sta' fermo|resta fermo|rimani immobile|immobile|bloccati|blocca tutto|arrestati|arresto|arresto di emergenza|emergenza|stoppa|frena|fermati subito|fermati un attimo|fermo un secondo|ferma il braccio|stop stop|altolà|spegniti)
    3* (un attimo|un momento|un secondo|un attimino|un minuto|momento|aspetta un attimo|aspetta un po'|aspetta un secondo|aspetti|attendi|attenda|aspè|spetta|aspetta aspetta|solo un istante|dammi un secondo|dammi un attimo|fammi pensare|pausa|metti in pausa|time out|buono lì|alt un momento)
    3* (annulla|annulla tutto|interrompi|sospendi|cancella|cancella il comando|annulla l'ordine|abortisci|interrompi tutto|lascia perdere|lascia stare|lasci stare|lascia perdere tutto|come non detto|fai finta di niente|non importa più|niente più|non serve più|scordatelo|ritiro quello che ho detto|dimentica quello che ho detto|non se ne fa niente|contrordine)
    3* (smettila|smetti|piantala|finiscila|la smetta|basta così|adesso basta|ora basta|dacci un taglio|non muoverti|non ti muovere|non si muova|non farlo|non lo fare|non continuare|non andare oltre|non proseguire|non un passo di più|non fare niente|non fare altro|smetti subito)
    2* (non ancora|non adesso|ma non adesso|non ora|ma non ancora|però non subito|è troppo presto|non sono pronto|non sono ancora pronta|ho cambiato idea|ci ho ripensato|mi sono sbagliato|ho sbagliato io a dirtelo)
    2* (attento|attenzione|occhio|stai attento|fai attenzione|attenta|bada|pericolo)
    (puoi|potresti|ti vuoi|vuoi|ti ho detto di|devi|ti prego di) (fermarti|smettere|aspettare|stare fermo|aspettare un attimo|smetterla)
    (smetti di|smettila di|basta|piantala di|finiscila di) (muoverti|spingere|tirare|versare|girare|stringere|{act_inf} {plain})
  cry: |
    (ahi|ahia|ahio|ahi ahi|aia|ohi|auch|ahi che male|che male|che dolore|ahia la mano|ahi il dito|il mio piede|le dita|brucia|fa male)
    (oddio|oh dio|oh no|aiuto|oh mamma|madonna|oh cielo|santo cielo|per carità|ehi ehi ehi|oh oh oh|no no no no|porca miseria|cazzo|oddio no|gesù|uè uè|noo)
  object_to: |
    2* (mi stai strattonando|mi storci il polso|mi stai bagnando|mi manca l'aria|non tirare così|non spingere così|mi passi sul piede|mi hai graffiato|mi stai spaventando|lo fai cadere|la spacchi|lo ammazzi|si piega|si sta staccando|sta traboccando|sta bruciando|va tutto per terra|combini un guaio|hai agganciato la tovaglia|stai toccando il vetro|non è lì che va|non dovevi prendere quello|hai capito il contrario|quello è mio, no|non volevo questo|ho detto un'altra cosa|così non va|tutto sbagliato|ma no, non così)
    3* (mi fai male|mi stai facendo male|così mi fai male|mi hai preso il dito|mi schiacci la mano|mi stai schiacciando|mi stai tirando i capelli|mi vieni addosso|mi hai colpito|mi pesti|lasciami|mollami|lasciami il braccio|stringi troppo|mi fai paura|gli fai male|sei troppo vicino|mi stai pizzicando|mi sono incastrato|mi scotti)
    3* (lo|la|li) stai (rovesciando|rompendo|schiacciando|piegando|perdendo|graffiando|facendo cadere|strappando|rovinando|versando|mettendo male)
    2* stai (rovesciando|rompendo|urtando|schiacciando|trascinando|per far cadere|per colpire) ({plain}|tutto)
    3* (è quello sbagliato|è quella sbagliata|non quello|non quella|non è quello|non è quella giusta|non questo|non quelli|sbagliato|hai sbagliato|stai sbagliando|hai preso quello sbagliato|non lì|non là|non così|così no|quello no|lì no|non da quella parte|posto sbagliato|direzione sbagliata|non intendevo quello|non è quello che ti ho chiesto|non ci siamo|hai capito male|non era quella)
    (è il {n_il} sbagliato|hai preso la {n_la} sbagliata|non quel {n_il}|non quella {n_la}|hai sbagliato {n_il})
    3* (sta cadendo|sta per cadere|così cade|così lo rompi|si sta rompendo|sta scivolando|ti scivola|trabocca|esce tutto|si rovescia|vai a sbattere|stai per sbattere|si è incastrato|si è impigliato il cavo|c'è qualcuno dietro|ho la mano sotto|sta facendo fumo|troppo forte|sei andato troppo in là|farai un disastro|ma che fai|ma che combini|ma sei matto|dove vai così)
    2* (attento|occhio|attenzione|stai attento) ({a_plain}|alla mano|al cane|alla testa|al gradino|che cade|che scotta|che lo rompi|dietro)

  # Answers.
  agree: |
    8* sì
    3* (ok|va bene|certo|esatto|d'accordo|okay)
    3* (vai pure|fallo|procedi|vai|fai pure|proceda|faccia pure|prosegui pure|fallo pure|procedi pure|vai vai|puoi andare|puoi farlo|parti|via libera|fallo adesso|fallo lo stesso|vai tranquillo|dai sì|ok vai)
    4* (sì sì|certamente|certo che sì|come no|sicuro|sicuramente|assolutamente sì|senz'altro|ovvio|ovviamente|naturalmente|volentieri|giusto|corretto|esattamente|confermo|confermato|affermativo|direi di sì|penso di sì|credo di sì|perché no|ci sta|mi sta bene|per me va bene|sta bene|già|eh già|yes|ma sì|e va bene|magari sì|aggiudicato|approvato)
    2* (proprio quello|proprio quella|proprio così|è quello|è quella giusta|è lui|è lei|hai capito bene|quello va bene|va bene anche quella|va bene lo stesso|è giusto|hai indovinato|è quello che intendevo)
  deny: |
    8* no
    2* (no grazie|no no|nessuno dei due|nessuna delle due)
    5* (nessuno|nessuna|nessuno di questi|nessuna di quelle|né l'uno né l'altro|né questo né quello|negativo|assolutamente no|direi di no|meglio di no|credo di no|penso di no|certo che no|per niente|niente affatto|neanche per sogno|neanche per idea|manco per niente|macché|proprio no|non proprio|non direi|non credo|non mi pare|non esattamente|preferisco di no|nemmeno|neanche|non se ne parla|ovviamente no|nossignore|anche no|non confermo|non va bene|in realtà no|purtroppo no|non mi va)

  # Questions.
  ask: |
    (lo|la) (metto {dest}|prendo io o lo fai tu|posso (prendere|toccare|usare|buttare)|devo {act_inf}|butto o la tengo)(, che dici|, secondo te|, va bene per te)
    (posso|devo) (prenderlo|toccarla|aiutarti|spostarmi|andare|aspettare|ripetere|spegnerti|passare|avvicinarmi)
    (c'è ancora|è rimasto|abbiamo ancora|ce l'abbiamo|esiste) (del {n_il}|un {n_il} {adj_m})
    (che differenza c'è tra|cosa pesa di più tra|quanto spazio c'è tra) {plain} e {plain}
    5* (perché|come mai|quando|per quale motivo|a che ora|com'è che|chi ti ha detto che) (hai|non hai|avevi) {cmd_pp}
    4* (hai|hai già|hai mai|avevi|per caso hai|sei stato tu che hai|hai davvero|alla fine hai) {cmd_pp}
    2* (l'hai|l'hai già|perché l'hai|quando l'hai) (preso|presa|messo {dest}|spostata|{v_rare}ato|trovato)
    (sei riuscito a|hai finito di|hai provato a|ti sei ricordato di|stai per|hai intenzione di|chi ti ha detto di|eri tu a) {cmd_inf}
    3* (cosa|che|che cosa) (succede|succederebbe|capita|cambia|fai) se ({cmd_io}|{cmd_tu})
    5* (posso|devo|potrei|dovrei|possiamo|dobbiamo|mi conviene|è meglio|è sicuro|è pericoloso|ha senso|mi consigli di|faccio bene a|secondo te devo|è permesso|vale la pena) {cmd_inf}
    2* (ti dispiace se|va bene se|è un problema se|ti dà fastidio se|che dici se) {cmd_io}
    3* (sai|sei capace di|sei in grado di|hai imparato a|ti hanno insegnato a|sai come si fa a|in teoria sapresti) (usare {thing}|{cmd_inf})
    2* (come si fa a|come faccio a|come fai a|quanto ci metti a|quanto ci vuole per|cosa serve per|chi deve|quando devo|perché dovrei|perché vuoi|a chi tocca) {cmd_inf}
    3* (quante {n_le}|quanti {n_i}) (ci sono|vedi|hai preso|restano|abbiamo|mancano|hai contato|servono) ({where}|)
    3* chi (ha|è che ha|aveva) {cmd_pp}
    2* (riesci ad arrivare|ci arrivi|arrivi fino) {a_plain}
    2* (vuoi|ti serve|ti piace|conosci|riconosci|riesci a vedere|hai visto|hai in mano|preferisci|hai tu|ti ricordi) {thing_sg}
    4* (quanto pesa|quanto costa|di che colore è|di chi è|a cosa serve|cos'è|com'è|quando scade|cosa contiene|come funziona|quanto è grande|di cosa è fatto|come si usa|come si chiama|da dove viene|quanto dista|che fine ha fatto|a che serve|qual è) {thing_sg}
    2* (cosa c'è|che c'è|cosa vedi|c'è qualcosa|c'è posto|cos'hai messo|che cosa manca|chi c'è|c'è ancora spazio) {where}
    2* (sai se|mi dici se|sai dirmi se|ti risulta che|è vero che|sei sicuro che|mi confermi che) ({thing_m} è {var_o}o|{thing_f} è {var_o}a|{who} ha {cmd_pp})
    (è {var_o}o {thing_m}|è {var_o}a {thing_f})
    2* (dove (metto|devo mettere|hai messo|lo metteresti|va|si butta|porti)|perché (prendi|sposti|tieni|stai spostando|guardi)|quando (prenderai|porterai)) {thing_sg}
    (quale|che) ({n_il}|{n_la}) (hai preso|devo usare|intendi|è meglio|vedi|mi consigli)
    stai (prendendo|portando|cercando|spostando|{v_rare}ando) {thing}
    5* (cosa stai facendo|cosa sai fare|chi sei|come ti chiami|mi senti|mi vedi|mi hai capito|ci sei|sei acceso|hai finito|quanto manca|quanta batteria hai|che ore sono|che giorno è|che tempo fa|cosa hai in mano|perché ti sei fermato|perché non ti muovi|quanto peso reggi|cosa hai detto|in che senso|quale intendi|che cosa vedi|dove stai andando|c'è qualche problema|come funzioni|parli inglese|sei sicuro|cos'è questo|qual è il prossimo passo|cosa ti ho chiesto|ti serve aiuto|sai fermarti da solo)

  # Facts about things.
  fact: |
    4* (questo|quello|questo qui|quello lì) è (il mio {n_il}|il {n_il} {var_any}|un {n_il}|il {n_il} {var_o}o|lo {n_lo} {di_who}|mio|{di_who}|{var_o}o)
    4* (questa|quella|questa qui|quella là) è (la mia {n_la}|la {n_la} {var_any}|una {n_la}|la {n_la} {var_o}a|mia|{di_who}|{var_o}a)
    (questi sono i (miei {n_i}|{n_i} {var_any})|queste sono le (mie {n_le}|{n_le} {var_any}))
    4* {thing_m} (è|è|non è|è già|è ancora|ormai è) ({var_o}o|{var_c}o|{var_e}e|mio|{look_o}o)
    4* {thing_f} (è|è|non è|è già|è ancora|ormai è) ({var_o}a|{var_c}a|{var_e}e|mia|{look_o}a)
    {thing_mp} sono ({var_o}i|{var_e}i|miei|{di_who})
    {thing_fp} sono ({var_o}e|{var_e}i|mie|{di_who})
    4* {thing_sg} (è {di_who}|è {di_who}|appartiene {a_who}|è {var_x}|è di (vetro|legno|acciaio|plastica|ceramica)|è della {brand})
    2* {thing_sg} (contiene (acido|lattosio|noci|candeggina|alcol|sale)|pesa {few} chili|scade (domani|a marzo)|serve (a|per) {act_inf} {plain}|non funziona|si rompe facilmente|perde|ha una crepa|costa {num} euro)
    3* (chiama (questo|questa|quello|{thing_sg})|(questo|{thing_m}) (chiamalo|lo chiamiamo|lo chiamo|si chiama)|(questa|{thing_f}) (chiamala|la chiamiamo|si chiama)|d'ora in poi questo si chiama|chiamiamolo) ({name}|{n_il}|{n_la}|{plain_sg}|aggeggio|pezzo {num}|campione a|pippo|il jolly)
    (il mio {n_il} è quello {adj_m}|la mia {n_la} è quella {adj_f}|la {n_la} {di_who} è quella {adj_f})
    (considera|segna|registra|memorizza) ({thing_m} come ({var_o}o|mio)|{thing_f} come ({var_o}a|mia))

  # Talk.
  own: |
    2* (aspetto a|vedo se riesco a|ora mi alzo a|tra poco scendo a|mi sono messo a|ho imparato a|mi sono fatto male a|preferisco|intendo|conto di|spero di|sono qui per|non mi va di|ero venuta per|mi ero ripromesso di) {cmd_inf}
    2* (sto|stavo|stiamo|{who} sta) (prendendo {thing}|mettendo {thing} {dest}|portando {thing} {a_who}|{v_rare}ando {thing})
    (l'ho|l'abbiamo|l'ha|l'avevo) (già|appena|) (messo {dest}|messa {dest}|preso io|lasciata {where}|{v_rare}ato|dato {a_who})
    (poi|domani|noi|di solito|più tardi noi) (prenderemo|compriamo|ordiniamo|usiamo|teniamo|abbiamo) {thing}
    (mi prendo|mi faccio|mi bevo|mi mangio|mi porto|mi tengo|mi compro) (un {n_il}|una {n_la}|{plain})
    5* (||adesso|ora|poi|dopo|intanto|io|io intanto|quasi quasi|magari|di solito|domani|allora io|mo) {cmd_io}
    4* ({take_io} io {thing}|{put_io} io {thing} {dest}|{act_io} io {thing}|{cmd_io} (io|da solo|da sola|da me))
    4* (lo|la|li|le) ({take_io} io|{put_io} io {dest}|{act_io} io|{put_io} {dest}|porto io|tengo io|faccio io|{take_io} dopo)
    {thing_m} (lo|me lo) ({take_io}|{act_io}|porto) (io|da solo|dopo)
    {thing_f} (la|me la) ({take_io}|{act_io}|porto) (io|da sola|domani)
    3* (ci penso io|faccio da solo|faccio io|me ne occupo io|da qui continuo io|ora tocca a me|ce l'ho|ce l'ho già|ce la faccio da sola|mi arrangio|me la cavo|ci arrivo da solo|vado io|preso|lo tengo|il resto lo faccio io|l'ho trovato|ci vado io|provvedo io|me la sbrigo io)
    6* (devo|devo ancora|devo andare a|vado a|sto per|pensavo di|volevo|ho deciso di|ho dimenticato di|mi tocca|provo a|ci penso io a|non riesco mai a|ho appena finito di|mi sono scordata di|stavo per|odio|mi piace|ho promesso di|sono andato a|non vedo l'ora di|avrei dovuto|sono stufa di|vengo io a|passo io a) {cmd_inf}
    6* (ho|ho già|ieri ho|stamattina ho|non ho|abbiamo|avevo|ho appena|per sbaglio ho|alla fine ho|credo di aver|avrei) {cmd_pp}
    2* (ti|gli|le|vi|te lo dico, ti) {bring_io} {thing}
    2* (dovremmo|dobbiamo|bisognerebbe|un giorno dovrò|mi sa che devo|toccherà) (comprare|ricomprare|ordinare|cambiare|far riparare|vendere|restituire) {thing}
    2* (prenderò|porterò|comprerò|prendevo|usavo|cercavo ieri|ho comprato|ho perso|ho rotto|adoro|non sopporto|mi hanno regalato|avevo|mi ricordo|ho sognato|stavo usando|sto lavando) {thing}
    (metterò|mettevo|tengo sempre|sto mettendo|lasciavo|metterei) {thing} {dest}
    {condition}, {cmd_io}
    {cmd_io} {condition}
  others: |
    2* {thing_m} (è stato|era stato|l'hanno|viene) ({v_rare}ato|portato {dest}|messo {dest}) (ieri|da {name}|stamattina|ogni giorno|)
    (chi|ogni volta che uno|nessuno|la gente|c'è sempre qualcuno che) {cmd_lui}
    (da noi|qui di solito|in genere|in quel reparto|ai miei tempi) si {cmd_lui}
    (tu|tu di solito|tu ogni volta|sei sempre tu che|vedo che|mi piace come) {cmd_tu} (sempre|e poi ti lamenti|ogni santo giorno|e non dici niente)
    8* {who} (||||di solito|sempre|poi|non|oggi|ogni tanto|adesso) {cmd_lui}
    3* {who} (ha|ha già|aveva|non ha|avrà) {cmd_pp}
    3* {who} (vuole|voleva|cerca|ha chiesto|usa|preferisce|ha comprato|ha perso|vorrebbe|odia|vende|aspetta) {thing}
    4* {who} (deve|sta per|va a|non riesce a|può|voleva|si è offerto di|viene a|dovrebbe|ha provato a|sa|continua a) {cmd_inf}
    2* (lo|la|li|me lo|ce la) ({take_lui}|{bring_lui}|{act_lui}) {who}
    (ci pensa {who} a|tocca {a_who}|hanno dovuto|stanno per|sono venuti a) {cmd_inf}
    2* (il robot|il braccio|la macchina|il sistema|l'operatore|quello vecchio|nel video lui|in pratica il programma|l'utente) {cmd_lui}
    (hanno|gli operai hanno|i bambini hanno|quelli del turno prima hanno) {cmd_pp}
    (prendono|portano|vendono|hanno finito|da loro usano|qui producono) {thing}
    {a_who} (serviva|piace|piaceva|hanno dato|è caduto) {thing_m}
  reported: |
    5* (il manuale dice di|la ricetta dice di|c'è scritto di|il protocollo prevede di|{who} (ha detto|dice|mi ha chiesto|mi ha detto|consiglia|ci raccomanda|mi ripete sempre) di|mi hanno detto di|gli ho detto di|le ho chiesto di|ho chiesto {a_who} di|ieri gli ho ordinato di|dirò {a_who} di) {cmd_inf}
    3* (non ti ho detto di|non ho mai detto di|nessuno ti ha chiesto di|non intendevo|non ti sto chiedendo di|mica ho detto di) {cmd_inf}
    3* (basta dire|se dici|tu gli dici|uno dice|gli fai|se io dico|quando gli dico|basta che gli dici) ({cmd_imp}|{clitic_cmd}) (e lui lo fa|e lo fa|e parte|e lui esegue|lui capisce|e non succede niente|e funziona|si blocca)
    3* ({who} (mi fa|mi ha detto|ha urlato|diceva|ha scritto|dice sempre)|e io gli ho detto|il cartello dice|l'esempio era|una frase tipo|ieri gli ho detto|un comando come|la frase di prova è|sul foglietto c'era scritto), ({cmd_imp}|{clitic_cmd}|{forbid})
    ({cmd_imp}|{clitic_cmd}), (mi ha detto|diceva {who}|mi fa lui|ha detto proprio così|è solo un esempio|c'era scritto)
    4* (sarebbe pericoloso|sarebbe assurdo|è difficile|non è facile|è stato un errore|sarebbe stato meglio|è faticoso|ci vuole un'ora per|una volta si usava|l'idea era di|l'esperimento consiste nel|gli stiamo insegnando a|è programmato per|che fatica|ci ha messo un secolo a|immagina di dover) {cmd_inf}
    2* (ricordami di|ricordami domani di|mi devo ricordare di|mi segno di|fammi ricordare di) {cmd_inf}
    2* {cmd_inf} (è una faticaccia|non è mai stato un problema|sarebbe un errore|è la parte difficile|non risolve niente|gli riesce bene|richiede tempo)
    2* (se avessi|se solo avessi|se {who} avesse) {cmd_pp}(, non sarebbe successo|, avremmo già finito|, era meglio|)
    (metti che|supponiamo che|poniamo che|immagina che|spero che|non credo che|pare che) {who} {cmd_lei}
    (grazie per aver|grazie di aver|hai fatto bene ad aver|bravo che hai|meno male che hai|vedo che hai|scusa se ho) {cmd_pp}
  vocative: |
    8* {name}
    2* (mamma|papà|nonna|amore|dottore|dottoressa|ragazzi|signora|infermiera|professore|bambini|zia|signor rossi)
  to_other: |
    5* (|||ehi|senti|scusa|oh|dai) {vocative}, ({cmd_imp}|{clitic_cmd}|mi {bring_tu} {thing}|puoi {cmd_inf})
    ({take_imp} tu {thing}|mi {bring_tu} {thing} tu|fallo tu|vieni a tavola|sbrigati), {vocative}
    (dico a te|parlo con te|tu), {name}, {cmd_imp}
    (non dicevo a te|parlavo con {name}|non ce l'avevo con te|stavo parlando al telefono|dicevo {a_who}|parlavo da sola)
  calm: |
    3* (nessun problema|non c'è problema|non c'è fretta|nessuna fretta|niente fretta|non ti preoccupare|non preoccuparti|non si preoccupi|niente paura|non fa niente|fa niente|non fa nulla|non è niente|non è successo niente|non è colpa tua|capita|tranquillo|stai tranquillo|figurati|si figuri|di niente|di nulla|non c'è di che|ci mancherebbe|nessun disturbo|senza problemi|niente di grave|non ci pensare|poco male|pazienza)
    3* (fai con calma|con calma|fai con comodo|prenditi il tuo tempo|continua|continua così|continua pure|avanti così|non fermarti|non ti fermare|non smettere|non mollare|non serve che ti fermi|non ho detto stop|non aspettarmi|non badare a me|più piano|più lento|rallenta|un po' più piano|più veloce|vai così|ci sei quasi|quasi fatto|posso aspettare|aspetto volentieri|non mi fai male|non mi dai fastidio|sto bene|tutto a posto)
    4* (grazie|grazie mille|grazie tante|ti ringrazio|molte grazie|grazie di tutto|molto gentile|gentilissimo|perfetto|bravo|bravissimo|brava|ottimo|ottimo lavoro|ben fatto|bel lavoro|benissimo|va bene così|così va bene|così è perfetto|niente male|non male|mica male|non c'è male|fantastico|grande|che bravo|complimenti|meraviglioso|sei un mito|ci voleva|meno male|finalmente|ecco fatto|eccellente|che forte|wow|non ci credo|non potevi fare meglio)
    2* (ciao|buongiorno|buonasera|buonanotte|arrivederci|a dopo|a domani|ci vediamo|buon appetito|buon lavoro|salute|auguri|benvenuti|permesso|prego|scusate|pronto|alla prossima|buona giornata|piacere)
    (non lo so|non saprei|boh|non ne ho idea|non mi ricordo|chissà|mah|non si sa mai|non vedo l'ora|non è detto|non c'è paragone|no ma dai|ma no, davvero|non mi dire|niente di nuovo|nessuna novità|mai dire mai)
  filler: |
    (allora|cioè|quindi|insomma|ecco|ehm|eh|mah|beh|boh|comunque|diciamo|praticamente|niente|vabbè|guarda|senti|dai|sai|vedi|tipo|appunto|infatti|però|in effetti|a dire il vero|secondo me|voglio dire|tra l'altro|mmm|ah|oh|ok allora|figurati che|pensa te|scusate|per carità di dio|del resto|in pratica)
  scrap: |
    (quindi il|e poi tu|il fatto è che|e allora la|ma se uno|perché in realtà|no perché|sì ma|e quindi|cioè io|è che|nel senso che|per quanto riguarda il|quello che volevo dire è|che poi|ma infatti|e niente|e lui|e lei mi fa|io non|se noi|c'è un|è un po'|una specie di|come dire|da un lato|a parte che|il problema è|la cosa che|anche perché|o qualcosa del genere|e via dicendo|e così via|più o meno|dipende da|io penso che il|poi c'è la|ma questo è|non so se|però anche|sì però il|in modo da|l'unica cosa|dicevamo|e invece|oppure|ma tu|noi abbiamo|stavo pensando che)
    ({filler}|e|ma|perché|che|poi) ({topic}|{who}|io|noi|loro) (||non|ha|è|era|dovrebbe)
  top_il: |
    (progetto|budget|bilancio|contratto|preventivo|programma|problema|discorso|lavoro|mercato)
    (prezzo|risultato|calendario|verbale|corso|mutuo|viaggio|concerto|film|campionato)
    (governo|rischio|piano|sondaggio|rapporto|modello|codice|sito|fatturato|concetto)
    (trasloco|matrimonio|traffico|treno|compleanno|prototipo|design|tema|metodo|colloquio)
  top_la: |
    (riunione|proposta|scadenza|presentazione|relazione|questione|situazione|decisione|strategia|domanda)
    (risposta|partita|vacanza|festa|lezione|tesi|bolletta|pensione|politica|ricerca)
    (campagna|pratica|consegna|trattativa|gara|storia|faccenda|visita|terapia|qualità)
    (produzione|soluzione|versione|mail|notizia|cena|scuola|verità|colpa|pubblicità)
  topic: |
    il {top_il}
    la {top_la}
  di_topic: |
    del {top_il}
    della {top_la}
  a_topic: |
    al {top_il}
    alla {top_la}
  idiom: |
    3* (mettiamola così|mettiamo il caso|mettiti nei miei panni|mettiti comodo|mettici una pietra sopra|metti da parte l'orgoglio|mettiti l'anima in pace|metti la testa a posto|mettiamo i puntini sulle i|mettilo per iscritto|mettilo a verbale|metti caso che piove|mettici il cuore|metticela tutta|non mettere il carro davanti ai buoi|non metterci il becco|mettiamoci al lavoro|metti le carte in tavola|mettiti d'accordo con lei|mettilo in conto|non mettermi fretta|mettici pure che era tardi)
    3* (prendi ad esempio {topic}|prendi me per esempio|prendi il caso {di_who}|prendila con filosofia|prendila come viene|non prendertela|non prenderla male|prendi fiato|prendi nota|prendiamoci una pausa|prendi il toro per le corna|prendilo con le pinze|prendere o lasciare|mi prendi in giro|non prendermi in giro|prendi la palla al balzo|prenditi un giorno di ferie|prendi la prima uscita e sei arrivato|prendi il treno delle {hour}|prendi una decisione|prendiamo atto|prenditi cura di te|non prendere freddo|prendi due piccioni con una fava)
    3* (dammi retta|dammi del tu|dammi tregua|dammi una buona ragione|dammi la tua parola|dammi il tuo parere|dammi un colpo di telefono|dammi tue notizie|dai tempo al tempo|datti una calmata|diamoci da fare|dacci dentro|dai i numeri|non dargli corda|dallo per scontato|dammi pure del matto|dai che è venerdì|ma dai|dimmi tutto|dimmi tu|fammi sapere|fammi capire|fammi finire il discorso|fatti sentire|fai un po' tu|fai conto che siamo in venti|fatti gli affari tuoi|fai mente locale)
    3* (porta pazienza|porta fortuna|porta sfortuna|porta rispetto|porta i miei saluti {a_who}|portiamo a casa il risultato|questo ci porta al punto due|la notte porta consiglio|passiamo al prossimo punto|passiamo oltre|passami il termine|passami la battuta|passa a trovarmi|passa una buona serata|passo la parola {a_who}|ti passo {name}|passaci sopra|il tempo passa|poi passa|vai a capire|vai a sapere|ma va|va a finire che piove|vai a quel paese|veniamo al dunque|vieni al punto|torniamo a noi|andiamo per ordine|torna alla slide di prima|segui il mio ragionamento|segui il tuo istinto)
    3* (tieni duro|tieni presente che è tardi|tienimi aggiornato|tieni conto {di_topic}|tieni i piedi per terra|tieni le dita incrociate|tirati su|tira a indovinare|tiriamo le somme|tira aria di crisi|non tirare la corda|butta lì un'idea|butta giù due righe|non buttarti giù|gira voce che chiudono|gira e rigira è sempre quello|gira pagina|apri gli occhi|apri bene le orecchie|apro una parentesi|chiudi un occhio|chiudiamo qui|taglia corto|stacca un po' la spina|tocca ferro|tocca a te|sputa il rospo|vuota il sacco|pesa le parole|stringi i denti|alza il morale|abbassa la cresta|lascia che ti spieghi|lasciamelo dire|lascia il tempo che trova|togliti il pensiero|toglitelo dalla testa|trova il tempo|cerca di capire|guarda caso|guarda un po'|guarda il lato positivo|senti chi parla|senti questa|rompi il ghiaccio|batti il ferro finché è caldo)
    4* (prendi|prendiamo|metti|mettiamo|tieni) ({topic} (in considerazione|in conto|sul serio|come esempio|in agenda|all'ordine del giorno|in secondo piano|in discussione|a mente)|in considerazione {topic})
    3* (sposta|spostiamo|rimanda|rimandiamo|anticipa|fissa|fissiamo) {topic} (a lunedì|a domani|alle {hour}|a settembre|alla settimana prossima)
    3* (passiamo {a_topic}|torniamo {a_topic}|porta avanti {topic}|chiudiamo {topic}|pensa {a_topic}|parlami {di_topic}|raccontami {di_topic}|mandami {topic}|considera {topic}|rivediamo {topic}|diamo la precedenza {a_topic}|lasciamo da parte {topic})
    2* (mi serve|ho bisogno di|vorrei|ci vuole|voglio|ci vorrebbe) (una vacanza|più tempo|un po' di pace|un consiglio|un aumento|una risposta|un miracolo|pazienza|coraggio|un'idea|più personale|una spiegazione|una pausa)
    (vorrei|volevo|voglio) (dire una cosa|aggiungere che è presto|ringraziare tutti|capire meglio|dormire|andare a casa|sottolineare un aspetto|parlare {di_topic}|cambiare lavoro)
    2* (mi fermo a cena|si è fermato l'autobus|la fermata è più avanti|basta poco|basta chiedere|basta che funzioni|quanto basta|aspetta un bambino|ti aspetto fuori|chi la fa l'aspetti|fermo restando {topic}|è un punto fermo|{topic} è a un punto fermo|è passato un attimo fa|ci vuole un attimo|non è il momento di vendere|è uno molto attento|non si ferma mai|ha saltato lo stop|{who} aspetta da un'ora|ieri mi faceva male il ginocchio|ha smesso di fumare)
  opine: |
    (penso che|credo che|mi sa che|secondo me|mi pare che|il punto è che|diciamo che|è chiaro che)
    (ho sentito che|dicono che|a quanto pare|peccato che|per fortuna|alla fine|in teoria|tanto)
    (è vero che|mi sembra che|ho letto che|sta di fatto che|in ogni caso|onestamente|ti dicevo che|oltretutto)
  past: |
    (ieri|l'altro giorno|stamattina|sabato scorso|l'anno scorso|da piccolo)
    (una volta|a natale|quest'estate|anni fa|poco fa|la settimana scorsa)
  judge: |
    (troppo complicato|un bel problema|una buona idea|un disastro|da rifare|in ritardo)
    (a buon punto|poco chiaro|interessante|fuori discussione|una perdita di tempo|la cosa più importante)
    (tutta un'altra cosa|più semplice del previsto|ancora in alto mare|una follia|fondamentale|normale)
    (un peccato|la stessa cosa|questione di soldi|meglio di prima|roba da matti|difficile da dire)
  chat: |
    4* ({opine}||) ({topic}|questo|quello) (è|era|sarebbe|non è|mi sembra|resta|diventa) {judge}
    3* ({opine}||) (dobbiamo|dovremmo|potremmo|bisogna|si potrebbe|conviene|non possiamo|vogliono|hanno deciso di) (discutere|rivedere|approvare|definire|valutare|rimandare|presentare|chiudere|semplificare|affrontare|capire|organizzare|finanziare|spiegare|mettere a punto|portare avanti|prendere in mano) {topic} (||{time})
    2* ({past}|) (abbiamo parlato|si parlava|ne abbiamo discusso a proposito|mi sono occupata|{who} si lamentava|non sapevo niente|mi ero scordato) {di_topic}
    3* {past} (sono andato|siamo stati|sono stata|ero|{who} è andata|ci siamo visti|abbiamo mangiato) (al mare|dal dentista|a roma|in palestra|al mercato|in pizzeria|da {name}|a milano|in montagna|al cinema|in banca|{room})
    2* ({opine}|) {who} (è in ferie|sta male|arriva tardi|non risponde|ha ragione|si sposa|ha cambiato casa|non viene|va in pensione|ha la febbre|lavora troppo|è al telefono|non ne sa niente|ti saluta|ha chiamato|era furioso|sta meglio)
    2* ({time}|{clause}) (ne parliamo|ti richiamo|vado via|si vedrà|partiamo|c'è {topic}|facciamo il punto|andiamo a mangiare|ti faccio sapere|sono in ferie|siamo a posto|decidiamo|è un guaio)
    3* (pronto, chi parla|ti sento male|è caduta la linea|ti richiamo io|sono quasi arrivato|ci sentiamo dopo|salutami tutti|un bacio|sono in macchina|hai il microfono spento|vedete il mio schermo|ci siamo tutti|possiamo cominciare|ci sono domande|chi scrive il verbale|prossima slide|siamo fuori tempo|ti giro la mail|scusate il ritardo|sono d'accordo con te|non sono convinta|su questo hai ragione|ne riparliamo|come dicevo prima|io avrei finito|voi che ne pensate|mi ricollego a quello che diceva {name})
    3* (è pronto in tavola|cosa mangiamo stasera|com'è andata a scuola|hai fatto i compiti|lavati i denti|vai a dormire che è tardi|copriti che fa freddo|mangia che si fredda|che sonno|che caldo|che noia|uffa|che giornata|piove di nuovo|ha vinto la juve|che buon profumo|come stai|tutto bene a casa|quanto tempo|sei dimagrita|che ridere|non ne posso più|speriamo bene|chi l'avrebbe detto|siediti pure|si accomodi|respiri profondamente|dica trentatré|sono {num} euro|paga con la carta|avanti il prossimo|chi viene a prendere un caffè)
    3* {thing_sg} (era in offerta|mi ricorda casa|costava un occhio|era un regalo|non mi è mai servito a niente|va di moda|ieri era {where}|è {where}|stava {where}|piaceva tanto {a_who}|non si trova più in commercio|è arrivato stamattina)
    (che bel {n_il}|che bella {n_la}|bello quel {n_il}|quante {n_le}, mamma mia|ecco dov'era {plain_sg}|a proposito {di_plain}|il prezzo {di_plain} è raddoppiato)
    2* (come va|a che punto è|com'è andata con|che ne pensate, va bene|chi segue|avete visto|vi ricordate|qualcuno ha letto) {topic}
    ({num}|{num} per cento|circa {num} euro|sui {num} o {num}|pagina {num}|punto {few}|nel duemilaventi|uno, due, tre, prova) (|più o meno|mi pare|in tutto|a testa)
  prose: |
    3* {subject} {does} ({topic}|{abstract}) ({adverbial}|{adverbial}|)
    2* ({opine}|{adverbial}), {subject} {does} ({topic}|{abstract})
    2* (se|quando|anche se|siccome|visto che) {subject} {does} ({topic}|{abstract}), (allora|poi|) ({subject} {does} {abstract}|è {judge}|cambia tutto|ci guadagniamo|non ha senso)
    2* (si tratta di|l'obiettivo è|l'idea è di|cerchiamo di|sarebbe utile|non è facile|serve a|il modo migliore è) (ridurre|aumentare|capire|misurare|garantire|migliorare|confrontare|evitare|spostare|mettere insieme|tenere sotto controllo) {abstract} ({adverbial}|)
    2* (c'è|non c'è|c'era|manca|ci sarebbe|rimane) (anche|sempre|ancora|poi|) ({topic}|la questione {di_topic}|un margine|un po' di confusione|molto da dire) ({adverbial}|)
    2* (tu|voi, cioè tu|poi tu|in pratica tu|se tu) (hai|vedi|sai|prendi|metti|fai|consideri|parti da zero e calcoli) ({abstract}|{topic}) (e poi|e quindi|e vedi come va|e basta|no|giusto|{adverbial})
    (lo|la|ne|ci) (so|sapevo|facciamo|vediamo|parliamo|pensiamo|credo|dicevo|avevamo pensato|stiamo lavorando) (già|dopo|sempre|anche noi|da mesi|bene|eccome|insieme)
  subject: |
    (la gente|il comune|l'azienda|la direzione|il cliente|la squadra|il gruppo|ognuno)
    (nessuno|il pubblico|la banca|il fornitore|la commissione|l'università|il mercato)
    (la concorrenza|la regione|uno|{who}|{who}|{topic}|{topic})
  does: |
    (cambia|riguarda|richiede|prevede|aumenta|riduce|ha deciso)
    (non capisce|sottovaluta|ha approvato|sta valutando|considera|rappresenta|comporta)
    (ha perso|ignora|propone|determina|sostiene|critica|porta avanti)
    (mette in crisi|prende sul serio|sposta|tiene d'occhio|lascia perdere|ha rovinato|pagherà)
  abstract: |
    (i costi|i tempi|le vendite|i dati|le regole|i turni|le tasse)
    (gli stipendi|le priorità|i consumi|l'attenzione|l'interfaccia|le esigenze degli utenti|la differenza)
    (il senso|le responsabilità|gli errori|l'esperienza|i requisiti|le conseguenze|il punto di vista)
    (la media|gli obiettivi|l'impatto|le alternative|il rumore di fondo|la fiducia|le ferie)
  adverbial: |
    (a lungo termine|in generale|per forza|da gennaio|rispetto all'anno scorso)
    (in qualche modo|a livello europeo|senza motivo|per il momento|in fin dei conti)
    (come al solito|dal punto di vista tecnico|fino a un certo punto|entro fine mese|tutto sommato)
    (nel nostro caso|di anno in anno|per ovvie ragioni|sulla carta|in prima battuta)
