<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>page</name>
    <message>
        <source>Sokoban levels to play in your browser.</source>
        <translation>Sokoban-Level zum Spielen in deinem Browser.</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Push every box onto a goal.</source>
        <translation>Schiebe jede Kiste auf ein Zielfeld.</translation>
    </message>
    <message>
        <source>Use the arrow keys, click a square to walk there, or drag a box.</source>
        <translation>Nimm die Pfeiltasten, klicke auf ein Feld, um hinzugehen, oder zieh eine Kiste mit der Maus.</translation>
    </message>
    <message>
        <source>Swipe to step, tap to walk, or drag a box.</source>
        <translation>Wische für einen Schritt, tippe zum Hingehen oder zieh eine Kiste.</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Alles klar</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Nächstes Level</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Replay</source>
        <extracomment>Shows a solution. Six buttons share a row on a phone, so keep them short.</extracomment>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Back to game</source>
        <translation>Zum Spiel</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>Skin</translation>
    </message>
    <message>
        <source>Browser’s language</source>
        <translation>Sprache des Browsers</translation>
    </message>
    <message>
        <source>Save solutions</source>
        <translation>Lösungen speichern</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>Leaves the list of levels for the board.</extracomment>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>So wird gespielt</translation>
    </message>
    <message>
        <source>Push every box onto a goal. Boxes move one at a time, and cannot be pulled. A red cross marks a box that is stuck for good.</source>
        <translation>Schiebe jede Kiste auf ein Zielfeld. Kisten lassen sich nur einzeln schieben und nicht ziehen. Ein rotes Kreuz zeigt eine Kiste, die endgültig festsitzt.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Swipe; arrows or &lt;kbd&gt;W&lt;/kbd&gt; &lt;kbd&gt;A&lt;/kbd&gt; &lt;kbd&gt;S&lt;/kbd&gt; &lt;kbd&gt;D&lt;/kbd&gt;</source>
        <translation>Wischen; Pfeiltasten oder &lt;kbd&gt;W&lt;/kbd&gt; &lt;kbd&gt;A&lt;/kbd&gt; &lt;kbd&gt;S&lt;/kbd&gt; &lt;kbd&gt;D&lt;/kbd&gt;</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Hingehen</translation>
    </message>
    <message>
        <source>Tap or click a square</source>
        <translation>Ein Feld antippen oder anklicken</translation>
    </message>
    <message>
        <source>Move a box</source>
        <translation>Kiste bewegen</translation>
    </message>
    <message>
        <source>Drag it, or tap it and then a marker. By keys: &lt;kbd&gt;Space&lt;/kbd&gt;, arrows to point, &lt;kbd&gt;Space&lt;/kbd&gt;</source>
        <translation>Zieh sie ans Ziel, oder tippe erst sie und dann eine Markierung an. Mit Tasten: &lt;kbd&gt;Leertaste&lt;/kbd&gt;, mit den Pfeiltasten zeigen, &lt;kbd&gt;Leertaste&lt;/kbd&gt;</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>Rückgängig, wiederholen</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;Home&lt;/kbd&gt;; &lt;kbd&gt;End&lt;/kbd&gt; redoes all</source>
        <translation>&lt;kbd&gt;Pos1&lt;/kbd&gt;; &lt;kbd&gt;Ende&lt;/kbd&gt; wiederholt alle Züge</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Previous level</source>
        <translation>Vorheriges Level</translation>
    </message>
    <message>
        <source>Notes and help</source>
        <translation>Notizen und Hilfe</translation>
    </message>
    <message>
        <source>Sokoban board. Move with the arrow keys.</source>
        <translation>Sokoban-Spielfeld. Bewege dich mit den Pfeiltasten.</translation>
    </message>
    <message>
        <source>Moves/pushes</source>
        <translation>Züge/Schübe</translation>
    </message>
    <message>
        <source>Moves played</source>
        <translation>Gespielte Züge</translation>
    </message>
    <message>
        <source>Solution to replay</source>
        <translation>Lösung zum Abspielen</translation>
    </message>
    <message>
        <source>The collection</source>
        <translation>Die Sammlung</translation>
    </message>
    <message>
        <source>Notes and licence</source>
        <translation>Notizen und Lizenz</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Go to…</source>
        <translation>Gehe zu…</translation>
    </message>
    <message>
        <source>Go to level number</source>
        <translation>Gehe zu Level Nummer</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>Shows the next push.</extracomment>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Load solutions</source>
        <translation>Lösungen laden</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;Backspace&lt;/kbd&gt; or &lt;kbd&gt;Ctrl+Z&lt;/kbd&gt;; &lt;kbd&gt;Ctrl+Y&lt;/kbd&gt; or &lt;kbd&gt;Ctrl+Shift+Z&lt;/kbd&gt;</source>
        <translation>&lt;kbd&gt;Rücktaste&lt;/kbd&gt; oder &lt;kbd&gt;Strg+Z&lt;/kbd&gt;; &lt;kbd&gt;Strg+Y&lt;/kbd&gt; oder &lt;kbd&gt;Strg+Umschalt+Z&lt;/kbd&gt;</translation>
    </message>
    <message>
        <source>The same for a push</source>
        <translation>Dasselbe für einen Schub</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;Shift+Backspace&lt;/kbd&gt;; &lt;kbd&gt;Ctrl+Shift+Y&lt;/kbd&gt;</source>
        <translation>&lt;kbd&gt;Umschalt+Rücktaste&lt;/kbd&gt;; &lt;kbd&gt;Strg+Umschalt+Y&lt;/kbd&gt;</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;H&lt;/kbd&gt; shows the next push, and then plays it. A win with hints is no best</source>
        <translation>&lt;kbd&gt;H&lt;/kbd&gt; zeigt den nächsten Schub und spielt ihn dann. Ein Sieg mit Tipps ist kein Bestwert</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;Esc&lt;/kbd&gt; takes away the marks</source>
        <translation>&lt;kbd&gt;Esc&lt;/kbd&gt; entfernt die Markierungen</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;PgUp&lt;/kbd&gt; &lt;kbd&gt;PgDn&lt;/kbd&gt;, with &lt;kbd&gt;Shift&lt;/kbd&gt; to an unsolved one; &lt;kbd&gt;Enter&lt;/kbd&gt; after a win; &lt;kbd&gt;L&lt;/kbd&gt; for the list</source>
        <translation>&lt;kbd&gt;Bild↑&lt;/kbd&gt; &lt;kbd&gt;Bild↓&lt;/kbd&gt;, mit &lt;kbd&gt;Umschalt&lt;/kbd&gt; zu einem ungelösten; &lt;kbd&gt;Eingabe&lt;/kbd&gt; nach einem Sieg; &lt;kbd&gt;L&lt;/kbd&gt; für die Liste</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;P&lt;/kbd&gt; plays and pauses; left and right step; &lt;kbd&gt;Esc&lt;/kbd&gt; returns</source>
        <translation>&lt;kbd&gt;P&lt;/kbd&gt; spielt ab und hält an; links und rechts gehen einen Zug; &lt;kbd&gt;Esc&lt;/kbd&gt; kehrt zurück</translation>
    </message>
    <message>
        <source>Pinch, &lt;kbd&gt;Ctrl&lt;/kbd&gt; and the wheel, or &lt;kbd&gt;+&lt;/kbd&gt; &lt;kbd&gt;-&lt;/kbd&gt;; &lt;kbd&gt;0&lt;/kbd&gt; fits, and &lt;kbd&gt;1&lt;/kbd&gt; is the skin’s own size. Two fingers or the mouse move the view</source>
        <translation>Finger spreizen, &lt;kbd&gt;Strg&lt;/kbd&gt; und das Mausrad oder &lt;kbd&gt;+&lt;/kbd&gt; &lt;kbd&gt;-&lt;/kbd&gt;; &lt;kbd&gt;0&lt;/kbd&gt; passt ein, &lt;kbd&gt;1&lt;/kbd&gt; zeigt die Größe des Skins. Zwei Finger oder die Maus verschieben die Ansicht</translation>
    </message>
    <message>
        <source>This help</source>
        <translation>Diese Hilfe</translation>
    </message>
    <message>
        <source>Your progress</source>
        <translation>Dein Fortschritt</translation>
    </message>
    <message>
        <source>It is kept in this browser. Safari forgets it after seven days without a visit, unless the site is on your Home Screen. Under Levels you can save your solutions to a file, and load them again.</source>
        <translation>Er liegt in diesem Browser. Safari vergisst ihn nach sieben Tagen ohne Besuch, außer die Seite ist auf deinem Home-Bildschirm. Unter „Level“ kannst du deine Lösungen in einer Datei speichern und wieder laden.</translation>
    </message>
