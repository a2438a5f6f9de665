app-name = Molehill
# Each language names itself, so that it can be found from any other.
language-name = English

## Shared by all games

play = Play
play-again = Play again
continue = Continue
new-game = New game
undo-new-game = Bring back the earlier game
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
settings-language-undo = Undo: { $language }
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
field-lives-now = Lives left: { $lives }
field-name = The field
field-about = A field with { $columns } columns and { $rows } rows. A path leads from the gate to the cottage. Towers: { $towers }. Enemies: { $enemies }.
field-place = column { $column }, row { $row }
field-gate = Gate
field-health = health { $health } of { $full }
field-slowed = slowed
field-shielded = shielded
field-tower-level = level { $level }
field-damage = damage { $figure }
field-range = range { $figure }
field-reload = seconds between shots { $figure }
field-boost = speeds up other towers { $figure }
field-enemies-left = Enemies left
field-last-explanation = The last explanation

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
maths-zombie = Zombie
field-undefended = You have no towers! Tap Undo to buy one.
maths-level = Level
maths-level-won = Level, completed
maths-locked = locked
maths-solved = Solved: { $solved } of { $count }
maths-tried = Not this one

## Quiz Defence

quiz-name = Quiz Defence
quiz-easy = Easy
quiz-normal = Normal
quiz-hard = Hard
quiz-for-beginners = For beginners
quiz-average = Average
quiz-experts = Experts
quiz-topics = Topics
quiz-number = Question { $number }
quiz-right-of = { $right } of { $count } right
quiz-true = True
quiz-false = False
quiz-quick = 5 minutes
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
quiz-tower-multi = Multi
quiz-hint-pause = Tap Pause to read it for longer.
quiz-tower-support = Support
quiz-enemy-basic = Caterpillar
quiz-enemy-fast = Ant
quiz-enemy-armored = Snail
quiz-enemy-flying = Crow
quiz-enemy-healer = Toadstool
quiz-enemy-shield = Beetle
quiz-enemy-split = Jelly
quiz-enemy-small = Small jelly
quiz-enemy-teleport = Wizard
quiz-enemy-boss = The Slug King
quiz-coming = in the next wave: { $count }
quiz-build-basic = Basic: build it early, then upgrade it.
quiz-build-aoe = Splash hits a crowd. Put it at a corner.
quiz-build-slow = Put Slow near towers that hit hard.
quiz-build-sniper = Sniper sees far. Give it a long stretch.
quiz-build-multi = Multi stops quick crowds.
quiz-build-support = Support speeds up the towers around it.
quiz-meet-basic = Caterpillars! Keep them from the cottage.
quiz-meet-fast = Ants are fast! Try Slow or Multi.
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
quiz-retry = Try them again
quiz-retry-done = You got them all right!
quiz-given = Your answer
quiz-right-answer = The right answer
quiz-map = Map { $number }, best score
quiz-reward = Gold for a right answer
quiz-penalty = Gold for a wrong answer
quiz-record = Answered: { $count }. Right: { $percent }%.
quiz-countdown = Seconds until the wave
quiz-enlarge = Read in large text
quiz-starts-with = Lives: { $lives }. Gold: { $gold }.
topic-maths = Maths
topic-science = Science
topic-nature = Nature
topic-geography = Geography
topic-history = History
topic-language = Language
topic-everyday = Everyday life
topic-english = English
topic-pictures = Pictures
topic-sums = Sums
homework = Homework
homework-left = { $count } to learn
homework-known = { $known } of { $count } known
homework-learnt = Known
homework-done = Your homework is done!
homework-more = You know these. There are more to come.
homework-kept = What you have learnt is kept.

## Profiles

done = Done
cancel = Cancel
list-separator = { "; " }
rest = That is all for today. See you tomorrow!
rest-everyone = That is all for today, for everyone. See you tomorrow!
profiles = Who is playing?
profile-edit = Edit profile
profile-add = New child
profile-grade = Grade
profile-picture = Picture
profile-resting = No time left today
typing-name = Name
typing-hint = Name (optional)
typing-too-long = No room for more letters
typing-no-glyph = That symbol cannot be shown
avatar-fox = Fox
avatar-owl = Owl
avatar-rabbit = Rabbit
avatar-hedgehog = Hedgehog
avatar-frog = Frog
avatar-cat = Cat
avatar-panda = Panda
avatar-bee = Bee

## The voice

settings-more = Voice and more
settings-voice = Read aloud
settings-voice-off = Only when I ask
settings-voice-early = In games for the youngest
settings-voice-always = In every game
settings-touch-to-hear = Touch to hear
settings-left-handed = Left-handed quiz
settings-seasons = Seasonal moles
settings-shortcuts = Keyboard shortcuts
settings-large-text = Large text
say-plus = plus
say-minus = minus
say-times = times
say-divided = divided by
say-equals = equals
say-what = what
maths-say-grade = Pick your grade
maths-say-shop = Pick a tower
maths-say-place = Tap a spot beside the path
maths-say-confirm = Tap the hammer to build
name-back = Back
name-pause = Pause
name-speak = Hear it again
name-previous = Previous
name-next = Next
name-page = Page
name-close = Close
name-speed = Double speed
name-wave = Wave
name-gold = Gold
name-coins = Coins
name-reward = Reward
name-question = Question
name-score = Score
name-time = Seconds left
name-streak = In a row
name-hole = Empty hole
name-hole-with = Hole with { $number }
name-dot = dot
name-right = Right answers
name-wrong = Wrong answers
name-longest-streak = Most in a row
name-winner = Winner
name-rival = Choose the rival
name-sticker = A sticker
name-chosen = chosen
name-erase = Erase
name-less = Less
name-garden = Your garden. Plants in bloom: { $grown } of { $all }
name-path = Path
name-base = Cottage
name-grass = Grass

## More ways to play

whack-practice = Practice
whack-race = Race
whack-power-ups = Powers
whack-double = Double points
whack-slow = Slow time
whack-race-how = Sit face to face. Each of you gets sums at your own level.
whack-guest = Guest, grade { $grade }
whack-race-tie = You both win!
quiz-read = Read it all

## Skills

skill-count-to-5 = Counting to 5
skill-count-to-10 = Counting to 10
skill-add-to-5 = Adding to 5
skill-add-to-10 = Adding to 10
skill-subtract-to-10 = Taking away within 10
skill-add-to-20 = Adding to 20
skill-subtract-to-20 = Taking away within 20
skill-tens = Sums with tens and ones
skill-first-tables = Tables of 2, 5 and 10
skill-carrying = Carrying
skill-middle-tables = Tables of 3 and 4
skill-borrowing = Borrowing
skill-last-tables = Tables of 6 to 9
skill-division = Dividing
skill-count-to-20 = Counting to 20
skill-compare-to-10 = More and fewer
skill-next-number = The next number
skill-patterns = Patterns
skill-number-line = The number line
skill-skip-count = Counting in hops
skill-odd-even = Odd and even
skill-teens = Ten and some more
skill-tens-and-ones = Tens and ones
skill-hear-number = Writing numbers
skill-compare-numbers = Comparing numbers
skill-ten-more-less = Ten more, ten less
skill-hundreds = Hundreds
skill-rounding = Rounding
skill-number-bonds = Number pairs
skill-add-many = Adding many numbers
skill-missing-term = The missing number
skill-equal-sign = The equals sign
skill-ones-to-100 = Adding and taking ones
skill-sums-to-1000 = Sums to 1000
skill-equal-groups = Equal groups
skill-sharing = Sharing
skill-missing-factor = The missing factor
skill-split-products = Splitting products
skill-times-tens = Times whole tens
skill-remainders = Remainders
skills-none = Nothing is mastered yet. That takes right answers on at least two days.
skills-mastered = Mastered: { $skills }.
skills-next = Next: { $skill }.
practice-choose = Choose what to practise
practice-pinned = Chosen for practice: { $count }
practice-about = If none is chosen, Practice adapts to your child.
practice-table = { $table } times table

## Teaching

# These are read aloud to children of 5 to 9, so each is short. A question comes first.
ask-find = Find the number
ask-count = How many?
ask-dots = Find this many dots
ask-sum = What does it make?
ask-missing = What is missing?
ask-most = Which has the most?
ask-fewest = Which has the fewest?
ask-largest = Which number is the largest?
ask-smallest = Which number is the smallest?
ask-sign = Which sign fits?
ask-missing-number = Which number is missing?
ask-next-bead = Which bead comes next?
ask-arrow = Which number is at the arrow?
ask-odd = Which number is odd?
ask-even = Which number is even?
ask-which-number = Which number do the blocks make?
ask-digits = Which number is this?
ask-nearest-ten = Round to the nearest ten
ask-nearest-hundred = Round to the nearest hundred
ask-in-all = How many in all?
ask-product = Which one fits the picture?
ask-share = Share { $total } equally between { $plates } plates. How many on each?
ask-groups = Put { $total } in groups of { $size }. How many groups?
ask-left-over = Put { $total } in groups of { $size }. How many are left over?

# These are the steps of worked solutions in the strand Counting.
step-look = Let's look closely.
step-touch-plate = Touch the plate. Is anything on it?
step-empty-is-zero = Nothing at all is called zero.
step-last-number = The last number tells how many.
step-full-row = Touch the full row. It always has 5.
step-full-frame = Touch the full frame. It always has 10.
step-ten-in-frame = Put 10 in the frame.
step-count-on = Count on from { $number }.
step-count-out = Count out { $number }, one at a time.
step-this-many = This many is written { $number }.
step-four-groups = Here are four groups.
step-line-up = Line them up, one under the other.
step-longest-row = The longest row has the most.
step-shortest-row = The shortest row has the fewest.
step-hop-along = Hop along with the frog, from { $start }.
step-each-hop-more = Each hop is { $size } more.
step-each-hop-less = Each hop is { $size } less.
step-hop-again = Hop once more.
step-what-is-more = What is { $size } more than { $number }?
step-what-is-less = What is { $size } less than { $number }?
step-find-repeat = Find the part that repeats.
step-repeats-again = Find it again.
step-repeats-once-more = Find where it starts once more.
step-same-as-before = The next bead is the same as this one.
step-start-at = Start at { $number }.
step-tens-pair = Every ten makes five pairs, so look at the ones.
step-make-pairs = Put them in pairs.
step-odd-has-one = An odd number has one left over.
step-even-has-none = An even number has none left over.

# These are the steps of worked solutions in the strand Place value.
step-built = Here are the numbers in blocks.
step-number-in-blocks = Here is the number in blocks.
step-blocks = A rod is ten. A cube is one.
step-flat = A square is a hundred. A rod is ten.
step-compare-hundreds = Compare the hundreds first.
step-compare-tens = Compare the tens first.
step-compare-tens-next = The hundreds are equal. Compare the tens.
step-compare-ones = The tens are equal. Compare the ones.
step-find-most = Which has the most of those?
step-find-fewest = Which has the fewest of those?
step-more-than = { $larger } is more than { $smaller }.
step-sign-opens = The sign opens towards the larger number.
step-ten-and-ones = That is 10, and { $ones } more.
step-slide-cards = Slide the cards together.
step-hundreds-are = Count the hundreds: { $count }. That is { $value }.
step-tens-are = Count the tens: { $count }. That is { $value }.
step-ones-are = Count the ones: { $count }.
step-join-ones = Snap ten ones into a new ten.
step-join-tens = Snap ten tens into a hundred.
step-ten-in-row = Each row has ten numbers.
step-ones-stay = Down a column, the ones stay the same.
step-row-down = Go one row down. That is 10 more.
step-row-up = Go one row up. That is 10 less.
step-between = { $number } lies between { $below } and { $above }.
step-find-halfway = Find the middle.
step-before-half = { $number } comes before the middle, { $half }.
step-past-half = { $number } is past the middle, { $half }.
step-at-half = { $number } is just in the middle. Then we round up.
step-hop-to-nearer = Hop to the nearer end.
step-hop-up = Hop to the larger end.

