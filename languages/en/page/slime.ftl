## The tab

slime-rules = Clear the board of slimes. Knights jump and rooks slide as in chess, and any two of your pieces may swap places. A captured slime splits onto every empty square beside it, even the one that a rook has just left. So the last capture is a knight's, with friends on all sides.
boards = Boards
slime-tools = A click on the board
tool-plays = Plays
tool-slime = Slime
tool-knight = Knight
tool-rook = Rook
tool-clears = Clears
count-played = Played
count-slimes = Slimes
count-planner = Planner needs
count-bound = Any plan needs
board-paste = Paste or copy the starting board
board-letters = M is a knight, C a rook, S a slime
planner-solution = The planner's solution
new-board = A new board
empty-board = Set up an empty board

## Playing

your-boards = Your boards
actions-played = { $count ->
        [one] { $count } action played.
       *[other] { $count } actions played.
    }
no-board = There is no board yet.
board-won = { $count ->
        [one] You have won: the board is clear after { $count } action.
       *[other] You have won: the board is clear after { $count } actions.
    }
put-slimes = Put some slimes on the board.
set-up = Click squares to set up the board.
pick-piece = Pick a piece.
piece-in-hand = Pick a marked square; another of your pieces is a swap. Pick this piece again to put it down.
tap-again = { $count ->
        [one] This would bring { $count } new slime. Tap again to play it.
       *[other] This would bring { $count } new slimes. Tap again to play it.
    }
board-added = This is a new board. Your game is kept under Boards.

## The planner

plan-hint = Hint: { $caption }
plan-start = The present position.
plan-no-slime = There is no slime on the board.
plan-shortest = { $count ->
        [one] The planner wins from here in { $count } action, and no plan is shorter.
       *[other] The planner wins from here in { $count } actions, and no plan is shorter.
    }
plan-bounded = { $count ->
        [one] The planner wins from here in { $count } action; no plan can take fewer than { $bound }.
       *[other] The planner wins from here in { $count } actions; no plan can take fewer than { $bound }.
    }
