app-name = Molehill
# Each language names itself, so that it can be found from any other.
language-name = English

## Shared by all games

play = Play
play-again = Play again
continue = Continue
new-game = New game
home = Home
paused = Paused
resume = Keep playing
best = Best
more = More

## Notices

not-saved-disk = Nothing is being saved. The storage is full or locked.
not-saved-newer = Nothing is being saved. Update Molehill to open your newer save.
not-saved-in-use = Nothing is being saved. Molehill is already open.

## Settings

settings = Settings
settings-language = Language
settings-language-system = Automatic
settings-music = Music
settings-sounds = Sounds
settings-haptics = Vibration
settings-reduced-motion = Less motion

## Whack-a-Mole

whack-name = Whack-a-Mole
whack-how-look = Look at the sum
whack-how-tap = Tap the answer
whack-how-win = Win stars!
whack-easy = Easy
whack-medium = Medium
whack-hard = Hard
whack-best-rounds = Best rounds
whack-no-rounds = Play a round to see it here!
whack-ready = Get ready!
whack-ask-find = Find the number
whack-ask-count = How many?
whack-ask-dots = Find this many dots
whack-ask-sum = What does it make?
whack-ask-missing = What is missing?
whack-level = Level { $level }
whack-new-level = Level { $level }!
whack-right = Right!
whack-streak = Great! { $streak } in a row!
whack-medal-none = Good try!
whack-medal-bronze = Bronze medal!
whack-medal-silver = Silver medal!
whack-medal-gold = Gold medal!
whack-keep-going = Every round makes you stronger.
whack-perfect = Perfect game +{ $points }
whack-new-best = New best!
whack-since-last = Since last time
whack-missed = To practise
