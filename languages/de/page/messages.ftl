## Hiding

messages-rules = Es gibt so viele gelöste Gitter, dass jedes Wort mit bis zu 15 Buchstaben sein eigenes bekommt und eine Folge von Gittern jede Nachricht tragen kann. Nimmt man Ziffern heraus, wird aus der Nachricht eine Rätselseite. Was du als Nachricht oder Passwort eingibst, wird nicht gespeichert. Rätsel und Wörter dagegen bleiben, bis du sie löschst, und Rätsel ohne Passwort verraten ihre Nachricht.
hide-list = Frühere
message = Nachricht
hide-passphrase = Passwort (optional)
hide-again = Noch einmal
show = Zeigen
hide-open = Ohne Passwort können alle, die diese Seite haben, die Nachricht lesen.
hide-stars = Sterne
spares = Reserve
spares-none = ohne
hide-button = Rätsel erzeugen
spares-about = So viele Rätsel, wie du in Reserve hast, dürfen verloren gehen, und die Reihenfolge ist dann egal. Allerdings können andere erkennen, dass eine Nachricht darin steckt, auch wenn sie ein Passwort hat.
print-title = Titel
paper = Papier
paper-letter = US Letter
paper-6x9 = 6 × 9 Zoll
paper-8x10 = 8 × 10 Zoll
per-page = Pro Seite
solutions = Lösungen
print-button = PDF herunterladen
try-reveal = Zur Probe aufdecken
hidden-puzzles = Die Rätsel
sample-message = Wir treffen uns am Turm.
hide-made = Deine erzeugten Rätsel
hide-earlier = Früher erzeugt, nicht aus der Eingabe oben: { $count } Rätsel.
hide-done = { $count ->
        [one] Deine Nachricht steckt in diesem Rätsel.
       *[other] Deine Nachricht steckt in diesen { $count } Rätseln.
    }
hide-enough = { $count ->
        [one] Zum Lesen genügt ein beliebiges davon.
       *[other] Zum Lesen genügen beliebige { $count } davon, in jeder Reihenfolge.
    }
passphrases-differ = Die beiden Passwörter stimmen nicht überein.
passphrase-again = Gib das Passwort noch einmal ein, damit sich kein Tippfehler einschleicht.
number-of = { $number } von { $count }
puzzles = { $count } Rätsel
no-puzzles = Keine Rätsel
pasted-text = Eingefügter Text
puzzles-file = raetsel.pdf

## Revealing

reveal-title = Nachricht aufdecken
reveal-list = Liste
reveal-this = Dieses Rätsel
reveal-insert = Davor einfügen
reveal-remove = Entfernen
reveal-earlier = Nach vorn
reveal-later = Nach hinten
reveal-passphrase = Passwort, falls nötig
reveal-button = Aufdecken
reveal-paste = Oder füge sie in beliebiger Form ein, ohne Reserve der Reihe nach
reveal-delete = Diese Rätsel endgültig löschen
reveal-keys = Tasten: 0 oder Leertaste für ein leeres Feld; die Rücktaste löscht; Strg+V fügt ein; Enter öffnet das nächste Rätsel.
reveal-saved = Rätsel zum Aufdecken
reveal-delete-question = Diese Rätsel samt Verlauf löschen? Das lässt sich nicht rückgängig machen.
reveal-all-typed = Alle 81 Felder sind eingegeben. Enter öffnet das nächste Rätsel.
reveal-nothing = Tippe zuerst die Rätsel ab oder füge sie ein.
reveal-gap = Rätsel { $number } ist leer. Tippe es ab oder entferne es.
reveal-place = Rätsel { $number } von { $count }
reveal-unread = Der eingefügte Text ist noch nicht gelesen.
has-slip = mit Tippfehler
left-out = gehört nicht dazu
progress-whole = Diese Rätsel enthalten eine vollständige Nachricht.
progress-enough = Du hast genug Rätsel. Jetzt fehlt nur noch das Passwort.
progress-state = { $needed ->
        [one] { $found } von { $needed } nötigen Rätsel
       *[other] { $found } von { $needed } nötigen Rätseln
    }
progress-unsure = Falls das eine Nachricht mit Reserve ist, hast du { $state }.
progress-open = { $missing ->
        [one] Diese Nachricht hat eine Reserve. Du hast { $state } und brauchst noch { $missing }, egal welches.
       *[other] Diese Nachricht hat eine Reserve. Du hast { $state } und brauchst noch { $missing }, egal welche.
    }
progress-sealed = Diese Nachricht hat eine Reserve. Du hast { $state } und brauchst noch { $missing }, egal { $missing ->
        [one] welches
       *[other] welche
    }, dazu das Passwort.
revealed-file = (Diese Nachricht ist kein Text, sondern eine Datei. „gridwright sudoku reveal“ speichert sie.)
revealed-empty = (Die Nachricht ist leer.)
slip-found = Eine Vorgabe war vertippt, und zwar in Rätsel { $number }: { CAPITAL($slip) }
slip-search = { $cause } Eine vertippte Vorgabe wird gesucht …

## Words

word-title = Ein Wort, seine Nummer, sein Gitter
word = Wort
word-number = Nummer des Gitters
word-grid = Gitter, in beliebiger Form
word-none = In diesem Gitter steckt kein Wort, wie in drei von vier Gittern.
word-change = Ändere eines der drei, die anderen folgen.
