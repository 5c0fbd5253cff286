## The frame

language-name = English
language = Language
tabs = Parts of the page
tab-start = Start
sudoku = Sudoku
tab-messages = Messages
tab-slime = Slime chess
sandwich = Sandwich
too-old = This browser is too old for the page, which needs Safari 16.4, Chrome 111 or Firefox 121.
footer = This browser keeps your programs, games, boards, trays, puzzles and words, each with its earlier states, until you delete them. Nothing leaves your machine.
forget = Forget everything
notices = Notices
no-storage = The browser's storage is full or switched off, so a reload would lose your latest work. Deleting old games or trays makes room.

## Controls that several tabs have. Six of them share a row on a phone.

ok = OK
undo = Undo
redo = Redo
new = New
open = Open
save = Save
close = Close
keep = Keep
delete = Delete
hint = Hint
solution = Solution
restart = Restart
photo = Photo
link = Link
link-copy = Copy this link
digits = Digits
loading = Loading…
family = Family
generate = Generate
statement-example = The statement's example
list-heading = Your work
list-empty = There is nothing here yet.

## The front door

door-title = Three olympiad tasks to solve, and a workshop for Sudoku
door-welcome = Read a programming task, play with it, and have your program judged. Or let Gridwright teach you Sudoku, and hide messages in puzzles. There is no account, and nothing leaves your machine.
door-solve = Solve a task
door-sudoku = Turn any word of up to 15 letters into a solved grid, and the grid back again.
door-slime = Clear a board with rooks and knights, though every slime that you capture splits.
door-sandwich = How many triangles must leave a packed tray before you can take the one you want?
door-make = Play and make
door-play-sudoku = Play Sudoku
door-play-sudoku-about = A new puzzle, or yours from a photo, with hints that teach each step.
hide-title = Hide a message
door-hide-about = Print a page of puzzles that carries a secret, or reveal one.
door-play-slime = Play slime chess
door-play-slime-about = Try a board by hand, and compare yourself with the planner.
door-tray = Explore a tray
door-tray-about = Flip a cell, and watch its sandwiches go one by one.
slime-chess = Slime chess

## Errors

working = Working…
cancel = Cancel
try-again = Try again
quoted = “{ $text }”
fault-at = line { $line }, column { $column }: { $message }
too-long = { $key ->
        [message] The page takes up to 2048 bytes of message.
        [text] The page takes up to 1000 puzzles.
        [tray] The page takes up to 400 x 400 cells.
        [board] The page takes up to 10 rows of 9 squares.
       *[other] This is far too long.
    }
whole-number = { CAPITAL($what) } must be a whole number from { $least } to { $most }.
unreachable = { $transport ->
        [server] The server does not answer. Is “gridwright serve” still running?
       *[site] A part of the page could not be loaded. Check the connection.
    }

## Stored work and links

forget-question = Forget all programs, games, puzzles, words, boards and trays that this browser keeps for the page? This cannot be undone.
delete-label = Delete { $title }
delete-question = Delete “{ $title }” with its earlier states? This cannot be undone.
a-text = A text
origin-example = The statement's example.
origin-link = From a link.
origin-family = Family { $family }, seed { $seed }.
link-copied = The link is copied
link-added = { $kind ->
        [game] The link's game is added to your games.
        [board] The link's board is added to your boards.
       *[tray] The link's tray is added to your trays.
    }
link-known = { $kind ->
        [game] You have this game already. It is as you left it.
        [board] You have this board already. It is as you left it.
       *[tray] You have this tray already. It is as you left it.
    }
