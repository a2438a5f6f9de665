app-name = Muldvarpeskud
language-name = Dansk

## Shared by all games

play = Spil
play-again = Spil igen
continue = Fortsæt
new-game = Nyt spil
home = Hjem
paused = Pause
resume = Spil videre
best = Rekord
new-best = Ny rekord!
main-menu = Hovedmenu
more = Flere

## Notices

not-saved-disk = Intet bliver gemt. Lageret er fuldt eller låst.
not-saved-newer = Intet bliver gemt. Opdatér appen for at åbne dit nyere spil.
not-saved-in-use = Intet bliver gemt. Appen er allerede åben.

## Settings

settings = Indstillinger
settings-language = Sprog
settings-language-system = Automatisk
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
whack-ask-find = Find tallet
whack-ask-count = Hvor mange?
whack-ask-dots = Find så mange prikker
whack-ask-sum = Hvad giver det?
whack-ask-missing = Hvad mangler?
whack-level = Niveau { $level }
whack-new-level = Niveau { $level }!
whack-right = Rigtigt!
whack-streak = Flot! { $streak } i træk!
whack-medal-none = Godt forsøgt!
whack-medal-bronze = Bronzemedalje!
whack-medal-silver = Sølvmedalje!
whack-medal-gold = Guldmedalje!
whack-keep-going = Du bliver bedre for hver runde.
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

## Quiz Defence

quiz-name = Quizforsvar
quiz-easy = Let
quiz-normal = Normal
quiz-hard = Svær
quiz-for-beginners = For begyndere
quiz-average = Middel
quiz-experts = Eksperter
quiz-topics = Emner
quiz-number = Spørgsmål { $number }/{ $count }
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
quiz-tower-sniper = Skarpskytte
quiz-tower-multi = Multiskud
quiz-tower-support = Hjælper
quiz-build-basic = Basis: Byg det tidligt, og opgradér det.
quiz-build-aoe = Plask rammer mange. Sæt det i et sving.
quiz-build-slow = Sæt Frost ved tårne, der slår hårdt.
quiz-build-sniper = Skarpskytte ser langt. Giv det en lang vej.
quiz-build-multi = Multiskud stopper hurtige flokke.
quiz-build-support = Hjælper gør tårnene omkring sig hurtigere.
quiz-meet-basic = Larver! Hold dem væk fra huset.
quiz-meet-fast = Myrer er hurtige! Prøv Frost eller Multiskud.
quiz-meet-armored = Snegle har panser. Prøv en Skarpskytte.
quiz-meet-flying = Krager flyver! Prøv Plask eller Skarpskytte.
quiz-meet-healer = Svampe heler de andre. Tag dem først!
quiz-meet-shield = Biller har skjold. Brug Frost, og skyd løs.
quiz-meet-split = Geléer deler sig i to! Prøv Plask.
quiz-meet-teleport = Troldmænd hopper! Brug Frost og mange tårne.
quiz-meet-boss = Sneglekongen! Brug Skarpskytte og Hjælper.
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
quiz-wave-reached = Nåede bølge
quiz-review = Forkerte svar
quiz-review-count = Forkerte svar: { $count }
topic-maths = Matematik
topic-science = Videnskab
topic-nature = Natur
topic-geography = Geografi
topic-history = Historie
topic-language = Sprog
topic-everyday = Hverdag
