app-name = Muldvarpeskud
language-name = Dansk

## Shared by all games

play = Spil
play-again = Spil igen
continue = Fortsæt
new-game = Nyt spil
undo-new-game = Hent det forrige spil tilbage
home = Hjem
paused = Pause
resume = Spil videre
best = Rekord
new-best = Ny rekord!
main-menu = Hovedmenu
more = Mere

## Notices

not-saved-disk = Intet bliver gemt. Lageret er fuldt eller låst.
not-saved-newer = Intet bliver gemt. Opdatér appen for at åbne dine nyere data.
not-saved-in-use = Intet bliver gemt. Appen er allerede åben.

## Settings

settings = Indstillinger
settings-language = Sprog
settings-language-system = Automatisk
settings-language-undo = Fortryd: { $language }
settings-music = Musik
settings-sounds = Lyde
settings-haptics = Vibration
settings-reduced-motion = Mindre bevægelse

## Whack-a-Mole

whack-name = Bank en muldvarp
whack-how-look = Se på stykket
whack-how-tap = Tryk på svaret
whack-how-win = Vind stjerner!
whack-easy = Let
whack-medium = Mellem
whack-hard = Svær
whack-best-rounds = Bedste runder
whack-no-rounds = Spil en runde, så står den her!
whack-ready = Gør dig klar!
whack-level = Niveau { $level }
whack-new-level = Niveau { $level }!
whack-right = Rigtigt!
whack-streak = Flot! { $streak } i træk!
whack-medal-none = Godt forsøgt!
whack-medal-bronze = Bronzemedalje!
whack-medal-silver = Sølvmedalje!
whack-medal-gold = Guldmedalje!
whack-keep-going = Øvelse gør mester!
whack-perfect = Perfekt spil +{ $points }
whack-since-last = Siden sidst
whack-missed = Øv dig på

## Both defence games

field-build = Byg
field-upgrade = Opgradér
field-highest = Topniveau
field-undo = Fortryd
field-start-wave = Start Bølge
field-no-room = Ingen Plads!
field-wave-done = Bølge Fuldført!
field-try-again = Prøv Igen!
field-endless = Uendelig
field-waves = Bølger klaret
field-lives = Liv tilbage
field-lives-now = Liv tilbage: { $lives }
field-name = Banen
field-about = En bane med { $columns } kolonner og { $rows } rækker. En sti fører fra porten til huset. Tårne: { $towers }. Fjender: { $enemies }.
field-place = kolonne { $column }, række { $row }
field-gate = Port
field-health = liv { $health } af { $full }
field-slowed = bremset
field-shielded = bag et skjold
field-tower-level = niveau { $level }
field-damage = skade { $figure }
field-range = rækkevidde { $figure }
field-reload = sekunder mellem skud { $figure }
field-boost = gør andre tårne hurtigere { $figure }
field-enemies-left = Fjender tilbage
field-last-explanation = Den seneste forklaring

## Maths Defence

maths-name = Regneforsvar
maths-grade = Klasse { $grade }
maths-solve = Løs opgaven:
maths-answer = Svar:
maths-correct = Rigtigt!
maths-try-again = Prøv igen!
maths-answer-is = Svaret er: { $answer }
maths-coins = Mønter: { $coins }
maths-done = Matematik Færdig! Forbered Forsvar!
maths-buy = Køb Tårn
maths-shop = Tårn Butik
maths-tower-basic = Basis Tårn
maths-tower-rapid = Hurtig Tårn
maths-tower-area = Område Tårn
maths-price = { $coins } mønter
maths-too-dear = Ikke nok mønter!
maths-won = Niveau Fuldført!
maths-lost = Spil Tabt!
maths-buy-more = Køb Flere Tårne!
maths-next = Næste Niveau
maths-first-tries = Første forsøg
maths-zombies = Zombier
maths-zombie = Zombie
field-undefended = Du har ingen tårne! Tryk på Fortryd, og køb et.
maths-level = Niveau
maths-level-won = Niveau, klaret
maths-locked = låst
maths-solved = Løst: { $solved } af { $count }
maths-tried = Ikke den her

## Quiz Defence

quiz-name = Quizforsvar
quiz-easy = Let
quiz-normal = Mellem
quiz-hard = Svær
quiz-for-beginners = Begyndere
quiz-average = Øvede
quiz-experts = Eksperter
quiz-topics = Emner
quiz-number = Spørgsmål { $number }
quiz-right-of = { $right } af { $count } rigtige
quiz-true = Sandt
quiz-false = Falsk
quiz-quick = 5 min.
quiz-upgrade-question = Svar og opgradér
quiz-right = RIGTIGT!
quiz-wrong = FORKERT
quiz-correct = Rigtigt svar: { $answer }
quiz-next = Næste spørgsmål...
quiz-hasty = Giv dig tid.
quiz-sell = Sælg
quiz-too-dear = Ikke nok guld!
quiz-tower-basic = Basis
quiz-tower-aoe = Plask
quiz-tower-slow = Frost
quiz-tower-sniper = Skytte
quiz-tower-multi = Multi
quiz-hint-pause = Tryk på pause, og læs i fred og ro.
quiz-tower-support = Støtte
quiz-enemy-basic = Larve
quiz-enemy-fast = Myre
quiz-enemy-armored = Snegl
quiz-enemy-flying = Krage
quiz-enemy-healer = Svamp
quiz-enemy-shield = Bille
quiz-enemy-split = Gelé
quiz-enemy-small = Lille gelé
quiz-enemy-teleport = Troldmand
quiz-enemy-boss = Sneglekongen
quiz-coming = i næste bølge: { $count }
quiz-build-basic = Basis: Byg det tidligt, og opgradér det.
quiz-build-aoe = Plask rammer mange. Sæt det i et sving.
quiz-build-slow = Sæt Frost ved tårne, der slår hårdt.
quiz-build-sniper = Skytten ser langt. Giv den god udsigt.
quiz-build-multi = Multi stopper hurtige flokke.
quiz-build-support = Støtten gør tårnene omkring sig hurtigere.
quiz-meet-basic = Larver! Hold dem væk fra huset.
quiz-meet-fast = Myrer er hurtige! Prøv Frost eller Multi.
quiz-meet-armored = Snegle har panser. Prøv en Skytte.
quiz-meet-flying = Krager flyver! Prøv Plask eller Skytte.
quiz-meet-healer = Svampe helbreder andre. Tag dem først!
quiz-meet-shield = Biller har skjold. Brug Frost, og skyd løs.
quiz-meet-split = Geléer deler sig i to! Prøv Plask.
quiz-meet-teleport = Troldmænd hopper! Brug Frost og mange tårne.
quiz-meet-boss = Sneglekongen! Brug Skytte og Støtte.
quiz-hint-answer = Svar på quizzen, og tjen guld.
quiz-hint-upgrade = Tryk på et tårn for at opgradere det.
quiz-hint-earn-upgrade = Et rigtigt svar opgraderer tårnet.
quiz-won = SEJR!
quiz-defended = Du forsvarede basen!
quiz-lost = SPILLET ER SLUT
quiz-broke-through = Fjenderne brød igennem!
quiz-answered = Besvaret
quiz-correct-count = Rigtige
quiz-earned = Guld tjent
quiz-defeated = Fjender slået
quiz-built = Tårne bygget
quiz-wave-reached = Bølge nået
quiz-review = Forkerte svar
quiz-review-count = Forkerte svar: { $count }
quiz-retry = Prøv dem igen
quiz-retry-done = Nu er de alle rigtige!
quiz-given = Dit svar
quiz-right-answer = Det rigtige svar
quiz-map = Bane { $number }, rekord
quiz-reward = Guld for et rigtigt svar
quiz-penalty = Guld for et forkert svar
quiz-record = Besvaret: { $count }. Rigtige: { $percent } %.
quiz-countdown = Sekunder til bølgen
quiz-enlarge = Læs med stor skrift
quiz-starts-with = Liv: { $lives }. Guld: { $gold }.
topic-maths = Matematik
topic-science = Videnskab
topic-nature = Natur
topic-geography = Geografi
topic-history = Historie
topic-language = Sprog
topic-everyday = Hverdag
topic-english = Engelsk
topic-pictures = Billeder
topic-sums = Hovedregning
homework = Lektier
homework-left = { $count } tilbage
homework-known = Kan { $known } af { $count }
homework-learnt = Det kan du
homework-done = Du er færdig med lektierne!
homework-more = Dem kan du nu. Der er flere på vej.
homework-kept = Det, du har lært, er gemt.

## Profiles

done = Færdig
cancel = Annullér
list-separator = { "; " }
rest = Det var alt for i dag. Vi ses i morgen!
rest-everyone = Nu er I alle færdige for i dag. Vi ses i morgen!
profiles = Hvem spiller?
profile-edit = Ret profil
profile-add = Tilføj
profile-grade = Klasse
profile-picture = Billede
profile-resting = Ikke mere tid i dag
typing-name = Navn
typing-hint = Navn (valgfrit)
typing-too-long = Ikke plads til flere tegn
typing-no-glyph = Det tegn kan ikke vises
avatar-fox = Ræv
avatar-owl = Ugle
avatar-rabbit = Kanin
avatar-hedgehog = Pindsvin
avatar-frog = Frø
avatar-cat = Kat
avatar-panda = Panda
avatar-bee = Bi

## The voice

settings-more = Oplæsning m.m.
settings-voice = Læs højt
settings-voice-off = Kun når jeg beder om det
settings-voice-early = I spil for de yngste
settings-voice-always = I alle spil
settings-touch-to-hear = Tryk og lyt
settings-left-handed = Quiz for venstrehåndede
settings-seasons = Festhatte
settings-shortcuts = Genvejstaster
settings-large-text = Stor tekst
say-plus = plus
say-minus = minus
say-times = gange
say-divided = divideret med
say-equals = er lig med
say-what = hvad
maths-say-grade = Vælg din klasse
maths-say-shop = Vælg et tårn
maths-say-place = Tryk på et sted ved stien
maths-say-confirm = Tryk på hammeren for at bygge
name-back = Tilbage
name-pause = Pause
name-speak = Hør det igen
name-previous = Forrige
name-next = Næste
name-page = Side
name-close = Luk
name-speed = Dobbelt fart
name-wave = Bølge
name-gold = Guld
name-coins = Mønter
name-reward = Belønning
name-question = Spørgsmål
name-score = Point
name-time = Sekunder tilbage
name-streak = I træk
name-hole = Tomt hul
name-hole-with = Hul med { $number }
name-dot = prik
name-right = Rigtige svar
name-wrong = Forkerte svar
name-longest-streak = Flest i træk
name-winner = Vinder
name-rival = Vælg modstander
name-sticker = Et klistermærke
name-chosen = valgt
name-erase = Slet
name-less = Mindre
name-garden = Din have. Planter i blomst: { $grown } af { $all }
name-path = Sti
name-base = Hus
name-grass = Græs

## More ways to play

whack-practice = Øvelse
whack-race = Duel
whack-power-ups = Bonus
whack-double = Dobbelt point
whack-slow = Sneglefart
whack-race-how = Sæt jer over for hinanden. I får opgaver på hver jeres niveau.
whack-guest = Gæst, { $grade }. klasse
whack-race-tie = I vandt begge to!
quiz-read = Læs det hele

## Skills

skill-count-to-5 = Tælle til 5
skill-count-to-10 = Tælle til 10
skill-add-to-5 = Plus til 5
skill-add-to-10 = Plus til 10
skill-subtract-to-10 = Minus til 10
skill-add-to-20 = Plus til 20
skill-subtract-to-20 = Minus til 20
skill-tens = Regne med tiere og enere
skill-first-tables = 2-, 5- og 10-tabellen
skill-carrying = Plus med mente
skill-middle-tables = 3- og 4-tabellen
skill-borrowing = Minus med lån
skill-last-tables = 6- til 9-tabellen
skill-division = Division
skill-count-to-20 = Tælle til 20
skill-compare-to-10 = Flere og færre
skill-next-number = Det næste tal
skill-patterns = Mønstre
skill-number-line = Tallinjen
skill-skip-count = Tælle i hop
skill-odd-even = Lige og ulige
skill-teens = Ti og lidt til
skill-tens-and-ones = Tiere og enere
skill-hear-number = Skrive tal
skill-compare-numbers = Sammenligne tal
skill-ten-more-less = Ti mere, ti mindre
skill-hundreds = Hundreder
skill-rounding = Afrunding
skill-number-bonds = Talvenner
skill-add-many = Plus med flere tal
skill-missing-term = Tallet, der mangler
skill-equal-sign = Lighedstegnet
skill-ones-to-100 = Enere til og fra
skill-sums-to-1000 = Regne til 1000
skill-equal-groups = Lige store grupper
skill-sharing = Dele ligeligt
skill-missing-factor = Find faktoren
skill-split-products = Dele gangestykker op
skill-times-tens = Gange med hele tiere
skill-remainders = Division med rest
skills-none = Intet sidder fast endnu. Det kræver rigtige svar på mindst to dage.
skills-mastered = Har lært: { $skills }.
skills-next = Det næste: { $skill }.
practice-choose = Vælg øvelser
practice-pinned = Valgt til øvelse: { $count }
practice-about = Vælger du intet, følger Øvelse barnets niveau.
practice-table = { $table }-tabellen

## Teaching

