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
        <extracomment>Shows a solution. Five buttons share a row on a phone, so keep them short.</extracomment>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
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
        <source>&lt;kbd&gt;Backspace&lt;/kbd&gt; or &lt;kbd&gt;Ctrl+Z&lt;/kbd&gt;; &lt;kbd&gt;Ctrl+Y&lt;/kbd&gt;</source>
        <translation>&lt;kbd&gt;Rücktaste&lt;/kbd&gt; oder &lt;kbd&gt;Strg+Z&lt;/kbd&gt;; &lt;kbd&gt;Strg+Y&lt;/kbd&gt;</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;Home&lt;/kbd&gt;; &lt;kbd&gt;End&lt;/kbd&gt; redoes all</source>
        <translation>&lt;kbd&gt;Pos1&lt;/kbd&gt;; &lt;kbd&gt;Ende&lt;/kbd&gt; wiederholt alle Züge</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;PgUp&lt;/kbd&gt; &lt;kbd&gt;PgDn&lt;/kbd&gt;; &lt;kbd&gt;L&lt;/kbd&gt; for the list</source>
        <translation>&lt;kbd&gt;Bild↑&lt;/kbd&gt; &lt;kbd&gt;Bild↓&lt;/kbd&gt;; &lt;kbd&gt;L&lt;/kbd&gt; für die Liste</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;P&lt;/kbd&gt; plays and pauses; &lt;kbd&gt;Esc&lt;/kbd&gt; returns</source>
        <translation>&lt;kbd&gt;P&lt;/kbd&gt; spielt ab und hält an; &lt;kbd&gt;Esc&lt;/kbd&gt; führt zurück</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Pinch, or &lt;kbd&gt;+&lt;/kbd&gt; &lt;kbd&gt;-&lt;/kbd&gt;; &lt;kbd&gt;0&lt;/kbd&gt; fits. Two fingers move the view</source>
        <translation>Finger spreizen oder &lt;kbd&gt;+&lt;/kbd&gt; &lt;kbd&gt;-&lt;/kbd&gt;; &lt;kbd&gt;0&lt;/kbd&gt; passt ein. Zwei Finger verschieben die Ansicht</translation>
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
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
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
</context>
</TS>
