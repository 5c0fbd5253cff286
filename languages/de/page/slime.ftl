## The tab

slime-rules = Räume alle Schleime vom Brett. Springer und Türme ziehen wie im Schach, und je zwei deiner Figuren dürfen die Plätze tauschen. Ein geschlagener Schleim verteilt sich auf alle leeren Nachbarfelder, auch auf das, das ein Turm eben verlassen hat. Zuletzt schlägt also ein Springer, ringsum von eigenen Figuren gedeckt.
boards = Bretter
slime-tools = Ein Klick aufs Brett
tool-plays = Zieht
tool-slime = Schleim
tool-knight = Springer
tool-rook = Turm
tool-clears = Leert
count-played = Gespielt
count-slimes = Schleime
count-planner = Planer braucht
count-bound = Kein Plan unter
board-paste = Startstellung einfügen oder kopieren
board-letters = M ist ein Springer, C ein Turm, S ein Schleim
planner-solution = Die Lösung des Planers
new-board = Neues Brett
empty-board = Ein leeres Brett aufbauen

## Playing

your-boards = Deine Bretter
actions-played = { $count ->
        [one] { $count } Aktion gespielt.
       *[other] { $count } Aktionen gespielt.
    }
no-board = Es gibt noch kein Brett.
board-won = { $count ->
        [one] Gewonnen! Nach { $count } Aktion ist das Brett geräumt.
       *[other] Gewonnen! Nach { $count } Aktionen ist das Brett geräumt.
    }
put-slimes = Setze ein paar Schleime aufs Brett.
set-up = Klicke auf die Felder, um das Brett aufzubauen.
pick-piece = Wähle eine Figur.
piece-in-hand = Wähle ein markiertes Feld; mit einer eigenen Figur wird getauscht. Wähle die Figur noch einmal, um sie loszulassen.
tap-again = { $count ->
        [one] Das brächte { $count } neuen Schleim. Tippe noch einmal, um zu ziehen.
       *[other] Das brächte { $count } neue Schleime. Tippe noch einmal, um zu ziehen.
    }
board-added = Das ist ein neues Brett. Deine Partie findest du unter „Bretter“.

## The planner

plan-hint = Tipp: { $caption }
plan-start = Die aktuelle Stellung.
plan-no-slime = Auf dem Brett sitzt kein Schleim.
plan-shortest = { $count ->
        [one] Der Planer gewinnt von hier aus in { $count } Aktion, und kürzer geht es nicht.
       *[other] Der Planer gewinnt von hier aus in { $count } Aktionen, und kürzer geht es nicht.
    }
plan-bounded = Der Planer gewinnt von hier aus in { $count } { $count ->
        [one] Aktion
       *[other] Aktionen
    }; mit weniger als { $bound } kommt kein Plan aus.