ask-find = Find tallet
ask-count = Hvor mange?
ask-dots = Find så mange prikker
ask-sum = Hvad giver det?
ask-missing = Hvad mangler?
ask-most = Hvor er der flest?
ask-fewest = Hvor er der færrest?
ask-largest = Hvilket tal er størst?
ask-smallest = Hvilket tal er mindst?
ask-sign = Hvilket tegn passer?
ask-missing-number = Hvilket tal mangler?
ask-next-bead = Hvilken perle kommer nu?
ask-arrow = Hvilket tal er ved pilen?
ask-odd = Hvilket tal er ulige?
ask-even = Hvilket tal er lige?
ask-which-number = Hvilket tal viser klodserne?
ask-digits = Hvilket tal er det?
ask-nearest-ten = Afrund til nærmeste tier
ask-nearest-hundred = Afrund til nærmeste hundrede
ask-in-all = Hvor mange i alt?
ask-product = Hvad passer til billedet?
ask-share = Fordel { $total } på { $plates } tallerkener. Hvor mange på hver?
ask-groups = Del { $total } i grupper på { $size }. Hvor mange grupper?
ask-left-over = Del { $total } i grupper på { $size }. Hvor mange er tilovers?

step-look = Lad os se efter.
step-touch-plate = Rør ved tallerkenen. Er der noget på?
step-empty-is-zero = Ingenting kalder vi nul.
step-last-number = Sidste tal viser, hvor mange.
step-full-row = Rør ved den fulde række. Altid 5.
step-full-frame = Rør ved den fulde ramme. Altid 10.
step-ten-in-frame = Læg 10 i tierrammen.
step-count-on = Tæl videre fra { $number }.
step-count-out = Tæl til { $number }, én ad gangen.
step-this-many = Så mange skrives { $number }.
step-four-groups = Her er fire grupper.
step-line-up = Læg dem i rækker under hinanden.
step-longest-row = Den længste række har flest.
step-shortest-row = Den korteste række har færrest.
step-hop-along = Hop med frøen fra { $start }.
step-each-hop-more = Hvert hop er { $size } mere.
step-each-hop-less = Hvert hop er { $size } mindre.
step-hop-again = Hop en gang til.
step-what-is-more = Hvad er { $size } mere end { $number }?
step-what-is-less = Hvad er { $size } mindre end { $number }?
step-find-repeat = Find det, der gentages.
step-repeats-again = Find det igen.
step-repeats-once-more = Find, hvor det starter igen.
step-same-as-before = Næste perle er magen til den her.
step-start-at = Start på { $number }.
step-tens-pair = Hver tier giver fem par, så se på enerne.
step-make-pairs = Læg dem i par.
step-odd-has-one = Et ulige tal har én tilovers.
step-even-has-none = Et lige tal har ingen tilovers.

step-built = Her er tallene som klodser.
step-number-in-blocks = Her er tallet som klodser.
step-blocks = En stang er ti. En klods er én.
step-flat = En plade er hundrede. En stang er ti.
step-compare-hundreds = Sammenlign først hundrederne.
step-compare-tens = Sammenlign først tierne.
step-compare-tens-next = Lige mange hundreder. Sammenlign tierne.
step-compare-ones = Lige mange tiere. Sammenlign enerne.
step-find-most = Hvor er der flest af dem?
step-find-fewest = Hvor er der færrest af dem?
step-more-than = { $larger } er større end { $smaller }.
step-sign-opens = Tegnet gaber mod det største tal.
step-ten-and-ones = Det er 10 og { $ones } mere.
step-slide-cards = Skub kortene sammen.
step-hundreds-are = Tæl hundrederne: { $count }, altså { $value }.
step-tens-are = Tæl tierne: { $count }, altså { $value }.
step-ones-are = Tæl enerne: { $count }.
step-join-ones = Veksl ti enere til en tier.
step-join-tens = Veksl ti tiere til et hundrede.
step-ten-in-row = Hver række har ti tal.
step-ones-stay = I en søjle skifter kun tierne.
step-row-down = Gå en række ned. Det er 10 mere.
step-row-up = Gå en række op. Det er 10 mindre.
step-between = { $number } ligger mellem { $below } og { $above }.
step-find-halfway = Find midten.
step-before-half = { $number } ligger før midten, { $half }.
step-past-half = { $number } ligger efter midten, { $half }.
step-at-half = { $number } er præcis i midten. Så runder vi op.
step-hop-to-nearer = Hop til nærmeste ende.
step-hop-up = Hop til det største tal.

step-here-are = Vi starter med { $count }.
step-here-are-two = Vi har { $first } og { $second }.
step-put-together = Læg dem sammen.
step-add-nothing = Plus 0 ændrer ingenting.
step-count-all = Tæl dem nu alle.
step-start-with = Start med { $number }.
step-start-with-larger = Start med det største tal, { $number }.
step-count-on-by = Tæl { $count } videre.
step-split = { $whole } er { $first } og { $second }.
step-add-to-ones = Lad tieren være. Læg { $count } ved siden af.
step-now-it-is = Nu er det { $first } + { $second }.
step-now-less = Nu er det { $first } − { $second }.
step-is-double = Det er det dobbelte af { $number }.
step-two-fives = Saml de to femmere til 10.
step-near-double = Tallene er næsten ens.
step-set-one-aside = Læg én til side, så de er ens.
step-sum = { $first } + { $second } = { $total }.
step-needs = { $number } mangler { $lacking } i at blive 10.
step-fill-ten = Flyt { $count } over, og fyld tieren.
step-hop-to-ten = Hop { $size } til den hele tier.
step-hop-more = Hop { $size } mere.
step-nearly = { $number } er næsten { $tens }.
step-hop-forward = Hop { $size } frem.
step-hop-back = Hop { $size } tilbage.
step-one-too-far = Det var 1 for langt. Hop 1 den anden vej.
step-close = De ligger tæt. Tæl op fra { $smaller } til { $larger }.
step-count-hops = Hvor mange hop var det?
step-gather-hundreds = Saml hundrederne.
step-gather-tens = Saml tierne.
step-gather-ones = Saml enerne.
step-read-blocks = Hvad giver de nu?
step-break-ten = Ikke nok enere til { $ones }. Veksl en tier.
step-break-hundred = For få tiere. Veksl et hundrede.
step-break-for-tens = Ingen tiere. Veksl først et hundrede.
step-take-away = Tag { $count } væk.
step-take-more = Tag { $count } mere væk.
step-take-nothing = Minus 0 ændrer ingenting.
step-take-from-ones = Lad tieren være. Tag { $count } fra resten.
step-down-to-ten = Tag { $count } væk, så du er nede på 10.
step-count-left = Tæl resten.
step-read-left = Hvor mange er tilbage?
step-find-ten = Kig efter tiervenner.
step-put-two-together = Læg { $first } og { $second } sammen.
step-taken-and-left = { $taken } blev taget, og { $left } er tilbage.
step-parts-back = Saml de to dele igen.
step-whole-is = Det hele er { $first } + { $second }.
step-whole-and-part = { $whole } er det hele. Den ene del er { $part }.
step-move-part = Flyt { $count } til den del.
step-other-part = Flyt resten til den anden del.
step-count-those = Hvor mange er i den del?
step-must-balance = Lighedstegnet betyder: lige meget på hver side.
step-sides = Én side har { $left }, den anden kun { $right }.
step-add-until-level = Læg på, til der er ligevægt.

step-same-on-each = Der er lige mange på hver.
step-groups-of = Grupper: { $groups }, med { $size } i hver.
step-columns-of =
    { $columns ->
        [1] Her er 1 søjle med { $size }.
       *[other] Her er { $columns } søjler med { $size } i hver.
    }
step-count-in = Tæl { $size } ad gangen.
step-written-times = Det skriver vi { $groups } · { $size }.
step-groups-of-nothing = Tomme grupper giver ingenting.
step-once = Én gruppe med { $number } er bare { $number }.
step-cut = Del søjlerne i { $first } og { $second }.
step-product = { $first } · { $second } = { $product }.
step-ten-columns = Sæt en søjle på: 10 · { $size } = { $product }.
step-column-away = Tag den søjle væk igen.
step-how-many-columns = Hvor mange søjler med { $size } giver { $total }?
step-try-five = Vis fem søjler: 5 · { $size } = { $product }.
step-uncover-to = Vis flere, til du når { $total }.
step-count-columns = Tæl søjlerne.
step-undo-divide = Regn baglæns med gange: Prøv { $divisor } · { $quotient }.
step-this-is = Det her er { $rows } · { $columns }.
step-cut-off =
    { $columns ->
        [1] Skær 1 søjle fra.
       *[other] Skær { $columns } søjler fra.
    }
step-one-part-is = Den del er { $rows } · { $columns }.
step-columns-left = Hvor mange søjler har den anden del?
step-turn = Drej figuren.
step-same-turned = Lige så mange som før. Tallene bytter bare plads.
step-groups-of-tens = Her er { $groups } grupper med { $tens } tiere.
step-so-many-tens = { $groups } · { $tens } = { $product }, altså { $product } tiere.
step-one-to-each = Læg én på hver tallerken, igen og igen.
step-fill-plates = Læg { $size } på hver tallerken.
step-written-divide = Det skriver vi { $total } : { $divisor }.
step-used-up = { $groups } · { $size } giver { $product }. Hvad er tilovers?
step-too-few = Der er ikke nok til en tallerken mere.

tip-touch-each = Rør ved dem, mens du tæller.
tip-shape = Find det tal, der ser sådan ud: { $number }.
tip-hop-from = Hop fra { $start } med { $size } ad gangen.
tip-beyond-ten = Hvor mange er uden for tieren?
tip-largest-first = Tæl de største klodser først.
tip-listen = Lyt efter hver del af tallet.
tip-count-all = Læg dem sammen, og tæl dem alle.
tip-count-on = Start på { $start }, og tæl { $count } videre.
tip-keep-the-ten = Lad tieren være, og regn med resten.
tip-double = Brug de to femmere: De giver 10.
tip-make-ten = Fyld tieren først: { $number } mangler { $lacking }.
tip-add-one-too-many = Læg { $tens } til, og tag så 1 væk.
tip-take-one-too-many = Tag { $tens } væk, og læg 1 til igen.
tip-place-by-place = Én plads ad gangen, den største først.
tip-tens-more = Tænk i tiere: { $tens } + { $change }.
tip-tens-less = Tænk i tiere: { $tens } − { $change }.
tip-tens-then-ones = Først tierne, så enerne.
tip-only-ones = Behold tierne, og regn med enerne.
tip-take-away = Tag { $count } væk, og tæl resten.
tip-take-ten-first = Tag først hele tieren væk.
tip-down-to-ten = Tag først { $count } væk, så du er nede på { $ten }.
tip-two-first = Læg to sammen. Læg så det tredje til.
tip-count-up = Hvor langt er der fra { $part } til { $whole }?
tip-both-sides = Hver side skal give { $total }.
tip-double-it = To gange { $number } er { $number } + { $number }.
tip-double-and-more = Fordobl { $number }, og læg så { $number } til.
tip-double-twice = Fordobl { $number }, og fordobl igen.
tip-ten-less-one = Prøv 10 · { $number }, og træk så { $number } fra.
tip-five-and-more = Prøv 5 · { $number }, og læg { $more } · { $number } til.
tip-how-many-times = Hvad gange { $divisor } giver { $total }?
tip-times-tens = Tænk på { $times } · { $tens }, men i tiere.