# These are the steps of worked solutions in the strand Adding and subtracting.
step-here-are = We start with { $count }.
step-here-are-two = We have { $first } and { $second }.
step-put-together = Put them together.
step-add-nothing = Adding 0 changes nothing.
step-count-all = Now count them all.
step-start-with = Start with { $number }.
step-start-with-larger = Start with the larger number, { $number }.
step-count-on-by = Count on { $count } more.
step-split = { $whole } is { $first } and { $second }.
step-add-to-ones = Leave the full ten. Put the { $count } beside it.
step-now-it-is = Now it is { $first } + { $second }.
step-now-less = Now it is { $first } − { $second }.
step-is-double = This is a double: { $number } twice.
step-two-fives = Put the two fives together to make 10.
step-near-double = This is nearly a double.
step-set-one-aside = Set one aside, so both are the same.
step-sum = { $first } + { $second } = { $total }.
step-needs = { $number } needs { $lacking } more to make 10.
step-fill-ten = Move { $count } over to fill the ten.
step-hop-to-ten = Hop { $size } to the whole ten.
step-hop-more = Hop { $size } more.
step-nearly = { $number } is nearly { $tens }.
step-hop-forward = Hop { $size } forward.
step-hop-back = Hop { $size } back.
step-one-too-far = That was 1 too far. Hop 1 the other way.
step-close = They are close. Count up from { $smaller } to { $larger }.
step-count-hops = How many hops was that?
step-gather-hundreds = Put the hundreds together.
step-gather-tens = Put the tens together.
step-gather-ones = Put the ones together.
step-read-blocks = What do they make now?
step-break-ten = Too few ones to take { $ones } away. Break a ten.
step-break-hundred = Too few tens. Break a hundred.
step-break-for-tens = No tens to break. Break a hundred first.
step-take-away = Take { $count } away.
step-take-more = Take { $count } more away.
step-take-nothing = Taking 0 away changes nothing.
step-take-from-ones = Leave the full ten. Take { $count } from the rest.
step-down-to-ten = Take { $count } away to get down to 10.
step-count-left = Count what is left.
step-read-left = How many are left?
step-find-ten = Look for two that make 10.
step-put-two-together = Put { $first } and { $second } together.
step-taken-and-left = { $taken } went away, and { $left } stayed.
step-parts-back = Put the two parts back together.
step-whole-is = The whole is { $first } + { $second }.
step-whole-and-part = { $whole } is the whole. One part is { $part }.
step-move-part = Move { $count } to that part.
step-other-part = Move the rest to the other part.
step-count-those = How many are in that part?
step-must-balance = The equals sign means: both sides are the same.
step-sides = One side has { $left }, the other only { $right }.
step-add-until-level = Add more until it is level.

# These are the steps of worked solutions in the strand Multiplying and dividing.
step-same-on-each = Every plate has the same number.
step-groups-of = Groups: { $groups }. In each: { $size }.
step-columns-of =
    { $columns ->
        [1] Here is 1 column of { $size }.
       *[other] Here are { $columns } columns of { $size }.
    }
step-count-in = Count { $size } at a time.
step-written-times = We write that as { $groups } × { $size }.
step-groups-of-nothing = Groups of nothing still make nothing.
step-once = One group of { $number } is just { $number }.
step-cut = Cut the columns into { $first } and { $second }.
step-product = { $first } × { $second } = { $product }.
step-ten-columns = Add a column: 10 × { $size } = { $product }.
step-column-away = Take that column away again.
step-how-many-columns = How many columns of { $size } make { $total }?
step-try-five = Uncover five: 5 × { $size } = { $product }.
step-uncover-to = Uncover more until you reach { $total }.
step-count-columns = Count the columns.
step-undo-divide = Times undoes dividing: try { $divisor } × { $quotient }.
step-this-is = This is { $rows } × { $columns }.
step-cut-off = Cut off { $columns } columns.
step-one-part-is = That part is { $rows } × { $columns }.
step-columns-left = How many columns are in the other part?
step-turn = Turn it round.
step-same-turned = It is as many as before. The numbers only swap.
step-groups-of-tens = Here are { $groups } groups of { $tens } tens.
step-so-many-tens = { $groups } × { $tens } = { $product }, so that is { $product } tens.
step-one-to-each = Give one to each plate, again and again.
step-fill-plates = Put { $size } on each plate.
step-written-divide = We write that as { $total } ÷ { $divisor }.
step-used-up = { $groups } × { $size } uses up { $product }. How many remain?
step-too-few = The rest are too few for another plate.

# A tip names the method. It may follow a hint.
tip-touch-each = Touch each one as you count.
tip-shape = Look for the one that looks like this: { $number }.
tip-hop-from = Hop from { $start }, { $size } at a time.
tip-beyond-ten = How many are outside the ten?
tip-largest-first = Start with the largest place.
tip-listen = Listen for each part of the number.
tip-count-all = Put them together and count them all.
tip-count-on = Start at { $start } and count on { $count }.
tip-keep-the-ten = Keep the ten, and work with the rest.
tip-double = Use the two fives: they make 10.
tip-make-ten = Fill the ten first: { $number } needs { $lacking } more.
tip-add-one-too-many = Add { $tens }, then take 1 away.
tip-take-one-too-many = Take { $tens } away, then put 1 back.
tip-place-by-place = Go place by place, the largest first.
tip-tens-more = Think in tens: { $tens } + { $change }.
tip-tens-less = Think in tens: { $tens } − { $change }.
tip-tens-then-ones = First the tens, then the ones.
tip-only-ones = Keep the tens, and work with the ones.
tip-take-away = Take { $count } away, and count what is left.
tip-take-ten-first = Take the whole ten away first.
tip-down-to-ten = Take { $count } away first, to get down to { $ten }.
tip-two-first = Add two of them first, then the third.
tip-count-up = How many more from { $part } to { $whole }?
tip-both-sides = Both sides must make { $total }.
tip-double-it = Twice { $number } is { $number } + { $number }.
tip-double-and-more = Double { $number }, then add one more { $number }.
tip-double-twice = Double { $number }, then double again.
tip-ten-less-one = Try 10 × { $number }, then take one { $number } away.
tip-five-and-more = Try 5 × { $number }, then add { $more } × { $number }.
tip-how-many-times = How many times { $divisor } makes { $total }?
tip-times-tens = Think of { $times } × { $tens }, but in tens.

# A hint answers one wrong choice. It never scolds, and never gives the answer.
hint-nearly = Not quite.
hint-too-big = { $given } is too big.
hint-too-small = { $given } is too small.
hint-given-number = { $given } is already in the question.
hint-nothing-there = Look again. Is there anything to count?
hint-counted-twice = Did one get counted twice? Count each only once.
hint-skipped = Did one get skipped? Count every one.
hint-counted-empty = Those are the empty spaces. Count the full ones.
hint-full-frame = Remember the full frame. It is worth 10.
hint-sound-alike = { $first } and { $second } are easy to mix up. Check the tens.
hint-six-for-nine = 6 has its loop at the bottom, and 9 at the top.
hint-tens-first = Look at the tens first. They count more than the ones.
hint-that-is-least = That one has the fewest. We want the most.
hint-that-is-most = That one has the most. We want the fewest.
hint-that-is-smallest = That one is the smallest. We want the largest.
hint-that-is-largest = That one is the largest. We want the smallest.
hint-one-is-more = Another one is more than { $given }.
hint-one-is-less = Another one is less than { $given }.
hint-both-same = Every digit is the same in both numbers.
hint-not-same = They are not equal. Compare them digit by digit.
hint-has-hundreds = { $larger } has hundreds, and { $smaller } has none.
hint-largest-place = Start with the first digits. The ones come last.
hint-goes-up = These numbers go up. Each is more than the last.
hint-goes-down = These numbers go down. Each is less than the last.
hint-hop-too-far = That is two hops from { $number }. Hop only once.
hint-hop-size = Each hop here is { $size }, not 1.
hint-new-ten = Careful here! What is { $size } more than { $number }?
hint-same-bead = Not that bead again. Say the pattern aloud.
hint-restarted = The pattern is not back at its start yet.
hint-bead-too-soon = That bead comes later. Say the pattern aloud.
hint-strange-bead = That bead is not in the pattern.
hint-count-hops = Count the hops, not the marks. The first mark is no hop.
hint-from-left = The numbers grow from left to right.
hint-ends-in-zero = Every ten makes five pairs, so { $given } is even.
hint-only-ones = Only the last digit of { $given } tells odd from even.
hint-is-even = { $given } makes pairs with none left over, so it is even.
hint-is-odd = { $given } has one left over, so it is odd.
hint-part-of-whole = { $whole } is the whole. The missing part is smaller than that.
hint-whole-is-missing = The missing number is the whole, so it is the largest.
hint-tens-come-first = The digits are swapped. Tens are written before ones.
hint-over-the-zero = The { $part } takes the place of the last zero in { $round }.
hint-ten-in-ones = { $ones } ones are enough to make a new ten.
hint-rod-is-ten = The blocks are not all ones. A rod is worth ten.
hint-count-rods = Count the rods again, ten at a time.
hint-count-ones = The tens are right. Count the ones again.
hint-no-tens = There are no tens, so a 0 goes in the middle.
hint-no-ones = There are no ones, so a 0 goes at the end.
hint-change-tens = { $change } is whole tens, so the ones stay the same.
hint-change-hundreds = With 100, only the hundreds change.
hint-ten-tens = It changes by only 10. Ten tens make a hundred.
hint-take-not-add = That is adding. Minus means take away.
hint-add-not-take = That is taking away. Plus means put together.
hint-round-to = Look at the question again: round to the nearest { $unit }.
hint-near-double = It is nearly a double: { $number } + { $number }, and 1 more.
hint-counted-start = Do not count { $number } again. Count on from the next number.
hint-add-all-of = That adds only 1. Add all { $number }.
hint-ten-lost = There is a whole ten more. Remember the full frame.
hint-ten-filled = That only fills the ten. Some are still left to add.
hint-hidden-ten = You added the tens. One more ten is hiding in { $first } + { $second }.
hint-hidden-hundred = One more hundred is hiding in the tens.
hint-like-places = Ones go with ones, and tens with tens.
hint-add-ones-too = The tens are added. Now add the { $ones } too.
hint-take-ones-too = You took the tens away. Now take the { $ones } away too.
hint-check-tens = The ones are right. Count the tens again.
hint-small-from-large = It is { $whole } take away { $part }, not the other way round.
hint-ones-remain = You took it from the ten. Now add the { $ones } beside it.
hint-counted-back = Do not count { $number } itself when you count back.
hint-that-is-taken = { $count } is what goes away. How many stay?
hint-ten-is-broken = A ten was broken into ones, so there is one ten fewer.
hint-hundred-is-broken = A hundred was broken into tens, so there is one fewer.
hint-left-out = The { $term } was left out. Add every number.
hint-already-there = Each side must make { $total }, and { $there } is already there.
hint-same-as = That adds them all. The two sides must be the same.
hint-count-each = Count how many are on each plate.
hint-count-plates = Count the plates again.
hint-times-not-plus = That is { $first } + { $second }. This is times, not plus.
hint-group-short = One group of { $size } is missing.
hint-group-over = That is one group of { $size } too many.
hint-only-one-group = That is only one group. Count them all.
hint-other-fact = { $product } is { $first } × { $second }.
hint-check-by-times = { $given } × { $divisor } is { $product }, not { $total }.
hint-not-minus = That is taking away. We need equal groups.
hint-whole-product = { $product } is the whole lot. Only one number is missing.
hint-parts-make = The two parts must make { $columns }. One of them is { $first }.
hint-they-are-tens = { $count } is the number of tens. What are they worth?
hint-not-hundreds = That is { $count } hundreds. These are tens.
hint-size-not-groups = { $size } is how many go in a group. How many groups?
hint-groups-not-size = { $plates } is the number of plates. How many go on each?
hint-groups-not-rest = { $groups } is the number of groups. What is left over?
hint-lacking = { $count } is what another group lacks. What is left over?
hint-another-group = That is enough for one more group of { $size }.

