# Slot fillers, written by a language model.
il: >-
  la scatola <dodici>, il cassetto <tre>, la provetta <ventitré>, il flacone <numero sette>, la chiave <da tredici>, il pacco <trentuno>,
  il bicchiere, il piatto, il cucchiaio, il coltello, il cucchiaino, il mestolo, il tappo, il barattolo, il tovagliolo,
  il bollitore, il coperchio, il cavatappi, l'apriscatole, lo scolapasta, lo strofinaccio, il mattarello, l'imbuto, il pentolino,
  il tagliere, il thermos, il limone, il pomodoro, il peperone, il cetriolo, l'uovo, il panino, il biscotto, il cornetto,
  il formaggio, il burro, il latte, il succo, lo yogurt, il miele, il sale, lo zucchero, l'olio, l'aceto, il caffè, il pane,
  il mandarino, l'ananas, il martello, il cacciavite, il trapano, lo scalpello, il bullone, il dado, il chiodo, il metro,
  il pennello, il morsetto, il cavo, il fusibile, il nastro, il seghetto, il calibro, l'ingranaggio, il cuscinetto, il tubo,
  il gancio, il saldatore, lo spago, il rullo, il lucchetto, l'interruttore, il becher, il vetrino, il termometro, il cerotto,
  il bisturi, lo stetoscopio, il tampone, l'ago, il guanto, il camice, il campione, l'inalatore, lo sciroppo, il flacone,
  il bastone, il libro, il quaderno, il giornale, il pennarello, l'evidenziatore, il righello, il temperino, il foglio,
  il raccoglitore, il telefono, il cellulare, il telecomando, il caricabatterie, il portatile, il mouse, il tablet, lo scontrino,
  il pacco, il timbro, il francobollo, l'astuccio, l'adattatore, l'orsacchiotto, il pallone, il cubo, il mattoncino, il pupazzo,
  il trenino, il dinosauro, l'aquilone, il fischietto, il palloncino, il cappello, il calzino, il maglione, il cappotto, lo stivale,
  lo zaino, l'ombrello, il portafoglio, l'orologio, l'anello, l'orecchino, il bottone, il pettine, lo spazzolino, il dentifricio,
  il sapone, lo shampoo, l'asciugamano, lo specchio, il rasoio, il cuscino, il vaso, l'accendino, il fazzoletto, lo straccio,
  il secchio, il ferro da stiro, il bicchiere d'acqua, il rotolo di carta, il mazzo di chiavi, il pacco di pasta,
  il cartone del latte, il nastro adesivo, lo spruzzino, l'annaffiatoio, il detersivo, il profumo, il rossetto, il casco,
  il latte <di soia>, il latte <scremato>, il caffè <decaffeinato>, l'olio <d'oliva>, il sale <grosso>, lo zucchero <di canna>,
  il pane <senza glutine>, lo yogurt <greco>, l'aceto <balsamico>, il cacciavite <a stella>, il cacciavite <a taglio>,
  il bullone <M8>, il cavo <HDMI>, il nastro <isolante>, il coltello <da pane>, il tampone <sterile>, il campione <B7>,
  il pacco <12>, il pennarello <indelebile>, lo sciroppo <per la tosse>, il telefono <di Anna>, l'asciugamano <pulito>,
  il fusibile <da 10 ampere>, il tè <deteinato>, il cavolfiore, il finocchio, il pelapatate, il frullatore, il cronometro,
  il goniometro, il berretto, il braccialetto, il diario, la tazza, la tazzina, la forchetta, la bottiglia, la pentola, la padella,
  la ciotola, la caraffa, la teiera, la caffettiera, la moka, la grattugia, la frusta, la spatola, la spugna, la lattina,
  la borraccia, la presina, la cannuccia, la saliera, l'oliera, l'insalatiera, la teglia, la mela, la pera, la banana, l'arancia,
  la pesca, l'albicocca, la carota, la patata, la cipolla, la zucchina, la melanzana, la torta, la brioche, la marmellata,
  la farina, la pasta, l'acqua, la birra, la cioccolata, la caramella, la merendina, la pinza, la tenaglia, la sega, la lima,
  la vite, la rondella, la brugola, la livella, la molla, la catena, la corda, la spina, la prolunga, la pila, la batteria,
  la lampadina, la torcia, la colla, la calamita, la cazzuola, la staffa, la guarnizione, la valvola, la punta, la fascetta,
  l'accetta, la provetta, la pipetta, la beuta, la fiala, la siringa, la garza, la benda, la mascherina, la pastiglia, la compressa,
  la stampella, la pomata, la lente, la sonda, la penna, la matita, la gomma, la cucitrice, la graffetta, la busta, la lettera,
  la cartellina, l'agenda, la rivista, la calcolatrice, la tastiera, la chiavetta, l'etichetta, la ricevuta, la moneta, la tessera,
  la fotocamera, la palla, la bambola, la macchinina, la trottola, la biglia, la paperella, la racchetta, l'armonica, la scarpa,
  la ciabatta, la sciarpa, la cintura, la camicia, la maglietta, la giacca, la felpa, la cravatta, la borsa, la chiave, la collana,
  la spazzola, la saponetta, la crema, la coperta, la candela, la lampada, la sveglia, la cornice, la pianta, la molletta,
  la gruccia, la scopa, la paletta, la scatola, la foto, la pallina da tennis, la tazza da tè, la bottiglia d'acqua,
  la scatoletta di tonno, la carta di credito, la tavoletta di cioccolato, la borsa della spesa, la chiave <inglese>,
  la chiave <dinamometrica>, la chiave <da 13>, la vite <M4>, la pila <stilo>, la siringa <da 5 ml>, la garza <sterile>,
  l'acqua <frizzante>, l'acqua <distillata>, la farina <integrale>, la birra <analcolica>, la pasta <senza glutine>,
  la colla <vinilica>, la provetta <numero 3>, la tazza <di Marco>, la crema <solare>, la punta <da muro>,
  la batteria <di ricambio>, la maglietta <pulita>, la marmellata <senza zucchero>, la pastiglia <per la pressione>
