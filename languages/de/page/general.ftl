## The frame

language-name = Deutsch
language = Sprache
tabs = Bereiche der Seite
tab-start = Start
sudoku = Sudoku
tab-messages = Nachrichten
tab-slime = Schleim
sandwich = Sandwich
too-old = Dieser Browser ist zu alt. Die Seite braucht Safari 16.4, Chrome 111 oder Firefox 121.
footer = Dieser Browser bewahrt deine Programme, Spiele, Bretter, Tabletts, Rätsel und Wörter samt Verlauf auf, bis du sie löschst. Nichts davon verlässt dein Gerät.
forget = Alles vergessen
notices = Mitteilungen
no-storage = Der Speicher des Browsers ist voll oder abgeschaltet. Beim Neuladen ginge deine letzte Arbeit verloren. Lösche alte Spiele oder Tabletts, um Platz zu schaffen.

## Controls that several tabs have. Six of them share a row on a phone.

ok = OK
undo = Zurück
redo = Vor
new = Neu
open = Öffnen
save = Speichern
close = Schließen
keep = Behalten
delete = Löschen
hint = Tipp
solution = Lösung
restart = Neustart
photo = Foto
link = Link
link-copy = Kopiere diesen Link
digits = Ziffern
loading = Wird geladen …
family = Familie
generate = Erzeugen
statement-example = Das Beispiel aus der Aufgabe
list-heading = Deine Arbeit
list-empty = Hier ist noch nichts.

## The front door

door-title = Drei Olympiade-Aufgaben und eine Werkstatt für Sudoku
door-welcome = Lies eine Programmieraufgabe, probiere sie aus und lass dein Programm bewerten. Oder lerne mit Gridwright Sudoku und verstecke Nachrichten in Rätseln. Du brauchst kein Konto, und nichts verlässt dein Gerät.
door-solve = Eine Aufgabe lösen
door-sudoku = Mach aus jedem Wort mit bis zu 15 Buchstaben ein gelöstes Gitter und daraus wieder das Wort.
door-slime = Räume ein Brett mit Türmen und Springern ab, obwohl sich jeder geschlagene Schleim teilt.
door-sandwich = Wie viele Dreiecke müssen vom vollen Tablett, bis du an das gewünschte herankommst?
door-make = Spielen und selbst machen
door-play-sudoku = Sudoku spielen
door-play-sudoku-about = Ein neues Rätsel oder dein eigenes vom Foto, mit Tipps, die jeden Schritt erklären.
hide-title = Nachricht verstecken
door-hide-about = Drucke eine Rätselseite, in der ein Geheimnis steckt, oder lüfte eines.
door-play-slime = Schleimschach spielen
door-play-slime-about = Versuche dich selbst an einem Brett und miss dich mit dem Planer.
door-tray = Ein Tablett erkunden
door-tray-about = Drehe ein Feld und sieh zu, wie die Sandwiches nacheinander verschwinden.
slime-chess = Schleimschach

## Errors

working = Einen Moment …
cancel = Abbrechen
try-again = Erneut versuchen
quoted = „{ $text }“
fault-at = Textzeile { $line }, Zeichen { $column }: { CAPITAL($message) }
too-long = { $key ->
        [message] Eine Nachricht darf höchstens 2048 Bytes lang sein.
        [text] Die Seite nimmt höchstens 1000 Rätsel an.
        [tray] Die Seite nimmt höchstens 400 × 400 Felder an.
        [board] Die Seite nimmt höchstens 10 Zeilen mit je 9 Feldern an.
       *[other] Das ist viel zu lang.
    }
whole-number = { CAPITAL($what) } muss eine ganze Zahl von { $least } bis { $most } sein.
unreachable = { $transport ->
        [server] Der Server antwortet nicht. Läuft „gridwright serve“ noch?
       *[site] Ein Teil der Seite ließ sich nicht laden. Prüfe die Verbindung.
    }

## Stored work and links

forget-question = Alle Programme, Spiele, Rätsel, Wörter, Bretter und Tabletts vergessen, die dieser Browser für die Seite aufbewahrt? Das lässt sich nicht rückgängig machen.
delete-label = „{ $title }“ löschen
delete-question = „{ $title }“ samt Verlauf löschen? Das lässt sich nicht rückgängig machen.
a-text = Ein Text
origin-example = Beispiel der Aufgabe.
origin-link = Aus einem Link.
origin-family = Familie { $family }, Startwert { $seed }.
link-copied = Der Link ist kopiert
link-added = { $kind ->
        [game] Das Spiel aus dem Link ist jetzt bei deinen Spielen.
        [board] Das Brett aus dem Link ist jetzt bei deinen Brettern.
       *[tray] Das Tablett aus dem Link ist jetzt bei deinen Tabletts.
    }
link-known = { $kind ->
        [game] Dieses Spiel hast du schon. Es geht weiter, wo du aufgehört hast.
        [board] Dieses Brett hast du schon. Es geht weiter, wo du aufgehört hast.
       *[tray] Dieses Tablett hast du schon. Es geht weiter, wo du aufgehört hast.
    }
