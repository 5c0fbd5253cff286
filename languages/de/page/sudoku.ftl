## The tab

sudoku-rules = Fülle das Gitter so, dass jede Ziffer in jeder Zeile, jeder Spalte und jedem Block genau einmal steht.
games = Spiele
pencil = Notiz
check = Prüfen
apply = Anwenden
begin = Losspielen
another-puzzle = Noch ein Rätsel
all-marks = Kandidaten
playing-keys = Tasten: Pfeile bewegen; eine Ziffer trägt ein, mit Umschalt als Notiz; 0 löscht; P schaltet Notizen um; H gibt einen Tipp; A wendet ihn an; Esc schließt; Strg+Z macht rückgängig.
typing-keys = Tasten: 0 oder Leertaste für ein leeres Feld; die Rücktaste löscht; Strg+V fügt ein; Enter beginnt das Spiel.

## A new game

new-game = Neues Spiel
stars-1 = 1 Stern
stars-2 = 2 Sterne
stars-3 = 3 Sterne
stars-4 = 4 Sterne
stars-5 = 5 Sterne
level-1 = Versteckte Einer
level-2 = Nackte Einer, einfache Paare
level-3 = Mit Notizen: zeigende Kandidaten, Paare, X-Wing
level-4 = Tripel, Wings, Drachen, Rechtecke
level-5 = Ketten
own-photo = Foto aufnehmen oder auswählen
own-typed = Ein Rätsel abtippen
own-pasted = Oder füge eines in beliebiger Form ein, mit . oder 0 für leere Felder
play-it = Spielen

## Photos

photo-title = Vom Foto
photo-back = Voriges Gitter
photo-next = Nächstes Gitter
photo-picture = Das entzerrte Foto
photo-clue = Vorgabe
photo-doubt = Nächstes ?
photo-wanted = Dieses übernehmen
photo-private = Das Foto bleibt auf diesem Gerät und wird nicht gespeichert.
photo-read = Was erkannt wurde
photo-reading = { $file } wird gelesen …
photo-large = { $file } ist größer als die erlaubten { $limit } MiB.
photo-doubts = { $count ->
        [0] Alle Felder wurden sicher erkannt.
        [one] Vergleiche das Feld mit „?“ mit dem Foto.
       *[other] Vergleiche die { $count } Felder mit „?“ mit dem Foto.
    }
photo-place = Gitter { $number } von { $count }
photo-add = { $count } übernehmen

## The grid

grid-played = Das Rätsel
grid-typed = Das Rätsel, das du gerade abtippst
cell-marks = Notizen { $marks }
cell-blank = leer
cell-state = { $state ->
        [clash] doppelt
        [wrong] falsch
        [hinted] hervorgehoben
        [forcing] erzwingt den Schritt
        [barred] gesperrt
        [doubtful] unsicher
       *[clue] Vorgabe
    }
pad-blank = 0 Leer
pad-erase = Löschen
stars = { $count ->
        [one] { $count } Stern
       *[other] { $count } Sterne
    }
rating = Bewertung
timer = Uhr
timer-hide = { $time }, Uhr ausblenden
timer-show = Uhr einblenden

## How a game stands

first-puzzle = Das erste Rätsel wird geladen …
checking = Wird geprüft …
all-typed = Alle 81 Felder sind eingegeben. Wähle ein Feld, um es zu ändern.
won = Gelöst!
won-hints = { $count ->
        [0] ohne Tipp
        [one] mit einem Tipp
       *[other] mit { $count } Tipps
    }
won-timed = Gut gemacht: { $time }, { $help }.
won-untimed = Gut gemacht: { $help }.
digits-clash = { $count } Ziffern widersprechen sich.
blanks-left = { $count ->
        [one] Noch { $count } leeres Feld
       *[other] Noch { $count } leere Felder
    }
your-games = Deine Spiele
game-typed = Wird abgetippt
game-filled = Ausgefüllt
link-no-puzzle = Der Link enthält kein vollständiges Rätsel. { $cause }
several-puzzles = Das sind { $count } Rätsel. Lass nur das stehen, das du spielen willst.

## Typed clues

clues = { $count ->
        [one] { $count } Vorgabe
       *[other] { $count } Vorgaben
    }
clues-none = Tippe die Vorgaben Zeile für Zeile ein, mit 0 für ein leeres Feld.
clues-so-far = Bisher { $clues }.
clues-sound = { $clues } und genau eine Lösung.
clues-faulty = { $clues }. { CAPITAL($fault) }
verdict-empty = leer
verdict-clash = { $count } Vorgaben widersprechen sich
verdict-solutions = { $count ->
        [0] keine Lösung
        [1] eine Lösung
       *[other] mehrere Lösungen
    }

## Checks and hints

all-right = Bis hierher stimmt alles.
place = Zeile { $row }, Spalte { $col }
digit-at = die { $digit } in { $place }
and-more = und { $count } weitere
mistakes = Falsch: { $list }. „Anwenden“ löscht, was nicht stimmt.
lost-marks = Hier fehlt in deinen Notizen die richtige Ziffer: { $list }. „Anwenden“ trägt sie wieder ein.
hint-more = Mehr
hint-why = Warum
hint-close = Ende
hint-simpler = Zuvor lässt sich noch Einfacheres streichen. „Warum“ zeigt auch das.
step-place = Schritt { $step } von { $last }
walk-end = Die Lösung
walk-end-about = Dein eigenes Spiel bleibt, wie es war.
inner-title = ({ $label }) { CAPITAL($title) }
legend-forcing = Die eingekreisten Ziffern erzwingen das.
legend-pattern = Blaue Notizen bilden das Muster.
legend-removed = Rote werden gestrichen.
legend-arrows = Ein durchgezogener Pfeil macht eine Notiz wahr, ein gestrichelter schließt sie aus.
legend-inner = Klappe einen inneren Schritt auf, um ihn im Gitter zu sehen.
legend-given = Die grau unterlegten Notizen sind durch die Annahme schon ausgeschlossen.

## Terms that are explained where a step has a word like `cell-name`, or one of `seeing-words`

cell-name = Z2S7
legend-cell-name = Z2S7 heißt Zeile 2, Spalte 7.
seeing-words = sieht sehen
legend-seeing = Ein Feld sieht alle Felder seiner Zeile, seiner Spalte und seines Blocks.
