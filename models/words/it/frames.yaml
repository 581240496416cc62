# A model-written grammar of Italian commands with their frames, in the notation of ../en/frames.yaml.
# Clitics are written apart, which is how the role model sees "portami" too. Articles are drawn without regard to
# gender: the roles do not depend on it.
Sentence:
  - 12x $Opening? $Command $Closing?
  - 5x $Opening? $Command e|e|e_poi|poi $Command
  - $Command $Command e $Command
  - 2x $Reason $Command $Closing?
  - $Need $Command
  - "{Bringing $Wish [Theme $Thing $Attached?] }"
  - 2x $Statement
  - $Statement $Command
  - $Command $Afterthought
  - $Command e $Unframed
  - 4x $Other
Opening: [3x per_favore|per_favore|per_piacere|per_cortesia, 3x robot, robot per favore, ehi|ciao|ok robot, ora|adesso|ok|prima|senti, anna|marco|luca]
Closing: [4x per_favore|per_piacere, adesso|grazie|subito|robot]
Need: [voglio|vorrei|mi_serve $Thing]
Wish: ["*voglio|vorrei", "[Beneficiary mi] *serve|servono"]
Reason:
  - ho_perso|ho_dimenticato $Thing
  - ho bisogno di|del|della|di_un $Item
  - ho_fame|ho_sete|ho_freddo|sono_stanco|sono_in_ritardo|fa_caldo|è_tardi|è_buio|piove
  - voglio|vorrei|devo|mi_piacerebbe leggere|cucinare|dormire|mangiare|uscire|guardare_un_film|fare_il_bagno|vedere_la_partita
Other:
  - 3x $Reason
  - ciao|grazie|buongiorno|buonanotte|bravo|lascia_perdere|sì|no|stop|aspetta|va_bene|ehm|scusa|fermati robot?
  - come_stai|come_va|che_ore_sono|chi_sei|come_ti_chiami|cosa_fai|raccontami_una_storia|ci_sei|ho_capito
  - $Det tempo|musica|giornata|idea|partita|riunione|settimana|film è|era molto? bello|brutta|lunga|noioso|finita oggi?
  - è|era molto? bello|giusto|sbagliato|divertente|vero|abbastanza
  - mi_piace|ho_visto|ho_comprato|abbiamo_rotto|ho_preso|adoro|odio $Thing ieri?
  - 3x $Thing $Attached?
  - quello|quella rosso|blu|grande|a_sinistra|più_vicino $Attached?
  - 4x per_favore? $Unframed
Unframed:
  - 5x pulisci|lava|tocca|indica|usa|bagna|piega|asciuga|scegli|seleziona|premi|leggi|conta|svuota|riempi|taglia $Object
  - 3x cuoci|sbuccia|scuoti|spacca|stira|spolvera|ripara|misura|scalda|mescola|brucia|incarta|mangia|agita|annaffia $Thing
  - 2x lava|cuoci|asciuga|taglia|scalda|sciacqua|versa $Thing nel|sul|con_il $Spot
  - leggi|spiega|mostra|descrivi|vendi $Thing a $Receiver
  - demolisci|sanifica|sbrina|sgonfia|sciogli|incidi|vernicia $Checked
  - 3x gira|ruota|capovolgi|scuoti|inclina|pesa|vernicia|sgrassa $The $Openable
  - parla|telefona|rispondi a $Receiver
  - pulisci|spolvera|ripara|spazza|tocca|aggiusta $Checked
  - usa lo|la per pulire|riempire|tagliare $Thing