i: >-
  i bicchieri, i piatti, i cucchiai, i coltelli, i tappi, i barattoli, i tovaglioli, i limoni, i pomodori, i biscotti, i panini,
  gli spaghetti, i bulloni, i dadi, i chiodi, i pennelli, i cavi, gli attrezzi, i cacciaviti, i cerotti, i guanti, gli aghi,
  i campioni, i vetrini, i libri, i quaderni, i giornali, i pennarelli, i fogli, i documenti, gli scontrini, i pacchi, i giocattoli,
  i cubi, i mattoncini, i calzini, i pantaloni, gli stivali, gli occhiali, gli orecchini, gli asciugamani, i fazzoletti,
  gli stracci, gli auricolari, gli elastici, gli occhiali <da lettura>, i guanti <sterili>, i bulloni <M6>,
  i biscotti <senza glutine>, i piatti <puliti>, le tazze, le forchette, le posate, le bottiglie, le pentole, le ciotole,
  le lattine, le spugne, le mele, le pere, le banane, le arance, le uova, le carote, le patate, le caramelle, le pinze, le forbici,
  le viti, le rondelle, le pile, le lampadine, le fascette, le provette, le fiale, le siringhe, le garze, le pastiglie,
  le mascherine, le penne, le matite, le graffette, le buste, le lettere, le riviste, le cuffie, le monete, le carte, le palline,
  le bambole, le scarpe, le ciabatte, le magliette, le chiavi, le candele, le pile <ricaricabili>, le viti <da legno>,
  le chiavi <della macchina>, le gocce <per gli occhi>, le medicine <scadute>
