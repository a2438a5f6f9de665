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
whack-new-best = Ny rekord!
whack-since-last = Siden sidst
whack-missed = Øv dig på