The: [il|il|il|la|la|la|lo|le|i|gli|l']
Det: [8x $The, 2x il_mio|la_mia|i_miei|le_mie, 2x un|una, questo|questa|quel|quella, due|tutti_i|qualche|un_po'_di]
Adjective: [rosso|blu|verde|gialla|nero|bianca|marrone|grande|piccolo|vecchio|nuova|vuota|pulito|di_legno|di_plastica|di_metallo]
Item:
  - "@tazza|libro|telefono|bottiglia|piatto|chiave|chiavi|portafoglio|penna|asciugamano|cuscino|portatile|giornale|scatola|borsa|mela|coltello|cucchiaio|giacca"
  - "@palla|blocco|cubo|martello|ciotola|vassoio|ombrello|coperta|lettera|medicina|pane|latte|giocattolo|spazzola|candela|quaderno|scarpe|bicchiere"
  - "@bottiglia|bicchiere|tazza|scatola|pacco|lattina|barattolo|pezzo di latte|succo|tè|riso|vino|biscotti|carta"
  - "@palla_da_tennis|tazzina_da_caffè|scarpe_da_corsa|chiavi_della_macchina|borsa_della_spesa|spazzolino_da_denti"
Furniture: ["@tavolo|tavolo|scrivania|scaffale|divano|letto|sedia|bancone|mobile|cassetto|frigo|lavandino|armadio|finestra|porta|panca|cesto|mensola|pavimento|poltrona"]
RoomName: ["@cucina|camera|camera_da_letto|bagno|soggiorno|salotto|sala_da_pranzo|ingresso|ufficio|garage|giardino|corridoio|studio|cantina|stanza_dei_bambini"]
Machine: ["@luce|luci|lampada|tv|radio|forno|stufa|ventilatore|computer|stampante|lavastoviglie|lavatrice|bollitore|stereo|allarme|condizionatore|caldaia"]
Name: [anna|giovanni|maria|paolo|luca|sara]
Person: [3x $Name, 3x il|la|quel|quella|mio @uomo|donna|persona|signore|ragazza|ospite|padre|amico|infermiera|bambino]
Thing: [8x $Det $Item $Adjective?, $The $Item di $Name, $Det $Item con il coperchio|manico|bordo $Adjective, $Det $Item e|o $Det $Item]
Spot: [6x $Furniture $Adjective?, 2x $Furniture ~near della|del|in|nella $RoomName, $Furniture ~near vicino_alla|accanto_al $Furniture]
Device: [5x $The $Machine $Adjective?, $The $Machine ~near della|del|in $RoomName]
At: [4x sul|sulla|sullo, 2x vicino_al|vicino_alla|vicino_il|vicino_la, nel|nella|dentro_il, accanto_al|accanto_alla, sotto_il|dietro_la|davanti_al|sopra_il, a_sinistra_del|a_destra_della|sulla_destra_del|alla_sinistra_della]
In: [in|in|nel|nella|nella_mia]
Where: [5x $At $Spot, 2x $In $RoomName, $At $Item, alla_tua|sulla|sulla_mia|a sinistra|destra]
Attached: [5x ~near $Where, ~near $At $Item ~near $Where]
Relative: ["{Being_located [Theme che] *è|è|sta|sono [Location $Where] }", "{Being_located [Theme che] si *trova [Location $Where] }"]
Object: [8x $Thing, 3x $Thing $Attached, $Thing $Relative, 3x $It]
It: [4x lo|la|li|le, questo|quello]
To: [4x $In $RoomName, 2x al|alla $Spot, verso_il|fino_alla $Spot, qui|qua|lì|là|fuori|di_sopra]
From: ["4x [Source dal|dalla|dallo $Spot]", "2x [Source dal|dalla|dalla_mia $RoomName]"]
How: ["[Manner lentamente|attentamente|velocemente|rapidamente|silenziosamente|cautamente|piano|con_cura|con_attenzione|da_vicino|delicatamente]"]
Can: [4x puoi|potresti, puoi|potresti per_favore, riesci_a|devi|dovresti]
Number: [uno|due|tre|cinque|10|30|45|90|180]
Afterthought: ["{Being_located dovrebbe|dovrebbero|deve|potrebbe *essere|stare [Location $Where] }", "{Being_located forse? *è|sta [Location $Where] }"]
Statement:
  - "3x {Being_located $ThereIs [Theme un|una|due|molti $Item $Adjective?] [Location $Where] }"
  - "{Being_located [Location $In $RoomName] $ThereIs [Theme un|una|quattro $Furniture] }"
  - "3x {Being_located [Theme $The $Item] *è|è|sono|sta [Location $Where] }"
  - "2x {Being_in_category [Item questo|questa|quello|quella] *è [Category un|una|la|il_mio $Kind] }"
ThereIs: ["c' *è", "ci *sono"]
Kind: [$RoomName, $Furniture $Adjective?, $Item, $RoomName con un|una|due $Furniture $Adjective?]

Take: ["4x *prendi|prendi|prendi|afferra|raccogli|solleva|togli|recupera|preleva|prenda", "$Can *prendere|prendere|afferrare|raccogliere|sollevare|togliere", "vai_a|andiamo_a *prendere"]
Bring: ["3x *porta|porta|porta|trasporta|sposta|riporta|consegna", "$Can *portare|portare|portar|trasportare|spostare"]
BringMe:
  - "5x *porta|porta|porta|prendi|riporta [Beneficiary mi|mi|mi|ci]"
  - "2x $Can *portar|portar|prender [Beneficiary mi]"
  - "[Beneficiary mi] *porti|prendi|porteresti"
  - "[Beneficiary mi] puoi|potresti *portare|prendere"
Put: ["3x *metti|metti|metti|posa|appoggia|poggia|colloca|posiziona|riponi|sistema|appendi|butta|infila|metta", "$Can *mettere|mettere|metter|posare|appoggiare|appendere|riporre"]
Give: ["3x *dai|dam|passa|porgi|allunga", "$Can *dar|passar|dare|passare"]
Drop: ["3x *lascia|rilascia|molla|lascia_cadere|lascia_andare|metti_giù", "$Can *lasciare|rilasciare"]
Go: ["6x *vai|vai|vai|vai|vieni|torna|cammina|vada|corri", "2x $Can *andare|andare|venire|tornare", "2x *muovi|sposta|dirigi|avvicina [Theme ti]"]
Find: ["3x *cerca|cerca|trova|trova|individua|localizza|cerchi", "$Can *cercare|trovare|cercar|trovar"]
Follow: ["3x *segui|segui|segui|accompagna|insegui", "$Can *seguire|seguir|accompagnare"]
Turn: ["3x *gira|gira|ruota|svolta|sterza|volta|curva", "$Can *girare|ruotare|svoltare"]
Switch: ["3x *accendi|accendi|spegni|spegni|avvia|riavvia|attiva|disattiva|arresta|ferma", "$Can *accendere|spegnere|avviare|attivare"]
Open: ["2x *apri|chiudi", "$Can *aprire|chiudere"]
Check: ["3x *controlla|controlla|ispeziona|verifica|esamina", "$Can *controllare|ispezionare|verificare"]
Command:
  - "5x {Taking $Take [Theme $Object] $From? }"
  - "2x {Taking *prendi [Theme $Thing $Attached] }"
  - "4x {Bringing $BringMe [Theme $Thing $Attached?] $From? }"
  - "{Bringing *porta|prendi [Beneficiary me] [Theme lo|la|li|le] }"
  - "{Bringing [Beneficiary me] $Pronoun *porti|prendi }"
  - "{Bringing [Beneficiary me] ne puoi? *porti|prendi|portare|prendere [Theme uno|due|un_altro|un_pezzo|un_po'|qualcuno] }"
  - "4x {Bringing $Bring [Theme $Object] $From? [Goal ~far $To] }"
  - "4x {Bringing *porta|porta|prendi|trasporta [Theme $Det $Item $Attached?] [Goal ~far $At $Furniture $Attached?] }"
  - "{Bringing $Bring [Theme $Object] [Beneficiary a $Receiver] }"
  - "{Bringing $Bring [Theme $It] [Goal $To] }"
  - "{Bringing $Bring [Goal qui|fuori|dentro|su|giù|via] [Theme $Thing] }"
  - "{Bringing *porta|conduci|guida [Theme mi|ci] [Goal $In $RoomName] }"
  - "{Bringing *spingi|trascina|tira [Theme $Thing] [Goal $To] }"
  - "5x {Placing $Put [Theme $Placed] [Goal $Onto] }"
  - "2x {Giving $Give [Recipient mi|mi|mi|gli|a_lui|a_me|a_maria] [Theme $Thing $Attached?] }"
  - "{Giving [Recipient mi] *dai|passi|daresti|passeresti [Theme $Thing] }"
  - "{Giving $Give [Theme $Thing] [Recipient a $Receiver] }"
  - "2x {Releasing $Drop [Theme $Placed] $Dropped? }"
  - "{Manipulation *impugna|stringi|tieni|reggi [Entity $Object] }"
  - "6x {Motion $Go $How? [Goal $Toward] }"
  - "3x {Motion $Go $Speed? [Direction avanti|indietro|in_avanti|dritto|a_destra|a_sinistra] $Speed? $Far? }"
  - "{Motion $Go $Path }"
  - "{Motion *allontana|sposta|togli [Theme ti] $From }"
  - "7x {Locating $Find [Phenomenon $Sought] $Ground? }"
  - "{Locating $Find $How [Phenomenon $Thing] $Ground? }"
  - "3x {Cotheme $Follow [Cotheme $Followed] $Along? }"
  - "{Cotheme *vieni|cammina [Cotheme con me|noi|lui] $Along? }"
  - "3x {Change_direction $Turn $Speed? [Direction a|a|verso|alla_tua destra|sinistra] $Angle? $Speed? }"
  - "4x {Change_operational_state $Switch [Device $Switched] }"
  - "2x {Closure $Open [Containing_object $The @scatola|barattolo|bottiglia|cassetto|frigo|armadio|credenza|forno|lattina|borsa|dispensa $Adjective?] }"
  - "2x {Closure $Open [Container_portal $The @porta|finestra|tende|tapparelle|cancello|persiane|portone|sportello $Attached?] }"
  - "{Closure *alza|abbassa [Container_portal le @tapparelle|serrande|veneziane] }"
  - "2x {Inspecting $Check [Ground $Checked] }"
  - "{Inspecting *controlla|verifica|vedi|guarda se [Ground $Device] [Desired_state è|sono accesa|spento|aperta|chiuso|vuoto|pronto|pulita|piena] }"
  - "{Inspecting $Check [Ground $Checked] [Unwanted_entity per vedere|capire se perde|funziona|ha_dei_danni] }"
  - "{Perception_active *guarda|osserva|fissa [Phenomenon $Seen] }"
  - "{Arriving *entra [Goal $In $RoomName] $Path? }"
  - "{Arriving *raggiungi [Goal $The $RoomName] }"
  - "{Attaching *collega|attacca|connetti [Item $Device] [Goal alla|al $Outlet] }"
  - "{Attaching *scollega|stacca|disconnetti [Item $Device] [Goal dalla|dal $Outlet] }"
  # Verbs that the grammar does not list, and verbs whose object decides.
  - "2x {Taking *cogli|ghermisci|ruba|cava|asporta|ripesca|cattura|issa|scarica|estrai|leva|acchiappa [Theme $Object] $From? }"
  - "2x {Bringing *manda|invia|spedisci|rimorchia|sospingi|convoglia|trasferisci|avvicina|muovi [Theme $Object] $From? [Goal ~far $To] }"
  - "{Bringing *allontana|scosta [Theme $Thing] $From }"
  - "2x {Placing *introduci|conserva|nascondi|accatasta|stendi|deposita|deponi|incastra|ricolloca|inserisci|rimetti|getta [Theme $Placed] [Goal $Onto] }"
  - "{Placing $Put [Goal $Onto] [Theme $Thing] }"
  - "{Giving *regala|fornisci|affida|rendi|restituisci|ridai [Recipient mi|gli|ci] [Theme $Thing] }"
  - "{Giving *regala|fornisci|affida|dona [Theme $Thing] [Recipient a $Receiver] }"
  - "{Releasing *libera|cala|lascia|lascia|rilascia [Theme $Placed] $Dropped? }"
  - "2x {Motion *marcia|avanza|sali|scendi|naviga|continua|accorri|esci|sfreccia|viaggia [Goal $Toward] }"
  - "{Motion *affretta|fionda|reca|porta|avvia|dirigi|sposta [Theme ti] [Goal $Toward] }"
  - "{Motion *arretra|retrocedi|avanza|continua $Speed? $Far }"
  - "{Motion *continua|avanza|transita|passa $Path }"
  - "{Motion *muovi|sposta [Theme ti] [Direction avanti|indietro|in_avanti|a_destra|a_sinistra|verso_destra] $Speed? $Far? }"
  - "{Motion *esci|scendi|scappa $From }"
  - "2x {Motion *prendi|prendi|prendi|percorri|attraversa|sali [Path $The $Route] $Onward? }"
  - "2x {Motion *vai|vai|andiamo|corri|torna [Goal $In $RoomName] } a $Errand"
  - "{Locating *ricerca|scopri|identifica|ritrova|rinvieni [Phenomenon $Sought] $Ground? }"
  - "{Locating *cerca|cerca|fruga|rovista [Ground $In $RoomName] [Phenomenon $Thing] }"
  - "{Cotheme *tallona|bracca|riaccompagna [Cotheme $Followed] $Along? }"
  - "{Cotheme *vieni|stai|vai [Cotheme dietro_di_me|dietro_a_me|dietro_a_lui] $Along? }"
  - "{Change_direction *devia|rotea|rigira|curva [Direction a|verso destra|sinistra] $Angle? }"
  - "{Change_direction *gira|volta|ruota|orienta [Theme ti] [Direction a|verso|alla_tua destra|sinistra] $Angle? }"
  - "{Change_direction $Turn $Angle [Direction a|verso destra|sinistra] $Speed? }"
  - "{Change_direction $Turn [Direction in senso orario|antiorario] $Angle? }"
  - "3x {Change_operational_state $Open [Device $The $Tap] }"
  - "2x {Change_operational_state *abilita|riattiva|innesca|blocca|interrompi|stoppa|silenzia|smorza|rispegni|metti_in_moto|fai_partire [Device $Device] }"
  - "{Closure *serra|sbarra|sblocca|riapri|schiudi|sbatti [Container_portal $The @porta|finestra|cancello|portone] }"
  - "{Closure *alza|abbassa|tira|solleva|cala|tira_su [Container_portal le @tapparelle|persiane|tende|veneziane] }"
  - "{Closure *tappa|scoperchia|riapri|svita|serra [Containing_object $The @scatola|barattolo|bottiglia|pentola|armadio] }"
  - "{Closure $Open [Containing_object $The @lavatrice|lavastoviglie|forno|frigorifero|microonde|portatile|ripostiglio] }"
  - "{Inspecting *esplora|pattuglia|studia|valuta|testa|monitora|riesamina [Ground $Checked] }"
  - "{Inspecting *controlla|verifica|accerta che|se [Ground $Device] [Desired_state sia|siano accesa|spento|aperta|chiuso|vuoto] }"
  - "{Perception_active *sbircia|ammira|squadra|inquadra [Phenomenon $Seen] }"
  - "{Arriving *rientra|arriva|penetra [Goal $In $RoomName] }"
  - "{Attaching *aggancia|lega|ricollega|unisci [Item $Device] [Goal alla|al $Outlet] }"
  - "{Motion *raggiungi [Goal $The $Spot] }"
  # What can be opened can have other things done to it.
  - "2x {Taking *alza|alza|solleva|tira_su|issa|togli [Theme $The $Openable] }"
  - "{Bringing *spingi|tira|tira|trascina|traina [Theme $The $Openable] }"
  - "{Releasing *abbassa|cala|molla|lascia [Theme $The $Openable] }"
  - "2x {Bringing *porta|porta|trasporta|spingi [Theme $Thing] [Path lungo|attraverso $The $Route] }"
Openable: ["@scatola|scatola|scatola|barattolo|bottiglia|pentola|armadio|borsa"]
Route: ["@corridoio|corridoio|ascensore|strada|sentiero|rampa|scalinata|uscita"]
Onward: ["[Goal verso_la|fino_alla|per_la $RoomName]"]
Tap: ["@rubinetto|rubinetto|acqua|gas|doccia|luce|luci|tv|televisione|radio|riscaldamento|lampada|termosifone"]
Errand:
  - "3x {Taking *prendere|recuperare|raccogliere [Theme $Thing] }"
  - "{Locating *cercare [Phenomenon $Thing] }"
  - "{Change_operational_state *spegnere|accendere [Device $Device] }"
  - "{Inspecting *controllare [Ground $Device] }"
Pronoun: ["[Theme lo|la|li|le]"]
Receiver: [me, 3x $Name, mio_padre|quella_persona|mia_sorella]
Placed: [5x $Thing, 2x $It, $Thing $Attached]
Onto: [6x ~far $Where, qui|lì|qua|là]
Dropped: ["[Place ~far $Where]"]
Toward: [5x $To, 2x vicino_al|vicino_la|accanto_al|davanti_alla|dietro_il $Spot]
Path: ["[Path lungo|attraverso|per $The @porta|corridoio|muro|cancello|scale]"]
Far: ["[Distance di|di|per $Number metri|metro|passi|centimetri]"]
Sought: [8x $Thing, $Person, $The $Furniture, lo|la|li|le, $Thing $Relative]
Ground: ["3x [Ground $In $RoomName]", "[Ground nel|sul|sotto_il $Spot]"]
Followed: [4x mi|mi|mi|lo|la|ci, 3x $Person, il|la @uomo|donna|persona con la maglia|giacca|borsa $Adjective, la @persona dietro_di|davanti_a te|me]
Along: ["3x [Goal $To]", 2x $How, $Path]
Angle: ["[Angle di circa? $Number gradi]"]
Speed: ["[Speed lentamente|velocemente|piano|rapidamente]"]
Switched: [5x $Device, lo|la]
Checked: [$Thing, $The $RoomName, $The $Spot, $Device]
Seen: [$Thing $Attached?, $The $Spot, $Person, mi|lo|questo]
Outlet: ["@presa|corrente|caricatore|router|computer|muro|rete"]
