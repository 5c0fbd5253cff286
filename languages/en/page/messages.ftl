## Hiding

messages-rules = There are so many solved grids that every word of up to 15 letters can have its own, and a run of grids can carry any message. Take digits out, and the message is a page of puzzles. What you type as a message or a passphrase is not stored. Puzzles and words are, until you delete them, and puzzles without a passphrase give their message away.
hide-list = Made earlier
message = Message
hide-passphrase = Passphrase, if you like
hide-again = Once more
show = Show
hide-open = Without a passphrase, anyone who has this page can read the message.
hide-stars = Stars
spares = Spares
spares-none = none
hide-button = Make puzzles
spares-about = With spares, that many puzzles may go missing, and the order does not matter. But others can then tell that there is a message, even if it has a passphrase.
print-title = Title
paper = Paper
paper-letter = Letter
paper-6x9 = 6 x 9 in
paper-8x10 = 8 x 10 in
per-page = Per page
solutions = Solutions
print-button = Download PDF
try-reveal = Try revealing
hidden-puzzles = The puzzles
sample-message = Meet me under the clock.
hide-made = Puzzles that you made
hide-earlier = { $count ->
        [one] Made earlier, and not from what stands above: { $count } puzzle.
       *[other] Made earlier, and not from what stands above: { $count } puzzles.
    }
hide-done = { $count ->
        [one] Your message is in this { $count } puzzle.
       *[other] Your message is in these { $count } puzzles.
    }
hide-enough = A reader needs any { $count } of them, in any order.
passphrases-differ = The two passphrases differ.
passphrase-again = Type the passphrase once more, to rule out a slip.
number-of = { $number } of { $count }
puzzles = { $count ->
        [one] { $count } puzzle
       *[other] { $count } puzzles
    }
no-puzzles = No puzzles
pasted-text = Pasted text
puzzles-file = puzzles.pdf

## Revealing

reveal-title = Reveal a message
reveal-list = Saved
reveal-this = This puzzle
reveal-insert = Insert before
reveal-remove = Remove
reveal-earlier = Move earlier
reveal-later = Move later
reveal-passphrase = Passphrase, if it has one
reveal-button = Reveal
reveal-paste = Or paste them in any layout; without spares, in order
reveal-delete = Delete these puzzles for good
reveal-keys = Keys: 0 or Space for a blank; Backspace takes back; Ctrl+V pastes; Enter opens the next puzzle.
reveal-saved = Puzzles to reveal
reveal-delete-question = Delete these puzzles with their earlier states? This cannot be undone.
reveal-all-typed = All 81 cells are typed. Enter opens the next puzzle.
reveal-nothing = Type or paste the puzzles first.
reveal-gap = Puzzle { $number } is empty. Type it or remove it.
reveal-place = Puzzle { $number } of { $count }
reveal-unread = The pasted text is not read yet.
has-slip = has a slip
left-out = left out
progress-whole = These puzzles hold a whole message.
progress-enough = You have enough puzzles. The message needs its passphrase.
progress-state = { $needed ->
        [one] { $found } of the { $needed } puzzle that it takes
       *[other] { $found } of the { $needed } puzzles that it takes
    }
progress-unsure = If this is a message with spares, you have { $state }.
progress-open = This message has spares. You have { $state }, and need any { $missing } more.
progress-sealed = This message has spares. You have { $state }, and need any { $missing } more, and its passphrase.
revealed-file = (This message is a file, not text. “gridwright sudoku reveal” saves it.)
revealed-empty = (The message is empty.)
slip-found = One clue was mistyped. In puzzle { $number }, { $slip }
slip-search = { $cause } Looking for a mistyped clue…

## Words

word-title = A word, its number, its grid
word = Word
word-number = Number of the grid
word-grid = Grid, in any layout
word-none = This grid, like three in four, holds no word.
word-change = Change any one of the three.