hint-nearly = Ikke helt.
hint-too-big = { $given } er for meget.
hint-too-small = { $given } er for lidt.
hint-given-number = { $given } står allerede i opgaven.
hint-nothing-there = Se igen. Er der noget at tælle?
hint-counted-twice = Talte du den samme to gange? Tæl igen.
hint-skipped = Sprang du en over? Tæl dem alle.
hint-counted-empty = Det er de tomme felter. Tæl de fyldte.
hint-full-frame = Husk de 10 i den fulde tierramme.
hint-sound-alike = { $first } og { $second } er lette at forveksle. Tjek tierne.
hint-six-for-nine = 6 har ringen nederst, og 9 øverst.
hint-tens-first = Se først på tierne. De er mere værd end enerne.
hint-that-is-least = Den har færrest. Find den med flest.
hint-that-is-most = Den har flest. Find den med færrest.
hint-that-is-smallest = Det er det mindste tal. Vi leder efter det største.
hint-that-is-largest = Det er det største tal. Vi leder efter det mindste.
hint-one-is-more = Et andet svar er større end { $given }.
hint-one-is-less = Et andet svar er mindre end { $given }.
hint-both-same = Samme cifre, så tallene er lige store.
hint-not-same = De er ikke lige store. Tjek ciffer for ciffer.
hint-has-hundreds = { $larger } har hundreder, og { $smaller } har ingen.
hint-largest-place = Start med de forreste cifre. Enerne til sidst.
hint-goes-up = Her tæller vi op. Tallene bliver større.
hint-goes-down = Her tæller vi ned. Tallene bliver mindre.
hint-hop-too-far = Fra { $number } er det to hop. Hop kun én gang.
hint-hop-size = Her er hvert hop { $size }, ikke 1.
hint-new-ten = Pas på her! Hvad er { $size } mere end { $number }?
hint-same-bead = Ikke den perle igen. Sig mønstret højt.
hint-restarted = Mønstret starter ikke forfra endnu.
hint-bead-too-soon = Den perle kommer senere. Sig mønstret højt.
hint-strange-bead = Den perle er ikke i mønstret.
hint-count-hops = Tæl hop, ikke streger. Første streg er ikke et hop.
hint-from-left = Tallene vokser mod højre.
hint-ends-in-zero = Hver tier giver fem par, så { $given } er lige.
hint-only-ones = Kun sidste ciffer viser, om { $given } er lige eller ulige.
hint-is-even = { $given } kan lægges i par og er lige.
hint-is-odd = { $given } har én tilovers, så det er ulige.
hint-part-of-whole = { $whole } er det hele. Delen, der mangler, er mindre.
hint-whole-is-missing = Det er det hele, der mangler, så det tal er størst.
hint-tens-come-first = Cifrene er byttet om. Vi skriver tiere før enere.
hint-over-the-zero = { $part } skal stå i stedet for sidste nul i { $round }.
hint-ten-in-ones = Der gemmer sig en tier i { $ones } enere.
hint-rod-is-ten = En tierstang er ti, ikke én.
hint-count-rods = Tæl tierstængerne igen, i tierhop.
hint-count-ones = Tierne passer. Tæl enerne igen.
hint-no-tens = Ingen tiere, så der står 0 i midten.
hint-no-ones = Ingen enere, så der står 0 til sidst.
hint-change-tens = { $change } er hele tiere, så enerne ændres ikke.
hint-change-hundreds = Med 100 ændres kun hundrederne.
hint-ten-tens = Flyt kun én tier. Ti tiere er et hundrede.
hint-take-not-add = Det var plus. Minus er at tage væk.
hint-add-not-take = Det var minus. Plus er at lægge sammen.
hint-round-to = Se på opgaven igen: Afrund til nærmeste { $unit }.
hint-near-double = Tallene er næsten ens: { $number } + { $number } og 1 mere.
hint-counted-start = Tæl ikke { $number } med igen. Start med næste tal.
hint-add-all-of = Det er kun 1 mere. Læg alle { $number } til.
hint-ten-lost = Det er kun enerne. Der er også en hel tier.
hint-ten-filled = Det fylder kun tieren. Der er flere, som skal med.
hint-hidden-ten = Du har talt tierne. Der gemmer sig en til i { $first } + { $second }.
hint-hidden-hundred = Tierne gemmer på et hundrede mere.
hint-like-places = Enere hører til enere, tiere til tiere.
hint-add-ones-too = Tierne er lagt til. Læg nu også { $ones } til.
hint-take-ones-too = Du har trukket tierne fra. Træk nu også { $ones } fra.
hint-check-tens = Enerne er rigtige. Tæl tierne igen.
hint-small-from-large = Det er { $whole } minus { $part }, ikke omvendt.
hint-ones-remain = Du tog fra tieren. Husk også { $ones } ved siden af.
hint-counted-back = Tæl ikke { $number } med, når du tæller baglæns.
hint-that-is-taken = { $count } er det, vi tager væk. Hvad er tilbage?
hint-ten-is-broken = En tier blev vekslet, så der er én tier mindre.
hint-hundred-is-broken = Et hundrede blev vekslet, så der er ét mindre.
hint-left-out = { $term } kom ikke med. Læg alle tal sammen.
hint-already-there = Hver side skal give { $total }, og { $there } er der allerede.
hint-same-as = Du lagde alt sammen. Siderne skal give det samme.
hint-count-each = Tæl, hvor mange der er på hver.
hint-count-plates = Tæl tallerkenerne igen.
hint-times-not-plus = Det er { $first } + { $second }. Her skal vi gange.
hint-group-short = Der mangler en gruppe på { $size }.
hint-group-over = Det er en gruppe på { $size } for meget.
hint-only-one-group = Det er kun én gruppe. Tæl dem alle.
hint-other-fact = { $product } er { $first } · { $second }.
hint-check-by-times = { $given } · { $divisor } er { $product }, ikke { $total }.
hint-not-minus = Det er minus. Vi skal bruge lige store grupper.
hint-whole-product = { $product } er det hele. Der mangler kun ét af tallene.
hint-parts-make = De to dele skal give { $columns } i alt. Den ene er { $first }.
hint-they-are-tens = { $count } er antallet af tiere. Hvad er de værd?
hint-not-hundreds = Det er { $count } hundreder. Her er det tiere.
hint-size-not-groups = { $size } er antallet i hver gruppe. Hvor mange grupper?
hint-groups-not-size = { $plates } er antallet af tallerkener. Hvor mange på hver?
hint-groups-not-rest = { $groups } er antallet af grupper. Hvad er tilovers?
hint-lacking = Der mangler { $count } til en ny gruppe. Hvad er tilovers?
hint-another-group = Det er nok til endnu en gruppe med { $size }.

## Lessons and help

lesson = Lektion
lesson-watch = Se på muldvarpen
lesson-your-turn = Din tur
lesson-again = Igen
lesson-skip = Spring over
lesson-pick = Tryk nu på svaret.
lesson-this-one = Sådan ser svaret ud.
lesson-move = Tag næste skridt
dig-show = Vis mig det
dig-enter = Tjek
dig-done = Du gravede hele vejen!
dig-right = Rigtige første gang: { $right } af { $count }
whack-explain = Vis hvordan
choice-dots =
    { $count ->
        [1] 1 prik
       *[other] { $count } prikker
    }
sign-less = mindre end
sign-equal = lig med
sign-greater = større end
bead-ball = rød kugle
bead-square = blå firkant
bead-star = gul stjerne
bead-heart = grønt hjerte

figure-counters = Brikker: { $list }.
figure-hundreds = Hundreder: { $list }.
figure-tens = Tiere: { $list }.
figure-ones = Enere: { $list }.
figure-part-whole = Det hele og de to dele: { $list }.
figure-balance = En vægt. Venstre: { $left }. Højre: { $right }.
figure-cloth = På dugen: { $count }.
figure-plates = På tallerkenerne: { $list }.
figure-array = Rækker: { $rows }. Søjler: { $columns }.
figure-line = En tallinje fra { $from } til { $to }. Mellemrum: { $gaps }.
figure-arrow = Pilen står, hvor mellemrum { $gap } slutter.
figure-track = Åkandeblade: { $list }.
figure-beads = Perler: { $list }.
figure-square = En taltavle med ring om { $number }.
figure-unknown = ukendt

## What parents are told of skills

strand-counting = Tælling
strand-place-value = Titalssystemet
strand-adding = Plus og minus
strand-multiplying = Gange og division
state-new = Ikke prøvet
state-assumed = Ikke tjekket endnu
state-learning = I gang
evidence-answers = Rigtige i første forsøg: { $right } af { $count }.
evidence-hardest = Senest på sværeste trin: { $right } af { $count }.
evidence-one-day = De er alle fra samme dag.
evidence-typing = Kun svar, som barnet selv taster efter lektionen, tæller med.
skills-how = Tryk på en færdighed for at se lektionen. »Lært« kræver mindst 8 første forsøg på sværeste trin over mindst to dage og 85 % rigtige af de sidste ti.
skills-any = Lad appen vælge
challenge-about = Øvelse og lektioner sigter mod { $percent } % rigtige.
challenge-gentler = Lettere
challenge-usual = Normal
challenge-harder = Sværere
week = Denne uge
week-minutes = Spillet de seneste 7 dage: { $minutes } min.
week-learning = Øver nu: { $skills }.
week-more = og { $count } til
week-error = Denne fejl er sket { $count } gange på det seneste:
week-example = For eksempel: { $example }
week-no-error = Ingen fejl går igen.
week-together = Prøv sammen: { $idea }
missed-count =
    { $count ->
        [1] Forkert én gang.
       *[other] Forkert { $count } gange.
    }
missed-given = Svarede { $given }.
tables-empty = Ingen stykker er besvaret endnu. Her får hvert et mærke: sikker, usikker eller svær.
tab-label-days = Uge
tab-label-tables = Tabeller
tab-label-topics = Quiz
tab-label-missed = Fejl
tab-label-skills = Niveau
tab-label-care = Profil

slip-unexplained = Et svar uden tydelig årsag.
slip-one-off = Svaret er én for meget eller for lidt.
slip-given-number = Svarer med et tal fra opgaven.
slip-other-operation = Bruger en anden regneart end opgavens.
slip-counted-twice = Tæller noget to gange.
slip-skipped = Springer noget over i tællingen.
slip-counted-empty = Tæller de tomme felter.
slip-six-for-nine = Forveksler 6 og 9.
slip-teen-for-ty = Forveksler tal som 13 og 30.
slip-opposite = Forveksler modsætninger som flest og færrest.
slip-runner-up = Vælger, før alle er sammenlignet.
slip-wrong-way = Tæller den forkerte vej.
slip-wrong-hop = Tæller i for store eller små hop.
slip-over-the-ten = Mister tråden ved tier- og hundredeovergange.
slip-lost-pattern = Mister tråden i et mønster.
slip-counted-marks = Tæller tallinjens streger, ikke mellemrummene.
slip-mark-as-one = Tæller hvert mellemrum på tallinjen som 1.
slip-wrong-end = Læser tallinjen fra den forkerte ende.
slip-odd-for-even = Forveksler lige og ulige.
slip-swapped-digits = Bytter om på tiere og enere.
slip-counted-pieces = Tæller en tier som én.
slip-side-by-side = Skriver delene efter hinanden, fx 304 for 34.
slip-zero-left-out = Udelader et nul, fx 35 for 305.
slip-ones-decide = Sammenligner tal ud fra det forkerte ciffer.
slip-sign-reversed = Forveksler tegnene <, = og >.
slip-wrong-place = Forveksler enernes, tiernes og hundredernes plads.
slip-rounded-away = Afrunder den forkerte vej.
slip-counted-start = Tæller starttallet med.
slip-ten-lost = En tier for meget eller for lidt.
slip-nearest-double = Regner, som om de to tal var ens.
slip-term-left-out = Udelader noget af det, der skal lægges til.
slip-carry-forgotten = Glemmer menten: den nye tier eller det nye hundrede.
slip-one-column = Regner tierne og glemmer enerne.
slip-small-from-large = Trækker det mindste ciffer fra det største i stedet for at veksle.
slip-stopped-at-ten = Tager fra tieren og glemmer enerne ved siden af.
slip-borrow-forgotten = Glemmer, at en tier eller et hundrede er vekslet.
slip-obeyed-sign = Følger regnetegnet, uanset hvilket tal der mangler.
slip-equals-as-answer = Læser = som »nu kommer svaret«.
slip-group-off = En gruppe for meget eller for lidt.
slip-zero-times = Forveksler, hvad 0 gør i plus, minus og gange.
slip-neighbour-fact = Svarer med et nabotal fra tabellerne.
slip-wrong-groups = Forveksler antal grupper og antal i hver.
slip-wrong-part = Svarer med den forkerte del af et opdelt tal.
slip-zeros-off = Et nul for meget eller for lidt.
slip-groups-for-rest = Svarer med antal grupper i stedet for resten.
slip-lacking-for-rest = Svarer med det, der mangler, i stedet for resten.
slip-rest-too-large = Har en rest, der rækker til en gruppe mere.

together-count-to-5 = dæk bord, og tæl skeerne, mens I lægger dem.
together-count-to-10 = tag en æggebakke med ti huller, og tæl rosiner ned i den.
together-count-to-20 = tæl en håndfuld pasta, og læg først ti i en bunke for sig.
together-compare-to-10 = tag nogle knapper hver, læg dem på række, og se, hvem der har flest.
together-next-number = tæl trappetrin højt, stop, og spørg om det næste tal.
together-patterns = læg gaffel, ske, gaffel, ske på række, og fortsæt på skift.
together-number-line = tegn en tallinje fra 0 til 20 med kridt, og hop til de tal, I råber.
together-skip-count = tæl sko to ad gangen og fingre fem ad gangen.
together-odd-even = læg sokker i par, og se, om der bliver én tilovers.
together-teens = vis ti fingre, lad barnet vise nogle flere, og sig tallet.
together-tens-and-ones = bundt sugerør ti og ti, og byg husnumre med dem.
together-hear-number = sig et sidetal, og lad barnet finde siden.
together-compare-numbers = vend to kort hver, og se, hvem der kan lave det største tal.
together-ten-more-less = sig et tal, og læg ti til på skift.
together-hundreds = skriv 300, 40 og 7 på sedler, og læg dem oven på hinanden.
together-rounding = afrund priser i butikken til nærmeste tier.
together-add-to-5 = hold et par druer i hver hånd, og spørg, hvor mange der er i alt.
together-add-to-10 = slå med to terninger, sig det største tal, og tæl videre.
together-subtract-to-10 = tæl nogle bær, spis et par, og spørg, hvor mange der er tilbage.
together-number-bonds = tag ti bønner, gem nogle under en kop, og spørg, hvor mange der er gemt.
together-add-to-20 = læg sammen i to æggebakker med ti huller, og fyld den ene først.
together-subtract-to-20 = læg ti bønner og lidt flere frem, og tag væk ad to gange, først ned til ti.
together-add-many = slå med tre terninger, og kig efter tiervenner eller to ens.
together-missing-term = vis, hvor mange mønter du havde og har tilbage, og spørg, hvad du brugte.
together-equal-sign = sæt klemmer i begge ender af en bøjle, til den er i ligevægt.
together-ones-to-100 = slå på skift, læg terningens øjne til, og kom først fra 20 til 100.
together-tens = læg to priser sammen med sugerør, løse og i bundter med ti.
together-carrying = læg sammen med legepenge, og veksl ti enkroner til en tier.
together-borrowing = leg butik, hvor en tier skal veksles, før I kan betale.
together-sums-to-1000 = læg antallet af sider i to bøger sammen, hundrederne først.
together-equal-groups = læg lige mange kiks på hver tallerken, og tæl dem i hop.
together-first-tables = spørg, hvor mange fingre der er på fire hænder, og så på syv.
together-middle-tables = tæl stoleben ved at fordoble antallet af stole to gange.
together-last-tables = vælg et svært gangestykke, gang først med 5, og tag så resten.
together-sharing = del kort ud til bamserne, og spørg, hvor mange de får hver.
together-division = vend et gangestykke om: Når 4 · 6 er 24, hvor mange seksere giver så 24?
together-missing-factor = skjul et tal i et gangestykke, og gæt det på skift.
together-split-products = knæk en plade chokolade i to, og regn felterne i hver del ud.
together-times-tens = tæl stakke af tiere i legepenge.
together-remainders = del slik ligeligt, og gæt først, hvor meget der bliver tilovers.

