## The desk

your-program = Dein Programm
source-language = Programmiersprache
programs = Programme
run-input = Eingabe für „Ausführen“
run = Ausführen
judge = Bewerten
stop = Anhalten
desk-keys = Tasten: Strg+Enter führt aus, mit Umschalt wird bewertet; Strg+F sucht; Esc und dann Tab verlässt den Editor.
differences = Was hier anders ist als im Wettbewerb
differences-tests = Tests, Prüfungen und Punkte sind dieselben wie bei „gridwright judge“.
differences-time = Das Zeitlimit wird an die gemessene Geschwindigkeit dieses Browsers angepasst.
differences-clang = C++ wird mit Clang übersetzt. „long“, „size_t“ und Zeiger haben 32 Bit, Ausnahmen lassen sich nicht abfangen, und die meisten Erweiterungen von GCC fehlen.
differences-index = Ein Index außerhalb des Bereichs kann hier unbemerkt bleiben und anderswo zum Absturz führen.
differences-python = Python hat nur seine Standardbibliothek.

## Programs

your-programs = Deine Programme zu dieser Aufgabe
source-lines = Zeilen: { $count }
source-opened = { $file } ist geöffnet. Was du vorher hattest, steht unter „Programme“.
source-foreign = Die Seite nimmt C++ (.cpp) und Python (.py) an.
source-large = Ein Programm darf höchstens { $limit } KB groß sein.
source-binary = { $file } ist keine Textdatei.
starter-grid = Gib zu diesem Wort ein gelöstes Gitter aus.
starter-word = Gib das Wort zu diesem Gitter aus.
starter-plan = Gib WuJie aus, oder YouJie und einen Plan.
starter-answers = Gib für jedes Feld eine Zahl aus.
own-input = Eigene Eingabe

## Progress

stage = { $stage ->
        [starting] Der Compiler startet …
        [measuring] Die Geschwindigkeit des Browsers wird gemessen …
       *[compiling] Wird übersetzt …
    }
stage-fetching = Der Compiler wird geladen: { $done } von { $total } MB
stage-running = Läuft …
stage-test = Test { $number } von { $count }
stage-shrinking = Eine kleine Eingabe, an der es scheitert, wird gesucht …
download-note = Der erste Lauf lädt { $size } MB für { $language }. Danach geht es auch offline.
download-failed = Der Compiler ließ sich nicht laden. Prüfe die Verbindung.
breakdown = Dieser Browser konnte das Programm nicht übersetzen oder ausführen, vielleicht weil der Speicher nicht reicht. Über das Programm sagt das nichts. Schließe andere Tabs und versuche es noch einmal.

## Verdicts

verdict = { $verdict ->
        [AC] Richtig
        [WA] Falsche Antwort
        [TLE] Zu langsam
        [MLE] Zu viel Speicher
        [OLE] Zu viel Ausgabe
       *[RE] Abgestürzt
    }
undecided = Dieser Browser kann das nicht entscheiden
in-doubt = Hier scheitert es, aber das kann am Browser liegen
run-right = Für diese Eingabe richtig
run-time = Es hat { $seconds } s gebraucht. Mit „Bewerten“ laufen alle Tests.
points = { $points } von 100 Punkten.
points-between = Mindestens { $least } und höchstens { $most } von 100 Punkten.
tests-passed = { $passed } von { $count } Tests bestanden.
not-compiled = Lässt sich nicht übersetzen
compiler-details = Einzelheiten
compiler-says = Meldungen des Compilers
remark-line = Zeile { $line }

## What may be the browser's fault

missing-feature = Das Programm braucht „{ $feature }“, und das gibt es für C++ im Browser nicht. Es kann trotzdem richtig sein.
short-long = „long“ hat hier 32 Bit, auf den meisten Bewertungssystemen aber 64. Schreibe „long long“ und „1LL“ und versuche es noch einmal.
no-pypy = Das Programm verlangt PyPy. Im Browser gibt es nur CPython, und das kann zehnmal langsamer sein.
obstacle = { $obstacle ->
        [stack] Die Rekursion geht tiefer, als der Stack dieses Browsers erlaubt. Endet sie nie, ist das ein Fehler. Sonst kann das Programm richtig sein: Eine Schleife mit einem eigenen Stapel läuft auch hier.
        [memory] Das Programm fordert mehr Speicher an als erlaubt. Ein Bewertungssystem zählt nur den wirklich genutzten Teil, und den sieht dieser Browser nicht. Kleinere Arrays schaffen Klarheit.
        [exception] Das Programm wirft eine Ausnahme, und C++ im Browser kann keine abfangen. Wenn dein „catch“ sie behandeln soll, kann das Programm richtig sein.
       *[module] Das Programm importiert ein Modul, das Python im Browser nicht hat. Prüfe den Namen; hier gibt es nur die Standardbibliothek.
    }
speed-slower = Dieser Browser braucht laut Messung { $factor }-mal so lange wie unser Referenzrechner. Statt { $seconds } s sind hier deshalb { $limit } s erlaubt.
speed-same = Dieser Browser hält laut Messung mit unserem Referenzrechner mit. Erlaubt sind deshalb { $seconds } s.
speed-near = Ein Test lag nahe an diesem Limit; ein anderes Bewertungssystem kann ihn anders entscheiden.

## Tests and points

all-tests = Alle Tests
table-test = Test
table-verdict = Ergebnis
table-time = Zeit
table-memory = Speicher
test-skipped = Übersprungen
test-waiting = Noch nicht gelaufen
subtasks = Punkte je Teilaufgabe
subtask-hint = Ein Tipp für die nächste Stufe

## A failure

smallest-failure = Die kleinste gefundene Eingabe, an der es scheitert
in-your-output = In deiner Ausgabe
your-output = Deine Ausgabe
only-output = Die richtige Ausgabe
one-output = Eine richtige Ausgabe
standard-error = Standardfehlerausgabe
as-text = Als Text
use-input = Als Eingabe übernehmen
save-input = Eingabe speichern
failure-file = { $task }-fehler.txt
your-answer = Deine Antwort
right-answer = Die richtige Antwort
tray-part = Das ist ein Ausschnitt. Das ganze Tablett hat { $rows } × { $cols } Felder.
your-plan = Deine Antwort: { $answer }
right-plan = Eine richtige Antwort: { $answer }
no-answer = Keine Antwort
your-grid = Dein Gitter für „{ $word }“
solved-grid = Ein gelöstes Gitter
word-in = Das ursprüngliche Wort
word-out = Was dein zweiter Lauf aus dem Gitter gemacht hat

## The editor's own words. It puts a number in the place of a lone $.

editor-find = Suchen
editor-replace-with = Ersetzen durch
editor-next = weiter
editor-previous = zurück
editor-all = alle
editor-case = Groß/klein beachten
editor-regexp = regulärer Ausdruck
editor-by-word = ganze Wörter
editor-replace = ersetzen
editor-replace-all = alle ersetzen
editor-close = schließen
editor-match = aktueller Treffer
editor-on-line = in Zeile
editor-replaced-one = Treffer in Zeile $ ersetzt
editor-replaced-all = $ Treffer ersetzt
editor-go-to-line = Gehe zu Zeile
editor-go = los
editor-control = Steuerzeichen
editor-deleted = Auswahl gelöscht