un: >-
  un bicchiere, un cucchiaio, un cucchiaino, un tappo, un tovagliolo, un coperchio, uno scolapasta, un mattarello, un pentolino,
  un thermos, un pomodoro, un cetriolo, un biscotto, un formaggio, uno yogurt, un mandarino, un martello, un trapano, un dado,
  un metro, un morsetto, un fusibile, un seghetto, un ingranaggio, un gancio, un rullo, un interruttore, un vetrino, un cerotto,
  uno stetoscopio, un guanto, un campione, uno sciroppo, un bastone, un quaderno, un pennarello, un temperino, un raccoglitore,
  un cellulare, un caricabatterie, un mouse, uno scontrino, un francobollo, un adattatore, un pallone, un mattoncino, un trenino,
  un aquilone, un cappello, un maglione, uno stivale, un ombrello, un orologio, un orecchino, uno spazzolino, un sapone,
  un asciugamano, un rasoio, un vaso, un fazzoletto, un ferro da stiro, un rotolo di carta, un pacco di pasta, un nastro adesivo,
  un annaffiatoio, un profumo, un caffè <decaffeinato>, un cacciavite <a stella>, un bullone <M8>, un nastro <isolante>,
  un tampone <sterile>, un pacco <12>, un telefono <di Anna>, un fusibile <da 10 ampere>, un cavolfiore, un pelapatate,
  un cronometro, un berretto, una tazza, una forchetta, una pentola, una ciotola, una teiera, una moka, una spatola, una lattina,
  una presina, una saliera, un'insalatiera, una mela, un'arancia, un'albicocca, una patata, una zucchina, una torta, una marmellata,
  una caramella, una pinza, una sega, una vite, una brugola, una molla, una spina, una pila, una lampadina, una calamita,
  una staffa, una valvola, un'accetta, una pipetta, una fiala, una garza, una mascherina, una compressa, una lente, una penna,
  una gomma, una graffetta, una lettera, un'agenda, una tastiera, un'etichetta, una moneta, una fotocamera, una bambola,
  una trottola, una racchetta, una scarpa, una sciarpa, una camicia, una giacca, una cravatta, una collana, una saponetta,
  una coperta, una lampada, una cornice, una molletta, una paletta, una foto, una tazza da tè, una scatoletta di tonno,
  una tavoletta di cioccolato, una chiave <inglese>, una vite <M4>, una siringa <da 5 ml>, una birra <analcolica>,
  una tazza <di Marco>, una punta <da muro>, una maglietta <pulita>
questo: >-
  questo piatto, questo barattolo, questo strofinaccio, questo limone, questo cornetto, quest'ananas, questo chiodo, questo nastro,
  questo saldatore, questo termometro, questo camice, questo libro, questo foglio, questo portatile, quest'astuccio, questo pupazzo,
  questo calzino, questo portafoglio, questo dentifricio, questo cuscino, questo bicchiere d'acqua, questo spruzzino,
  questo yogurt <greco>, questo coltello <da pane>, quest'asciugamano <pulito>, questo frullatore, questa tazzina, questa caraffa,
  questa spugna, quest'oliera, questa pesca, questa melanzana, questa merendina, questa rondella, questa prolunga, questa cazzuola,
  questa provetta, questa benda, questa sonda, questa busta, questa chiavetta, questa palla, quest'armonica, questa maglietta,
  questa spazzola, questa sveglia, questa scatola, questa carta di credito, questa pila <stilo>, questa crema <solare>,
  quel cucchiaino, quel coperchio, quel pentolino, quel cetriolo, quello yogurt, quel trapano, quel morsetto, quell'ingranaggio,
  quell'interruttore, quello stetoscopio, quello sciroppo, quel pennarello, quel cellulare, quello scontrino, quel pallone,
  quell'aquilone, quello stivale, quell'orecchino, quell'asciugamano, quel fazzoletto, quel pacco di pasta, quel profumo,
  quel bullone <M8>, quel pacco <12>, quel cavolfiore, quel berretto, quella pentola, quella moka, quella presina, quella mela,
  quella patata, quella marmellata, quella sega, quella molla, quella lampadina, quella valvola, quella fiala, quella compressa,
  quella gomma, quell'agenda, quella moneta, quella trottola, quella sciarpa, quella cravatta, quella coperta, quella molletta,
  quella tazza da tè, quella chiave <inglese>, quella birra <analcolica>, quella maglietta <pulita>
nel: >-
  nel cassetto, nel cestino, nel cesto, nel secchio, nel sacchetto, nel barattolo, nel contenitore, nel frigo, nel freezer,
  nel forno, nel microonde, nel lavandino, nel lavello, nell'armadio, nell'armadietto, nello zaino, nello scatolone, nell'astuccio,
  nel bidone, nel baule, nel vaso, nel bicchiere, nel carrello, nel cesto della biancheria, nel portapenne, nella scatola,
  nella cassetta, nella cesta, nella ciotola, nella borsa, nella busta, nella pentola, nella vaschetta, nella bacinella,
  nella valigia, nella credenza, nella dispensa, nella lavastoviglie, nella lavatrice, nella pattumiera, nella tazza, nella cassa,
  nell'insalatiera, nella cassetta degli attrezzi, nella scatola di cartone