## Stories, fractions, measures and shapes

story-are =
    { $who ->
        [Mole] { $count } muldvarpe graver i haven.
        [Frog] { $count } frøer sidder i dammen.
        [Bird] { $count } fugle sidder i træet.
        [Bee] { $count } bier summer i blomsterne.
        [Fish] { $count } fisk svømmer i søen.
        [Ladybird] { $count } mariehøns kravler på bladet.
        [Rabbit] { $count } kaniner leger på engen.
       *[Duck] { $count } ænder svømmer på åen.
    }
story-some-are =
    { $who ->
        [Mole] Nogle muldvarpe graver i haven.
        [Frog] Nogle frøer sidder i dammen.
        [Bird] Nogle fugle sidder i træet.
        [Bee] Nogle bier summer i blomsterne.
        [Fish] Nogle fisk svømmer i søen.
        [Ladybird] Nogle mariehøns kravler på bladet.
        [Rabbit] Nogle kaniner leger på engen.
       *[Duck] Nogle ænder svømmer på åen.
    }
story-come =
    { $who ->
        [Mole] { $count } mere dukker op.
        [Frog] { $count } mere hopper i.
        [Bird] { $count } mere kommer flyvende.
        [Bee] { $count } mere kommer summende.
        [Fish] { $count } mere kommer svømmende.
        [Ladybird] { $count } mere lander.
        [Rabbit] { $count } mere kommer hoppende.
       *[Duck] { $count } mere kommer svømmende.
    }
story-then-come =
    { $who ->
        [Mole] Så dukker { $count } mere op.
        [Frog] Så hopper { $count } mere i.
        [Bird] Så kommer { $count } mere flyvende.
        [Bee] Så kommer { $count } mere summende.
        [Fish] Så kommer { $count } mere svømmende.
        [Ladybird] Så lander { $count } mere.
        [Rabbit] Så kommer { $count } mere hoppende.
       *[Duck] Så kommer { $count } mere svømmende.
    }
story-some-come =
    { $who ->
        [Mole] Nogle flere dukker op.
        [Frog] Nogle flere hopper i.
        [Bird] Nogle flere kommer flyvende.
        [Bee] Nogle flere kommer summende.
        [Fish] Nogle flere kommer svømmende.
        [Ladybird] Nogle flere lander.
        [Rabbit] Nogle flere kommer hoppende.
       *[Duck] Nogle flere kommer svømmende.
    }
story-go =
    { $who ->
        [Mole] { $count } muldvarpe graver sig væk.
        [Frog] { $count } frøer hopper væk.
        [Bird] { $count } fugle flyver væk.
        [Bee] { $count } bier summer af sted.
        [Fish] { $count } fisk svømmer væk.
        [Ladybird] { $count } mariehøns flyver væk.
        [Rabbit] { $count } kaniner løber væk.
       *[Duck] { $count } ænder svømmer væk.
    }
story-now =
    { $who ->
        [Mole] Nu er der { $count } muldvarpe.
        [Frog] Nu er der { $count } frøer.
        [Bird] Nu er der { $count } fugle.
        [Bee] Nu er der { $count } bier.
        [Fish] Nu er der { $count } fisk.
        [Ladybird] Nu er der { $count } mariehøns.
        [Rabbit] Nu er der { $count } kaniner.
       *[Duck] Nu er der { $count } ænder.
    }
story-over-there =
    { $who ->
        [Mole] Derovre er der { $count } andre muldvarpe.
        [Frog] Derovre er der { $count } andre frøer.
        [Bird] Derovre er der { $count } andre fugle.
        [Bee] Derovre er der { $count } andre bier.
        [Fish] Derovre er der { $count } andre fisk.
        [Ladybird] Derovre er der { $count } andre mariehøns.
        [Rabbit] Derovre er der { $count } andre kaniner.
       *[Duck] Derovre er der { $count } andre ænder.
    }
story-more-than =
    { $who ->
        [Mole] Det er { $count } muldvarpe flere end derovre.
        [Frog] Det er { $count } frøer flere end derovre.
        [Bird] Det er { $count } fugle flere end derovre.
        [Bee] Det er { $count } bier flere end derovre.
        [Fish] Det er { $count } fisk flere end derovre.
        [Ladybird] Det er { $count } mariehøns flere end derovre.
        [Rabbit] Det er { $count } kaniner flere end derovre.
       *[Duck] Det er { $count } ænder flere end derovre.
    }
story-groups =
    { $who ->
        [Mole] Der er { $groups } grupper med { $size } muldvarpe i haven.
        [Frog] Der er { $groups } grupper med { $size } frøer i dammen.
        [Bird] Der er { $groups } grupper med { $size } fugle i træet.
        [Bee] Der er { $groups } grupper med { $size } bier i blomsterne.
        [Fish] Der er { $groups } grupper med { $size } fisk i søen.
        [Ladybird] Der er { $groups } grupper med { $size } mariehøns på bladet.
        [Rabbit] Der er { $groups } grupper med { $size } kaniner på engen.
       *[Duck] Der er { $groups } grupper med { $size } ænder på åen.
    }
story-hide = De gemmer sig i { $groups } lige store grupper.
story-way =
    { $who ->
        [Mole] Der er { $count } meter til muldvarpeskuddet.
        [Frog] Der er { $count } meter til frøens dam.
        [Bird] Der er { $count } meter til fuglens rede.
        [Bee] Der er { $count } meter til bistadet.
        [Fish] Der er { $count } meter til fiskens hule.
        [Ladybird] Der er { $count } meter til mariehønens blad.
        [Rabbit] Der er { $count } meter til kaninens hule.
       *[Duck] Der er { $count } meter til andens rede.
    }
story-done =
    { $who ->
        [Mole] Muldvarpen har gravet { $count } meter.
        [Frog] Frøen har hoppet { $count } meter.
        [Bird] Fuglen har fløjet { $count } meter.
        [Bee] Bien har fløjet { $count } meter.
        [Fish] Fisken har svømmet { $count } meter.
        [Ladybird] Mariehønen har kravlet { $count } meter.
        [Rabbit] Kaninen har hoppet { $count } meter.
       *[Duck] Anden har svømmet { $count } meter.
    }
ask-how-many-now =
    { $who ->
        [Mole] Hvor mange muldvarpe er der nu?
        [Frog] Hvor mange frøer er der nu?
        [Bird] Hvor mange fugle er der nu?
        [Bee] Hvor mange bier er der nu?
        [Fish] Hvor mange fisk er der nu?
        [Ladybird] Hvor mange mariehøns er der nu?
        [Rabbit] Hvor mange kaniner er der nu?
       *[Duck] Hvor mange ænder er der nu?
    }
ask-how-many-came =
    { $who ->
        [Mole] Hvor mange muldvarpe kom der?
        [Frog] Hvor mange frøer kom der?
        [Bird] Hvor mange fugle kom der?
        [Bee] Hvor mange bier kom der?
        [Fish] Hvor mange fisk kom der?
        [Ladybird] Hvor mange mariehøns kom der?
        [Rabbit] Hvor mange kaniner kom der?
       *[Duck] Hvor mange ænder kom der?
    }
ask-how-many-at-first =
    { $who ->
        [Mole] Hvor mange muldvarpe var der i starten?
        [Frog] Hvor mange frøer var der i starten?
        [Bird] Hvor mange fugle var der i starten?
        [Bee] Hvor mange bier var der i starten?
        [Fish] Hvor mange fisk var der i starten?
        [Ladybird] Hvor mange mariehøns var der i starten?
        [Rabbit] Hvor mange kaniner var der i starten?
       *[Duck] Hvor mange ænder var der i starten?
    }
ask-how-many-more-here =
    { $who ->
        [Mole] Hvor mange flere muldvarpe er der her end derovre?
        [Frog] Hvor mange flere frøer er der her end derovre?
        [Bird] Hvor mange flere fugle er der her end derovre?
        [Bee] Hvor mange flere bier er der her end derovre?
        [Fish] Hvor mange flere fisk er der her end derovre?
        [Ladybird] Hvor mange flere mariehøns er der her end derovre?
        [Rabbit] Hvor mange flere kaniner er der her end derovre?
       *[Duck] Hvor mange flere ænder er der her end derovre?
    }
ask-how-many-there =
    { $who ->
        [Mole] Hvor mange muldvarpe er der derovre?
        [Frog] Hvor mange frøer er der derovre?
        [Bird] Hvor mange fugle er der derovre?
        [Bee] Hvor mange bier er der derovre?
        [Fish] Hvor mange fisk er der derovre?
        [Ladybird] Hvor mange mariehøns er der derovre?
        [Rabbit] Hvor mange kaniner er der derovre?
       *[Duck] Hvor mange ænder er der derovre?
    }
ask-how-many-in-all =
    { $who ->
        [Mole] Hvor mange muldvarpe er der i alt?
        [Frog] Hvor mange frøer er der i alt?
        [Bird] Hvor mange fugle er der i alt?
        [Bee] Hvor mange bier er der i alt?
        [Fish] Hvor mange fisk er der i alt?
        [Ladybird] Hvor mange mariehøns er der i alt?
        [Rabbit] Hvor mange kaniner er der i alt?
       *[Duck] Hvor mange ænder er der i alt?
    }
ask-how-many-in-each =
    { $who ->
        [Mole] Hvor mange muldvarpe er der i hver gruppe?
        [Frog] Hvor mange frøer er der i hver gruppe?
        [Bird] Hvor mange fugle er der i hver gruppe?
        [Bee] Hvor mange bier er der i hver gruppe?
        [Fish] Hvor mange fisk er der i hver gruppe?
        [Ladybird] Hvor mange mariehøns er der i hver gruppe?
        [Rabbit] Hvor mange kaniner er der i hver gruppe?
       *[Duck] Hvor mange ænder er der i hver gruppe?
    }
ask-how-far-left = Hvor langt er der igen?
step-make-bars = Vis historien med strimler.
step-so-add = Delene giver det hele: { $first } + { $second }.
step-so-add-three = Delene giver det hele: { $first } + { $second } + { $third }.
step-so-take = Der mangler en del: { $whole } − { $part }.
step-so-gap = Forskellen er { $larger } − { $smaller }.
step-so-shorter = Den anden er kortere: { $larger } − { $gap }.
step-so-times = Ens dele giver det hele: { $groups } · { $size }.
step-so-divide = Del { $whole } i { $groups } lige store dele.
step-then-take = Træk så { $part } fra de { $whole }.
step-what-stays = Resten er svaret.
tip-watch-story = Se, hvad der sker i historien.
hint-they-come = Der kommer nogle til, så der er flere end før.
hint-they-go = Nogle forsvinder, så dem lægger vi ikke til.
hint-then-come = Det er første skridt. Så kommer der { $count } mere.
hint-then-go = Det er første skridt. Så forsvinder { $count }.
hint-in-all-already = Der er kun { $count } i alt. Vi leder efter en del af dem.
hint-more-at-first = Der var flere, før nogle forsvandt.
hint-not-in-all = Det er dem alle. Hvor mange ekstra har den ene side?
hint-fewer-there = Der er flere her, så der er færre derovre.
hint-whole-way = Hele vejen er kun { $count } meter.
hint-each-group-has = Der er { $size } i hver eneste gruppe.
hint-not-that-one = Ikke den.

ask-which-part =
    { $parts ->
        [2] Hvor er halvdelen farvet?
        [3] Hvor er en tredjedel farvet?
       *[4] Hvor er en fjerdedel farvet?
    }
ask-coloured = Hvor stor en del er farvet?
ask-fraction-arrow = Hvilken brøk er ved pilen?
ask-largest-fraction = Hvilken brøk er størst?
ask-smallest-fraction = Hvilken brøk er mindst?
ask-equal-parts =
    { $parts ->
        [1] Hvor mange hele er { $fraction }?
        [2] Hvor mange halve er { $fraction }?
        [3] Hvor mange tredjedele er { $fraction }?
        [4] Hvor mange fjerdedele er { $fraction }?
        [6] Hvor mange sjettedele er { $fraction }?
       *[8] Hvor mange ottendedele er { $fraction }?
    }
step-one-whole = Her er én hel.
step-cut-equal = Del den i { $parts } lige store dele.
step-colour-one = Farv én del.
step-one-of-parts =
    { $parts ->
        [2] Én af to lige store dele er en halv.
        [3] Én af tre lige store dele er en tredjedel.
       *[4] Én af fire lige store dele er en fjerdedel.
    }
step-count-all-parts = Tæl alle dele. Det tal står under stregen.
step-count-coloured = De farvede dele står over stregen.
step-gaps-to-one = { $count } hop giver 1, så hvert hop er { $fraction }.
step-hop-to-arrow = Hop hen til pilen.
step-more-parts-smaller = Jo flere dele, jo mindre er hver del.
step-same-parts = Delene er lige store, så tæl dem.
step-colour-each = Farv hver brøk.
step-most-colour = Hvilken strimmel har mest farve?
step-least-colour = Hvilken strimmel har mindst farve?
step-same-wholes = Hver strimmel er én hel.
step-line-down = Tegn en streg ned, hvor farven ender.
step-colour-to-line = Farv den nederste hen til stregen.
tip-fraction = Farvede dele står over stregen, alle dele under.
tip-gaps-to-one = Tæl først hoppene fra 0 til 1.
tip-same-colour = Strimlerne skal have lige meget farve.
hint-unequal-parts = De dele er ikke lige store.
hint-only-one-part = Kun én del skal være farvet.
hint-parts-wanted = Den er delt i { $has }. Vi leder efter { $wanted } dele.
hint-all-parts-below = Under stregen står alle dele, ikke kun de hvide.
hint-that-is-white = Det er den hvide del. Vi leder efter den farvede.
hint-upside-down = Brøken står på hovedet. De farvede dele skal øverst.
hint-whole-is-one = En hel ender ved 1, ikke hvor linjen ender.
hint-not-add-to-both = Brøken ændrer sig, hvis du lægger det samme til over og under stregen.
hint-other-parts = Delene har en anden størrelse, så antallet er et andet.
hint-parts-not-wholes = Det er antallet af dele. Hvor mange hele fylder de?

