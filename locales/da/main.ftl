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