sul: >-
  sul vassoio, sul tavolo, sul tavolino, sul ripiano, sullo scaffale, sul piatto, sul piattino, sul bancone, sul banco,
  sul tagliere, sul comodino, sul davanzale, sul carrello, sullo sgabello, sul letto, sul divano, sul tappeto, sul tappetino,
  sul pavimento, sul mobile, sul pallet, sul piano di lavoro, sul nastro trasportatore, sullo scolapiatti, sull'armadio,
  sul sottobicchiere, sulla mensola, sulla scrivania, sulla sedia, sulla panca, sulla tovaglia, sulla tovaglietta, sulla teglia,
  sulla bilancia, sulla poltrona, sulla credenza, sulla cassettiera, sulla libreria, sulla pedana, sull'asse da stiro
al: >-
  al cucchiaio, al tappo, al cavatappi, al mattarello, al limone, al panino, al succo, al martello, al dado, al morsetto,
  al calibro, al saldatore, al becher, allo stetoscopio, al campione, al bastone, all'evidenziatore, al raccoglitore, al portatile,
  al timbro, all'orsacchiotto, al trenino, al cappello, allo stivale, all'anello, al dentifricio, allo specchio, al fazzoletto,
  al rotolo di carta, al nastro adesivo, al rossetto, al cacciavite <a stella>, al coltello <da pane>, allo sciroppo <per la tosse>,
  al tè <deteinato>, al cronometro, alla tazza, alla pentola, alla caffettiera, alla spugna, alla cannuccia, alla mela,
  all'albicocca, alla zucchina, alla birra, alla pinza, alla rondella, alla corda, alla batteria, alla staffa, all'accetta,
  alla fiala, alla pastiglia, alla sonda, alla cucitrice, all'agenda, all'etichetta, alla fotocamera, alla biglia, alla scarpa,
  alla maglietta, alla chiave, alla crema, alla cornice, alla paletta, alla tazza da tè, alla borsa della spesa, alla pila <stilo>,
  alla provetta <numero 3>, alla maglietta <pulita>, al cassetto, al secchio, al contenitore, al forno, al lavello, allo zaino,
  al bidone, al bicchiere, al portapenne, alla cesta, alla busta, alla bacinella, alla dispensa, alla pattumiera, all'insalatiera,
  al tavolo, al ripiano, al piattino, al tagliere, al davanzale, al letto, al tappetino, al mobile, al nastro trasportatore,
  al sottobicchiere, alla scrivania, alla tovaglia, alla bilancia, alla credenza, alla pedana
dal: >-
  dal cassetto, dal cestino, dal secchio, dal barattolo, dal frigo, dal forno, dal lavandino, dall'armadio, dallo zaino,
  dallo scatolone, dal bidone, dal vaso, dal carrello, dal portapenne, dalla cassetta, dalla ciotola, dalla busta, dalla pentola,
  dalla bacinella, dalla credenza, dalla lavastoviglie, dalla pattumiera, dalla cassa, dalla cassetta degli attrezzi, dal tavolo,
  dal ripiano, dal piattino, dal banco, dal davanzale, dallo sgabello, dal tappeto, dal pavimento, dal piano di lavoro,
  dallo scolapiatti, dalla mensola, dalla sedia, dalla tovaglietta, dalla bilancia, dalla cassettiera, dalla pedana