ask-longest = Hvilken er længst?
ask-shortest = Hvilken er kortest?
ask-heaviest = Hvilken pakke er tungest?
ask-lightest = Hvilken pakke er lettest?
ask-cubes = Hvor mange klodser lang er den?
ask-doubles = Den er { $count } klodser lang. Hvor mange blå blokke er det?
ask-how-long = Hvor lang er den?
ask-how-much-longer = Hvor meget længere er den øverste?
ask-about =
    { $thing ->
        [Door] Hvor høj er en dør cirka?
        [Bed] Hvor lang er en seng cirka?
        [Car] Hvor lang er en bil cirka?
        [Bus] Hvor lang er en bus cirka?
        [Tree] Hvor højt er træet cirka?
        [House] Hvor højt er huset cirka?
        [Key] Hvor lang er en nøgle cirka?
        [Spoon] Hvor lang er en ske cirka?
        [Shoe] Hvor lang er en børnesko cirka?
        [Bottle] Hvor høj er en flaske cirka?
        [Strawberry] Hvad vejer et jordbær cirka?
        [Egg] Hvad vejer et æg cirka?
        [Bread] Hvad vejer et brød cirka?
        [Cat] Hvad vejer en kat cirka?
        [Bicycle] Hvad vejer en cykel cirka?
        [WateringCan] Hvor meget kan der cirka være i en vandkande?
        [Bucket] Hvor meget kan der cirka være i en spand?
       *[Bath] Hvor meget kan der cirka være i et badekar?
    }
ask-weighs = Hvad vejer pakken?
ask-in-jug = Hvor meget vand er der i kanden?
ask-in-both-jugs = Hvor meget vand er der i kanderne tilsammen?
step-start-level = Tjek, at alle starter ved stregen.
step-slide-level = Skub dem, så alle starter ved stregen.
step-reaches-furthest = Den længste når længst ud.
step-ends-first = Den korteste ender først.
step-heavy-pulls = Noget tungt strækker fjederen meget.
step-light-pulls = Noget let strækker kun fjederen lidt.
step-find-long-spring = Find den længste fjeder.
step-find-short-spring = Find den korteste fjeder.
step-no-gaps = Klodserne ligger helt tæt på række. Tæl dem.
step-lay-blocks = Læg blå blokke tæt på række.
step-count-from-shorter = Den korte ender ved { $number }. Tæl mellemrum derfra.
step-begins-at = Den starter ved { $number }, ikke ved 0.
step-slide-to-zero = Skub den hen til 0.
step-begins-at-zero = Den starter ved 0.
step-read-other-end = Læs tallet i den anden ende.
step-known-length =
    { $unit ->
        [Cm] Din finger er cirka 1 centimeter bred.
        [M] 1 meter er cirka et kæmpeskridt.
        [Inch] To af dine fingre er cirka 1 tomme brede.
       *[Foot] En voksens sko er cirka 1 fod lang.
    }
step-known-thing =
    { $thing ->
        [Clip] En clips vejer cirka { $amount }.
        [Strawberry] Et jordbær vejer cirka { $amount }.
        [Egg] Et æg vejer cirka { $amount }.
        [Flour] Posen med mel vejer { $amount }.
        [Carton] Kartonen rummer { $amount }.
       *[Bucket] En spand rummer cirka { $amount }.
    }
step-takes-about = Der skal cirka { $count } af dem til.
step-gap-worth = Fem mellemrum svarer til { $five }, så ét svarer til { $gap }.
step-now-add = Læg sammen: { $first } + { $second }.
tip-ruler = Tæl mellemrummene fra ende til ende.
tip-think-of-known = Sammenlign med noget, du kender.
hint-both-ends = Se på begge ender. Alle skal starte ved samme streg.
hint-that-is-shortest = Den er kortest. Vi leder efter den længste.
hint-that-is-longest = Den er længst. Vi leder efter den korteste.
hint-one-is-longer = Der er en, som er længere.
hint-one-is-shorter = Der er en, som er kortere.
hint-size-is-not-weight = Store ting kan være lette, og små tunge. Se på fjedrene.
hint-longer-fewer = En blok er så lang som to klodser, så der skal færre til.
hint-only-what-sticks-out = Mål kun det stykke, der stikker ud.
hint-not-from-zero = Der ender den. Men den starter ved { $number }, ikke ved 0.
hint-count-gaps = Tæl mellemrum, ikke streger.
hint-far-too-much = { $amount } er alt for meget.
hint-far-too-little = { $amount } er alt for lidt.
hint-gap-worth = Her er hvert mellemrum { $gap }, ikke 1.
hint-both-jugs = Det er kun én kande. Læg den anden til.
hint-between-numbers = Det er mellem to tal. Tæl også de små mellemrum.
hint-count-up-from = Tæl op fra { $number }, den vej tallene vokser.

ask-time = Hvad er klokken?
ask-which-clock = Hvilket ur viser { $time }?
ask-time-of-day =
    { $part ->
        [Morning] Det er først på dagen. Hvad er klokken?
        [Afternoon] Det er eftermiddag. Hvad er klokken?
       *[Evening] Det er aften. Hvad er klokken?
    }
ask-how-long-takes = Hvor lang tid går der fra det første ur til det andet?
ask-when-ends = Hvad er klokken { $minutes } minutter senere?
step-whole-hour = Klokken hel peger den store viser på 12.
step-time-between = Klokken { $time } er den lille viser på vej fra { $hour } til { $next }.
step-time-is-written = Klokken { $time } skriver vi som { $written }.
step-short-hand-tells = Den lille viser peger på timen.
step-short-hand-passed = Den lille viser er forbi { $hour }.
step-turn-short-hand = Drej den lille viser til { $hour }.
step-turn-back =
    { $hour ->
        [1] Drej tilbage til klokken et.
       *[other] Drej tilbage til klokken { $hour }.
    }
step-turn-halfway = Drej den store viser en halv omgang: 30 minutter.
step-day-part =
    { $part ->
        [Morning] Før klokken 12 lægger vi ikke 12 til.
        [Afternoon] Om eftermiddagen lægger vi 12 timer til.
       *[Evening] Om aftenen lægger vi 12 timer til.
    }
step-turn-in-fives = Drej den store viser fem minutter ad gangen.
step-count-small-marks = Hver lille streg er ét minut.
step-time-on-line = Vis tiden på en linje.
step-hop-to-hour = Hop { $minutes } minutter frem til hel.
step-hop-minutes = Hop { $minutes } minutter mere.
tip-to-whole-hour = Tæl først frem til hel.
hint-not-yet-hour = Den lille viser er ikke nået til { $hour } endnu.
hint-fives-round = { $number } er ikke minutterne. Den store viser tæller 5 for hvert tal.
hint-short-hand = Den lille viser peger på timerne, den store på minutterne.
hint-this-way-round = Tæl minutterne fra 12, den vej viserne går.
hint-from-start = Det starter ikke klokken hel. Tæl fra starten.
hint-sixty-minutes = En time har 60 minutter, ikke 100.
hint-passes-hour = Den store viser går forbi 12, så en ny time starter.

ask-how-much-money = Hvor mange penge er der?
ask-which-pays = Hvor er der præcis { $price }?
ask-change = Det koster { $price }, og du betaler { $paid }. Hvor meget får du tilbage?
step-largest-first = Start med det, der er mest værd. Tæl videre.
step-pay-largest-first = Tag hver gang den største mønt eller seddel, der passer.
step-count-up-from-price = Tæl op fra prisen til det, du betalte.
hint-two-units =
    { $region ->
        [Us] En dollar er 100 cent.
        [Uk] Et pund er 100 pence.
        [Euro] En euro er 100 cent.
        [Denmark] 50 øre er kun en halv krone.
       *[China] 5 jiao er kun en halv yuan.
    }
hint-worth-not-count = Det er antallet. Hvad er pengene værd?
hint-piece-missed = Sprang du en over? Tæl alle pengene.
hint-purse-holds = Det giver { $amount } i alt.
hint-count-up-price = Sammen med prisen giver det ti mere, end du betalte.
hint-that-is-price = Det er prisen. Den beholder sælgeren.
hint-less-than-paid = Du får mindre tilbage, end du betalte.

ask-shape =
    { $name ->
        [Circle] Hvilken er en cirkel?
        [Triangle] Hvilken er en trekant?
        [Square] Hvilken er et kvadrat?
        [Rectangle] Hvilken er et rektangel?
       *[Hexagon] Hvilken er en sekskant?
    }
ask-no-rectangle = Hvilken er ikke et rektangel?
ask-sides = Hvor mange sider har den?
ask-solid =
    { $solid ->
        [Cube] Hvilken er en terning?
        [Box] Hvilken er en aflang kasse?
        [Sphere] Hvilken er en kugle?
        [Cylinder] Hvilken er en cylinder?
       *[Cone] Hvilken er en kegle?
    }
ask-which-is-solid = Hvilken er rumlig, ikke flad?
ask-faces = Hvor mange flader har den?
ask-who-is =
    { $spot ->
        [Above] Hvem er over bordet?
        [Below] Hvem er under bordet?
        [Left] Hvem er til venstre for bordet?
        [Right] Hvem er til højre for bordet?
        [InFront] Hvem er foran kassen?
       *[Behind] Hvem er bag ved kassen?
    }
ask-tile = Hvilken brik passer i hullet?
ask-turned-tile = Hvilken brik passer i hullet? Du må dreje den.
ask-mirror = Stregen er et spejl. Find den anden halvdel.
ask-squares = Hvor mange felter dækker bedet?
ask-square-metres = Hvad er arealet i kvadratmeter?
ask-fence-by-squares = Hvert felt er 1 m bredt. Hvor langt er hegnet rundt om?
ask-fence = Hvor langt er hegnet rundt om?
ask-missing-side = Hegnet rundt om er { $length } m. Hvor lang er den korte side?
ask-fruit = Hvor mange { $kind } er der?
ask-more-fruit = Hvor mange flere { $first } end { $second } er der?
ask-chart = Hvor mange { $kind } er der?
ask-chart-sum = Hvor mange { $first } og { $second } er der i alt?
ask-chart-more = Hvor mange flere { $first } end { $second } er der?
ask-best-bag = Hvilken pose giver størst chance for en stjerne?
step-shape-is =
    { $name ->
        [Circle] En cirkel er helt rund og lukket.
        [Triangle] En trekant har tre sider uden buer.
        [Square] Et kvadrat har fire lige lange sider og rette vinkler.
        [Rectangle] Et rektangel har fire sider og rette vinkler.
       *[Hexagon] En sekskant har seks sider uden buer.
    }
step-turn-it = Drej den.
step-still-shape =
    { $name ->
        [Circle] Det er stadig en cirkel.
        [Triangle] Det er stadig en trekant.
        [Square] Det er stadig et kvadrat.
        [Rectangle] Det er stadig et rektangel.
       *[Hexagon] Det er stadig en sekskant.
    }
step-make-square = Klem den til et kvadrat. Vinklerne er stadig rette.
step-push-over = Skub den skæv. Nu er den ikke et rektangel.
step-find-slanted = Find den, der har skæve vinkler.
step-side-is = En side går fra et hjørne til det næste.
step-this-is-flat = Den sidste er bare flad som en tegning.
step-find-its-shape = Find dens form. Den er rumlig, så du kan holde den.
step-solid-is-like =
    { $solid ->
        [Cube] Tænk på en ludoterning. Alle flader er kvadrater.
        [Box] En aflang kasse er som en mursten.
        [Sphere] En kugle er som en bold.
        [Cylinder] En cylinder er som en dåse.
       *[Cone] En kegle er som en festhat.
    }
step-peel-faces = Flader er de flade stykker udenpå. Pil dem af.
step-find-table = Find først bordet.
step-find-crate = Find først kassen.
step-spot-means =
    { $spot ->
        [Above] Over betyder højere oppe.
        [Below] Under betyder længere nede.
        [Left] Venstre er der, hvor vi starter med at læse.
        [Right] Højre er der, hvor en linje i en bog ender.
        [InFront] Foran betyder tættere på dig.
       *[Behind] Bagved betyder længere væk og lidt gemt.
    }
