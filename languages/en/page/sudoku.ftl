## The tab

sudoku-rules = Fill the grid so that every row, column and box holds each digit once.
games = Games
pencil = Pencil
check = Check
apply = Apply
begin = Start playing
another-puzzle = Another puzzle
all-marks = All marks
playing-keys = Keys: arrows move; a digit writes, and with Shift it marks; 0 erases; P takes the pencil; H hints; A applies; Escape closes; Ctrl+Z undoes.
typing-keys = Keys: 0 or Space for a blank; Backspace takes back; Ctrl+V pastes; Enter starts the game.

## A new game

new-game = A new game
stars-1 = 1 star
stars-2 = 2 stars
stars-3 = 3 stars
stars-4 = 4 stars
stars-5 = 5 stars
level-1 = Hidden singles
level-2 = Naked singles, simple pairs
level-3 = Pencil marks: pointing, pairs, X-wing
level-4 = Triples, wings, kites, rectangles
level-5 = Chains
own-photo = Take or choose a photo
own-typed = Type a puzzle from paper
own-pasted = Or paste one in any layout, with . or 0 for a blank
play-it = Play it

## Photos

photo-title = From a photo
photo-back = The grid before
photo-next = The next grid
photo-picture = The photo, straightened
photo-clue = Clue
photo-doubt = Next doubt
photo-wanted = Add this one
photo-private = The photo stays on this device, and is not stored.
photo-read = What was read
photo-reading = Reading { $file }…
photo-large = { $file } is larger than the limit of { $limit } MiB.
photo-doubts = { $count ->
        [0] No cell is in doubt.
        [one] Compare { $count } cell marked “?” with the photo.
       *[other] Compare { $count } cells marked “?” with the photo.
    }
photo-place = Grid { $number } of { $count }
photo-add = Add { $count }

## The grid

grid-played = The puzzle
grid-typed = The puzzle that is being typed
cell-marks = marks { $marks }
cell-blank = blank
cell-state = { $state ->
        [clash] clash
        [wrong] wrong
        [hinted] hinted
        [forcing] forcing
        [barred] barred
        [doubtful] doubtful
       *[clue] clue
    }
pad-blank = 0 Blank
pad-erase = Erase
stars = { $count ->
        [one] { $count } star
       *[other] { $count } stars
    }
rating = Rating
timer = Timer
timer-hide = { $time }, hide the timer
timer-show = Show the timer

## How a game stands

first-puzzle = Loading the first puzzle…
checking = Checking…
all-typed = All 81 cells are typed. Pick a cell to correct it.
won = Solved!
won-hints = { $count ->
        [0] without a hint
        [one] with { $count } hint
       *[other] with { $count } hints
    }
won-timed = Well done: { $time }, { $help }.
won-untimed = Well done: { $help }.
digits-clash = { $count } digits clash.
blanks-left = { $count ->
        [one] { $count } blank to go
       *[other] { $count } blanks to go
    }
your-games = Your games
game-typed = Being typed
game-filled = Filled in
link-no-puzzle = The link holds no whole puzzle. { $cause }
several-puzzles = This holds { $count } puzzles. Leave only the one to play.

## Typed clues

clues = { $count ->
        [one] { $count } clue
       *[other] { $count } clues
    }
clues-none = Type the clues row by row, with 0 for a blank.
clues-so-far = { $clues } so far.
clues-sound = { $clues }, and exactly one solution.
clues-faulty = { $clues }, and { $fault }
verdict-empty = empty
verdict-clash = { $count } clues clash
verdict-solutions = { $count ->
        [0] no solution
        [1] one solution
       *[other] several solutions
    }

## Checks and hints

all-right = Everything is right so far.
place = row { $row }, column { $col }
digit-at = the { $digit } in { $place }
and-more = and { $count } more
mistakes = Wrong: { $list }. Apply erases what is wrong.
lost-marks = The true digit is missing from your marks in { $list }. Apply puts it back.
hint-more = More
hint-why = Why
hint-close = Close
hint-simpler = Simpler removals come first. Why shows them too.
step-place = step { $step } of { $last }
walk-end = The solution
walk-end-about = Your own game is as you left it.
inner-title = ({ $label }) { CAPITAL($title) }
legend-forcing = The ringed digits force it.
legend-pattern = Blue marks make the pattern.
legend-removed = Red marks go.
legend-arrows = A solid arrow makes a mark true, and a dashed one makes it false.
legend-inner = Open an inner step to see it on the grid.
legend-given = By now the supposition has ruled out the marks on grey.

## Terms that are explained where a step has a word like `cell-name`, or one of `seeing-words`

cell-name = r2c7
legend-cell-name = r2c7 is row 2, column 7.
seeing-words = see sees
legend-seeing = A cell sees those in its row, column and box.