## Lessons and help

lesson = Lesson
lesson-watch = Watch the mole
lesson-your-turn = Your turn
lesson-again = Again
lesson-skip = Skip
lesson-pick = Now tap the answer.
lesson-this-one = This is what the answer looks like.
lesson-move = Make the next move
dig-show = Show me
dig-enter = Check
dig-done = You dug all the way!
dig-right = Right first time: { $right } of { $count }
whack-explain = Show me how
choice-dots =
    { $count ->
        [1] 1 dot
       *[other] { $count } dots
    }
sign-less = less than
sign-equal = equal to
sign-greater = greater than
bead-ball = red ball
bead-square = blue square
bead-star = yellow star
bead-heart = green heart

# Screen readers are told these in place of a picture. A list is numbers or names in a row.
figure-counters = Counters: { $list }.
figure-hundreds = Hundreds: { $list }.
figure-tens = Tens: { $list }.
figure-ones = Ones: { $list }.
figure-part-whole = A whole, and its two parts: { $list }.
figure-balance = A balance. Left: { $left }. Right: { $right }.
figure-cloth = On the cloth: { $count }.
figure-plates = On the plates: { $list }.
figure-array = Rows: { $rows }. Columns: { $columns }.
figure-line = A number line from { $from } to { $to }. Gaps: { $gaps }.
figure-arrow = The arrow is at the end of gap { $gap }.
figure-track = Lily pads: { $list }.
figure-beads = Beads: { $list }.
figure-square = A hundred square with a ring on { $number }.
figure-unknown = unknown

## What parents are told of skills

strand-counting = Counting
strand-place-value = Place value
strand-adding = Adding and subtracting
strand-multiplying = Multiplying and dividing
state-new = Not met yet
state-assumed = Not checked yet
state-learning = Learning
evidence-answers = First tries right: { $right } of { $count }.
evidence-hardest = Lately at its hardest step: { $right } of { $count }.
evidence-one-day = All of those were on one day.
evidence-typing = Only answers that are typed after its lesson count towards mastery.
skills-how = Tap a skill for its lesson. Mastered means at least 8 first tries at its hardest step, on two days or more, with 85 % of the last ten right.
skills-any = Let Molehill choose
challenge-about = Practice and lessons aim at { $percent } % right.
challenge-gentler = Gentler
challenge-usual = Usual
challenge-harder = Harder
week = This week
week-minutes = Played in the last 7 days: { $minutes } min.
week-learning = Learning now: { $skills }.
week-more = and { $count } more
week-error = This error has come { $count } times lately:
week-example = For example: { $example }
week-no-error = No error keeps coming back.
week-together = Try together: { $idea }
missed-count =
    { $count ->
        [1] Missed once.
       *[other] Missed { $count } times.
    }
missed-given = Answered { $given }.
tables-empty = No sums are answered yet. Each one gets a mark here: known, unsure or hard.
# These stand on small tabs, so each must be one short word.
tab-label-days = Week
tab-label-tables = Tables
tab-label-topics = Quiz
tab-label-missed = Missed
tab-label-skills = Skills
tab-label-care = Profile

# Each describes an error to a parent.
slip-unexplained = An answer with no clear cause.
slip-one-off = The answer is one too many or one too few.
slip-given-number = Answering with a number from the question.
slip-other-operation = Using another operation than the one asked for.
slip-counted-twice = Counting something twice.
slip-skipped = Skipping something while counting.
slip-counted-empty = Counting the empty spaces.
slip-six-for-nine = Mixing up 6 and 9.
slip-teen-for-ty = Mixing up numbers such as 13 and 30.
slip-opposite = Mixing up opposites, such as most and fewest.
slip-runner-up = Choosing before all are compared.
slip-wrong-way = Counting the wrong way.
slip-wrong-hop = Counting in hops of the wrong size.
slip-over-the-ten = Losing the way at a new ten or hundred.
slip-lost-pattern = Losing the place in a pattern.
slip-counted-marks = Counting a number line's marks, not its gaps.
slip-mark-as-one = Taking each gap on a number line as 1.
slip-wrong-end = Reading a number line from the wrong end.
slip-odd-for-even = Mixing up odd and even.
slip-swapped-digits = Swapping the tens and the ones.
slip-counted-pieces = Counting a ten as one.
slip-side-by-side = Writing the parts side by side, as 304 for 34.
slip-zero-left-out = Leaving out a zero that holds a place.
slip-ones-decide = Comparing numbers by the wrong digit.
slip-sign-reversed = Mixing up the signs <, = and >.
slip-wrong-place = Mixing up the places of ones, tens and hundreds.
slip-rounded-away = Rounding the wrong way.
slip-counted-start = Counting the starting number again.
slip-ten-lost = Losing or gaining a ten.
slip-nearest-double = Giving the nearest double.
slip-term-left-out = Leaving out part of what is to be added.
slip-carry-forgotten = Forgetting the new ten or hundred when adding.
slip-one-column = Working the tens and forgetting the ones.
slip-small-from-large = Taking the smaller digit from the larger, and not breaking a ten.
slip-stopped-at-ten = Taking from the ten and forgetting the ones beside it.
slip-borrow-forgotten = Forgetting that a ten or hundred was broken.
slip-obeyed-sign = Following the sign, whichever number is missing.
slip-equals-as-answer = Reading = as "the answer comes next".
slip-group-off = One group too many or too few.
slip-zero-times = Mixing up what 0 does in sums and in products.
slip-neighbour-fact = Giving a nearby fact from the times tables.
slip-wrong-groups = Mixing up how many groups and how many in each.
slip-wrong-part = Giving the wrong part of a split number.
slip-zeros-off = A zero too many or too few.
slip-groups-for-rest = Giving the number of groups for the remainder.
slip-lacking-for-rest = Giving what is lacking for the remainder.
slip-rest-too-large = Leaving enough over for another group.

# Each is something for a parent and a child to do at home. It follows "Try together:".
together-count-to-5 = lay the table, and count the spoons as each one goes down.
together-count-to-10 = cut an egg box down to ten cups, and count raisins into it.
together-count-to-20 = count a handful of pasta, with ten in a heap of their own first.
together-compare-to-10 = each grab some buttons, and line them up to see who has more.
together-next-number = count stairs aloud, stop, and ask which number comes next.
together-patterns = make a row of fork, spoon, fork, spoon, and take turns to carry it on.
together-number-line = chalk a line from 0 to 20, and hop to the numbers that you call.
together-skip-count = count shoes in twos, and hands' fingers in fives.
together-odd-even = pair up socks, and see whether one is left over.
together-teens = show ten fingers while your child adds a few, and name the number.
together-tens-and-ones = bundle straws in tens, and build the numbers on front doors.
together-hear-number = say a page number, and let your child find the page.
together-compare-numbers = each turn over two cards, and see who can make the larger number.
together-ten-more-less = name a number, and take turns to add ten.
together-hundreds = write 300, 40 and 7 on slips of paper, and lay them on each other.
together-rounding = round prices in a shop to the nearest ten.
together-add-to-5 = hold a few grapes in each hand, and ask how many there are in all.
together-add-to-10 = roll two dice, say the larger number, and count on.
together-subtract-to-10 = count a few berries, eat some, and ask how many are left.
together-number-bonds = hide some of ten beans under a cup, and ask how many are hidden.
together-add-to-20 = add with two egg boxes of ten cups, filling one box first.
together-subtract-to-20 = lay out ten and some beans, and take away in two goes, stopping at ten.
together-add-many = roll three dice, and look for two that make ten or a double.
together-missing-term = show how many coins you had and how many are left, and ask what you spent.
together-equal-sign = hang pegs on both ends of a coat hanger until it is level.
together-ones-to-100 = take turns to add a die's roll, and race from 20 to 100.
together-tens = add two prices with bundles of ten straws and loose ones.
together-carrying = add with tens and ones of play money, and swap ten ones for a ten.
together-borrowing = play shop, where a ten must be changed before you can pay.
together-sums-to-1000 = add up the pages of two books, hundreds first.
together-equal-groups = put the same number of crackers on each plate, and count them in hops.
together-first-tables = ask how many fingers four hands have, then seven.
together-middle-tables = count the legs of chairs by doubling, and doubling again.
together-last-tables = choose one hard fact, and build it from five times and some more.
together-sharing = deal cards to toys, and ask how many each will get.
together-division = turn a times fact round: if 4 × 6 is 24, how many sixes make 24?
together-missing-factor = cover one number in a times fact, and take turns to guess it.
together-split-products = break a bar of chocolate in two, and work out the squares in each part.
together-times-tens = count piles of tens in play money.
together-remainders = share sweets fairly, and guess first how many will be left over.

## Stories, fractions, measures and shapes

# A story has a setting for each creature. Every number in it is 2 or more.
story-are =
    { $who ->
        [Mole] { $count } moles are in the garden.
        [Frog] { $count } frogs are in the pond.
        [Bird] { $count } birds are in the tree.
        [Bee] { $count } bees are in the flowers.
        [Fish] { $count } fish are in the lake.
        [Ladybird] { $count } ladybirds are on the leaf.
        [Rabbit] { $count } rabbits are in the meadow.
       *[Duck] { $count } ducks are on the river.
    }
story-some-are =
    { $who ->
        [Mole] Some moles are in the garden.
        [Frog] Some frogs are in the pond.
        [Bird] Some birds are in the tree.
        [Bee] Some bees are in the flowers.
        [Fish] Some fish are in the lake.
        [Ladybird] Some ladybirds are on the leaf.
        [Rabbit] Some rabbits are in the meadow.
       *[Duck] Some ducks are on the river.
    }
story-come =
    { $who ->
        [Mole] { $count } more pop up.
        [Frog] { $count } more hop in.
        [Bird] { $count } more fly in.
        [Bee] { $count } more buzz in.
        [Fish] { $count } more swim in.
        [Ladybird] { $count } more land.
        [Rabbit] { $count } more hop in.
       *[Duck] { $count } more swim up.
    }
story-then-come =
    { $who ->
        [Mole] Then { $count } more pop up.
        [Frog] Then { $count } more hop in.
        [Bird] Then { $count } more fly in.
        [Bee] Then { $count } more buzz in.
        [Fish] Then { $count } more swim in.
        [Ladybird] Then { $count } more land.
        [Rabbit] Then { $count } more hop in.
       *[Duck] Then { $count } more swim up.
    }