</context>
<context>
    <name>script</name>
    <message>
        <source>The address has moves, but no level to make them in.</source>
        <translation>Die Adresse enthält Züge, aber kein Level dazu.</translation>
    </message>
    <message>
        <source>There is no level “%1”. The last one is %2.</source>
        <translation>Es gibt kein Level „%1“. Das letzte ist Level %2.</translation>
    </message>
    <message>
        <source>%1 is missing or damaged</source>
        <extracomment>Why a skin could not be loaded. %1 is a file&apos;s name.</extracomment>
        <translation>%1 fehlt oder ist beschädigt</translation>
    </message>
    <message>
        <source>the server cannot be reached, or does not share it with this page</source>
        <extracomment>Why a skin could not be loaded.</extracomment>
        <translation>Der Server ist nicht erreichbar oder gibt ihn für diese Seite nicht frei</translation>
    </message>
    <message>
        <source>the server answered %1</source>
        <extracomment>Why a skin could not be loaded. %1 is a code such as 404.</extracomment>
        <translation>Der Server hat mit %1 geantwortet</translation>
    </message>
    <message>
        <source>it is not an atlas from sknkit</source>
        <extracomment>Why a skin could not be loaded.</extracomment>
        <translation>Das ist kein Atlas von sknkit</translation>
    </message>
    <message>
        <source>there is no man</source>
        <extracomment>Why a level cannot be played.</extracomment>
        <translation>Die Spielfigur fehlt</translation>
    </message>
    <message numerus="yes">
        <source>there are %n men</source>
        <extracomment>Why a level cannot be played.</extracomment>
        <translation>
            <numerusform>Es gibt %n Spielfigur</numerusform>
            <numerusform>Es gibt %n Spielfiguren</numerusform>
        </translation>
    </message>
    <message>
        <source>it has %1 and %2</source>
        <extracomment>Why a level cannot be played. %1 is &quot;%n boxes&quot; and %2 is &quot;%n goals&quot;, which are used nowhere else.</extracomment>
        <translation>Es hat %1 und %2</translation>
    </message>
    <message numerus="yes">
        <source>%n boxes</source>
        <translation>
            <numerusform>%n Kiste</numerusform>
            <numerusform>%n Kisten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n goals</source>
        <translation>
            <numerusform>%n Zielfeld</numerusform>
            <numerusform>%n Zielfelder</numerusform>
        </translation>
    </message>
    <message>
        <source>there is no box</source>
        <extracomment>Why a level cannot be played.</extracomment>
        <translation>Es gibt keine Kiste</translation>
    </message>
    <message>
        <source>there is no board in it</source>
        <extracomment>Why the text of an embedded board cannot be read.</extracomment>
        <translation>Der Text enthält kein Spielfeld</translation>
    </message>
    <message>
        <source>line %1 divides it, and only one board fits here</source>
        <extracomment>Why the text of an embedded board cannot be read.</extracomment>
        <translation>Zeile %1 teilt es, und hier ist nur Platz für ein Spielfeld</translation>
    </message>
    <message>
        <source>line %1 has %2, which is not one of # @ + $ * . and space</source>
        <extracomment>Why the text of an embedded board cannot be read. %2 is a character in quotes.</extracomment>
        <translation>Zeile %1 enthält %2, erlaubt sind aber nur # @ + $ * . und das Leerzeichen</translation>
    </message>
    <message numerus="yes">
        <source>it is past the limit of %n squares a side</source>
        <extracomment>Why the text of an embedded board cannot be read.</extracomment>
        <translation>
            <numerusform>Es überschreitet die Grenze von %n Feld je Seite</numerusform>
            <numerusform>Es überschreitet die Grenze von %n Feldern je Seite</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Sokoban board. Move with the arrow keys.</source>
        <translation>Sokoban-Spielfeld. Bewege dich mit den Pfeiltasten.</translation>
    </message>
    <message>
        <source>The skin could not be loaded from %1: %2. Plain shapes stand in.</source>
        <extracomment>%1 is an address, and %2 the reason.</extracomment>
        <translation>Der Skin ließ sich nicht von %1 laden: %2. Stattdessen siehst du einfache Formen.</translation>
    </message>
    <message>
        <source>Skin: %1</source>
        <extracomment>%1 is the skin&apos;s title and its credit.</extracomment>
        <translation>Skin: %1</translation>
    </message>
    <message>
        <source>This board cannot be played: %1.</source>
        <extracomment>%1 is the reason.</extracomment>
        <translation>Dieses Spielfeld ist nicht spielbar: %1.</translation>
    </message>
    <message>
        <source>This board cannot be read: %1.</source>
        <extracomment>%1 is the reason.</extracomment>
        <translation>Dieses Spielfeld ist nicht lesbar: %1.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>A score. %1 is &quot;%n moves&quot; and %2 is &quot;%n pushes&quot;.</extracomment>
        <translation>%1, %2</translation>
    </message>
    <message numerus="yes">
        <source>%n moves</source>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Züge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pushes</source>
        <translation>
            <numerusform>%n Schub</numerusform>
            <numerusform>%n Schübe</numerusform>
        </translation>
    </message>
    <message>
        <source>the browser reports “%1”</source>
        <extracomment>A reason, after a colon. %1 is in the browser&apos;s own words.</extracomment>
        <translation>Der Browser meldet „%1“</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <extracomment>Two reasons why a level cannot be played.</extracomment>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Unplayable</source>
        <translation>Unspielbar</translation>
    </message>
    <message>
        <source>There are no levels: site-data.js is missing or damaged.</source>
        <translation>Es gibt keine Level: site-data.js fehlt oder ist beschädigt.</translation>
    </message>
    <message>
        <source>English</source>
        <extracomment>Not the word &quot;English&quot;: the name of your language, in your language. If a model translated this file, say so in brackets.</extracomment>
        <translatorcomment>This whole file is model-translated. No native speaker has reviewed it.</translatorcomment>
        <translation>Deutsch (modellübersetzt)</translation>
    </message>
    <message>
        <source>Replay: %1</source>
        <extracomment>%1 is a score, such as &quot;4 moves, 2 pushes&quot;.</extracomment>
        <translation>Wiedergabe: %1</translation>
    </message>
    <message>
        <source>Solved: %1</source>
        <extracomment>%1 is a score.</extracomment>
        <translation>Gelöst: %1</translation>
    </message>
    <message>
        <source>Deadlock! %1</source>
        <extracomment>A box can no longer reach a goal. %1 is a score.</extracomment>
        <translation>Sackgasse! %1</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>Goes on with the replay of a solution.</extracomment>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Close this message</source>
        <translation>Diese Meldung schließen</translation>
    </message>
    <message>
        <source>The skin “%1” could not be loaded from %2: %3. Plain shapes stand in.</source>
        <extracomment>%2 is an address, and %3 the reason.</extracomment>
        <translation>Der Skin „%1“ ließ sich nicht von %2 laden: %3. Stattdessen siehst du einfache Formen.</translation>
    </message>
    <message>
        <source>its board is damaged in the level file</source>
        <extracomment>Why a level cannot be played.</extracomment>
        <translation>Sein Spielfeld ist in der Leveldatei beschädigt</translation>
    </message>
    <message>
        <source>Level %1 cannot be played: %2.</source>
        <extracomment>%2 is the reason.</extracomment>
        <translation>Level %1 ist nicht spielbar: %2.</translation>
    </message>
    <message>
        <source>Move %1 in the address, “%2”, cannot be made. This is the position before it.</source>
        <translation>Zug %1 in der Adresse, „%2“, ist nicht möglich. Dies ist die Stellung davor.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <extracomment>The title of the browser&apos;s tab: the level, and the collection.</extracomment>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>%1 of %2 · %3</source>
        <extracomment>The level&apos;s number, the number of levels, and the author.</extracomment>
        <translation>%1 von %2 · %3</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>By %1</source>
        <extracomment>%1 is the level&apos;s author.</extracomment>
        <translation>Von %1</translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 solved</source>
        <extracomment>%1 is the number of levels.</extracomment>
        <translation>
            <numerusform>%n von %1 gelöst</numerusform>
            <numerusform>%n von %1 gelöst</numerusform>
        </translation>
    </message>
    <message>
        <source>Best %1</source>
        <extracomment>%1 is the moves and pushes of the visitor&apos;s best solutions, such as &quot;40/12&quot;.</extracomment>
        <translation>Bestwert %1</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <extracomment>The visitor&apos;s best solution. %1 is its moves and pushes, such as &quot;40/12&quot;.</extracomment>
        <translation>Dein Bestwert: %1</translation>
    </message>
    <message>
        <source>Solution: %1</source>
        <extracomment>%1 is its moves and pushes, such as &quot;40/12&quot;.</extracomment>
        <translation>Lösung: %1</translation>
    </message>
    <message>
        <source>The link to this position is copied.</source>
        <translation>Der Link zu dieser Stellung ist kopiert.</translation>
    </message>
    <message>
        <source>Copy the link to this position:</source>
        <translation>Kopiere den Link zu dieser Stellung:</translation>
    </message>
    <message>
        <source>Solve a level first: there is no solution to save yet.</source>
        <translation>Löse zuerst ein Level: Noch gibt es keine Lösung zum Speichern.</translation>
    </message>
    <message>
        <source>Some progress was saved by a newer version of this player. It is left as it is, and not used.</source>
        <translation>Ein Teil des Fortschritts stammt von einer neueren Version dieses Spiels. Er bleibt unverändert und wird nicht verwendet.</translation>
    </message>
    <message>
        <source>Some of the progress that this browser kept is damaged, and was left out.</source>
        <translation>Ein Teil des Fortschritts in diesem Browser ist beschädigt und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>This browser&apos;s storage is full or turned off, so your progress lasts only until you close the page.</source>
        <translation>Der Speicher dieses Browsers ist voll oder abgeschaltet. Dein Fortschritt bleibt daher nur erhalten, bis du die Seite schließt.</translation>
    </message>
    <message>
        <source>The level of this link has been changed or removed, so this is another.</source>
        <translation>Das Level dieses Links wurde geändert oder entfernt; dies ist ein anderes.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Zurückgehen</translation>
    </message>
    <message>
        <source>Fit</source>
        <extracomment>Buttons over a large level. The first shows all of it, and the second returns.</extracomment>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Pinch to zoom; two fingers move the view</source>
        <translation>Zwei Finger zoomen und verschieben die Ansicht</translation>
    </message>
    <message>
        <source>Ctrl+wheel zooms; drag to move the view</source>
        <translation>Strg+Mausrad zoomt; Ziehen verschiebt die Ansicht</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A button that shows the next push.</extracomment>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Tap to play</source>
        <translation>Zum Spielen antippen</translation>
    </message>
    <message>
        <source>Push the marked box up.</source>
        <translation>Schiebe die markierte Kiste nach oben.</translation>
    </message>
    <message>
        <source>Push the marked box right.</source>
        <translation>Schiebe die markierte Kiste nach rechts.</translation>
    </message>
    <message>
        <source>Push the marked box down.</source>
        <translation>Schiebe die markierte Kiste nach unten.</translation>
    </message>
    <message>
        <source>Push the marked box left.</source>
        <translation>Schiebe die markierte Kiste nach links.</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>Suche einen Tipp …</translation>
    </message>
    <message>
        <source>There is no hint: %1.</source>
        <extracomment>%1 is the reason.</extracomment>
        <translation>Es gibt keinen Tipp: %1.</translation>
    </message>
    <message>
        <source>%1 Press Hint again to have it played.</source>
        <extracomment>%1 is a sentence such as &quot;Push the marked box up.&quot;</extracomment>
        <translation>%1 Noch einmal „Tipp“ spielt den Schub.</translation>
    </message>
    <message>
        <source>The solver found no hint. The position may still have a solution.</source>
        <translation>Der Löser hat keinen Tipp gefunden. Die Stellung kann trotzdem lösbar sein.</translation>
    </message>
    <message numerus="yes">
        <source>The solver found no hint. A known solution leads on from %n pushes back.</source>
        <translation>
            <numerusform>Der Löser hat keinen Tipp gefunden. Eine bekannte Lösung geht %n Schub früher weiter.</numerusform>
            <numerusform>Der Löser hat keinen Tipp gefunden. Eine bekannte Lösung geht %n Schübe früher weiter.</numerusform>
        </translation>
    </message>
    <message>
        <source>This position is lost. Looking for the way back…</source>
        <translation>Diese Stellung ist verloren. Suche den Weg zurück …</translation>
    </message>
    <message numerus="yes">
        <source>This position is lost. Go back %n pushes.</source>
        <translation>
            <numerusform>Diese Stellung ist verloren. Gehe %n Schub zurück.</numerusform>
            <numerusform>Diese Stellung ist verloren. Gehe %n Schübe zurück.</numerusform>
        </translation>
    </message>
    <message>
        <source>This level cannot be solved.</source>
        <translation>Dieses Level ist nicht lösbar.</translation>
    </message>
    <message>
        <source>This position is lost, and no earlier one was solved in time.</source>
        <translation>Diese Stellung ist verloren, und keine frühere wurde rechtzeitig gelöst.</translation>
    </message>
    <message>
        <source>Difficulty %1</source>
        <extracomment>%1 is a number from 0 to 10, or the author&apos;s own word.</extracomment>
        <translation>Schwierigkeit %1</translation>
    </message>
    <message>
        <source>With help</source>
        <extracomment>On the card of a level that was solved only with hints, or from a shared position.</extracomment>
        <translation>Mit Hilfe</translation>
    </message>
    <message>
        <source>Solved: %1, with hints</source>
        <extracomment>%1 is a score.</extracomment>
        <translation>Gelöst: %1, mit Tipps</translation>
    </message>
    <message>
        <source>Solved: %1, from a link</source>
        <extracomment>The game began at a position that somebody had shared. %1 is a score.</extracomment>
        <translation>Gelöst: %1, ab einem Link</translation>
    </message>
    <message>
        <source>This link holds a whole solution.</source>
        <translation>Dieser Link enthält eine ganze Lösung.</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n with help</source>
        <extracomment>%1 is &quot;%n of %1 solved&quot;. These were solved only with hints, or from a shared position.</extracomment>
        <translation>
            <numerusform>%1, und %n mit Hilfe</numerusform>
            <numerusform>%1, und %n mit Hilfe</numerusform>
        </translation>
    </message>
    <message>
        <source>From the link: %1</source>
        <extracomment>A solution that came with the address. %1 is its moves and pushes, such as &quot;40/12&quot;.</extracomment>
        <translation>Aus dem Link: %1</translation>
    </message>
    <message>
        <source>With help: %1</source>
        <extracomment>A solution that hints had a part in. %1 is its moves and pushes, such as &quot;40/12&quot;.</extracomment>
        <translation>Mit Hilfe: %1</translation>
    </message>
    <message>
        <source>“%1” was not loaded: %2.</source>
        <extracomment>%1 is a file&apos;s name, and %2 the reason.</extracomment>
        <translation>„%1“ wurde nicht geladen: %2.</translation>
    </message>
    <message>
        <source>You have played on in another tab. This is where you are now.</source>
        <translation>Du hast in einem anderen Tab weitergespielt. Hier stehst du jetzt.</translation>
    </message>
    <message>
        <source>This position is from a link. Your own is kept.</source>
        <translation>Diese Stellung stammt aus einem Link. Deine eigene bleibt erhalten.</translation>
    </message>
    <message>
        <source>Back to mine</source>
        <translation>Zurück zu meiner</translation>
    </message>
    <message>
        <source>Keep this one</source>
        <translation>Diese behalten</translation>
    </message>
    <message>
        <source>Skin in use: %1</source>
        <extracomment>%1 is the skin&apos;s title and its credit.</extracomment>
        <translation>Verwendeter Skin: %1</translation>
    </message>
    <message>
        <source>it is past the limit of %1 MiB</source>
        <extracomment>Why a file of solutions was not loaded.</extracomment>
        <translation>Die Datei ist größer als die Grenze von %1 MiB</translation>
    </message>
    <message>
        <source>it holds no board with moves, as a SOK file of solutions does</source>
        <extracomment>Why a file of solutions was not loaded.</extracomment>
        <translation>Die Datei enthält kein Spielfeld mit Zügen, wie es eine SOK-Datei mit Lösungen tut</translation>
    </message>
    <message numerus="yes">
        <source>The file solves %n levels of this site; new or better: %1.</source>
        <extracomment>%1 is how many of them were new, or better than what the browser had.</extracomment>
        <translation>
            <numerusform>Die Datei löst %n Level dieser Seite; neu oder besser: %1.</numerusform>
            <numerusform>Die Datei löst %n Level dieser Seite; neu oder besser: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 %n other levels are not on this site, or have no solution of yours.</source>
        <extracomment>%1 is the sentence &quot;The file solves…&quot;.</extracomment>
        <translation>
            <numerusform>%1 %n weiteres Level ist nicht auf dieser Seite oder hat keine Lösung von dir.</numerusform>
            <numerusform>%1 %n weitere Level sind nicht auf dieser Seite oder haben keine Lösung von dir.</numerusform>
        </translation>
    </message>
    <message>
        <source>this page does not let the solver run</source>
        <extracomment>Why there is no hint.</extracomment>
        <translation>Diese Seite lässt den Löser nicht laufen</translation>
    </message>
</context>
</TS>