step-point-there = Kig den vej.
step-count-gap-sides = Tæl hullets sider.
step-gap-size = Hullet er { $width } i bredden og { $height } i højden.
step-turn-to-fit = Er brikken drejet, kan de to tal have byttet plads.
step-same-distance = Afstanden til spejlet er den samme.
step-flip-row = Spejl den øverste række i stregen.
step-flip-next = Spejl den næste række.
step-tile-row = Dæk øverste række med felter.
step-row-holds = Der er { $count } i hver række.
step-cut-in-two = Del det i to rektangler.
step-part-covers = Dæk den her del: { $rows } · { $length }.
step-walk-round = Byg hegnet langs alle fire sider.
step-opposite-sides = Sider over for hinanden er lige lange.
step-fence-long-sides = Sæt hegn på de to lange sider. Det er { $length } m.
step-fence-rest = Brug de sidste { $length } m på de korte sider.
step-half-each = Hver kort side får halvdelen af { $length }.
step-add-sides = Læg siderne sammen: { $width } + { $height } + { $width } + { $height }.
step-sort-fruit = Sortér dem, én slags i hver række.
step-find-both-rows = Find de to rækker.
step-count-unpaired = Tæl kun dem uden makker i den anden række.
step-chart-shows = Jo højere søjle, jo flere.
step-find-bar = Find søjlen med { $kind }.
step-follow-top = Følg toppen hen til tallene.
step-eyes-shut = Du trækker én ting i blinde.
step-spread-bags = Fordel hver pose på en strimmel.
step-largest-share = I den bedste pose fylder stjernerne den største del.
tip-follow-top = Følg søjlens top hen til tallene.
hint-square-is-rectangle = Et kvadrat har fire rette vinkler, så det er også et rektangel.
hint-is-rectangle = Den har fire rette vinkler, så det er et rektangel.
hint-has-gap = Den har et hul. Den skal være lukket hele vejen rundt.
hint-has-curve = En af siderne buer. Alle skal være lige streger.
hint-other-shape =
    { $name ->
        [Circle] Den er ikke helt rund.
        [Triangle] Den har ikke tre sider.
        [Square] Et kvadrat har fire lige lange sider og rette vinkler.
        [Rectangle] Den har ikke fire rette vinkler.
       *[Hexagon] Den har ikke seks sider.
    }
hint-dent = Hvor den knækker indad, starter også en ny side.
hint-that-is-flat = Den er flad som en tegning på papir.
hint-that-solid-is =
    { $solid ->
        [Cube] Det er en terning, som i ludo.
        [Box] Det er en aflang kasse, som en mursten.
        [Sphere] Det er en kugle, som en bold.
        [Cylinder] Det er en cylinder, som en dåse.
       *[Cone] Det er en kegle, som en festhat.
    }
hint-hidden-faces = Nogle flader gemmer sig bagpå og i bunden.
hint-face-beneath = Talte du den flade, den står på?
hint-not-corners = Det er antallet af hjørner. Tæl fladerne.
hint-that-one-is =
    { $spot ->
        [Above] Den er ovenover.
        [Below] Den er nedenunder.
        [Left] Den er til venstre.
        [Right] Den er til højre.
        [InFront] Den er foran.
       *[Behind] Den er bagved.
    }
hint-wrong-size = Den har lige så mange sider, men passer ikke. Tæl felterne.
hint-sides-wanted = Den brik har { $count } sider. Hvor mange har hullet?
hint-slid = Det er en kopi. Et spejl bytter om på højre og venstre.
hint-turned = Den står på hovedet. Øverste række skal blive øverst.
hint-check-rows = Tjek den med spejlet, én række ad gangen.
hint-corner-missing = Så er hjørnet talt med, men det er tomt.
hint-that-is-around = Det er vejen rundt. Vi leder efter felterne indeni.
hint-row-short = Der mangler en række.
hint-row-over = Det er en række for meget.
hint-both-short-sides = Det er begge korte sider tilsammen.
hint-two-long-sides = To af siderne er { $width } m lange, og to er korte.
hint-that-is-inside = Det er felterne indeni. Vi leder efter vejen rundt.
hint-four-sides = Det er kun to sider. Der er fire.
hint-edges-not-squares = Tæl yderkanter, ikke felter. Et hjørnefelt har to.
hint-only-fruit = Tæl kun { $kind }.
hint-other-bar = Det er søjlen med { $kind }.
hint-both-bars = Det er kun én søjle. Læg den anden til.
hint-how-much-taller = Find kun, hvor meget højere den ene søjle er.
hint-balls-too = Den har stjerner, men tæl også kuglerne: { $count }.

measure =
    { $unit ->
        [Cm] { $count } cm
        [M] { $count } m
        [Inch]
            { $count ->
                [one] { $count } tomme
               *[other] { $count } tommer
            }
        [Foot] { $count } fod
        [G] { $count } g
        [Kg] { $count } kg
        [L] { $count } L
       *[Minute] { $count } min.
    }
measure-spoken =
    { $unit ->
        [Cm] { $count } centimeter
        [M] { $count } meter
        [Inch]
            { $count ->
                [one] { $count } tomme
               *[other] { $count } tommer
            }
        [Foot] { $count } fod
        [G]
            { $count ->
                [one] et gram
               *[other] { $count } gram
            }
        [Kg]
            { $count ->
                [one] et kilogram
               *[other] { $count } kilogram
            }
        [L] { $count } liter
       *[Minute]
            { $count ->
                [one] et minut
               *[other] { $count } minutter
            }
    }
money-small =
    { $region ->
        [Us] { $count } cent
        [Uk] { $count } pence
        [Euro] { $count } cent
        [Denmark] { $count } øre
       *[China] { $count } jiao
    }
money-whole =
    { $region ->
        [Us] { $count } $
        [Uk] { $count } £
        [Euro] { $count } €
        [Denmark] { $count } kr.
       *[China] { $count } yuan
    }
money-mixed =
    { $region ->
        [Us] { $whole },{ $rest } $
        [Uk] { $whole },{ $rest } £
        [Euro] { $whole },{ $rest } €
        [Denmark] { $whole },{ $rest } kr.
       *[China] { $whole },{ $tenths }0 yuan
    }

fraction-spoken =
    { $bottom ->
        [2]
            { $count ->
                [one] { $top } halv
               *[other] { $top } halve
            }
        [3]
            { $count ->
                [one] { $top } tredjedel
               *[other] { $top } tredjedele
            }
        [4]
            { $count ->
                [one] { $top } fjerdedel
               *[other] { $top } fjerdedele
            }
        [5]
            { $count ->
                [one] { $top } femtedel
               *[other] { $top } femtedele
            }
        [6]
            { $count ->
                [one] { $top } sjettedel
               *[other] { $top } sjettedele
            }
        [7]
            { $count ->
                [one] { $top } syvendedel
               *[other] { $top } syvendedele
            }
        [8]
            { $count ->
                [one] { $top } ottendedel
               *[other] { $top } ottendedele
            }
        [9]
            { $count ->
                [one] { $top } niendedel
               *[other] { $top } niendedele
            }
        [10]
            { $count ->
                [one] { $top } tiendedel
               *[other] { $top } tiendedele
            }
       *[12]
            { $count ->
                [one] { $top } tolvtedel
               *[other] { $top } tolvtedele
            }
    }

time-in-words =
    { $minute ->
        [0] klokken { $hour }
        [5] fem minutter over { $hour }
        [10] ti minutter over { $hour }
        [15] kvart over { $hour }
        [20] tyve minutter over { $hour }
        [25] fem minutter i halv { $next }
        [30] halv { $next }
        [35] fem minutter over halv { $next }
        [40] tyve minutter i { $next }
        [45] kvart i { $next }
        [50] ti minutter i { $next }
       *[55] fem minutter i { $next }
    }
hour-word =
    { $hour ->
        [1] et
        [2] to
        [3] tre
        [4] fire
        [5] fem
        [6] seks
        [7] syv
        [8] otte
        [9] ni
        [10] ti
        [11] elleve
       *[12] tolv
    }

time-before-noon = { $time } før middag
time-after-noon = { $time } efter middag

creature =
    { $who ->
        [Mole] muldvarp
        [Frog] frø
        [Bird] fugl
        [Bee] bi
        [Fish] fisk
        [Ladybird] mariehøne
        [Rabbit] kanin
       *[Duck] and
    }
creatures =
    { $who ->
        [Mole] muldvarpe
        [Frog] frøer
        [Bird] fugle
        [Bee] bier
        [Fish] fisk
        [Ladybird] mariehøns
        [Rabbit] kaniner
       *[Duck] ænder
    }
fruits =
    { $fruit ->
        [Apple] æbler
        [Pear] pærer
       *[Plum] blommer
    }
long-thing =
    { $thing ->
        [Worm] orm
        [Pencil] blyant
        [Brush] pensel
       *[Rope] snor
    }
choice-clock = lille viser på { $hour }, stor viser på { $minute }
choice-clock-between = lille viser mellem { $hour } og { $next }, stor viser på { $minute }
choice-whole = { $count } af { $parts } lige store dele er farvet
choice-uneven = { $count } af { $parts } dele i forskellig størrelse er farvet
choice-bag = stjerner: { $stars }, kugler: { $balls }
choice-round = flad og helt rund
choice-oval = rund og aflang
choice-sides = { $count } rette sider
choice-equal-sides = { $count } lige lange, rette sider
choice-square-corners = rette vinkler
choice-slanted-corners = skæve vinkler
choice-gap = et hul
choice-curve = { $count } sider, hvoraf én buer
choice-solid =
    { $solid ->
        [Cube] seks kvadratiske flader
        [Box] seks flader, nogle af dem aflange
        [Sphere] rund på alle leder
        [Cylinder] to flade cirkler og en buet side
       *[Cone] én flad cirkel og en spids
    }
choice-tile = { $count } sider, { $width } i bredden og { $height } i højden
choice-row = række { $row }: { $list }

figure-fruit = Frugt: { $list }.
fruit =
    { $fruit ->
        [Apple] æble
        [Pear] pære
       *[Plum] blomme
    }
figure-story = Grupper af { $kind }: { $list }.
figure-trail = En vej på { $length } m, hvoraf { $done } m er klaret.
figure-bars = En strimmel med disse dele: { $list }.
figure-whole = I alt: { $number }.
figure-lying = En { $thing } ligger fra { $start } til { $end }.
figure-cube = klods
figure-side = side
figure-along = Langs den: { $list }.
figure-springs = Fra korteste til længste fjeder: { $list }.
figure-thing = Et billede af tingen.
figure-scale = En skala fra 0 til { $amount } med { $gaps } mellemrum. Den står, hvor mellemrum { $list } slutter.
figure-clock = Et ur: { $hands }.
figure-clock-exact = Et ur: lille viser mellem { $hour } og { $next }, stor viser så mange små streger forbi { $fives }: { $ones }.
figure-money = Penge: { $list }.
figure-price = Pris: { $amount }.
figure-shape = En flad figur: { $list }.
figure-solid = En rumlig figur: { $list }.
figure-prism = En rumlig figur med flad top og bund, hver med { $count } sider.
figure-pyramid = En rumlig figur med spids top og en bund med { $count } sider.
figure-spot =
    { $spot ->
        [Above] En { $who } er højt oppe på en sky.
        [Below] En { $who } er mellem bordbenene.
        [Left] En { $who } er i den side, hvor vi starter med at læse.
        [Right] En { $who } er i den side, hvor en linje ender.
        [InFront] En { $who } er tættest på dig.
       *[Behind] En { $who } er halvt gemt.
    }
figure-plot-rows = Felter i hver række: { $list }.
figure-plot-sides = Et rektangel. Den lange og den korte side: { $list }.
figure-mirror = Et mønster med { $count } i bredden og et spejl til højre. Farvede felter fra venstre: { $list }.
figure-gap = Et puslespil med et hul: { $list }.
figure-chart = Et søjlediagram, hvor hver streg er { $gap } værd. Højder i streger: { $list }.

region = Penge og enheder
region-name =
    { $region ->
        [Us] $ Dollar
        [Uk] £ Pund
        [Euro] € Euro
        [Denmark] kr. Kroner
       *[China] ¥ Yuan
    }