story-some-come =
    { $who ->
        [Mole] Some more pop up.
        [Frog] Some more hop in.
        [Bird] Some more fly in.
        [Bee] Some more buzz in.
        [Fish] Some more swim in.
        [Ladybird] Some more land.
        [Rabbit] Some more hop in.
       *[Duck] Some more swim up.
    }
story-go =
    { $who ->
        [Mole] { $count } moles run off.
        [Frog] { $count } frogs hop away.
        [Bird] { $count } birds fly away.
        [Bee] { $count } bees fly away.
        [Fish] { $count } fish swim away.
        [Ladybird] { $count } ladybirds fly off.
        [Rabbit] { $count } rabbits run off.
       *[Duck] { $count } ducks swim off.
    }
story-now =
    { $who ->
        [Mole] Now there are { $count } moles.
        [Frog] Now there are { $count } frogs.
        [Bird] Now there are { $count } birds.
        [Bee] Now there are { $count } bees.
        [Fish] Now there are { $count } fish.
        [Ladybird] Now there are { $count } ladybirds.
        [Rabbit] Now there are { $count } rabbits.
       *[Duck] Now there are { $count } ducks.
    }
story-over-there =
    { $who ->
        [Mole] { $count } other moles are over there.
        [Frog] { $count } other frogs are over there.
        [Bird] { $count } other birds are over there.
        [Bee] { $count } other bees are over there.
        [Fish] { $count } other fish are over there.
        [Ladybird] { $count } other ladybirds are over there.
        [Rabbit] { $count } other rabbits are over there.
       *[Duck] { $count } other ducks are over there.
    }
story-more-than =
    { $who ->
        [Mole] That is { $count } moles more than over there.
        [Frog] That is { $count } frogs more than over there.
        [Bird] That is { $count } birds more than over there.
        [Bee] That is { $count } bees more than over there.
        [Fish] That is { $count } fish more than over there.
        [Ladybird] That is { $count } ladybirds more than over there.
        [Rabbit] That is { $count } rabbits more than over there.
       *[Duck] That is { $count } ducks more than over there.
    }
story-groups =
    { $who ->
        [Mole] There are { $groups } groups of { $size } moles in the garden.
        [Frog] There are { $groups } groups of { $size } frogs in the pond.
        [Bird] There are { $groups } groups of { $size } birds in the tree.
        [Bee] There are { $groups } groups of { $size } bees in the flowers.
        [Fish] There are { $groups } groups of { $size } fish in the lake.
        [Ladybird] There are { $groups } groups of { $size } ladybirds on the leaf.
        [Rabbit] There are { $groups } groups of { $size } rabbits in the meadow.
       *[Duck] There are { $groups } groups of { $size } ducks on the river.
    }
story-hide = They hide in { $groups } equal groups.
story-way =
    { $who ->
        [Mole] It is { $count } metres to the mole's molehill.
        [Frog] It is { $count } metres to the frog's pond.
        [Bird] It is { $count } metres to the bird's nest.
        [Bee] It is { $count } metres to the bee's hive.
        [Fish] It is { $count } metres to the fish's cave.
        [Ladybird] It is { $count } metres to the ladybird's leaf.
        [Rabbit] It is { $count } metres to the rabbit's burrow.
       *[Duck] It is { $count } metres to the duck's nest.
    }
story-done =
    { $who ->
        [Mole] The mole has dug { $count } metres.
        [Frog] The frog has hopped { $count } metres.
        [Bird] The bird has flown { $count } metres.
        [Bee] The bee has flown { $count } metres.
        [Fish] The fish has swum { $count } metres.
        [Ladybird] The ladybird has crawled { $count } metres.
        [Rabbit] The rabbit has hopped { $count } metres.
       *[Duck] The duck has swum { $count } metres.
    }
ask-how-many-now =
    { $who ->
        [Mole] How many moles are there now?
        [Frog] How many frogs are there now?
        [Bird] How many birds are there now?
        [Bee] How many bees are there now?
        [Fish] How many fish are there now?
        [Ladybird] How many ladybirds are there now?
        [Rabbit] How many rabbits are there now?
       *[Duck] How many ducks are there now?
    }
ask-how-many-came =
    { $who ->
        [Mole] How many moles came?
        [Frog] How many frogs came?
        [Bird] How many birds came?
        [Bee] How many bees came?
        [Fish] How many fish came?
        [Ladybird] How many ladybirds came?
        [Rabbit] How many rabbits came?
       *[Duck] How many ducks came?
    }
ask-how-many-at-first =
    { $who ->
        [Mole] How many moles were there at first?
        [Frog] How many frogs were there at first?
        [Bird] How many birds were there at first?
        [Bee] How many bees were there at first?
        [Fish] How many fish were there at first?
        [Ladybird] How many ladybirds were there at first?
        [Rabbit] How many rabbits were there at first?
       *[Duck] How many ducks were there at first?
    }
ask-how-many-more-here =
    { $who ->
        [Mole] How many more moles are here than there?
        [Frog] How many more frogs are here than there?
        [Bird] How many more birds are here than there?
        [Bee] How many more bees are here than there?
        [Fish] How many more fish are here than there?
        [Ladybird] How many more ladybirds are here than there?
        [Rabbit] How many more rabbits are here than there?
       *[Duck] How many more ducks are here than there?
    }
ask-how-many-there =
    { $who ->
        [Mole] How many moles are over there?
        [Frog] How many frogs are over there?
        [Bird] How many birds are over there?
        [Bee] How many bees are over there?
        [Fish] How many fish are over there?
        [Ladybird] How many ladybirds are over there?
        [Rabbit] How many rabbits are over there?
       *[Duck] How many ducks are over there?
    }
ask-how-many-in-all =
    { $who ->
        [Mole] How many moles are there in all?
        [Frog] How many frogs are there in all?
        [Bird] How many birds are there in all?
        [Bee] How many bees are there in all?
        [Fish] How many fish are there in all?
        [Ladybird] How many ladybirds are there in all?
        [Rabbit] How many rabbits are there in all?
       *[Duck] How many ducks are there in all?
    }
ask-how-many-in-each =
    { $who ->
        [Mole] How many moles are in each group?
        [Frog] How many frogs are in each group?
        [Bird] How many birds are in each group?
        [Bee] How many bees are in each group?
        [Fish] How many fish are in each group?
        [Ladybird] How many ladybirds are in each group?
        [Rabbit] How many rabbits are in each group?
       *[Duck] How many ducks are in each group?
    }
ask-how-far-left = How far is left?
step-make-bars = Lay the story out in bars.
step-so-add = The parts make the whole: { $first } + { $second }.
step-so-add-three = The parts make the whole: { $first } + { $second } + { $third }.
step-so-take = One part is missing: { $whole } − { $part }.
step-so-gap = The gap between them is { $larger } − { $smaller }.
step-so-shorter = The other bar is shorter: { $larger } − { $gap }.
step-so-times = Equal parts make the whole: { $groups } × { $size }.
step-so-divide = Share { $whole } into { $groups } equal parts.
step-then-take = Then take { $part } away from the { $whole }.
step-what-stays = What is left is the answer.
tip-watch-story = Watch what happens in the story.
hint-they-come = More of them come, so there are more than before.
hint-they-go = Some of them leave, so do not add those.
hint-then-come = That is the first step. Then { $count } more come.
hint-then-go = That is the first step. Then { $count } leave.
hint-in-all-already = There are only { $count } in all. We want a part of them.
hint-more-at-first = Before some left, there were more.
hint-not-in-all = That is all of them. How many extra does one side have?
hint-fewer-there = There are more here, so there are fewer over there.
hint-whole-way = The whole way is only { $count } metres.
hint-each-group-has = Every one of the groups has { $size }.
hint-not-that-one = Not that one.

# These are in the strand Fractions. A `$fraction` is written as 3/4, and spoken in words.
ask-which-part =
    { $parts ->
        [2] Which has one half coloured?
        [3] Which has one third coloured?
       *[4] Which has one quarter coloured?
    }
ask-coloured = What fraction is coloured?
ask-fraction-arrow = Which fraction is at the arrow?
ask-largest-fraction = Which fraction is the largest?
ask-smallest-fraction = Which fraction is the smallest?
ask-equal-parts =
    { $parts ->
        [1] How many wholes is { $fraction }?
        [2] How many halves make { $fraction }?
        [3] How many thirds make { $fraction }?
        [4] How many quarters make { $fraction }?
        [6] How many sixths make { $fraction }?
       *[8] How many eighths make { $fraction }?
    }
step-one-whole = This is one whole.
step-cut-equal = Cut it into { $parts } equal parts.
step-colour-one = Colour one part.
step-one-of-parts =
    { $parts ->
        [2] One of two equal parts is a half.
        [3] One of three equal parts is a third.
       *[4] One of four equal parts is a quarter.
    }
step-count-all-parts = Count all the parts. That goes below the line.
step-count-coloured = The coloured parts go above the line.
step-gaps-to-one = { $count } hops make 1, so each is { $fraction }.
step-hop-to-arrow = Hop to the arrow.
step-more-parts-smaller = The more parts there are, the smaller each one is.
step-same-parts = The parts are all one size, so count them.
step-colour-each = Colour each fraction.
step-most-colour = Which bar has the most colour?
step-least-colour = Which bar has the least colour?
step-same-wholes = Both bars are one whole.
step-line-down = Draw a line down where the colour ends.
step-colour-to-line = Colour the lower bar as far as the line.
tip-fraction = Coloured parts go above the line, and all the parts below.
tip-gaps-to-one = First count the hops from 0 to 1.
tip-same-colour = Both bars must have just as much colour.
hint-unequal-parts = Those parts are not the same size.
hint-only-one-part = Only one part should be coloured.
hint-parts-wanted = That one has { $has } parts. We want { $wanted }.
hint-all-parts-below = Below the line go all the parts, not only the white ones.
hint-that-is-white = That is the white part. We want the coloured part.
hint-upside-down = That is upside down. The coloured parts go on top.
hint-whole-is-one = One whole ends at 1, not at the end of the line.
hint-not-add-to-both = Adding or taking the same on top and below changes the size.
hint-other-parts = These parts are another size, so it takes another number of them.
hint-parts-not-wholes = That is the number of parts. How many wholes do they fill?

# These are about length, weight and volume. An `$amount` comes with its unit.
ask-longest = Which is the longest?
ask-shortest = Which is the shortest?
ask-heaviest = Which parcel is the heaviest?
ask-lightest = Which parcel is the lightest?
ask-cubes = How many cubes long is it?
ask-doubles = It is { $count } cubes long. How many blue blocks long is it?
ask-how-long = How long is it?
ask-how-much-longer = How much longer is the top one?
ask-about =
    { $thing ->
        [Door] About how tall is a door?
        [Bed] About how long is a bed?
        [Car] About how long is a car?
        [Bus] About how long is a bus?
        [Tree] About how tall is this tree?
        [House] About how tall is this house?
        [Key] About how long is a key?
        [Spoon] About how long is a spoon?
        [Shoe] About how long is a child's shoe?
        [Bottle] About how tall is a bottle?
        [Strawberry] About how heavy is a strawberry?
        [Egg] About how heavy is an egg?
        [Bread] About how heavy is a loaf?
        [Cat] About how heavy is a cat?
        [Bicycle] About how heavy is a bicycle?
        [WateringCan] About how much does a watering can hold?
        [Bucket] About how much does a bucket hold?
       *[Bath] About how much does a bath hold?
    }
