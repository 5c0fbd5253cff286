## The page's own limits and refusals

no-route = die Route { $route } gibt es nicht
the-request = die Anfrage
page-limit = die Seite verarbeitet höchstens { $limit }
page-limit-help = die Kommandozeile verarbeitet weit mehr
bad-request = die Anfrage enthält einen ungültigen Wert oder Schlüssel
limit-message = { $bytes } Bytes je Nachricht
count-from-one = Zeilen und Spalten zählen ab 1
limit-cells = { $side } × { $side } Felder
name-a-cell = wähle ein Feld
leaves-board = die Aktion verlässt das Brett
stars-or-difficulty = gib entweder `stars` oder `difficulty` an
word-number-or-grid = gib genau eines von `word`, `number` und `grid` an
server-foreign = dieser Server antwortet nur seiner eigenen Seite
server-not-found = unter dieser Adresse gibt es nichts
server-method = die API nimmt POST an, die Dateien GET
server-slow-request = die Anfrage hat länger als die erlaubten 10 s gedauert
server-long-request = die Anfrage ist größer als die erlaubten 1 MiB, bei einem Bild oder einem Test 64 MiB
server-failed = im Server ist ein Fehler aufgetreten
limit-tries = { $tries } Versuche