strand-stories = Regnehistorier
strand-fractions = Brøker
strand-measures = Måling, tid og penge
strand-shapes = Figurer og data
skill-stories-to-10 = Historier til 10
skill-stories-to-20 = Historier til 20
skill-stories-to-100 = Historier til 100
skill-stories-times = Historier med grupper
skill-equal-parts = Halve, tredje- og fjerdedele
skill-name-fraction = Aflæse brøker
skill-fraction-line = Brøker på tallinjen
skill-compare-fractions = Sammenligne brøker
skill-equal-fractions = Lige store brøker
skill-longer-heavier = Længere og tungere
skill-measure-units = Måle med klodser
skill-ruler = Måle med lineal
skill-estimate-measure = Gæt og mål
skill-read-scales = Aflæse skalaer
skill-clock-half-hours = Hele og halve timer
skill-clock-minutes = Klokken
skill-elapsed-time = Tiden går
skill-count-money = Tælle penge
skill-give-change = Byttepenge
skill-flat-shapes = Flade figurer
skill-solids = Rumlige figurer
skill-position = Hvor tingene er
skill-compose-shapes = Sætte figurer sammen
skill-shape-properties = Sider og flader
skill-symmetry = Spejling
skill-area = Areal
skill-perimeter = Omkreds
skill-sort-and-count = Sortere og tælle
skill-bar-charts = Søjlediagrammer
skill-chance = Chance
slip-misread-story = Vælger en regneart, der ikke passer til historien.
slip-first-step-only = Stopper efter historiens første skridt.
slip-added-on-more = Lægger sammen ved ord som »flere« og »længere«.
slip-unequal-parts = Overser, at delene ikke er lige store.
slip-wrong-parts = Forveksler halve, tredjedele og fjerdedele.
slip-rest-of-whole = Svarer med resten, ikke den del, der spørges om.
slip-part-over-part = Skriver den ene del over den anden, ikke over det hele.
slip-upside-down = Bytter om på tæller og nævner.
slip-line-as-whole = Regner hele tallinjen for 1.
slip-bottom-as-size = Tror, at en større nævner giver en større brøk.
slip-added-to-both = Lægger samme tal til tæller og nævner.
slip-kept-top = Beholder tælleren, når nævneren ændres.
slip-one-end-only = Sammenligner længder ud fra kun én ende.
slip-size-for-weight = Bedømmer vægt ud fra størrelse.
slip-unit-size = Overser, at en længere enhed giver et mindre tal.
slip-read-the-end = Aflæser linealen uden at se, hvor tingen starter.
slip-wrong-unit = Vælger en alt for stor eller lille enhed.
slip-ten-times-off = Gætter mindst ti gange for højt eller lavt.
slip-nearest-label = Aflæser kun det nærmeste tal på en skala.
slip-hour-on = Aflæser den næste time, ikke den, der er passeret.
slip-hands-swapped = Forveksler urets to visere.
slip-numeral-as-minutes = Læser tallet ved den store viser som minutter.
slip-past-for-to = Forveksler »over« og »i«.
slip-day-for-night = Forveksler klokkeslæt før og efter kl. 12.
slip-hundred-minutes = Regner med 100 minutter i en time.
slip-hour-not-moved = Glemmer, at en ny time starter.
slip-end-minutes = Tæller minutter fra hel time, ikke fra starten.
slip-counted-coins = Tæller mønterne, ikke deres værdi.
slip-units-mixed = Forveksler enheder som kroner og øre.
slip-miscounted-money = Lægger mønter forkert sammen.
slip-open-or-curved = Overser et hul eller en buet side.
slip-look-alike = Vælger en figur, der kun ligner.
slip-square-no-rectangle = Tror, at et kvadrat ikke er et rektangel.
slip-dent-missed = Overser en side, hvor figuren knækker indad.
slip-flat-for-solid = Forveksler flade og rumlige figurer.
slip-seen-faces-only = Tæller kun de synlige flader.
slip-corners-for-faces = Tæller hjørner i stedet for flader.
slip-wrong-spot = Forveksler ord som over, under og bagved.
slip-left-for-right = Forveksler højre og venstre.
slip-wrong-size = Vælger en brik i forkert størrelse.
slip-slid-copy = Kopierer et mønster i stedet for at spejle det.
slip-turned-copy = Drejer et mønster i stedet for at spejle det.
slip-cell-off = Placerer et felt forkert i et spejlmønster.
slip-area-for-perimeter = Forveksler areal og omkreds.
slip-enclosing-box = Tæller det tomme hjørne i en L-figur med.
slip-two-sides = Glemmer, at rektanglets sider er ens to og to.
slip-border-squares = Tæller felterne langs kanten, ikke deres sider.
slip-wrong-kind = Tæller en anden slags end den, der spørges om.
slip-whole-for-difference = Svarer med det ene antal i stedet for forskellen.
slip-count-for-share = Bedømmer chancen ud fra antal, ikke andel.
together-stories-to-10 = lad legetøjsdyr komme og gå, og spørg, hvor mange der er nu.
together-stories-to-20 = tag 12 knapper, gem nogle under en kop, og spørg, hvor mange der er gemt.
together-stories-to-100 = spørg, hvor mange sider der er tilbage af godnatbogen.
together-stories-times = spørg, hvor mange hjul der er på de biler, I kan se.
together-equal-parts = lad barnet skære en mad i lige store dele og sige, hvad de hedder.
together-name-fraction = skær en pizza i lige store stykker, og sig, hvor stor en del der er spist.
together-fraction-line = fold en papirstrimmel i ottendedele, og skriv brøken ved hver fold.
together-compare-fractions = fold ens strimler i halve, tredjedele og fjerdedele, og sammenlign delene.
together-equal-fractions = farv et halvt ark, fold det igen, og sig, hvad den farvede del nu hedder.
together-longer-heavier = læg skeer efter længde, og find noget stort, der er let.
together-measure-units = mål bordet med dine hænder og så med barnets.
together-ruler = mål blyanter, først fra 0 og så fra 3.
together-estimate-measure = gæt, hvor langt eller tungt noget er, og tjek det så.
together-read-scales = bag en kage, og lad barnet aflæse målebægeret og vægten.
together-clock-half-hours = lad barnet sige til, når uret viser spisetid.
together-clock-minutes = tæl rundt på et ur, fem ad gangen, og aflæs det så sammen.
together-elapsed-time = regn ud, hvor længe der er til sengetid.
together-count-money = tøm en pung, og tæl først det, der er mest værd.
together-give-change = leg butik, og tæl byttepengene op fra prisen.
together-flat-shapes = gå på jagt efter trekanter og rektangler på vej hjem.
together-solids = sortér varerne i dem, der kan trille, og dem, der kan stables.
together-position = gem et stykke legetøj, og vis barnet vej kun med ord.
together-compose-shapes = klip et postkort i tre dele, og saml det igen.
together-shape-properties = sæt et klistermærke på hver flade af en æske, og tæl mærkerne.
together-symmetry = læg et halvt mønster af knapper, og lad barnet lægge spejlbilledet.
together-area = dæk en bog med kvadratiske sedler, og tæl dem række for række.
together-perimeter = læg en snor rundt om en bog, og mål så snoren.
together-sort-and-count = sortér bestikket i rækker, og se, hvilken der er længst.
together-bar-charts = tæl biler efter farve, og byg et tårn af klodser for hver farve.
together-chance = kom sokker i to farver i en pose, og gæt, hver gang I trækker.

## The parents' corner

parents = Til forældre
parents-children = Børn
digit-0 = nul
digit-1 = en
digit-2 = to
digit-3 = tre
digit-4 = fire
digit-5 = fem
digit-6 = seks
digit-7 = syv
digit-8 = otte
digit-9 = ni
gate-challenge = Kun for voksne: Tast tallene bagfra, det sidste først.
gate-pin = Tast din pinkode.
gate-wrong = Det var ikke rigtigt. Forkerte forsøg: { $count }
gate-too-many = For mange forsøg.
gate-locked = Prøv igen om { $seconds } sek.
gate-forgot = Jeg har glemt den
gate-reset = Koden fjernes om { $hours } t., medmindre den tastes inden.
keypad = Taltastatur
keypad-entered = Tastede cifre: { $count } af { $length }
pin = Pinkode
pin-choose = Vælg fire cifre som din pinkode. Glemmer du dem, kan du komme ind igen efter 24 timer.
pin-obvious = Den kan et barn gætte. Vælg andre cifre.
pin-again = Tast den en gang til.
pin-differs = Koderne var ikke ens. Begynd forfra.
pin-set = Pinkoden er gemt.
pin-remove = Fjern pinkoden
pin-removed = Pinkoden er fjernet.
tabs = Sider om barnet
tab-days = Dag for dag
tab-tables = Plus og gange
tab-topics = Quizemner
tab-missed = Oftest forkert
tab-skills = Færdigheder
tab-care = Tidsgrænse og profil
chart-minutes = Minutter
chart-accuracy = Rigtige svar, %
chart-nothing = Der er intet at vise endnu.
chart-no-play = Der er ikke spillet de seneste { $days } dage.
chart-days-ago =
    { $days ->
        [0] I dag
        [1] I går
       *[other] For { $days } dage siden
    }
chart-right = { $right } rigtige ud af { $total }
table-sums = Plus
table-products = Gange
band-known = Sikker
band-shaky = Usikker
band-hard = Svær
band-once = Set én gang
missed-times =
    { $count ->
        [1] én gang
       *[other] { $count } gange
    }
limit-none = Ingen grænse
limit-minutes = { $minutes } min. om dagen
limit-about = I dag: { $minutes } min. En runde eller bølge, der er i gang, spilles altid færdig.
limits = Tid og lås
limits-device = Alle børn tilsammen
limits-lock = Lås valg af spiller
limits-lock-about = Når det er låst, kan kun en voksen skifte til et andet barn.
delete = Slet profil
deleted = Slettede
deleted-about = En slettet profil kan gendannes i { $days } dage.
deleted-full = Der er otte profiler. Slet én for at gendanne en anden.
deleted-days = Dage tilbage: { $days }
restore = Gendan
about = Om
about-promise = Vores løfte
about-privacy = Muldvarpeskud har ingen konto, reklamer, køb eller sporing og beder ikke om nogen tilladelser. Appen bruger aldrig internettet. Navne og svar bliver på denne enhed, i enhedens sikkerhedskopi, hvis den er slået til, og i de filer, du selv gemmer.
about-privacy-web = Muldvarpeskud har ingen konto, reklamer, køb eller sporing. Appen bruger kun internettet til at hente sig selv og sine opdateringer og sender intet om dig. Navne og svar bliver i denne browser og i de filer, du selv gemmer.
about-policy = Hele privatlivspolitikken: { $address }
about-notices = Version { $version }. De næste sider viser licenserne for appens skrifttyper og biblioteker.
backup = Sikkerhedskopi
backup-save = Gem en kopi
backup-save-about = Alle profiler og pakker i én fil, der kan flyttes til en ny enhed.
backup-restore = Gendan en kopi
backup-restore-about = Du ser indholdet, før noget ændres.
backup-sheet = Fremskridt som CSV
backup-sheet-about = En tabel til Excel eller et andet regneark.
backup-ask = Vil du gendanne denne kopi?
backup-children = Profiler: { $names }
backup-sure = Profiler: { $children }. Pakker: { $packs }. Minutter spillet: { $minutes }. Det erstatter alle fremskridt og indstillinger her.
backup-replace = Erstat alt
backup-restored = Kopien er gendannet.
backup-saved = Filen er gemt.
backup-date = Denne kopi er fra { $date }.
backup-loses-children = Disse profiler går tabt: { $names }.
backup-loses-packs = Disse pakker går tabt: { $names }.
backup-pin = Pinkoden følger med.
backup-can-undo = Du kan fortryde i { $days } dage.
backup-mend = Kun det mistede
backup-mend-about = »Kun det mistede« lader resten være.
backup-mend-replaces = »Kun det mistede« lader de andre være, men erstatter alt spil siden tabet for: { $names }.
backup-cannot-mend = Den har ikke de fremskridt, der gik tabt. Prøv en ældre kopi.
backup-mended = Det mistede er tilbage, som det var i kopien.
backup-downloaded = Browseren har fået filen. Du finder den under Overførsler.
backup-left-out = Disse pakker er beskadigede eller for store og er ikke med: { $names }.
undo-restore = Fortryd gendannelsen
undo-restore-about = Gå tilbage til det, der var her før. Dage tilbage: { $days }
undo-ask = Vil du have de gamle data tilbage?
undo-date = Dette var her indtil { $date }.
undo-accept = Hent tilbage
undo-done = Alt er, som det var før.
damage = Nogle data er gået tabt
damage-all = De gemte data var beskadigede, så appen er startet forfra.
damage-index = En beskadiget fil indeholdt pakkernes navne og en eventuel pinkode.
damage-children = Disse børn har mistet deres fremskridt på grund af en beskadiget fil: { $names }.
damage-games = Et uafsluttet spil er gået tabt for: { $names }.
damage-packs = Disse pakker har mistet deres spørgsmål: { $names }.
damage-advice = Har du en sikkerhedskopi, kan du gendanne den.
damage-dismiss = Skjul
install = Bevar fremskridt
install-why = En browser kan slette data fra en side, der ikke er installeret. Safari gør det efter en uge uden besøg.
install-how = Installér den: Vælg Føj til hjemmeskærm i browserens menu, eller under Del på iPhone og iPad.
install-backup = Gem en kopi en gang imellem. På iPhone og iPad skal du gendanne den, når du har installeret.
working = Et øjeblik…
csv-child = Barn
csv-kind = Type
csv-date = Dato
csv-subject = Emne
csv-right = Rigtige
csv-wrong = Forkerte
csv-given = Forkerte svar
csv-mastered = Lært

## Question packs

packs = Egne spørgsmål
packs-about = Skriv lektier her, eller sæt en liste ind. Du kan også åbne en fil med spørgsmål fra læreren.
packs-such-as = For eksempel:
packs-example =
    7 x 8 = 56
    hund - dog
    Norges hovedstad - Oslo
packs-write = Skriv
packs-write-on = Skriv videre
packs-share = Gem som fil
packs-is-homework = Vis som lektier
packs-set-again = Giv dem for igen
packs-open = Åbn en fil
packs-paste = Sæt ind
packs-count = Spørgsmål: { $count }
packs-where = De ligger under Emner i Quizforsvar.
packs-where-homework = De ligger på barnets forside, til barnet kan dem.
packs-damaged = Pakkens fil er beskadiget. Importér den igen.
packs-for = Hvem skal have dem?
packs-remove = Fjern
packs-remove-sure = Tryk igen for at fjerne
homework-result =
    Kan { $known } af { $count }.
    Aldrig forkert: { $first }.
homework-missed =
    { $times ->
        [one] Forkert én gang:
       *[other] Forkert { $times } gange:
    }
homework-more-missed = Andre spørgsmål med fejl: { $count }
editor-correct = Ret
editor-question = Spørgsmål
editor-list = Liste
editor-all = Alle ({ $count })
editor-question-hint = Spørgsmål, fx 7 x 8
editor-wrong-hint = Forkert svar (valgfrit)
editor-explanation-hint = Forklaring (valgfri)
editor-list-hint =
    Tryk og skriv, fx:
    7 x 8 = 56
    9 + 6
    hund - dog