ask-weighs = How heavy is the parcel?
ask-in-jug = How much water is in the jug?
ask-in-both-jugs = How much water is in both jugs together?
step-start-level = Check that they all start at the line.
step-slide-level = Slide them so that they all start at the line.
step-reaches-furthest = The longest reaches furthest.
step-ends-first = The shortest ends first.
step-heavy-pulls = A heavy thing stretches its spring a lot.
step-light-pulls = A light thing hardly stretches its spring.
step-find-long-spring = Find the longest spring.
step-find-short-spring = Find the shortest spring.
step-no-gaps = The cubes lie end to end, with no gaps. Count them.
step-lay-blocks = Lay blue blocks end to end.
step-count-from-shorter = The shorter one ends at { $number }. Count the gaps from there.
step-begins-at = It begins at { $number }, not at 0.
step-slide-to-zero = Slide it back to 0.
step-begins-at-zero = It begins at 0.
step-read-other-end = Read the number at the other end.
step-known-length =
    { $unit ->
        [Cm] 1 centimetre is about as wide as your finger.
        [M] 1 metre is about one giant step.
        [Inch] 1 inch is about as wide as two of your fingers.
       *[Foot] 1 foot is about as long as a grown-up's shoe.
    }
step-known-thing =
    { $thing ->
        [Clip] A paper clip weighs about { $amount }.
        [Strawberry] A strawberry weighs about { $amount }.
        [Egg] An egg weighs about { $amount }.
        [Flour] This bag of flour weighs { $amount }.
        [Carton] This carton holds { $amount }.
       *[Bucket] A bucket holds about { $amount }.
    }
step-takes-about = It takes about { $count } of those.
step-gap-worth = Five gaps make { $five }, so each gap is { $gap }.
step-now-add = Now add: { $first } + { $second }.
tip-ruler = Count the gaps from one end to the other.
tip-think-of-known = Compare it with something that you know.
hint-both-ends = Look at both ends. They must start at the same line.
hint-that-is-shortest = That is the shortest. We want the longest.
hint-that-is-longest = That is the longest. We want the shortest.
hint-one-is-longer = Another one is longer than that.
hint-one-is-shorter = Another one is shorter than that.
hint-size-is-not-weight = Big things can be light, and small things heavy. Look at the springs.
hint-longer-fewer = A block is as long as two cubes, so it takes fewer blocks.
hint-only-what-sticks-out = We want only the part that sticks out.
hint-not-from-zero = That is where it ends. But it begins at { $number }, not at 0.
hint-count-gaps = Count the gaps, not the marks.
hint-far-too-much = { $amount } is far too much.
hint-far-too-little = { $amount } is far too little.
hint-gap-worth = Each gap here is worth { $gap }, not 1.
hint-both-jugs = That is only one jug. Add the other.
hint-between-numbers = It stands between two numbers. Count the small gaps too.
hint-count-up-from = Count up from { $number }, the way the numbers grow.

# These are about time. A `$time` is in words, such as "half past two".
ask-time = What time is it?
ask-which-clock = Which clock shows { $time }?
ask-time-of-day =
    { $part ->
        [Morning] It is morning. What time is it?
        [Afternoon] It is afternoon. What time is it?
       *[Evening] It is evening. What time is it?
    }
ask-how-long-takes = How much time passes between the two clocks?
ask-when-ends = What time is it { $minutes } minutes later?
step-whole-hour = At a whole hour, the long hand points to 12.
step-time-between = At { $time }, the short hand is between { $hour } and { $next }.
step-time-is-written = We write { $time } as { $written }.
step-short-hand-tells = The short hand tells the hour.
step-short-hand-passed = The short hand has passed { $hour }.
step-turn-short-hand = Turn the short hand to { $hour }.
step-turn-back = Turn the clock back to { $hour } o'clock.
step-turn-halfway = Turn the long hand halfway round. That is 30 minutes.
step-day-part =
    { $part ->
        [Morning] Before noon, we write a.m.
        [Afternoon] After noon, we write p.m.
       *[Evening] The evening comes after noon, so we write p.m.
    }
step-turn-in-fives = Turn the long hand, five minutes at a time.
step-count-small-marks = Each small mark is one minute.
step-time-on-line = Lay the time out on a line.
step-hop-to-hour = Hop { $minutes } minutes to the whole hour.
step-hop-minutes = Hop { $minutes } minutes more.
tip-to-whole-hour = Go to the whole hour first.
hint-not-yet-hour = The short hand has not reached { $hour } yet.
hint-fives-round = The long hand counts 5 minutes for each number, so { $number } means more than { $number } minutes.
hint-short-hand = The short hand tells the hour, and the long hand the minutes.
hint-this-way-round = Count the minutes from 12, the way that the numbers go.
hint-from-start = It does not begin at a whole hour. Count from the start.
hint-sixty-minutes = An hour has 60 minutes, not 100.
hint-passes-hour = The long hand passes 12, so a new hour begins.

# These are about money. An `$amount` or a price comes with its unit, which may end in a full stop.
ask-how-much-money = How much money is there?
ask-which-pays = Which makes exactly { $price }?
ask-change = It costs { $price } and you pay { $paid }. How much do you get back?
step-largest-first = Start with what is worth most, and count on.
step-pay-largest-first = Pay with the largest piece that fits, and go on like that.
step-count-up-from-price = Count up from the price to what you paid.
hint-two-units =
    { $region ->
        [Us] A dollar is worth 100 cents.
        [Uk] A pound is worth 100 pence.
        [Euro] A euro is worth 100 cents.
        [Denmark] 50 øre is only half a krone.
       *[China] 5 jiao is only half a yuan.
    }
hint-worth-not-count = That is how many pieces there are. What are they worth?
hint-piece-missed = Was one piece left out? Count every one.
hint-purse-holds = That makes { $amount } in all.
hint-count-up-price = Add that to the price, and you get ten more than you paid.
hint-that-is-price = That is the price, which the seller keeps.
hint-less-than-paid = You get back less than you paid.

# These are in the strand Shapes and data. `$first`, `$second` and `$kind` may be plurals such as "frogs".
ask-shape =
    { $name ->
        [Circle] Which is a circle?
        [Triangle] Which is a triangle?
        [Square] Which is a square?
        [Rectangle] Which is a rectangle?
       *[Hexagon] Which is a hexagon?
    }
ask-no-rectangle = Which one is not a rectangle?
ask-sides = How many sides does it have?
ask-solid =
    { $solid ->
        [Cube] Which is a cube?
        [Box] Which is a long box?
        [Sphere] Which is a sphere?
        [Cylinder] Which is a cylinder?
       *[Cone] Which is a cone?
    }
ask-which-is-solid = Which one is solid, not flat?
ask-faces = How many faces does it have?
ask-who-is =
    { $spot ->
        [Above] Who is above the table?
        [Below] Who is under the table?
        [Left] Who is to the left of the table?
        [Right] Who is to the right of the table?
        [InFront] Who is in front of the box?
       *[Behind] Who is behind the box?
    }
ask-tile = Which piece fills the gap?
ask-turned-tile = Which piece fills the gap? You may turn it.
ask-mirror = The line is a mirror. Which is the other half?
ask-squares = How many squares cover the garden bed?
ask-square-metres = What is the area, in square metres?
ask-fence-by-squares = Each square is 1 m wide. How long is a fence all around?
ask-fence = How long is a fence all around?
ask-missing-side = The fence all around is { $length } m. How long is the short side?
ask-fruit = How many { $kind } are there?
ask-more-fruit = How many more { $first } than { $second } are there?
ask-chart = How many { $kind } are there?
ask-chart-sum = How many { $first } and { $second } are there altogether?
ask-chart-more = How many more { $first } than { $second } are there?
ask-best-bag = Which bag gives the best chance of a star?
step-shape-is =
    { $name ->
        [Circle] A circle is perfectly round, with no gap.
        [Triangle] A triangle has three straight sides.
        [Square] A square has four equal sides and square corners.
        [Rectangle] A rectangle has four sides and four square corners.
       *[Hexagon] A hexagon has six straight sides.
    }
step-turn-it = Turn it.
step-still-shape =
    { $name ->
        [Circle] It is still a circle.
        [Triangle] It is still a triangle.
        [Square] It is still a square.
        [Rectangle] It is still a rectangle.
       *[Hexagon] It is still a hexagon.
    }
step-make-square = Squeeze it into a square. The corners stay square.
step-push-over = Push it over. Now it is no rectangle.
step-find-slanted = Find the one whose corners are not square.
step-side-is = A side goes from one corner to the next.
step-this-is-flat = The last one is only flat, like a drawing.
step-find-its-shape = Find its shape. It is solid, so you could hold it.
step-solid-is-like =
    { $solid ->
        [Cube] A cube is like a dice. Every face is a square.
        [Box] A long box is like a brick.
        [Sphere] A sphere is like a ball.
        [Cylinder] A cylinder is like a can.
       *[Cone] A cone is like a party hat.
    }
step-peel-faces = A face is a flat part of the outside. Peel them off.
step-find-table = First find the table.
step-find-crate = First find the box.
step-spot-means =
    { $spot ->
        [Above] Above means higher up.
        [Below] Under means lower down.
        [Left] Left is the side where we start to read.
        [Right] Right is the side where a line of writing ends.
        [InFront] In front means nearer to you.
       *[Behind] Behind means further away, and partly hidden.
    }
step-point-there = Look that way.
step-count-gap-sides = Count the sides of the gap.
step-gap-size = The gap is { $width } wide and { $height } high.
step-turn-to-fit = A piece that is turned may have those two swapped.
step-same-distance = What is near the mirror stays near it.
step-flip-row = Flip the top row over the line.
step-flip-next = Flip the next row.
step-tile-row = Cover the top row with squares.
step-row-holds = Each row holds { $count } squares.
step-cut-in-two = Cut it into two rectangles.
step-part-covers = Cover this part: { $rows } × { $length }.
step-walk-round = Build the fence along all four sides.
step-opposite-sides = Opposite sides are equally long.
step-fence-long-sides = Fence the two long sides. That takes { $length } m.
step-fence-rest = Fence the short sides with the { $length } m that are left.
step-half-each = Each short side gets half of { $length }.
step-add-sides = Add the sides: { $width } + { $height } + { $width } + { $height }.
step-sort-fruit = Sort them, with one kind in each row.
step-find-both-rows = Find the two rows.
step-count-unpaired = Count only those that have no partner in the other row.
step-chart-shows = A taller bar means more.
step-find-bar = Find the bar for the { $kind }.
step-follow-top = Follow its top across to the numbers.
step-eyes-shut = You take one thing with your eyes shut.
step-spread-bags = Spread each bag along a bar.
step-largest-share = The best bag has the largest share of stars.
tip-follow-top = Follow the top of a bar across to the numbers.
hint-square-is-rectangle = A square has four square corners, so it is a rectangle too.
hint-is-rectangle = That has four square corners, so it is a rectangle.
hint-has-gap = That one has a gap. It must be closed all the way round.
hint-has-curve = One of its sides is curved. They must all be straight.
hint-other-shape =
    { $name ->
        [Circle] That one is not perfectly round.
        [Triangle] That one does not have three sides.
        [Square] A square needs four equal sides and square corners.
        [Rectangle] That one does not have four square corners.
       *[Hexagon] That one does not have six sides.
    }