il_colore: >-
  il bicchiere rosso, il cucchiaio giallo, il cucchiaino nero, il tappo bianco, il tovagliolo verde, il coperchio blu,
  l'apriscatole azzurro, lo strofinaccio grigio, l'imbuto arancione, il tagliere viola, il peperone rosa, il cacciavite marrone,
  il bullone beige, il chiodo blu scuro, il pennello verde chiaro, il cavo dorato, il nastro celeste, il calibro rosso,
  il cuscinetto giallo, il gancio nero, il rullo bianco, l'interruttore verde, il vetrino blu, il cerotto azzurro,
  il tampone grigio, il guanto arancione, il campione viola, il flacone rosa, il libro marrone, il giornale beige,
  l'evidenziatore blu scuro, il temperino verde chiaro, il raccoglitore dorato, il cellulare celeste, il caricabatterie rosso,
  il mouse giallo, il pacco nero, il francobollo bianco, l'adattatore verde, il pallone blu, il mattoncino azzurro,
  il trenino grigio, l'aquilone arancione, il palloncino viola, il calzino rosa, il cappotto marrone, lo zaino beige,
  il portafoglio blu scuro, l'orecchino verde chiaro, il pettine dorato, il dentifricio celeste, lo shampoo rosso,
  lo specchio giallo, il cuscino nero, l'accendino bianco, lo straccio verde, lo spruzzino blu, il detersivo azzurro,
  il rossetto grigio, il cavolfiore arancione, il frullatore viola, il goniometro rosa, il braccialetto marrone, la tazza beige,
  la forchetta blu scuro, la pentola verde chiaro, la ciotola dorata, la teiera celeste, la moka rossa, la frusta gialla,
  la spugna nera, la borraccia bianca, la saliera verde, l'insalatiera blu, la mela azzurra, la torta grigia, la pinza arancione,
  la sega viola, la vite rosa, la brugola marrone, la molla beige, la corda blu scuro, la prolunga verde chiaro, la batteria dorata,
  la calamita celeste, la staffa rossa, la valvola gialla, la fascetta nera, la provetta bianca, la beuta verde, la siringa blu,
  la benda azzurra, la pastiglia grigia, la stampella arancione, la lente viola, la penna rosa, la cucitrice marrone,
  la busta beige, la cartellina blu scuro, la rivista verde chiaro, la tastiera dorata, l'etichetta celeste, la moneta rossa,
  la fotocamera gialla, la bambola nera, la trottola bianca, la paperella verde, l'armonica blu, la sciarpa azzurra,
  la camicia grigia, la giacca arancione, la cravatta viola, la chiave rosa, la spazzola marrone, la crema beige,
  la candela blu scuro, la sveglia verde chiaro, la pianta dorata, la gruccia celeste, la paletta rossa
name: >-
  Marco, Giulia, Luca, Francesca, Andrea, Chiara, Matteo, Sara, Giovanni, Anna, Paolo, Elena, Davide, Martina, Stefano, Laura,
  Giuseppe, Maria, Antonio, Valentina, Lorenzo, Sofia, Alessandro, Federica, Simone, Silvia, Riccardo, Alice, Pietro, Marta,
  Tommaso, Beatrice, Salvatore, Rosa, Gennaro, Carmela, Enzo, Ilaria, Nicola, Paola, Fabio, Roberta, Emanuele, Irene, Beppe, Lucia,
  Gianni, Teresa, Franco, Caterina, Mohamed, Fatima, Youssef, Amina, Wei, Mei, Olga, Andrei, Ioana, Priya, Kofi, Carlos, John,
  Ingrid, mamma, papà, nonna Pina, zio Carlo, don Mario, suor Angela
# What recognisers make of noise and hesitation.
stray: eh, ehm, mm, ehm, cioè, tipo, ah, oh
# What joins two commands: in order; with the second to be done first; and with the first taken back.
link: e, poi, e poi, dopo
but_first: ma prima, però prima
never_mind: anzi no, lascia perdere, no aspetta, anzi, come non detto
# The verbs that open a plain order, and words to put around one. A colon stands for a comma.
imperative: >-
  prendi, metti, porta, portami, dammi, passami, sposta, solleva, afferra, spingi, apri, chiudi, butta, appoggia, posa, tocca, acciuffa
quoting: >-
  mi ha detto ..., gli ho detto ..., basta dirgli ..., prova a dirgli ..., ieri gli ho detto ..., sul foglio c'è scritto ...,
  se gli dici ... lo fa, ...: mi fa lei, tutto il giorno ..., {name}: ..., ...: {name}, {name}: per favore ..., ehi {name}: ...,
  immagina se gli dicessi ..., capisce frasi come ...
asking: >-
  per favore ..., ...: per favore, robot: ..., ...: robot, ora ..., adesso ..., dai: ..., senti: ..., ...: grazie, sbrigati: ..., ho detto ...
