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
new-best = New best!
main-menu = Main menu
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
whack-since-last = Since last time
whack-missed = To practise

## Both defence games

field-build = Build
field-upgrade = Upgrade
field-highest = Top level
field-undo = Undo
field-start-wave = Start wave
field-no-room = No room!
field-wave-done = Wave complete!
field-try-again = Try again!
field-endless = Endless
field-waves = Waves survived
field-lives = Lives left

## Maths Defence

maths-name = Maths Defence
maths-grade = Grade { $grade }
maths-solve = Solve the problem:
maths-answer = Answer:
maths-correct = Correct!
maths-try-again = Try again!
maths-answer-is = The answer is: { $answer }
maths-coins = Coins: { $coins }
maths-done = Maths done! Get ready to defend!
maths-buy = Buy tower
maths-shop = Tower shop
maths-tower-basic = Basic tower
maths-tower-rapid = Rapid tower
maths-tower-area = Area tower
maths-price = { $coins } coins
maths-too-dear = Not enough coins!
maths-won = Level complete!
maths-lost = Game lost!
maths-buy-more = Buy more towers!
maths-next = Next level
maths-first-tries = Right first time
maths-zombies = Zombies

## Quiz Defence

quiz-name = Quiz Defence
quiz-easy = Easy
quiz-normal = Normal
quiz-hard = Hard
quiz-for-beginners = For beginners
quiz-average = Average
quiz-experts = Experts
quiz-topics = Topics
quiz-number = Question { $number }/{ $count }
quiz-upgrade-question = Upgrade question
quiz-right = CORRECT!
quiz-wrong = WRONG
quiz-correct = Correct: { $answer }
quiz-next = Next question...
quiz-hasty = Take your time.
quiz-sell = Sell
quiz-too-dear = Not enough gold!
quiz-tower-basic = Basic
quiz-tower-aoe = Splash
quiz-tower-slow = Slow
quiz-tower-sniper = Sniper
quiz-tower-multi = Multi-shot
quiz-tower-support = Support
quiz-build-basic = Basic: build it early, then upgrade it.
quiz-build-aoe = Splash hits a crowd. Put it at a corner.
quiz-build-slow = Put Slow near towers that hit hard.
quiz-build-sniper = Sniper sees far. Give it a long stretch.
quiz-build-multi = Multi-shot stops quick crowds.
quiz-build-support = Support speeds up the towers around it.
quiz-meet-basic = Caterpillars! Keep them from the cottage.
quiz-meet-fast = Ants are fast! Try Slow or Multi-shot.
quiz-meet-armored = Snails wear armour. Try a Sniper.
quiz-meet-flying = Crows fly straight! Try Splash or Sniper.
quiz-meet-healer = Toadstools heal others. Pop them first!
quiz-meet-shield = Beetles have shields. Use Slow and keep firing.
quiz-meet-split = Jellies split in two! Try Splash.
quiz-meet-teleport = Wizards jump! Use Slow and many towers.
quiz-meet-boss = The Slug King! Use Snipers with Support.
quiz-hint-answer = Answer the quiz to earn gold.
quiz-hint-upgrade = Tap a tower to upgrade it.
quiz-hint-earn-upgrade = A right answer upgrades the tower.
quiz-won = VICTORY!
quiz-defended = You defended the base!
quiz-lost = GAME OVER
quiz-broke-through = The enemies broke through!
quiz-answered = Answered
quiz-correct-count = Correct
quiz-earned = Gold earned
quiz-defeated = Enemies beaten
quiz-built = Towers built
quiz-wave-reached = Wave reached
quiz-review = Missed questions
quiz-review-count = Missed questions: { $count }
topic-maths = Maths
topic-science = Science
topic-nature = Nature
topic-geography = Geography
topic-history = History
topic-language = Language
topic-everyday = Everyday life