hint-dent = Where it bends in, a new side begins too.
hint-that-is-flat = That one is flat, like a drawing on paper.
hint-that-solid-is =
    { $solid ->
        [Cube] That is a cube, like a dice.
        [Box] That is a long box, like a brick.
        [Sphere] That is a sphere, like a ball.
        [Cylinder] That is a cylinder, like a can.
       *[Cone] That is a cone, like a party hat.
    }
hint-hidden-faces = Some faces are hidden at the back and underneath.
hint-face-beneath = Did you count the face that it stands on?
hint-not-corners = That is the number of corners. Count the flat faces.
hint-that-one-is =
    { $spot ->
        [Above] That one is above.
        [Below] That one is underneath.
        [Left] That one is to the left.
        [Right] That one is to the right.
        [InFront] That one is in front.
       *[Behind] That one is behind.
    }
hint-wrong-size = That has as many sides, but it does not fit. Count the squares.
hint-sides-wanted = That piece has { $count } sides. How many does the gap have?
hint-slid = That is a plain copy. A mirror swaps left and right.
hint-turned = That one is upside down. The top row stays on top.
hint-check-rows = Check it against the mirror, one row at a time.
hint-corner-missing = That would fill the corner too, and it is empty.
hint-that-is-around = That is the way around. We want the squares inside.
hint-row-short = One row is missing.
hint-row-over = That is one row too many.
hint-both-short-sides = That is both short sides together.
hint-two-long-sides = Two of the sides are { $width } m long, and there are two short ones.
hint-that-is-inside = That is the squares inside. We want the way around.
hint-four-sides = That is only two sides. There are four.
hint-edges-not-squares = Count the outer edges, not the squares. A corner square has two.
hint-only-fruit = Count only the { $kind }.
hint-other-bar = That is the bar for the { $kind }.
hint-both-bars = That is only one of the bars. Add the other.
hint-how-much-taller = We want only how much taller one bar is.
hint-balls-too = It has stars, but count its balls too: { $count }.

# These write and name amounts. `$whole` and `$rest` stand on each side of the decimal mark.
measure =
    { $unit ->
        [Cm] { $count } cm
        [M] { $count } m
        [Inch] { $count } in
        [Foot] { $count } ft
        [G] { $count } g
        [Kg] { $count } kg
        [L] { $count } L
       *[Minute] { $count } min
    }
measure-spoken =
    { $unit ->
        [Cm]
            { $count ->
                [one] { $count } centimetre
               *[other] { $count } centimetres
            }
        [M]
            { $count ->
                [one] { $count } metre
               *[other] { $count } metres
            }
        [Inch]
            { $count ->
                [one] { $count } inch
               *[other] { $count } inches
            }
        [Foot]
            { $count ->
                [one] { $count } foot
               *[other] { $count } feet
            }
        [G]
            { $count ->
                [one] { $count } gram
               *[other] { $count } grams
            }
        [Kg]
            { $count ->
                [one] { $count } kilogram
               *[other] { $count } kilograms
            }
        [L]
            { $count ->
                [one] { $count } litre
               *[other] { $count } litres
            }
       *[Minute]
            { $count ->
                [one] { $count } minute
               *[other] { $count } minutes
            }
    }
money-small =
    { $region ->
        [Us] { $count }¢
        [Uk] { $count }p
        [Euro] { $count }c
        [Denmark] { $count } øre
       *[China] { $count } jiao
    }
money-whole =
    { $region ->
        [Us] ${ $count }
        [Uk] £{ $count }
        [Euro] €{ $count }
        [Denmark] { $count } kr.
       *[China] ¥{ $count }
    }
money-mixed =
    { $region ->
        [Us] ${ $whole }.{ $rest }
        [Uk] £{ $whole }.{ $rest }
        [Euro] €{ $whole }.{ $rest }
        [Denmark] { $whole }.{ $rest } kr.
       *[China] ¥{ $whole }.{ $tenths }0
    }

# This is a fraction as the voice says it. `$count` is its top, and `$top` is that in words.
fraction-spoken =
    { $bottom ->
        [2]
            { $count ->
                [one] { $top } half
               *[other] { $top } halves
            }
        [3]
            { $count ->
                [one] { $top } third
               *[other] { $top } thirds
            }
        [4]
            { $count ->
                [one] { $top } quarter
               *[other] { $top } quarters
            }
        [5]
            { $count ->
                [one] { $top } fifth
               *[other] { $top } fifths
            }
        [6]
            { $count ->
                [one] { $top } sixth
               *[other] { $top } sixths
            }
        [7]
            { $count ->
                [one] { $top } seventh
               *[other] { $top } sevenths
            }
        [8]
            { $count ->
                [one] { $top } eighth
               *[other] { $top } eighths
            }
        [9]
            { $count ->
                [one] { $top } ninth
               *[other] { $top } ninths
            }
        [10]
            { $count ->
                [one] { $top } tenth
               *[other] { $top } tenths
            }
       *[12]
            { $count ->
                [one] { $top } twelfth
               *[other] { $top } twelfths
            }
    }

# `$hour` and `$next` are the hour and the one after it, as `hour-word` gives them.
time-in-words =
    { $minute ->
        [0] { $hour } o'clock
        [5] five past { $hour }
        [10] ten past { $hour }
        [15] quarter past { $hour }
        [20] twenty past { $hour }
        [25] twenty-five past { $hour }
        [30] half past { $hour }
        [35] twenty-five to { $next }
        [40] twenty to { $next }
        [45] quarter to { $next }
        [50] ten to { $next }
       *[55] five to { $next }
    }
hour-word =
    { $hour ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
        [11] eleven
       *[12] twelve
    }

# A language whose `language.ron` says `has_24_hours` does not show these two.
time-before-noon = { $time } a.m.
time-after-noon = { $time } p.m.

# These name choices that are pictures. A name tells what is to be seen, and never which is right.
creature =
    { $who ->
        [Mole] mole
        [Frog] frog
        [Bird] bird
        [Bee] bee
        [Fish] fish
        [Ladybird] ladybird
        [Rabbit] rabbit
       *[Duck] duck
    }
creatures =
    { $who ->
        [Mole] moles
        [Frog] frogs
        [Bird] birds
        [Bee] bees
        [Fish] fish
        [Ladybird] ladybirds
        [Rabbit] rabbits
       *[Duck] ducks
    }
fruits =
    { $fruit ->
        [Apple] apples
        [Pear] pears
       *[Plum] plums
    }
long-thing =
    { $thing ->
        [Worm] worm
        [Pencil] pencil
        [Brush] paintbrush
       *[Rope] rope
    }
choice-clock = short hand on { $hour }, long hand on { $minute }
choice-clock-between = short hand between { $hour } and { $next }, long hand on { $minute }
choice-whole = { $count } of { $parts } equal parts coloured
choice-uneven = { $count } of { $parts } unequal parts coloured
choice-bag = stars: { $stars }, balls: { $balls }
choice-round = flat and perfectly round
choice-oval = round and long
choice-sides = { $count } straight sides
choice-equal-sides = { $count } equal straight sides
choice-square-corners = square corners
choice-slanted-corners = slanted corners
choice-gap = a gap
choice-curve = { $count } sides, of which one is curved
choice-solid =
    { $solid ->
        [Cube] six square faces
        [Box] six faces, some of them long
        [Sphere] round on every side
        [Cylinder] two flat circles and a curved side
       *[Cone] one flat circle and a point
    }
choice-tile = { $count } sides, { $width } wide and { $height } high
choice-row = row { $row }: { $list }

# Screen readers are told these in place of the pictures of the last four strands.
figure-fruit = Fruit: { $list }.
fruit =
    { $fruit ->
        [Apple] apple
        [Pear] pear
       *[Plum] plum
    }
figure-story = Groups of { $kind }: { $list }.
figure-trail = A path of { $length } m, of which { $done } m are done.
figure-bars = A bar with these parts: { $list }.
figure-whole = In all: { $number }.
figure-lying = The { $thing } lies from { $start } to { $end }.
figure-cube = cube
figure-side = side
figure-along = Along it: { $list }.
figure-springs = From the shortest spring to the longest: { $list }.
figure-thing = A picture of the thing.
figure-scale = A scale from 0 to { $amount }, in { $gaps } gaps. It is at the end of gap { $list }.
figure-clock = A clock: { $hands }.
figure-clock-exact = A clock: short hand between { $hour } and { $next }, long hand past { $fives } by this many small marks: { $ones }.
figure-money = Money: { $list }.
figure-price = Price: { $amount }.
figure-shape = A flat shape: { $list }.
figure-solid = A solid: { $list }.
figure-prism = A solid with a flat top and a base, each with { $count } sides.
figure-pyramid = A solid with a point on top, on a base with { $count } sides.
figure-spot =
    { $spot ->
        [Above] The { $who } is high up on a cloud.
        [Below] The { $who } is between the legs of the table.
        [Left] The { $who } is on the side where reading starts.
        [Right] The { $who } is on the side where a line ends.
        [InFront] The { $who } is nearest to you.
       *[Behind] The { $who } is partly hidden.
    }
figure-plot-rows = Squares in each row: { $list }.
figure-plot-sides = A rectangle. Its long side and its short side: { $list }.
figure-mirror = A pattern { $count } squares wide, with a mirror on its right. Coloured squares, from the left: { $list }.
figure-gap = A puzzle with a gap: { $list }.
figure-chart = A bar chart, in which each line is worth { $gap }. Heights in lines: { $list }.

# The money and units in problems follow this setting.
region = Money and units
region-name =
    { $region ->
        [Us] $ Dollars
        [Uk] £ Pounds
        [Euro] € Euros
        [Denmark] kr. Kroner
       *[China] ¥ Yuan
    }