editor-list-how = Ét par eller regnestykke på hver linje. Appen finder selv de forkerte svar.
editor-list-too-long = Det er for langt til listen. Gå tilbage, og brug Sæt ind dér.
editor-none = Der er ingen spørgsmål endnu.
editor-add = Tilføj
editor-save = Gem
editor-added = Tilføjet. Skriv et til, eller gem.
editor-discard = Kassér ændringer
editor-discard-sure = Tryk igen for at kassere
editor-make-right = Gør dette til det rigtige svar
editor-no-question = Skriv først et spørgsmål.
editor-no-answer = Skriv også det rigtige svar.
editor-also-wrong = Det rigtige svar står også blandt de forkerte.
editor-result = Det giver { $right },
editor-not-given = ikke { $given }.
editor-use = Brug { $right }
editor-skip = Spring over
editor-unread = »{ $line }« har intet svar. Skriv: spørgsmål - svar
editor-needs-wrong = Skriv et forkert svar til dette, eller tilføj et spørgsmål mere.
editor-too-many = En pakke kan højst have { $number } spørgsmål.
columns-ask = Passer kolonnerne? Tryk på en for at ændre den.
columns-lacking = Tryk på kolonnerne, og vælg, hvilken der er spørgsmålet, og hvilken der er det rigtige svar.
columns-which = Hvad står der i denne kolonne?
columns-key = Rigtigt svar eller dets bogstav eller nummer
columns-option = Svarmulighed
columns-wrong = Forkert svar
columns-explanation = Forklaring
columns-unused = Bruges ikke
encoding-ask = Ser bogstaverne forkerte ud?
encoding-pick = Vælg den, der ser rigtig ud.
preview-unused = Udeladte kolonner: { $names }
skipped-wrong-sum = Svaret er ikke regnestykkets resultat.
skipped-names-dropped = Et svar henviser til de andre, og der er kun plads til fire.
preview-skipped = Udeladt: { $count }
preview-keep = Behold
preview-ask = Vil du beholde disse spørgsmål?
preview-right = Rigtigt svar
preview-undrawable = Spørgsmål med tegn, der ikke kan vises: { $count }
doubt-row = Række { $row } kan læses på flere måder.
doubt-key = Facit er »{ $key }«. Hvilket svar er det rigtige?
doubt-letter = Facit er et bogstav
doubt-position = Facit tæller fra 1
doubt-zero = Facit tæller fra 0
doubt-text = Facit er selve svaret
doubt-nothing = Intet: Spring rækkerne over
skipped-row = Række { $row }:
skipped-several = Der er flere rigtige svar.
skipped-essay = Det er et åbent spørgsmål.
skipped-poll = Det er en afstemning.
skipped-matching = Det er en matchopgave.
skipped-other-kind = Den slags spørgsmål har ingen svarmuligheder.
skipped-picture = Det kræver et billede.
skipped-too-long = For langt: højst { $question } tegn i spørgsmålet og { $answer } i et svar.
skipped-no-question = Spørgsmålet mangler.
skipped-no-key = Det rigtige svar mangler.
skipped-points-at-nothing = Facit passer ikke til noget svar.
skipped-lone = Der er intet forkert svar at vælge.
skipped-date = En celle er en dato eller en fejl. Formatér den som tekst.
skipped-extra = Der er flere celler end overskrifter.
skipped-malformed = Den følger ikke filens opbygning.
refused-unchanged = Intet er ændret.
refused-too-large = Filen er større end grænsen på { $number } MB.
refused-unpacked = Udpakket er filen større end grænsen på { $number } MB.
refused-too-many = Filen overskrider grænsen på { $number } spørgsmål.
refused-empty = Der er ingen tekst i den.
refused-other-kind = Det er hverken tekst eller en xlsx-fil. Gem den som xlsx eller CSV.
refused-broken-text = Teksten er beskadiget. Gem den igen som UTF-8.
refused-broken-workbook = Regnearket er beskadiget. Gem det igen.
refused-broken-json = Der er en JSON-fejl i linje { $number }.
refused-open-quote = Et anførselstegn i række { $number } bliver aldrig lukket.
refused-no-key = Ingen kolonne har det rigtige svar. Tilføj en med overskriften Svar.
refused-unknown = Der er ingen spørgsmål i en form, som appen kender.
refused-nothing = Der er ingen spørgsmål, som kan spilles.
refused-not-backup = Det er ikke en sikkerhedskopi fra Muldvarpeskud.
refused-newer = Kopien er fra en nyere udgave. Opdatér appen først.
refused-damaged = Kopien er beskadiget.
refused-too-many-packs = Der er allerede { $number } pakker. Fjern én først.
refused-packs-too-large = Alle pakker må tilsammen fylde { $number } MB. Fjern én først.
refused-storage-full = Det kan ikke gemmes: Lageret er fuldt eller låst.
refused-unreadable = Filen kan ikke læses: { $cause }
refused-unwritable = Filen kan ikke gemmes: { $cause }

web-about = Tre læringsspil til børn. Ingen konto, reklamer eller sporing.
web-loading = Indlæser
web-no-webgl = Muldvarpeskud kræver WebGL 2, som denne browser mangler eller har slået fra. Opdatér den, eller prøv en anden.
web-too-old = Denne browser er for gammel til Muldvarpeskud. Opdatér den, eller prøv en anden.
web-no-download = Muldvarpeskud kunne ikke hentes. Første gang kræver det internet.
web-stopped = Muldvarpeskud skal genstarte. Dit gemte spil venter på dig.
web-other-tab = Muldvarpeskud er åbent i en anden fane.
web-play-here = Spil her
web-again = Prøv igen
web-paste = Sæt dine spørgsmål ind her

## The journey

journey-name = Eventyr
journey-hello = Hej! Jeg hedder Glimt. Tryk på den store orange knap, så tager vi på eventyr!
journey-story = Åh nej! Zombierne har taget vores seks lygter. Lad os grave fra land til land og hente dem hjem!
journey-story-picture = Zombier bærer seks lygter væk fra muldvarpens hjem.
journey-age = Hvor gammel er du?
journey-years = { $age } år
journey-go = Start!
journey-guide = Glimt
journey-today = I dag
journey-tomorrow = Nye stop i morgen!
journey-lanterns = Lygter hentet hjem: { $won } af { $all }
journey-stop = Stop { $number }
journey-dig = Grav en tunnel
journey-dash = Muldvarpespurt
journey-defence = Stop zombierne
journey-stars = Stjerner: { $stars }
journey-prize = Præmie: { $prize }
journey-prize-stars = Stjerner
journey-earlier = Tidligere stop
journey-later = Senere stop
journey-map = Kort
journey-no-clock = Eventyrets muldvarpespurt uden tid
goal-finish = Gennemført
goal-first-tries = Rigtigt i første forsøg
goal-run = { $count } rigtige i træk
goal-beat = Mere end { $count } rigtige
goal-unharmed = Behold alle hjerter
goal-shields = Alle skjolde i første forsøg
goal-kinds = { $count } slags tårne
goal-name = Ekstra stjerne: { $goal }
goal-missed = ikke denne gang
twist-swift = I dag er de hurtige!
twist-crowd = I dag kommer en hel flok!
twist-giants = I dag er de få, men stærke!
twist-shields = I dag har de flere skjolde!
twist-night = Det er mørkt! Tårnene lyser op.
guide-pick = Vælg et tårn!
guide-confirm = Tryk på hammeren!
guide-upgrade = Gør et tårn stærkere!
guide-start = Klar? Lad dem komme!
guide-take-back = Tag tilbage
guide-rest = Her er et godt sted at holde pause.
guide-grown = En plante er vokset!
guide-won = Du klarede det!
guide-lantern = En lygte kommer hjem!
guide-lost = De slap igennem!
guide-helped = Prøv med min hjælp
guide-end = Alle seks lygter er hjemme!
guide-end-spoken = Muldvarpeskuddet lyser igen, og selv zombierne er kommet for at danse. Tak! Fra nu af er der tre nye stop hver dag.
advice-spend-coins = Brug dine mønter før bølgen.
advice-build-near-path = Byg tættere på stien.
advice-think-at-shields = Giv dig god tid ved skjoldene.
advice-guard-flight-line = Kragerne følger prikkerne. Byg dér!
advice-mix-towers = Prøv forskellige tårne sammen.
advice-take-time = Rigtigt i første forsøg giver flere mønter.
advice-follow-guide = Tryk på mig, så viser jeg vej.
shield-name = Talskjold
shield-fill = Hvilken brik fylder skjoldet?
shield-chip = Hvilken hammer slår resten af?
shield-chip-all = Hvilken hammer slår dem alle af?
shield-hammer = Slå det ned til 0. Store hamre først!
shield-split = Del ligeligt!
shield-holes = Hvor mange huller?
shield-bricks = Hvor mange klodser?
shield-each = Hvor mange i hver?
shield-share = Del { $count } i { $groups } grupper. Hvor mange i hver?
shield-minutes = { $minutes } min.
shield-minutes-spoken = Der er gået { $minutes } minutter. Hvor mange mangler der i en time?
shield-blows = Slag tilbage: { $blows }
shield-gap = For få! Der er stadig et hul.
shield-spill = For mange! De vælter ud.
shield-standing = For lille! Der er stadig nogle tilbage.
shield-out-of-blows = Ikke flere slag! Prøv en større hammer.
shield-bounce = For stor! Den preller af.
shield-left-over = For få! Nogle er tilovers.
shield-run-out = For mange i hver! Nogle pladser er tomme.
shield-exact = Det passer!
field-water = Vand
field-rock = Sten
field-asleep = sover
field-number-shield = med talskjold
garden-name = Min have
garden-hint = Tryk på en plante, og lær noget!
garden-move = Tryk der, hvor den skal stå.
garden-spot = Tom plads
garden-up = Længere op
garden-down = Længere ned
garden-mole = Min muldvarp
garden-dress = Vælg en hat, og giv din muldvarp et navn!
garden-no-hat = Ingen hat
garden-book = Monsterbog
garden-book-empty = Vind siderne i eventyret!
prize-upgrade = Stærkere: { $tower }
prize-page = En side til bogen
prize-lantern = En lygte
land-garden = Haven
land-pond = Dammen
land-forest = Skoven
land-beach = Stranden
land-snow = Snelandet
land-caves = Hulerne
tower-acorn = Agern
tower-berry = Bær
tower-pumpkin = Græskar
tower-snow = Snebold
tower-pea = Ært
tower-corn = Majs
tower-carrot = Gulerod
tower-tomato = Tomat
tower-flower = Blomst
meet-acorn = Agern skyder på zombier, der kommer tæt på.
meet-berry = Bær skyder meget, meget hurtigt.
meet-pumpkin = Græskar rammer en hel flok på én gang.
meet-snow = Snebold gør dem kolde og langsomme.
meet-pea = Ært rækker langt hen over banen.
meet-corn = Majs skyder på tre ad gangen.
meet-carrot = Gulerod rammer den farligste på lang afstand.
meet-tomato = Tomat splatter ud over alle i nærheden.
meet-flower = Blomst synger, så tårnene skyder hurtigere.
enemy-carrier = Skjoldzombie
enemy-potty = Urtepottezombie
enemy-diver = Dykkerzombie
enemy-drummer = Trommezombie
enemy-parasol = Parasolzombie
enemy-skater = Skøjtezombie
enemy-yawner = Søvnig zombie
enemy-gnome = Havenissekongen
enemy-captain = Kaptajn Badekar
enemy-granny = Bedstemor Fluesvamp
enemy-lifeguard = Krabberytteren
enemy-yeti = Isvaffelyetien
enemy-disco = Diskodronningen
meet-zombie = Den trasker af sted efter lygter.
meet-carrier = Kun det rigtige tal knuser skjoldet.
meet-potty = Potten er hård, indtil den revner.
meet-diver = Når den dykker, kan intet ramme den.
meet-drummer = Trommen får de andre til at skynde sig.
meet-parasol = Parasollen beskytter dens venner.
meet-skater = Den suser af sted og fryser aldrig.
meet-yawner = Når den gaber, sover tårnene.
meet-pest-basic = Den er lille, sulten og ret hurtig.
meet-pest-fast = Den løber stærkt, men tåler ikke meget.
meet-pest-armored = Den er langsom og har et hårdt hus.
meet-pest-flying = Den flyver direkte langs prikkerne.
meet-pest-healer = Den helbreder vennerne omkring sig.
meet-pest-shield = Af og til gemmer den sig i en boble.
meet-pest-split = Besejr den, så bliver den til to.
meet-pest-teleport = Puf! Den tryller sig fremad.
meet-pest-boss = Den er stor og tager to hjerter.
meet-gnome = Han er stærk. Knus hans skjold!
meet-captain = Han gemmer sig i sit skumbad.
meet-granny = Hun lapper sine venner sammen.
meet-lifeguard = Hans fløjte får alle til at løbe.
meet-yeti = Han spurter, før isen smelter.
meet-disco = Hun danser dine tårne i søvn.
hat-straw = Stråhat
hat-crown = Krone
hat-frog = Frøhat
hat-sailor = Sømandshue
hat-antlers = Gevir
hat-wizard = Troldmandshat
hat-shades = Solbriller
hat-pirate = Sørøverhat
hat-bobble = Tophue
hat-viking = Vikingehjelm
hat-miner = Minehjelm
hat-space = Rumhjelm
piece-swing = Gynge
piece-birdbath = Fuglebad
piece-windmill = Vindmølle
piece-boat = Båd
piece-duckhouse = Andehus
piece-fountain = Springvand
piece-tent = Telt
piece-campfire = Bål
piece-treehouse = Træhule
piece-deckchair = Liggestol
piece-sandpit = Sandkasse
piece-kite = Drage
piece-slide = Rutsjebane
piece-snowman = Snemand
piece-sledge = Kælk
piece-telescope = Stjernekikkert
piece-train = Tog
piece-beehive = Bistade
piece-rocket = Raket
whack-race-winner = { $name } vinder!
whack-race-track = Banen
maths-earn-more = Rigtige svar giver flere tårne!
guide-last-wave = Sidste runde! Pas godt på huset!
guide-weakened = Jeg har gjort dem svagere. Følg hånden!