# Parents are told these of the last four strands.
strand-stories = Stories
strand-fractions = Fractions
strand-measures = Measures, time and money
strand-shapes = Shapes and data
skill-stories-to-10 = Stories to 10
skill-stories-to-20 = Stories to 20
skill-stories-to-100 = Stories to 100
skill-stories-times = Stories with groups
skill-equal-parts = Halves, thirds and quarters
skill-name-fraction = Naming fractions
skill-fraction-line = Fractions on a line
skill-compare-fractions = Comparing fractions
skill-equal-fractions = Equal fractions
skill-longer-heavier = Longer and heavier
skill-measure-units = Measuring with cubes
skill-ruler = Using a ruler
skill-estimate-measure = Estimating measures
skill-read-scales = Reading scales
skill-clock-half-hours = Whole and half hours
skill-clock-minutes = Telling the time
skill-elapsed-time = How long it takes
skill-count-money = Counting money
skill-give-change = Giving change
skill-flat-shapes = Flat shapes
skill-solids = Solid shapes
skill-position = Where things are
skill-compose-shapes = Fitting shapes together
skill-shape-properties = Sides and faces
skill-symmetry = Mirror patterns
skill-area = Area
skill-perimeter = Perimeter
skill-sort-and-count = Sorting and counting
skill-bar-charts = Bar charts
skill-chance = Chance
slip-misread-story = Choosing an operation that does not fit the story.
slip-first-step-only = Stopping after the first step of a story.
slip-added-on-more = Adding on hearing "more" or "longer".
slip-unequal-parts = Taking unequal parts for equal ones.
slip-wrong-parts = Mixing up halves, thirds and quarters.
slip-rest-of-whole = Naming the rest of the whole, not the part asked for.
slip-part-over-part = Writing one part over the other, not over the whole.
slip-upside-down = Turning a fraction upside down.
slip-line-as-whole = Taking the whole number line as 1.
slip-bottom-as-size = Thinking that a larger denominator makes a larger fraction.
slip-added-to-both = Adding the same number to both parts of a fraction.
slip-kept-top = Keeping the top of a fraction when its bottom changes.
slip-one-end-only = Comparing lengths by one end only.
slip-size-for-weight = Judging weight by size.
slip-unit-size = Missing that a longer unit gives a smaller number.
slip-read-the-end = Reading the end of a ruler without looking at the start.
slip-wrong-unit = Choosing a unit that is far too large or small.
slip-ten-times-off = An estimate that is ten times off or more.
slip-nearest-label = Reading only the nearest number on a scale.
slip-hour-on = Reading the coming hour, not the one that has passed.
slip-hands-swapped = Mixing up a clock's two hands.
slip-numeral-as-minutes = Reading the number at the long hand as minutes.
slip-past-for-to = Mixing up "past" and "to".
slip-day-for-night = Mixing up times before and after noon.
slip-hundred-minutes = Giving an hour 100 minutes.
slip-hour-not-moved = Forgetting that a new hour begins.
slip-end-minutes = Counting minutes from the whole hour, not from the start.
slip-counted-coins = Counting coins, not what they are worth.
slip-units-mixed = Mixing up the large and small units of money.
slip-miscounted-money = Adding up coins wrongly.
slip-open-or-curved = Overlooking a gap or a curved side.
slip-look-alike = Choosing a shape that only looks alike.
slip-square-no-rectangle = Thinking that a square is no rectangle.
slip-dent-missed = Missing a side where a shape bends in.
slip-flat-for-solid = Taking a flat shape for a solid.
slip-seen-faces-only = Counting only the faces in sight.
slip-corners-for-faces = Counting corners for faces.
slip-wrong-spot = Mixing up words such as above, under and behind.
slip-left-for-right = Mixing up left and right.
slip-wrong-size = Choosing a piece of the wrong size.
slip-slid-copy = Copying a pattern, not mirroring it.
slip-turned-copy = Turning a pattern, not mirroring it.
slip-cell-off = Misplacing a square in a mirror pattern.
slip-area-for-perimeter = Mixing up area and perimeter.
slip-enclosing-box = Counting the missing corner of an L-shape.
slip-two-sides = Forgetting that a rectangle has two of each side.
slip-border-squares = Counting the squares along the edge, not their sides.
slip-wrong-kind = Counting another kind than the one asked for.
slip-whole-for-difference = Giving one amount when asked how many more.
slip-count-for-share = Judging a chance by the number, not by the share.
together-stories-to-10 = act out comings and goings with toy animals, and ask how many there are now.
together-stories-to-20 = hide some of 12 buttons under a cup, and ask how many are hidden.
together-stories-to-100 = ask how many pages of the bedtime book are left.
together-stories-times = ask how many wheels are on the cars that you can see.
together-equal-parts = let your child cut a sandwich into equal parts, and name them.
together-name-fraction = cut a pizza into equal slices, and say what fraction is eaten.
together-fraction-line = fold a strip of paper into eighths, and label each fold.
together-compare-fractions = fold equal strips into halves, thirds and quarters, and compare the pieces.
together-equal-fractions = colour half a sheet, fold it again, and name the coloured part anew.
together-longer-heavier = line up spoons by length, and find something big that is light.
together-measure-units = measure the table in your hands and then in your child's.
together-ruler = measure pencils, starting once at 0 and once at 3.
together-estimate-measure = guess how long or heavy something is, and then check.
together-read-scales = bake together, and let your child read the jug and the scales.
together-clock-half-hours = let your child tell you when the clock says that it is time to eat.
together-clock-minutes = count round a real clock in fives, and then read it together.
together-elapsed-time = work out how long it is until bedtime.
together-count-money = empty a purse, and count it from the largest coin down.
together-give-change = play shop, and count the change up from the price.
together-flat-shapes = hunt for triangles and rectangles on the way home.
together-solids = sort the shopping into what rolls and what stacks.
together-position = hide a toy, and guide your child to it with words alone.
together-compose-shapes = cut a card into three pieces, and put it together again.
together-shape-properties = put a sticker on each face of a box, and count the stickers.
together-symmetry = lay half a pattern of buttons, and let your child lay its mirror image.
together-area = cover a book with square notes, and count them by rows.
together-perimeter = lay a string around a book, and then measure the string.
together-sort-and-count = sort the cutlery into rows, and see which row is longest.
together-bar-charts = count passing cars by colour, and build a tower of bricks for each.
together-chance = put socks of two colours in a bag, and guess before each draw.

## The parents' corner

parents = For parents
parents-children = Children
digit-0 = zero
digit-1 = one
digit-2 = two
digit-3 = three
digit-4 = four
digit-5 = five
digit-6 = six
digit-7 = seven
digit-8 = eight
digit-9 = nine
gate-challenge = Grown-ups only: enter these numbers backwards, last one first.
gate-pin = Enter your PIN.
gate-wrong = That was not it. Wrong tries: { $count }
gate-too-many = Too many tries.
gate-locked = Try again in { $seconds } s.
gate-forgot = I forgot it
gate-reset = The PIN will be removed in { $hours } h unless it is entered before then.
keypad = Number pad
keypad-entered = Digits entered: { $count } of { $length }
pin = PIN
pin-choose = Choose four digits for the parents' corner. If you forget them, you can get in again after 24 hours.
pin-obvious = A child would guess that. Choose other digits.
pin-again = Enter it once more.
pin-differs = The PINs did not match. Start again.
pin-set = The PIN is set.
pin-remove = Remove the PIN
pin-removed = The PIN is removed.
tabs = Pages about this child
tab-days = Day by day
tab-tables = Addition and times tables
tab-topics = Quiz topics
tab-missed = Most often missed
tab-skills = Skills
tab-care = Time limit and profile
chart-minutes = Minutes
chart-accuracy = Right answers, %
chart-nothing = Nothing to show yet.
chart-no-play = No play in the last { $days } days.
chart-days-ago =
    { $days ->
        [0] Today
        [1] Yesterday
       *[other] { $days } days ago
    }
chart-right = { $right } of { $total } right
table-sums = Addition
table-products = Times tables
band-known = Known
band-shaky = Unsure
band-hard = Hard
band-once = Seen once
missed-times =
    { $count ->
        [1] once
       *[other] { $count } times
    }
limit-none = No limit
limit-minutes = { $minutes } min a day
limit-about = Today: { $minutes } min. A round or wave in progress can always be finished.
limits = Time and lock
limits-device = All children together
limits-lock = Lock who is playing
limits-lock-about = When it is locked, only a grown-up can switch to another child.
delete = Delete profile
deleted = Deleted
deleted-about = A deleted profile can be restored for { $days } days.
deleted-full = There are eight children. Delete one to restore another.
deleted-days = Days left: { $days }
restore = Restore
about = About
about-promise = Our promise
about-privacy = Molehill has no account, adverts, purchases or trackers, and asks for no permissions. It never uses the internet. Names and answers stay on this device, in the device's backup if that is on, and in files that you save yourself.
about-privacy-web = Molehill has no account, adverts, purchases or trackers. It uses the internet only to fetch itself and its updates, and sends nothing about you. Names and answers stay in this browser, and in files that you save yourself.
about-policy = The whole privacy policy: { $address }
about-notices = Version { $version }. The next pages show the licences for the app's fonts and libraries.
backup = Backup
backup-save = Save a backup
backup-save-about = Every child and pack in one file, to take to a new device.
backup-restore = Restore a backup
backup-restore-about = You see what is in it before anything changes.
backup-sheet = Progress as CSV
backup-sheet-about = A table for Excel or another spreadsheet.
backup-ask = Restore this backup?
backup-children = The children in it: { $names }
backup-sure = Children: { $children }. Packs: { $packs }. Minutes played: { $minutes }. It replaces all progress and settings here.
backup-replace = Replace all
backup-restored = The backup is restored.
backup-saved = The file is saved.
backup-date = This backup is from { $date }.
backup-loses-children = These children would be lost: { $names }.
backup-loses-packs = These packs would be lost: { $names }.
backup-pin = Its PIN comes with it.
backup-can-undo = You can undo this for { $days } days.
backup-mend = Only what was lost
backup-mend-about = “Only what was lost” leaves the rest as it is.
backup-mend-replaces = “Only what was lost” leaves the others as they are, but replaces what these have played since: { $names }.
backup-cannot-mend = It does not have the progress that was lost. An older backup may.
backup-mended = What was lost is back, as the backup had it.
backup-downloaded = The browser has the file. Look for it in Downloads.
backup-left-out = These packs are damaged or too large, and are not in it: { $names }.
undo-restore = Undo the restore
undo-restore-about = Go back to what was here before. Days left: { $days }
undo-ask = Bring back what was here before?
undo-date = This was here until { $date }.
undo-accept = Bring it back
undo-done = It is all back as it was.
damage = Some data was lost
damage-all = The save was damaged, so Molehill has started afresh.
damage-index = A damaged file held the packs' names, and the PIN if there was one.
damage-children = A damaged file has cost these children their progress: { $names }.
damage-games = An unfinished game was lost for: { $names }.
damage-packs = These packs have lost their questions: { $names }.
damage-advice = If you have a backup, you can restore it.
damage-dismiss = Dismiss
install = Keep progress safe
install-why = A browser may clear a page that is not installed. Safari does so after a week without a visit.
install-how = Install it: choose Add to Home Screen in the browser's menu, or under Share on an iPhone or iPad.
install-backup = Save a backup now and then. On an iPhone or iPad, restore it once you have installed.
working = One moment…
csv-child = Child
csv-kind = Kind
csv-date = Date
csv-subject = Subject
csv-right = Right
csv-wrong = Wrong
csv-given = Wrong answers given
csv-mastered = Mastered

## Question packs

packs = Own questions
packs-about = Write homework here, or paste a list. A file of questions from a teacher works too.
packs-such-as = For example:
packs-example =
    7 x 8 = 56
    dog - hund
    Capital of Peru - Lima
packs-write = Write
packs-write-on = Go on writing
packs-share = Save as file
packs-is-homework = Show as homework
packs-set-again = Set it again
packs-open = Open a file
packs-paste = Paste
packs-count = Questions: { $count }
packs-where = They are among the topics in Quiz Defence.
packs-where-homework = They stay on a child’s home screen until the child knows them.
packs-damaged = This pack's file is damaged. Import it again.
packs-for = Who gets them?
packs-remove = Remove
packs-remove-sure = Tap again to remove
homework-result =
    Knows { $known } of { $count }.
    Never missed: { $first }.
homework-missed =
    { $times ->
        [one] Missed once:
       *[other] Missed { $times } times:
    }
homework-more-missed = Other questions missed: { $count }
editor-correct = Edit
editor-question = Question
editor-list = List
editor-all = All ({ $count })
editor-question-hint = Question, such as 7 x 8
editor-wrong-hint = Wrong answer (optional)
editor-explanation-hint = Explanation (optional)
editor-list-hint =
    Tap to type, such as:
    7 x 8 = 56
    9 + 6
    dog - hund
editor-list-how = One pair or sum on each line. Molehill finds the wrong answers.
editor-list-too-long = That is too long for this list. Go back, and use Paste there.
editor-none = There are no questions yet.
editor-add = Add
editor-save = Save
editor-added = Added. Write another, or save.
editor-discard = Discard changes
editor-discard-sure = Tap again to discard
editor-make-right = Make this the right answer
editor-no-question = Write a question first.
editor-no-answer = Write the right answer too.
editor-also-wrong = The right answer is also among the wrong ones.
editor-result = That makes { $right },
editor-not-given = not { $given }.
editor-use = Use { $right }
editor-skip = Skip it
editor-unread = “{ $line }” has no answer. Write it as: question - answer
editor-needs-wrong = Give this one a wrong answer, or add another question.
editor-too-many = A pack holds at most { $number } questions.
columns-ask = Is this what each column holds? Tap one to change it.
columns-lacking = Tap the columns to say which is the question, and which the right answer.
columns-which = What does this column hold?
columns-key = Right answer, or its letter or number
columns-option = Choice
columns-wrong = Wrong answer
columns-explanation = Explanation
columns-unused = Not used
encoding-ask = Do the letters look wrong?
encoding-pick = Pick the one that looks right.
preview-unused = Columns left out: { $names }
skipped-wrong-sum = Its answer is not the result of its sum.
skipped-names-dropped = An answer names others, and only four can be kept.
preview-skipped = Skipped: { $count }
preview-keep = Keep
preview-ask = Keep these questions?
preview-right = Right answer
preview-undrawable = Questions with symbols that cannot be shown: { $count }
doubt-row = Row { $row } can be read in more than one way.
doubt-key = Its key is “{ $key }”. Which answer is right?
doubt-letter = Keys are letters
doubt-position = Keys count from 1
doubt-zero = Keys count from 0
doubt-text = Keys are the answer itself
doubt-nothing = None: skip such rows
skipped-row = Row { $row }:
skipped-several = It has several right answers.
skipped-essay = It is an open question.
skipped-poll = It is a poll.
skipped-matching = It is a matching question.
skipped-other-kind = It is a kind of question that has no choices.
skipped-picture = It needs a picture.
skipped-too-long = Too long: up to { $question } characters per question, { $answer } per answer.
skipped-no-question = It has no question.
skipped-no-key = No right answer is given.
skipped-points-at-nothing = Its key matches no answer.
skipped-lone = It has no wrong answers to offer.
skipped-date = A cell is a date or an error. Format it as text.
skipped-extra = It has more cells than the header.
skipped-malformed = It does not follow the file's layout.
refused-unchanged = Nothing has changed.
refused-too-large = The file is larger than the limit of { $number } MB.
refused-unpacked = Unpacked, the file is larger than the limit of { $number } MB.
refused-too-many = The file has more than the limit of { $number } questions.
refused-empty = There is no text in it.
refused-other-kind = It is neither text nor an xlsx workbook. Save it as xlsx or CSV.
refused-broken-text = Its text is damaged. Save it again as UTF-8.
refused-broken-workbook = The workbook is damaged. Save it again.
refused-broken-json = The JSON has an error on line { $number }.
refused-open-quote = A quotation mark in row { $number } is never closed.
refused-no-key = No column holds the right answer. Add one headed Answer.
refused-unknown = It has no questions in a layout that Molehill knows.
refused-nothing = It has no question that can be played.
refused-not-backup = It is not a Molehill backup.
refused-newer = The backup is from a newer Molehill. Update the app first.
refused-damaged = The backup is damaged.
refused-too-many-packs = There are { $number } packs already. Remove one first.
refused-packs-too-large = All packs together may take { $number } MB. Remove one first.
refused-storage-full = It cannot be kept: the storage is full or locked.
refused-unreadable = The file cannot be read: { $cause }
refused-unwritable = The file cannot be saved: { $cause }

web-about = Three learning games for children. No account, adverts or trackers.
web-loading = Loading
web-no-webgl = Molehill needs WebGL 2, which this browser lacks or has switched off. Please update it, or try another.
web-too-old = This browser is too old for Molehill. Please update it, or try another.
web-no-download = Molehill could not be fetched. It needs the internet the first time.
web-stopped = Molehill has to restart. Your saved game will be waiting.
web-other-tab = Molehill is open in another tab.
web-play-here = Play here
web-again = Try again
web-paste = Paste your questions here

## The journey

journey-name = Adventure
journey-hello = Hello! I'm Flicker. Tap the big orange button, and we'll go on an adventure!
journey-story = Oh no! The zombies have taken our six lanterns. Let's dig from land to land and bring them home!
journey-story-picture = Zombies are carrying six lanterns away from the mole's home.
journey-age = How old are you?
journey-years = { $age } years old
journey-go = Go!
journey-guide = Flicker
journey-today = Today
journey-tomorrow = New stops tomorrow!
journey-lanterns = Lanterns brought home: { $won } of { $all }
journey-stop = Stop { $number }
journey-dig = Dig a tunnel
journey-dash = Mole dash
journey-defence = Stop the zombies
journey-stars = Stars: { $stars }
journey-prize = Prize: { $prize }
journey-prize-stars = Stars to win
journey-earlier = Earlier stops
journey-later = Later stops
journey-map = Map
journey-no-clock = No clock in the adventure's mole dashes
goal-finish = Finished
goal-first-tries = Right first time
goal-run = { $count } right in a row
goal-beat = More than { $count } right
goal-unharmed = Keep every heart
goal-shields = Every shield first time
goal-kinds = { $count } kinds of tower
goal-name = For an extra star: { $goal }
goal-missed = not this time
twist-swift = Today they are quick!
twist-crowd = Today a whole crowd is coming!
twist-giants = Today they are few, but strong!
twist-shields = Today they have more shields!
twist-night = It's dark! Towers light the way.
guide-pick = Pick a tower!
guide-confirm = Tap the hammer!
guide-upgrade = Make a tower stronger!
guide-start = Ready? Let them come!
guide-take-back = Take back
guide-rest = This is a good place to rest.
guide-grown = A plant has grown!
guide-won = You did it!
guide-lantern = A lantern is coming home!
guide-lost = They got through!
guide-helped = Try with my help
guide-end = All six lanterns are home!
guide-end-spoken = Molehill shines again, and even the zombies have come to dance. Thank you! From now on there are three new stops every day.
advice-spend-coins = Spend your coins before the wave.
advice-build-near-path = Build closer to the path.
advice-think-at-shields = Take your time at the shields.
advice-guard-flight-line = Crows follow the dots. Build there!
advice-mix-towers = Try different towers together.
advice-take-time = Right first time earns more coins.
advice-follow-guide = Tap me, and I'll show where to build.
shield-name = Number shield
shield-fill = Which piece fills the shield?
shield-chip = Which hammer knocks off the rest?
shield-chip-all = Which hammer knocks them all off?
shield-hammer = Knock it down to 0. Big hammers first!
shield-split = Share them out equally!
shield-holes = How many holes?
shield-bricks = How many bricks?
shield-each = How many in each?
shield-share = Share { $count } into { $groups } groups. How many in each?
shield-minutes = { $minutes } min
shield-minutes-spoken = { $minutes } minutes have gone. How many more make an hour?
shield-blows = Blows left: { $blows }
shield-gap = Too few! There is still a gap.
shield-spill = Too many! They spill over.
shield-standing = Too small! Some are left.
shield-out-of-blows = Out of blows! Try a bigger hammer.
shield-bounce = Too big! It bounces off.
shield-left-over = Too few! Some are left over.
shield-run-out = Too many each! Some places stay empty.
shield-exact = Just right!
field-water = Water
field-rock = Rock
field-asleep = asleep
field-number-shield = with a number shield
garden-name = My garden
garden-hint = Tap a plant to learn with it!
garden-move = Tap where it should stand.
garden-spot = Empty spot
garden-up = Further up
garden-down = Further down
garden-mole = My mole
garden-dress = Pick a hat, and give your mole a name!
garden-no-hat = No hat
garden-book = Book of creatures
garden-book-empty = Win its pages on the adventure!
prize-upgrade = Stronger: { $tower }
prize-page = A page for the book
prize-lantern = A lantern
land-garden = The Garden
land-pond = The Pond
land-forest = The Forest
land-beach = The Beach
land-snow = The Snow
land-caves = The Caves
tower-acorn = Acorn
tower-berry = Berry
tower-pumpkin = Pumpkin
tower-snow = Snowball
tower-pea = Pea
tower-corn = Corn
tower-carrot = Carrot
tower-tomato = Tomato
tower-flower = Flower
meet-acorn = Acorn pops zombies that come close.
meet-berry = Berry shoots very, very fast.
meet-pumpkin = Pumpkin hits a whole crowd at once.
meet-snow = Snowball makes them cold and slow.
meet-pea = Pea reaches far across the field.
meet-corn = Corn shoots at three at once.
meet-carrot = Carrot hits the biggest, from anywhere.
meet-tomato = Tomato goes splat on everyone near.
meet-flower = Flower sings, and towers shoot faster.
enemy-carrier = Shield zombie
enemy-potty = Flowerpot zombie
enemy-diver = Diver zombie
enemy-drummer = Drummer zombie
enemy-parasol = Parasol zombie
enemy-skater = Skater zombie
enemy-yawner = Sleepy zombie
enemy-gnome = The Gnome King
enemy-captain = Captain Bathtub
enemy-granny = Granny Toadstool
enemy-lifeguard = The Crab Rider
enemy-yeti = The Ice Cream Yeti
enemy-disco = The Disco Queen
meet-zombie = It plods along, looking for lanterns.
meet-carrier = Only the right number breaks its shield.
meet-potty = Its pot is hard, until it cracks.
meet-diver = It dives, and then nothing hits it.
meet-drummer = Its drum makes the others hurry.
meet-parasol = Its parasol shelters its friends.
meet-skater = It zooms, and never minds the cold.
meet-yawner = Its yawn puts towers to sleep.
meet-pest-basic = It is small, hungry and quite quick.
meet-pest-fast = It runs fast, but is easily popped.
meet-pest-armored = It is slow, with a hard shell.
meet-pest-flying = It flies straight along the dots.
meet-pest-healer = It heals the friends around it.
meet-pest-shield = Now and then it hides in a bubble.
meet-pest-split = Pop it, and it splits in two.
meet-pest-teleport = Poof! It jumps ahead by magic.
meet-pest-boss = It is big, and takes two hearts.
meet-gnome = He is tough. Break his shield!
meet-captain = He hides in his bubble bath.
meet-granny = She patches her friends up.
meet-lifeguard = His whistle makes everyone run.
meet-yeti = He rushes, before his ice cream melts.
meet-disco = She dances your towers to sleep.
hat-straw = Straw hat
hat-crown = Crown
hat-frog = Frog hat
hat-sailor = Sailor's cap
hat-antlers = Antlers
hat-wizard = Wizard's hat
hat-shades = Sunglasses
hat-pirate = Pirate's hat
hat-bobble = Bobble hat
hat-viking = Viking helmet
hat-miner = Miner's helmet
hat-space = Space helmet
piece-swing = Swing
piece-birdbath = Bird bath
piece-windmill = Windmill
piece-boat = Boat
piece-duckhouse = Duck house
piece-fountain = Fountain
piece-tent = Tent
piece-campfire = Campfire
piece-treehouse = Tree house
piece-deckchair = Deckchair
piece-sandpit = Sandpit
piece-kite = Kite
piece-slide = Slide
piece-snowman = Snowman
piece-sledge = Sledge
piece-telescope = Telescope
piece-train = Train
piece-beehive = Beehive
piece-rocket = Rocket
whack-race-winner = { $name } wins!
whack-race-track = The race track
maths-earn-more = Right answers buy more towers!
guide-last-wave = Last round! Keep it from the cottage!
guide-weakened = I've made them weaker. Follow my hand!
