<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>ActionFigures</name>
    <message>
        <source>one d100</source>
        <translation>ein W100</translation>
    </message>
</context>
<context>
    <name>CardWording</name>
    <message>
        <source>Str</source>
        <translation>Stä</translation>
    </message>
    <message>
        <source>Dex</source>
        <translation>Ges</translation>
    </message>
    <message>
        <source>Con</source>
        <translation>Kon</translation>
    </message>
    <message>
        <source>Int</source>
        <translation>Int</translation>
    </message>
    <message>
        <source>Wis</source>
        <translation>Wei</translation>
    </message>
    <message>
        <source>Cha</source>
        <translation>Cha</translation>
    </message>
    <message>
        <source>Fort</source>
        <translation>Zäh</translation>
    </message>
    <message>
        <source>Ref</source>
        <translation>Ref</translation>
    </message>
    <message>
        <source>Will</source>
        <translation>Wil</translation>
    </message>
    <message>
        <source>reroll 1s</source>
        <translation>Einsen neu</translation>
    </message>
    <message>
        <source>reroll fails</source>
        <translation>Fehlwürfe neu</translation>
    </message>
    <message>
        <source>Another game</source>
        <translation>Anderes Spiel</translation>
    </message>
    <message>
        <source>AC %1</source>
        <translation>RK %1</translation>
    </message>
    <message>
        <source>%1 hp</source>
        <translation>%1 TP</translation>
    </message>
    <message>
        <source>%1 to hit</source>
        <translation>%1 auf Treffer</translation>
    </message>
    <message>
        <source>DC %1</source>
        <translation>SG %1</translation>
    </message>
    <message>
        <source>%1, half</source>
        <translation>%1, Hälfte</translation>
    </message>
    <message>
        <source>recharge %1</source>
        <translation>Aufladung %1</translation>
    </message>
    <message>
        <source>the save is against %1</source>
        <translation>Rettungswurf gegen %1</translation>
    </message>
    <message>
        <source>Critical failure</source>
        <translation>Kritischer Fehlschlag</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>Fehlschlag</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>Erfolg</translation>
    </message>
    <message>
        <source>Critical success</source>
        <translation>Kritischer Erfolg</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Misslungen</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gerettet</translation>
    </message>
    <message>
        <source>Each save: %1</source>
        <translation>Jeder Rettungswurf: %1</translation>
    </message>
    <message>
        <source>First strike: %1</source>
        <translation>Erster Angriff: %1</translation>
    </message>
    <message>
        <source>%1, basic</source>
        <translation>%1, einfach</translation>
    </message>
    <message>
        <source>Save</source>
        <comment>short for a d20 saving throw</comment>
        <translation>Rettung</translation>
    </message>
</context>
<context>
    <name>Chances</name>
    <message>
        <source>The chances are about even (estimated, not proven)</source>
        <translation>Die Chancen sind etwa gleich (geschätzt, nicht bewiesen)</translation>
    </message>
    <message>
        <source>You have a chance of about %1% to force a win (estimated, not proven)</source>
        <translation>Du kannst zu etwa %1 % den Sieg erzwingen (geschätzt, nicht bewiesen)</translation>
    </message>
    <message>
        <source>%1 has a chance of about %2% to force a win (estimated, not proven)</source>
        <translation>%1 kann zu etwa %2 % den Sieg erzwingen (geschätzt, nicht bewiesen)</translation>
    </message>
</context>
<context>
    <name>DieColours</name>
    <message>
        <source>white</source>
        <translation>weiß</translation>
    </message>
    <message numerus="yes">
        <source>%n white %1</source>
        <translation>
            <numerusform>%n weißer %1</numerusform>
            <numerusform>%n weiße %1</numerusform>
        </translation>
    </message>
    <message>
        <source>red</source>
        <translation>rot</translation>
    </message>
    <message numerus="yes">
        <source>%n red %1</source>
        <translation>
            <numerusform>%n roter %1</numerusform>
            <numerusform>%n rote %1</numerusform>
        </translation>
    </message>
    <message>
        <source>blue</source>
        <translation>blau</translation>
    </message>
    <message numerus="yes">
        <source>%n blue %1</source>
        <translation>
            <numerusform>%n blauer %1</numerusform>
            <numerusform>%n blaue %1</numerusform>
        </translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>gelb</translation>
    </message>
    <message numerus="yes">
        <source>%n yellow %1</source>
        <translation>
            <numerusform>%n gelber %1</numerusform>
            <numerusform>%n gelbe %1</numerusform>
        </translation>
    </message>
    <message>
        <source>black</source>
        <translation>schwarz</translation>
    </message>
    <message numerus="yes">
        <source>%n black %1</source>
        <translation>
            <numerusform>%n schwarzer %1</numerusform>
            <numerusform>%n schwarze %1</numerusform>
        </translation>
    </message>
    <message>
        <source>green</source>
        <translation>grün</translation>
    </message>
    <message numerus="yes">
        <source>%n green %1</source>
        <translation>
            <numerusform>%n grüner %1</numerusform>
            <numerusform>%n grüne %1</numerusform>
        </translation>
    </message>
    <message>
        <source>purple</source>
        <translation>violett</translation>
    </message>
    <message numerus="yes">
        <source>%n purple %1</source>
        <translation>
            <numerusform>%n violetter %1</numerusform>
            <numerusform>%n violette %1</numerusform>
        </translation>
    </message>
    <message>
        <source>orange</source>
        <translation>orange</translation>
    </message>
    <message numerus="yes">
        <source>%n orange %1</source>
        <translation>
            <numerusform>%n oranger %1</numerusform>
            <numerusform>%n orange %1</numerusform>
        </translation>
    </message>
    <message>
        <source>pink</source>
        <translation>rosa</translation>
    </message>
    <message numerus="yes">
        <source>%n pink %1</source>
        <translation>
            <numerusform>%n rosa %1</numerusform>
            <numerusform>%n rosa %1</numerusform>
        </translation>
    </message>
    <message>
        <source>grey</source>
        <translation>grau</translation>
    </message>
    <message numerus="yes">
        <source>%n grey %1</source>
        <translation>
            <numerusform>%n grauer %1</numerusform>
            <numerusform>%n graue %1</numerusform>
        </translation>
    </message>
    <message>
        <source>brown</source>
        <translation>braun</translation>
    </message>
    <message numerus="yes">
        <source>%n brown %1</source>
        <translation>
            <numerusform>%n brauner %1</numerusform>
            <numerusform>%n braune %1</numerusform>
        </translation>
    </message>
    <message>
        <source>other</source>
        <translation>andere</translation>
    </message>
    <message numerus="yes">
        <source>%n other %1</source>
        <translation>
            <numerusform>%n anderer %1</numerusform>
            <numerusform>%n andere %1</numerusform>
        </translation>
    </message>
    <message>
        <source>dF</source>
        <comment>a Fudge die</comment>
        <translation>WF</translation>
    </message>
    <message>
        <source>d%1</source>
        <comment>a die with %1 sides</comment>
        <translation>W%1</translation>
    </message>
    <message>
        <source>%1 %2 %3</source>
        <comment>a number, the owner&apos;s word, a die</comment>
        <translation>%1 %3 (%2)</translation>
    </message>
</context>
<context>
    <name>EncounterSheet</name>
    <message>
        <source>level %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>One d100 in table %1</source>
        <translation>Ein W100 in Tabelle %1</translation>
    </message>
    <message>
        <source>all at once: table %1</source>
        <translation>alle zugleich: Tabelle %1</translation>
    </message>
    <message>
        <source>Table %1: %2, %3</source>
        <translation>Tabelle %1: %2, %3</translation>
    </message>
    <message>
        <source>Damage·hits, for each AC.</source>
        <translation>Schaden·Treffer, für jede RK.</translation>
    </message>
    <message>
        <source>d100</source>
        <translation>W100</translation>
    </message>
    <message>
        <source>AC</source>
        <translation>RK</translation>
    </message>
    <message>
        <source>A column with a name counts that character’s resistances and saves.</source>
        <translation>Eine Spalte mit Namen berücksichtigt die Resistenzen und Rettungswürfe dieser Figur.</translation>
    </message>
</context>
<context>
    <name>Handouts</name>
    <message>
        <source>Misère Sprouts</source>
        <translation>Misère-Sprouts</translation>
    </message>
    <message>
        <source>Sprouts</source>
        <translation>Sprouts</translation>
    </message>
    <message>
        <source>Draw a line from a spot to a spot, or back to the same one. Put a new spot on it.</source>
        <translation>Zieh eine Linie von einem Punkt zu einem anderen oder zu demselben zurück. Setz einen neuen Punkt darauf.</translation>
    </message>
    <message>
        <source>A line may not touch or cross anything on its way.</source>
        <translation>Eine Linie darf unterwegs nichts berühren oder kreuzen.</translation>
    </message>
    <message>
        <source>No spot may have more than three lines. A new spot has two already.</source>
        <translation>Kein Punkt darf mehr als drei Linien haben. Ein neuer Punkt hat schon zwei.</translation>
    </message>
    <message>
        <source>Take turns. Whoever draws the last line loses.</source>
        <translation>Ihr zieht abwechselnd. Wer die letzte Linie zieht, verliert.</translation>
    </message>
    <message>
        <source>Take turns. Whoever draws the last line wins.</source>
        <translation>Ihr zieht abwechselnd. Wer die letzte Linie zieht, gewinnt.</translation>
    </message>
    <message>
        <source>%1: puzzles of grade %2</source>
        <translation>%1: Aufgaben vom Grad %2</translation>
    </message>
    <message>
        <source>It is your move. Find one that wins, however well your opponent plays.</source>
        <translation>Du bist am Zug. Finde einen Zug, der gewinnt, egal wie gut dein Gegner spielt.</translation>
    </message>
    <message>
        <source>%1: answers for grade %2</source>
        <translation>%1: Lösungen zum Grad %2</translation>
    </message>
    <message numerus="yes">
        <source>%n spot(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves: ____     Winner: first / second</source>
        <translation>Züge: ____     Sieger: Erster / Zweiter</translation>
    </message>
    <message>
        <source>Here no line can join the last two spots, so the second player loses.</source>
        <translation>Hier kann keine Linie die letzten beiden Punkte verbinden, also verliert der zweite Spieler.</translation>
    </message>
    <message>
        <source>Here no line can join the last two spots, so the second player wins.</source>
        <translation>Hier kann keine Linie die letzten beiden Punkte verbinden, also gewinnt der zweite Spieler.</translation>
    </message>
    <message>
        <source>Now you: how long can a game last, and is it better to go first?</source>
        <translation>Jetzt ihr: Wie lange kann eine Partie dauern, und ist es besser anzufangen?</translation>
    </message>
    <message>
        <source>Each shaded line wins. So does any line that leaves the same position, such as its mirror image. All other moves lose.</source>
        <translation>Jede grau unterlegte Linie gewinnt, ebenso jede Linie, die dieselbe Stellung hinterlässt, etwa ihr Spiegelbild. Alle anderen Züge verlieren.</translation>
    </message>
</context>
<context>
    <name>LandText</name>
    <message>
        <source>Pair</source>
        <translation>Paar</translation>
    </message>
    <message>
        <source>Trio</source>
        <translation>Trio</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Same</translation>
    </message>
    <message>
        <source>Hinge</source>
        <translation>Scharnier</translation>
    </message>
    <message>
        <source>Long hinge</source>
        <translation>Langes Scharnier</translation>
    </message>
    <message>
        <source>Ring on a hinge</source>
        <translation>Ring am Scharnier</translation>
    </message>
    <message>
        <source>Seed and bud</source>
        <translation>Same und Knospe</translation>
    </message>
    <message>
        <source>Two seeds</source>
        <translation>Zwei Samen</translation>
    </message>
    <message>
        <source>Seed and ring</source>
        <translation>Same und Ring</translation>
    </message>
    <message>
        <source>Budding ring</source>
        <translation>Knospenring</translation>
    </message>
    <message>
        <source>Twig</source>
        <translation>Zweig</translation>
    </message>
    <message>
        <source>Stick</source>
        <translation>Stock</translation>
    </message>
    <message>
        <source>Seed and sprig</source>
        <translation>Same und Reis</translation>
    </message>
    <message>
        <source>Seed and shoot</source>
        <translation>Same und Trieb</translation>
    </message>
    <message>
        <source>Ring of four</source>
        <translation>Viererring</translation>
    </message>
    <message>
        <source>Seed and budding ring</source>
        <translation>Same und Knospenring</translation>
    </message>
    <message>
        <source>Seed and double ring</source>
        <translation>Same und Doppelring</translation>
    </message>
    <message>
        <source>Ring with a shoot</source>
        <translation>Ring mit Trieb</translation>
    </message>
    <message>
        <source>Shoot and two buds</source>
        <translation>Trieb, zwei Knospen</translation>
    </message>
    <message>
        <source>Long twig</source>
        <translation>Langer Zweig</translation>
    </message>
    <message>
        <source>Two shoots and a bud</source>
        <translation>Zwei Triebe, Knospe</translation>
    </message>
    <message>
        <source>Ring and stalk</source>
        <translation>Ring und Stängel</translation>
    </message>
    <message numerus="yes">
        <source>It has %1 lives, and is worth ∗%2. However it is played, it lasts %n move(s). Just add that to your count.</source>
        <translation>
            <numerusform>Es hat %1 Leben und ist ∗%2 wert. Wie man es auch spielt, es dauert einen Zug. Zähl ihn einfach dazu.</numerusform>
            <numerusform>Es hat %1 Leben und ist ∗%2 wert. Wie man es auch spielt, es dauert %n Züge. Zähl sie einfach dazu.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is worth ∗%1, so whoever moves here first has the choice. If the rest of the board has an even number of moves, play the first picture. If odd, play the second.</source>
        <translation>Es ist ∗%1 wert: Wer hier zuerst zieht, hat die Wahl. Hat der Rest des Spielfelds eine gerade Zahl von Zügen, spiel das erste Bild, sonst das zweite.</translation>
    </message>
    <message>
        <source>It is worth ∗0, like an even number of moves. Do not start here. If your opponent does, answer here and make it ∗0 again.</source>
        <translation>Es ist ∗0 wert, wie eine gerade Zahl von Zügen. Fang hier nicht an. Tut es der Gegner, antworte hier und mach wieder ∗0 daraus.</translation>
    </message>
    <message>
        <source>It is worth ∗1, like a single move. If the rest of the board has an even number of moves, play the picture.</source>
        <translation>Es ist ∗1 wert, wie ein einzelner Zug. Hat der Rest des Spielfelds eine gerade Zahl von Zügen, spiel das Bild.</translation>
    </message>
    <message>
        <source>It has %1 lives, and lasts %2 to %3 moves.</source>
        <translation>Es hat %1 Leben und dauert %2 bis %3 Züge.</translation>
    </message>
    <message>
        <source>Alone in misère, whoever starts wins.</source>
        <translation>Ist es in Misère allein, gewinnt, wer anfängt.</translation>
    </message>
    <message>
        <source>Alone in misère, whoever starts loses.</source>
        <translation>Ist es in Misère allein, verliert, wer anfängt.</translation>
    </message>
    <message>
        <source>Leaves ∗0: even</source>
        <translation>Ergibt ∗0: gerade</translation>
    </message>
    <message>
        <source>Leaves ∗1: odd</source>
        <translation>Ergibt ∗1: ungerade</translation>
    </message>
    <message>
        <source>Leaves ∗%1</source>
        <translation>Ergibt ∗%1</translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <translation>
            <numerusform>Zug</numerusform>
            <numerusform>Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>survivor</source>
        <translation>Überlebender</translation>
    </message>
</context>
<context>
    <name>LessonText</name>
    <message>
        <source>Lives</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>Each green arc is a life. A move uses two lives and its new spot brings one, so every move costs one life. The last life can never be used.</source>
        <translation>Jeder grüne Bogen ist ein Leben. Ein Zug verbraucht zwei, und sein neuer Punkt bringt eines mit: Jeder Zug kostet also ein Leben. Das letzte bleibt immer übrig.</translation>
    </message>
    <message>
        <source>Four lives are left, enough for three moves: yours, theirs, yours. Keep all the lives within reach of each other, and win.</source>
        <translation>Vier Leben sind übrig, genug für drei Züge: du, der Gegner, du. Halte alle Leben füreinander erreichbar und gewinne.</translation>
    </message>
    <message>
        <source>One life fewer with every move: that is why every game ends.</source>
        <translation>Mit jedem Zug ein Leben weniger: Darum endet jede Partie.</translation>
    </message>
    <message>
        <source>Walling off survivors</source>
        <translation>Überlebende einmauern</translation>
    </message>
    <message>
        <source>A spot whose last life no line can reach is a survivor. Every game ends with one, and each further survivor makes the game a move shorter.</source>
        <translation>Ein Punkt, dessen letztes Leben keine Linie mehr erreicht, ist ein Überlebender. Jede Partie endet mit einem, und jeder weitere verkürzt sie um einen Zug.</translation>
    </message>
    <message>
        <source>Five lives would make four moves, and the last would be theirs. Draw a line whose new spot is walled in, so that only three fit.</source>
        <translation>Fünf Leben ergäben vier Züge, und den letzten hätte der Gegner. Zeichne eine Linie, deren neuer Punkt eingemauert ist, damit nur drei bleiben.</translation>
    </message>
    <message>
        <source>One more survivor gives the last move to the other player. Most games are a fight over that.</source>
        <translation>Ein Überlebender mehr, und der andere hat den letzten Zug. Darum wird in den meisten Partien gekämpft.</translation>
    </message>
    <message>
        <source>Counting the moves left</source>
        <translation>Die restlichen Züge zählen</translation>
    </message>
    <message>
        <source>This game can last three or four more moves. Make sure that it is three, counting the one you make now.</source>
        <translation>Diese Partie kann noch drei oder vier Züge dauern. Sorge dafür, dass es drei sind, deinen jetzigen mitgezählt.</translation>
    </message>
    <message>
        <source>Once the length is fixed, so is the winner. Try to be the one who fixes it.</source>
        <translation>Steht die Länge fest, so auch der Sieger. Sieh zu, dass du sie festlegst.</translation>
    </message>
    <message>
        <source>Independent parts</source>
        <translation>Unabhängige Teile</translation>
    </message>
    <message>
        <source>Lines cut the board into parts that no move elsewhere can change. They are called lands, and each has a tint here. If two lands are alike, you can answer any move in one with the same move in the other.</source>
        <translation>Linien zerlegen das Spielfeld in Teile, an denen kein Zug anderswo etwas ändert. Sie heißen Länder und sind hier gefärbt. Sind zwei Länder gleich, kannst du jeden Zug im einen mit demselben Zug im anderen beantworten.</translation>
    </message>
    <message>
        <source>Whoever copies always has an answer, and so makes the last move.</source>
        <translation>Wer nachahmt, hat immer eine Antwort und macht darum den letzten Zug.</translation>
    </message>
    <message>
        <source>Nimbers</source>
        <translation>Nim-Zahlen</translation>
    </message>
    <message>
        <source>Whoever has to move when all nimbers cancel, loses. Tick “Lands” in any game to see them.</source>
        <translation>Wer ziehen muss, wenn sich alle Nim-Zahlen aufheben, verliert. Mit „Länder“ siehst du sie in jeder Partie.</translation>
    </message>
    <message>
        <source>Misère</source>
        <translation>Misère</translation>
    </message>
    <message>
        <source>In misère, whoever makes the last move loses. The counting is the same, but now you want an even number of moves left when it is your turn.</source>
        <translation>Bei Misère verliert, wer den letzten Zug macht. Gezählt wird genauso, aber wenn du dran bist, soll nun eine gerade Zahl von Zügen übrig sein.</translation>
    </message>
    <message>
        <source>Four lives would make three moves, and the last would be yours. Wall in a survivor, so that only two fit.</source>
        <translation>Vier Leben ergäben drei Züge, und den letzten hättest du. Mauere einen Überlebenden ein, damit nur zwei bleiben.</translation>
    </message>
    <message>
        <source>Beware: in misère, copying and nimbers can lead you astray. Counting never does.</source>
        <translation>Vorsicht: Bei Misère können Nachahmen und Nim-Zahlen in die Irre führen. Das Zählen nie.</translation>
    </message>
    <message>
        <source>Why Brussels Sprouts is a joke</source>
        <translation>Warum Brussels Sprouts ein Scherz ist</translation>
    </message>
    <message>
        <source>This game has crosses for spots. A line joins two free arms, and its new cross brings two more. The arms never get fewer, so it looks far deeper than Sprouts.</source>
        <translation>Dieses Spiel hat Kreuze statt Punkte. Eine Linie verbindet zwei freie Arme, und ihr neues Kreuz bringt zwei neue. Die Arme werden nie weniger, darum wirkt es viel tiefer als Sprouts.</translation>
    </message>
    <message>
        <source>Play as badly as you can. Try to lose.</source>
        <translation>Spiel so schlecht du kannst. Versuche zu verlieren.</translation>
    </message>
    <message>
        <source>You could not lose. One cross always lasts three moves, and each further cross adds five, whatever anybody does. With an odd number of crosses the first player wins, and otherwise the second.</source>
        <translation>Du konntest nicht verlieren. Ein Kreuz dauert immer drei Züge, und jedes weitere bringt fünf dazu, egal wie man spielt. Bei ungerader Zahl von Kreuzen gewinnt der erste Spieler, sonst der zweite.</translation>
    </message>
    <message>
        <source>Two players take turns to draw a line from a spot to a spot. Each line gets a new spot. Whoever draws the last line wins.</source>
        <translation>Zwei Spieler zeichnen abwechselnd eine Linie von Punkt zu Punkt. Jede Linie bekommt einen neuen Punkt. Wer die letzte Linie zeichnet, gewinnt.</translation>
    </message>
    <message>
        <source>Press on a spot, drag to another and let go. Or use the keys: the arrows choose, Space picks each end, and Enter plays.</source>
        <translation>Drücke auf einen Punkt, zieh zu einem anderen und lass los. Oder mit Tasten: Die Pfeile wählen, die Leertaste nimmt jedes Ende, die Eingabetaste zieht.</translation>
    </message>
    <message>
        <source>The computer has answered with the double line. No spot may have more than three lines. The green arcs show how many more it can take: its lives.</source>
        <translation>Der Computer hat mit der Doppellinie geantwortet. Kein Punkt darf mehr als drei Linien haben. Die grünen Bögen zeigen, wie viele er noch verträgt: seine Leben.</translation>
    </message>
    <message>
        <source>Draw another line. Curve it as you like, but touch nothing on the way.</source>
        <translation>Zeichne noch eine Linie. Sie darf krumm sein, aber unterwegs nichts berühren.</translation>
    </message>
    <message>
        <source>A spot with three lines is dead, and turns grey. A line may also loop back to the spot where it began, which takes two of its lives.</source>
        <translation>Ein Punkt mit drei Linien ist tot und wird grau. Eine Linie darf auch als Schleife zu ihrem Anfang zurückkehren. Das kostet den Punkt zwei Leben.</translation>
    </message>
    <message>
        <source>Move again. When you press on a spot, all that it can reach lights up.</source>
        <translation>Zieh noch einmal. Drückst du auf einen Punkt, leuchtet alles auf, was er erreichen kann.</translation>
    </message>
    <message>
        <source>Play to the end, and try to make the last move. Hint shows a good one.</source>
        <translation>Spiel zu Ende und versuche, den letzten Zug zu machen. „Tipp“ zeigt einen guten Zug.</translation>
    </message>
    <message>
        <source>Your first game</source>
        <translation>Deine erste Partie</translation>
    </message>
    <message>
        <source>Those are all the rules. The next lessons show how to win on purpose.</source>
        <translation>Mehr Regeln gibt es nicht. Die nächsten Lektionen zeigen, wie man mit Absicht gewinnt.</translation>
    </message>
    <message>
        <source>The board is still one land. Leave two that are alike, and then copy your opponent.</source>
        <translation>Noch ist alles ein Land. Hinterlasse zwei gleiche und ahme dann den Gegner nach.</translation>
    </message>
    <message>
        <source>When it is your turn, you want an odd number of moves left: then the last is yours. “Why?” counts them on the board. While it gives two numbers, the length is still open.</source>
        <translation>Wenn du am Zug bist, soll eine ungerade Zahl von Zügen übrig sein: Dann hast du den letzten. „Warum?“ zählt sie auf dem Spielfeld. Solange dort zwei Zahlen stehen, ist die Länge noch offen.</translation>
    </message>
    <message>
        <source>A ring of lines is a wall: no spot inside can be joined to one outside. So the moves run out, and this card counts how many are left.</source>
        <translation>Ein Ring aus Linien ist eine Mauer: Kein Punkt darin lässt sich mit einem draußen verbinden. So gehen die Züge aus, und diese Karte zählt, wie viele bleiben.</translation>
    </message>
    <message>
        <source>This lets a life be cut off.</source>
        <translation>So lässt sich ein Leben abschneiden.</translation>
    </message>
    <message>
        <source>This walls nothing in.</source>
        <translation>Dieser Zug mauert nichts ein.</translation>
    </message>
    <message>
        <source>This does not fix the length at three.</source>
        <translation>Dieser Zug legt die Länge nicht auf drei fest.</translation>
    </message>
    <message>
        <source>This leaves no twins to copy in.</source>
        <translation>So gibt es keine Zwillinge zum Nachahmen.</translation>
    </message>
    <message>
        <source>Each land has a value, its nimber. ∗0 plays like an even number of moves, and ∗1 like an odd one. In ∗2 the mover can choose either. Equal nimbers cancel out like twins, however different the lands look.</source>
        <translation>Jedes Land hat einen Wert, seine Nim-Zahl. ∗0 spielt sich wie eine gerade Zahl von Zügen, ∗1 wie eine ungerade. In ∗2 hat die Wahl, wer dort zieht. Gleiche Nim-Zahlen heben sich auf wie Zwillinge, so verschieden die Länder auch aussehen.</translation>
    </message>
    <message>
        <source>Beware of two lives on one ring: the next line could join them inside it, out of reach. Leave no such pair.</source>
        <translation>Vorsicht bei zwei Leben auf einem Ring: Die nächste Linie könnte sie innen verbinden, außer Reichweite. Hinterlasse kein solches Paar.</translation>
    </message>
    <message>
        <source>Find a loop with nothing alive inside. Join its two spots there, and no line can reach the new spot.</source>
        <translation>Such eine Schleife, in der nichts lebt. Verbinde ihre beiden Punkte dort, dann erreicht keine Linie den neuen Punkt.</translation>
    </message>
    <message>
        <source>Three moves need a second survivor. A line inside the large ring leaves a life in there for good.</source>
        <translation>Für drei Züge braucht es einen zweiten Überlebenden. Eine Linie im großen Ring lässt dort für immer ein Leben zurück.</translation>
    </message>
    <message>
        <source>One loop has two lives on its rim, and the other has one. Turn the two into one that stays inside their loop.</source>
        <translation>Eine Schleife hat zwei Leben auf ihrem Rand, die andere eines. Mach aus den zweien eines, das in ihrer Schleife bleibt.</translation>
    </message>
    <message>
        <source>These lands are worth ∗1 and ∗2. Make them cancel, and do so again after each answer. The field guide shows the moves.</source>
        <translation>Diese Länder sind ∗1 und ∗2 wert. Sorg dafür, dass sie sich aufheben, und nach jeder Antwort wieder. Der Länderatlas zeigt die Züge.</translation>
    </message>
</context>
<context>
    <name>OddsChart</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Chance for each %1 totals</source>
        <translation>Chance je %1 Summen</translation>
    </message>
    <message>
        <source>Chance of at least</source>
        <translation>Chance auf mindestens</translation>
    </message>
</context>
<context>
    <name>PlanLabels</name>
    <message>
        <source>As written</source>
        <translation>Wie geschrieben</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Approximate</source>
        <translation>Ungefähr</translation>
    </message>
    <message>
        <source>Handiest</source>
        <translation>Am handlichsten</translation>
    </message>
    <message>
        <source>Best found</source>
        <translation>Beste gefundene</translation>
    </message>
    <message>
        <source>Fewer dice</source>
        <translation>Weniger Würfel</translation>
    </message>
    <message>
        <source>Closer</source>
        <translation>Näher</translation>
    </message>
    <message>
        <source>with one die</source>
        <translation>mit einem Würfel</translation>
    </message>
    <message>
        <source>with %1 dice</source>
        <comment>two or more</comment>
        <translation>mit %1 Würfeln</translation>
    </message>
    <message>
        <source>Closest and easiest %1</source>
        <comment>with so many dice</comment>
        <translation>Am nächsten und einfachsten %1</translation>
    </message>
    <message>
        <source>Closest %1</source>
        <comment>with so many dice</comment>
        <translation>Am nächsten %1</translation>
    </message>
    <message>
        <source>Best found and easiest %1</source>
        <comment>with so many dice</comment>
        <translation>Beste gefundene und einfachste %1</translation>
    </message>
    <message>
        <source>Best found %1</source>
        <comment>with so many dice</comment>
        <translation>Beste gefundene %1</translation>
    </message>
    <message>
        <source>Easiest to add up</source>
        <translation>Am einfachsten zu addieren</translation>
    </message>
    <message>
        <source>Fewer dice, closer</source>
        <translation>Weniger Würfel, näher</translation>
    </message>
    <message>
        <source>Fewer dice, easier</source>
        <translation>Weniger Würfel, einfacher</translation>
    </message>
    <message>
        <source>1 die</source>
        <translation>1 Würfel</translation>
    </message>
    <message>
        <source>%1 dice</source>
        <translation>%1 Würfel</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>bis zu %1</translation>
    </message>
    <message>
        <source>%1 throws</source>
        <comment>two or more</comment>
        <translation>%1 Würfe</translation>
    </message>
    <message>
        <source>gap %1</source>
        <translation>Abstand %1</translation>
    </message>
    <message>
        <source>skips totals</source>
        <translation>lässt Summen aus</translation>
    </message>
    <message>
        <source>skips rare totals</source>
        <translation>lässt seltene Summen aus</translation>
    </message>
</context>
<context>
    <name>PlanWording</name>
    <message>
        <source>%1, in %2 throws</source>
        <translation>%1, in %2 Würfen</translation>
    </message>
    <message>
        <source>Then throw again for %1: %2</source>
        <comment>a damage type</comment>
        <translation>Dann noch einmal werfen, für %1: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>BODY: 0 for a 1, 2 for a 6, else 1</source>
        <translation>BODY: 0 für eine 1, 2 für eine 6, sonst 1</translation>
    </message>
    <message>
        <source>A glitch if more than half show 1</source>
        <translation>Patzer, wenn mehr als die Hälfte eine 1 zeigt</translation>
    </message>
    <message>
        <source>%1 (approximate)</source>
        <translation>%1 (ungefähr)</translation>
    </message>
    <message>
        <source>again</source>
        <comment>throw again</comment>
        <translation>noch einmal</translation>
    </message>
    <message>
        <source>%1, one after the other</source>
        <translation>%1, nacheinander</translation>
    </message>
    <message>
        <source>then throw again: %1</source>
        <translation>dann noch einmal werfen: %1</translation>
    </message>
    <message>
        <source>add %1</source>
        <translation>plus %1</translation>
    </message>
    <message>
        <source>subtract %1</source>
        <translation>minus %1</translation>
    </message>
    <message>
        <source>then divide by %1</source>
        <translation>dann durch %1 teilen</translation>
    </message>
    <message>
        <source>%1, then throw again: %2</source>
        <translation>%1, dann noch einmal werfen: %2</translation>
    </message>
    <message>
        <source>reroll %1 once</source>
        <translation>%1 einmal neu werfen</translation>
    </message>
    <message>
        <source>reroll every %1</source>
        <translation>jede %1 neu werfen</translation>
    </message>
    <message>
        <source>each %1 earns another die</source>
        <translation>jede %1 bringt einen weiteren Würfel</translation>
    </message>
    <message numerus="yes">
        <source>keep the highest %n</source>
        <translation>
            <numerusform>den höchsten behalten</numerusform>
            <numerusform>die höchsten %n behalten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>keep the lowest %n</source>
        <translation>
            <numerusform>den niedrigsten behalten</numerusform>
            <numerusform>die niedrigsten %n behalten</numerusform>
        </translation>
    </message>
    <message>
        <source>count each %1</source>
        <translation>jede %1 zählt</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 oder mehr</translation>
    </message>
    <message>
        <source>%1 or less</source>
        <translation>%1 oder weniger</translation>
    </message>
    <message>
        <source>Reroll %1</source>
        <translation>Wirf %1 neu</translation>
    </message>
    <message>
        <source>It explodes: throw %1 more</source>
        <translation>Explodiert: Wirf noch %1</translation>
    </message>
    <message>
        <source>Throw %1 %2</source>
        <comment>dice, purpose</comment>
        <translation>Wirf %1 %2</translation>
    </message>
    <message>
        <source>for how many</source>
        <translation>für die Anzahl</translation>
    </message>
    <message>
        <source>to hit</source>
        <translation>zum Treffen</translation>
    </message>
    <message>
        <source>to wound</source>
        <translation>zum Verwunden</translation>
    </message>
    <message>
        <source>to save</source>
        <translation>als Schutzwurf</translation>
    </message>
    <message>
        <source>for damage</source>
        <translation>für den Schaden</translation>
    </message>
    <message>
        <source>for the ward</source>
        <translation>für die Rettung</translation>
    </message>
    <message>
        <source>the same</source>
        <comment>dice and arithmetic</comment>
        <translation>dasselbe</translation>
    </message>
    <message>
        <source>Die by die</source>
        <translation>Würfel für Würfel</translation>
    </message>
    <message>
        <source>One %1, and read off the result</source>
        <translation>Ein %1, dann das Ergebnis ablesen</translation>
    </message>
    <message>
        <source>for the bonus</source>
        <translation>für den Bonus</translation>
    </message>
</context>
<context>
    <name>RangeChart</name>
    <message>
        <source>%1: chance</source>
        <translation>%1: Chance</translation>
    </message>
    <message>
        <source>%1: average</source>
        <translation>%1: Mittelwert</translation>
    </message>
    <message>
        <source>%1: chance of %2 or more</source>
        <translation>%1: Chance auf %2 oder mehr</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, nach %2</translation>
    </message>
</context>
<context>
    <name>ReasonText</name>
    <message>
        <source>The moves elsewhere are even in number, and change nothing.</source>
        <translation>Die übrigen Züge sind gerade an der Zahl und ändern nichts.</translation>
    </message>
    <message>
        <source>Now you have an answer to each of their replies.</source>
        <translation>Jetzt hast du auf jeden Zug des Gegners eine Antwort.</translation>
    </message>
    <message>
        <source>This leaves %1, which does not cancel out.</source>
        <translation>Dieser Zug hinterlässt %1, und das hebt sich nicht auf.</translation>
    </message>
    <message>
        <source>%1, so %2.</source>
        <extracomment>The cause, then what is left, such as &quot;exactly 4 moves are left and the last is yours&quot;.</extracomment>
        <translation>%1, also %2.</translation>
    </message>
    <message>
        <source>That leaves twin lands, so you can copy every move and never run out.</source>
        <translation>Danach bleiben Zwillingsländer, also kannst du jeden Zug nachahmen und hast immer einen.</translation>
    </message>
    <message>
        <source>That leaves twin lands, so they can copy every move and never run out.</source>
        <translation>Danach bleiben Zwillingsländer, also kann der Gegner jeden Zug nachahmen und hat immer einen.</translation>
    </message>
    <message>
        <source>One move settles either tinted land, so they settle one and you settle the other to suit you.</source>
        <translation>Ein Zug entscheidet jedes gefärbte Land, also legt der Gegner eines fest und du das andere, wie du es brauchst.</translation>
    </message>
    <message>
        <source>One move settles either tinted land, so you settle one and they settle the other to suit them.</source>
        <translation>Ein Zug entscheidet jedes gefärbte Land, also legst du eines fest und der Gegner das andere, wie er es braucht.</translation>
    </message>
    <message>
        <source>Whatever they draw in the tinted land, you then get to choose between an odd and an even number of moves.</source>
        <translation>Was der Gegner im gefärbten Land auch zieht, danach wählst du zwischen einer geraden und einer ungeraden Zahl von Zügen.</translation>
    </message>
    <message>
        <source>Whatever you draw in the tinted land, they then get to choose between an odd and an even number of moves.</source>
        <translation>Was du im gefärbten Land auch ziehst, danach wählt der Gegner zwischen einer geraden und einer ungeraden Zahl von Zügen.</translation>
    </message>
    <message>
        <source>They need an extra survivor, but no single line walls one in, and your answer can rule it out.</source>
        <translation>Der Gegner braucht einen weiteren Überlebenden, doch keine einzelne Linie mauert einen ein, und deine Antwort kann das ausschließen.</translation>
    </message>
    <message>
        <source>You threaten to wall off the extra survivor that you need, as marked, and they cannot stop it.</source>
        <translation>Du drohst, wie markiert den Überlebenden abzutrennen, der dir noch fehlt, und der Gegner kann das nicht verhindern.</translation>
    </message>
    <message>
        <source>The tinted lands can be ignored: if they start in one, you answer there and get its last move.</source>
        <translation>Die gefärbten Länder zählen nicht: Beginnt der Gegner in einem, antwortest du dort und hast dort den letzten Zug.</translation>
    </message>
    <message>
        <source>The tinted lands can be ignored: if you start in one, they answer there and get its last move.</source>
        <translation>Die gefärbten Länder zählen nicht: Beginnst du in einem, antwortet der Gegner dort und hat dort den letzten Zug.</translation>
    </message>
    <message>
        <source>That leaves “%1” from the field guide, where whoever has to start loses.</source>
        <translation>Danach bleibt „%1“ aus dem Länderatlas, und wer dort anfangen muss, verliert.</translation>
    </message>
    <message>
        <source>That leaves ∗0, where whoever has to start loses.</source>
        <translation>Danach bleibt ∗0, und wer dort anfangen muss, verliert.</translation>
    </message>
    <message>
        <source>That leaves %1, which cancels out, and you can make it cancel again after every reply.</source>
        <translation>Danach bleibt %1, was sich aufhebt, und nach jedem Gegenzug kannst du wieder ausgleichen.</translation>
    </message>
    <message>
        <source>That leaves %1, which cancels out, and they can make it cancel again after every reply.</source>
        <translation>Danach bleibt %1, was sich aufhebt, und nach jedem deiner Züge kann der Gegner wieder ausgleichen.</translation>
    </message>
    <message numerus="yes">
        <source>That walls in the ringed survivor(s)</source>
        <translation>
            <numerusform>Das mauert den umkreisten Überlebenden ein</numerusform>
            <numerusform>Das mauert die umkreisten Überlebenden ein</numerusform>
        </translation>
    </message>
    <message>
        <source>just one move is left, and it is yours</source>
        <translation>bleibt nur ein Zug, und den hast du</translation>
    </message>
    <message>
        <source>just one move is left, and it is theirs</source>
        <translation>bleibt nur ein Zug, und den hat der Gegner</translation>
    </message>
    <message>
        <source>exactly %1 moves are left, and they must make the last</source>
        <translation>bleiben genau %1 Züge, und den letzten muss der Gegner machen</translation>
    </message>
    <message>
        <source>exactly %1 moves are left, and you must make the last</source>
        <translation>bleiben genau %1 Züge, und den letzten musst du machen</translation>
    </message>
    <message>
        <source>exactly %1 moves are left, and the last is yours</source>
        <translation>bleiben genau %1 Züge, und den letzten hast du</translation>
    </message>
    <message>
        <source>exactly %1 moves are left, and the last is theirs</source>
        <translation>bleiben genau %1 Züge, und den letzten hat der Gegner</translation>
    </message>
    <message>
        <source>Your move left a switch: a land where the next move chooses between odd and even.</source>
        <translation>Dein Zug hat eine Weiche hinterlassen: ein Land, in dem der nächste Zug zwischen gerade und ungerade wählt.</translation>
    </message>
    <message>
        <source>A tinted area always keeps a life, since each line in it brings a new spot.</source>
        <translation>Eine gefärbte Fläche behält immer ein Leben, denn jede Linie darin bringt einen neuen Punkt.</translation>
    </message>
    <message>
        <source>Every way of playing on ends with the same number of survivors.</source>
        <translation>Jede Fortsetzung endet mit gleich vielen Überlebenden.</translation>
    </message>
    <message>
        <source>Each reply has an answer after which nobody can wall in more.</source>
        <translation>Auf jeden Gegenzug gibt es eine Antwort, nach der niemand mehr weitere einmauern kann.</translation>
    </message>
    <message>
        <source>A reply may move the wall, but each has an answer that makes just as many survivors.</source>
        <translation>Ein Gegenzug kann die Mauer verlegen, doch auf jeden gibt es eine Antwort mit ebenso vielen Überlebenden.</translation>
    </message>
    <message>
        <source>Twins may look different, but their lives can be joined in the same ways.</source>
        <translation>Zwillinge können verschieden aussehen, doch ihre Leben lassen sich auf dieselben Arten verbinden.</translation>
    </message>
    <message>
        <source>The copy makes them twins again, so whoever copies moves last.</source>
        <translation>Das Nachahmen macht sie wieder zu Zwillingen. Wer nachahmt, zieht also zuletzt.</translation>
    </message>
    <message>
        <source>Both are switches: the first move there decides whether the land lasts an odd or an even number of moves.</source>
        <translation>Beide sind Weichen: Der erste Zug dort entscheidet, ob das Land eine gerade oder ungerade Zahl von Zügen dauert.</translation>
    </message>
    <message>
        <source>Whoever decides second knows which of the two is needed.</source>
        <translation>Wer als Zweites entscheidet, weiß, was gebraucht wird.</translation>
    </message>
    <message>
        <source>The land is a trap: no first move there fixes its length, but the second can, either way.</source>
        <translation>Das Land ist eine Falle: Kein erster Zug legt seine Länge fest, der zweite aber kann es, gerade oder ungerade.</translation>
    </message>
    <message>
        <source>Whoever has that choice decides who moves last.</source>
        <translation>Wer diese Wahl hat, bestimmt, wer zuletzt zieht.</translation>
    </message>
    <message>
        <source>Each is worth ∗0, like an even number of moves.</source>
        <translation>Jedes ist ∗0 wert, wie eine gerade Zahl von Zügen.</translation>
    </message>
    <message>
        <source>It is small enough to learn by sight: each first move has an answer.</source>
        <translation>Es ist klein genug, um es sich zu merken: Auf jeden ersten Zug gibt es eine Antwort.</translation>
    </message>
    <message>
        <source>∗0 plays like an even number of moves, and ∗1 like an odd one. In ∗2 the mover can choose either.</source>
        <translation>∗0 spielt sich wie eine gerade Zahl von Zügen, ∗1 wie eine ungerade. In ∗2 hat die Wahl, wer dort zieht.</translation>
    </message>
    <message>
        <source>Equal nimbers cancel, and ∗3 counts as ∗1 + ∗2.</source>
        <translation>Gleiche Nim-Zahlen heben sich auf, und ∗3 zählt wie ∗1 + ∗2.</translation>
    </message>
    <message>
        <source>Every move changes the nimber of its land. So whoever restores the balance always has a move, and makes the last.</source>
        <translation>Jeder Zug ändert die Nim-Zahl seines Landes. Wer wieder ausgleicht, hat also immer einen Zug und macht den letzten.</translation>
    </message>
    <message>
        <source>%1 lives − %2 = %3</source>
        <translation>%1 Leben − %2 = %3</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>Each move costs one life:</source>
        <translation>Jeder Zug kostet ein Leben:</translation>
    </message>
    <message>
        <source>you</source>
        <translation>du</translation>
    </message>
    <message>
        <source>they</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>The turns go: %1.</source>
        <translation>Es ziehen: %1.</translation>
    </message>
    <message>
        <source>They answer with the dashed line.</source>
        <translation>Der Gegner antwortet mit der gestrichelten Linie.</translation>
    </message>
    <message>
        <source>Now each tinted area keeps just one survivor</source>
        <translation>Jetzt behält jede gefärbte Fläche genau einen Überlebenden</translation>
    </message>
    <message>
        <source>Now the tinted parts last %1 moves whatever is drawn</source>
        <translation>Jetzt dauern die gefärbten Teile in jedem Fall %1 Züge</translation>
    </message>
    <message>
        <source>Now no line can split the lives up</source>
        <translation>Jetzt kann keine Linie die Leben mehr trennen</translation>
    </message>
    <message>
        <source>Now no choice of lines changes the length</source>
        <translation>Jetzt ändert keine Linie mehr die Länge</translation>
    </message>
    <message>
        <source>it is the last move, and loses</source>
        <translation>ist es der letzte Zug, und der verliert</translation>
    </message>
    <message>
        <source>it is the last move, and wins</source>
        <translation>ist es der letzte Zug, und der gewinnt</translation>
    </message>
    <message>
        <source>And nobody can cut off a second life there.</source>
        <translation>Und ein zweites Leben kann dort niemand abschneiden.</translation>
    </message>
    <message>
        <source>Now you need an extra survivor, but no single line walls one in, and their answer can rule it out.</source>
        <translation>Jetzt brauchst du einen weiteren Überlebenden, doch keine einzelne Linie mauert einen ein, und die Antwort des Gegners kann das ausschließen.</translation>
    </message>
    <message>
        <source>Now they threaten to wall off the extra survivor that they need, as marked, and you cannot stop it.</source>
        <translation>Jetzt droht der Gegner, wie markiert den Überlebenden abzutrennen, der ihm noch fehlt, und du kannst das nicht verhindern.</translation>
    </message>
    <message>
        <source>Now they can meet each of your replies.</source>
        <translation>Jetzt kann der Gegner jeden deiner Züge parieren.</translation>
    </message>
    <message>
        <source>Each move costs one life. After the dashed line:</source>
        <translation>Jeder Zug kostet ein Leben. Nach der gestrichelten Linie:</translation>
    </message>
    <message numerus="yes">
        <source>%n future survivor(s)</source>
        <translation>
            <numerusform>%n künftiger Überlebender</numerusform>
            <numerusform>%n künftige Überlebende</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RollWording</name>
    <message>
        <source>Untyped</source>
        <translation>Ohne Art</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Critical hits</source>
        <translation>Kritische Treffer</translation>
    </message>
    <message>
        <source>Wounds</source>
        <translation>Wunden</translation>
    </message>
    <message>
        <source>Unsaved wounds</source>
        <translation>Nicht abgewehrt</translation>
    </message>
    <message>
        <source>Glitch</source>
        <translation>Patzer</translation>
    </message>
    <message>
        <source>Critical glitch</source>
        <translation>Kritischer Patzer</translation>
    </message>
    <message>
        <source>BODY</source>
        <translation>BODY</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n Treffer</numerusform>
            <numerusform>%n Treffer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n crit(s)</source>
        <comment>critical hits, in very little room</comment>
        <translation>
            <numerusform>%n krit.</numerusform>
            <numerusform>%n krit.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 BODY</source>
        <translation>%1 BODY</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 oder mehr</translation>
    </message>
    <message>
        <source>%1 or less</source>
        <translation>%1 oder weniger</translation>
    </message>
    <message>
        <source>any total</source>
        <translation>jede Summe</translation>
    </message>
    <message>
        <source>%1%</source>
        <comment>a percentage</comment>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>under %1</source>
        <translation>unter %1</translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>über %1</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Dead models</source>
        <translation>Getötete Modelle</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>Saved</source>
        <comment>how many targets</comment>
        <translation>Gerettet</translation>
    </message>
    <message>
        <source>Critical successes</source>
        <translation>Kritische Erfolge</translation>
    </message>
    <message>
        <source>Critical failures</source>
        <translation>Kritische Fehlschläge</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Gefallen</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ausgang</translation>
    </message>
    <message numerus="yes">
        <source>%n drop(s)</source>
        <comment>targets that go down</comment>
        <translation>
            <numerusform>%n fällt</numerusform>
            <numerusform>%n fallen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>“%1” already exists. Do you want to replace it?</source>
        <translation>„%1“ gibt es schon. Möchtest du die Datei ersetzen?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>Saved as “%1” in “%2”.</source>
        <translation>Als „%1“ in „%2“ gespeichert.</translation>
    </message>
</context>
<context>
    <name>Seats</name>
    <message>
        <source>The computer</source>
        <translation>Der Computer</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>The first player</source>
        <translation>Der erste Spieler</translation>
    </message>
    <message>
        <source>The second player</source>
        <translation>Der zweite Spieler</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Mensch</translation>
    </message>
    <message>
        <source>Computer, random</source>
        <translation>Computer, zufällig</translation>
    </message>
    <message>
        <source>beginner</source>
        <translation>Anfänger</translation>
    </message>
    <message>
        <source>novice</source>
        <translation>Lehrling</translation>
    </message>
    <message>
        <source>easy</source>
        <translation>leicht</translation>
    </message>
    <message>
        <source>casual</source>
        <translation>geübt</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>mittel</translation>
    </message>
    <message>
        <source>strong</source>
        <translation>stark</translation>
    </message>
    <message>
        <source>expert</source>
        <translation>Experte</translation>
    </message>
    <message>
        <source>perfect</source>
        <translation>perfekt</translation>
    </message>
    <message>
        <source>Computer, level %1: %2</source>
        <translation>Computer, Stufe %1: %2</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Roll</source>
        <translation>Wurf</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Zu werfen</translation>
    </message>
    <message>
        <source>* skips totals that the original often gives</source>
        <translation>* lässt Summen aus, die das Original oft liefert</translation>
    </message>
    <message>
        <source>What to throw</source>
        <translation>Was zu werfen ist</translation>
    </message>
    <message>
        <source>With these dice: %1.</source>
        <translation>Mit diesen Würfeln: %1.</translation>
    </message>
    <message>
        <source>With at most %1 dice for each damage type.</source>
        <translation>Mit höchstens %1 Würfeln je Schadensart.</translation>
    </message>
    <message>
        <source>%1 in table %2</source>
        <translation>%1 (Tabelle %2)</translation>
    </message>
    <message>
        <source>%1, level %2</source>
        <translation>%1, Stufe %2</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Table %1: %2</source>
        <translation>Tabelle %1: %2</translation>
    </message>
</context>
<context>
    <name>Starters</name>
    <message>
        <source>Other games</source>
        <translation>Andere Spiele</translation>
    </message>
    <message>
        <source>Built-in rolls and cards: System Reference Document 5.1, Wizards of the Coast, CC BY 4.0</source>
        <translation>Mitgelieferte Würfe und Karten: System Reference Document 5.1, Wizards of the Coast, CC BY 4.0</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this language</comment>
        <translation>de</translation>
    </message>
</context>
<context>
    <name>ThemeText</name>
    <message>
        <source>Keeping in reach</source>
        <translation>In Reichweite</translation>
    </message>
    <message>
        <source>Keep the lives within reach of each other, so that the length is fixed.</source>
        <translation>Halte die Leben in Reichweite voneinander, sodass die Länge feststeht.</translation>
    </message>
    <message>
        <source>Walling in</source>
        <translation>Einmauern</translation>
    </message>
    <message>
        <source>Wall in a survivor now.</source>
        <translation>Mauere jetzt einen Überlebenden ein.</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>Zwillinge</translation>
    </message>
    <message>
        <source>Forcing and denying</source>
        <translation>Erzwingen, verhindern</translation>
    </message>
    <message>
        <source>The last choice</source>
        <translation>Die letzte Wahl</translation>
    </message>
    <message>
        <source>Make sure that the last choice between odd and even is yours.</source>
        <translation>Sorge dafür, dass du die letzte Wahl zwischen gerade und ungerade hast.</translation>
    </message>
    <message>
        <source>Known lands</source>
        <translation>Bekannte Länder</translation>
    </message>
    <message>
        <source>Nimbers</source>
        <translation>Nim-Zahlen</translation>
    </message>
    <message>
        <source>Leave lands whose values cancel.</source>
        <translation>Hinterlasse Länder, deren Werte sich aufheben.</translation>
    </message>
    <message>
        <source>Reading ahead</source>
        <translation>Vorausrechnen</translation>
    </message>
    <message>
        <source>Find a move after which every reply has an answer.</source>
        <translation>Finde einen Zug, nach dem du auf alles eine Antwort hast.</translation>
    </message>
    <message>
        <source>Counting lands</source>
        <translation>Länder abzählen</translation>
    </message>
    <message>
        <source>Turn a land worth ∗%1 into ∗%2, so that all the nimbers cancel.</source>
        <translation>Mach aus einem Land mit ∗%1 ein ∗%2, damit sich alle Nim-Zahlen aufheben.</translation>
    </message>
    <message>
        <source>You want just %1 more survivors. Leave each a part of the board where no second one can be walled in.</source>
        <translation>Du willst genau %1 weitere Überlebende. Lass jedem einen Teil des Spielfelds, in dem sich kein zweiter einmauern lässt.</translation>
    </message>
    <message>
        <source>Leave two lands that are alike. Once you have them, copy every move.</source>
        <translation>Hinterlasse zwei gleiche Länder. Hast du sie, dann ahme jeden Zug nach.</translation>
    </message>
    <message>
        <source>You need an extra survivor. Prepare to wall it off, in a way that one line cannot stop.</source>
        <translation>Du brauchst einen weiteren Überlebenden. Bereite das Einmauern so vor, dass eine Linie es nicht verhindern kann.</translation>
    </message>
    <message>
        <source>They need an extra survivor. Leave them no line that walls one in.</source>
        <translation>Der Gegner braucht einen weiteren Überlebenden. Lass ihm keine Linie, die einen einmauert.</translation>
    </message>
    <message>
        <source>Leave a small land in which, by the field guide, whoever starts loses.</source>
        <translation>Hinterlasse ein kleines Land, in dem laut Länderatlas verliert, wer anfängt.</translation>
    </message>
</context>
<context>
    <name>TollTable</name>
    <message>
        <source>Targets</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>Each takes</source>
        <translation>Je Ziel</translation>
    </message>
    <message>
        <source>No resistance</source>
        <translation>Ohne Resistenz</translation>
    </message>
    <message>
        <source>Full</source>
        <comment>damage</comment>
        <translation>Voll</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gerettet</translation>
    </message>
    <message>
        <source>Resists the rest</source>
        <translation>Resistent: Rest</translation>
    </message>
    <message>
        <source>Resistant</source>
        <translation>Resistent</translation>
    </message>
    <message>
        <source>Resists %1</source>
        <comment>a damage type</comment>
        <translation>Resistent: %1</translation>
    </message>
    <message>
        <source>Resists all</source>
        <translation>Gegen alles resistent</translation>
    </message>
</context>
<context>
    <name>bag.colour-between</name>
    <message>
        <source>“%1” could belong to the dice before or after it. Put a comma.</source>
        <translation>„%1“ könnte zu den Würfeln davor oder danach gehören. Setz ein Komma.</translation>
    </message>
</context>
<context>
    <name>bag.empty</name>
    <message>
        <source>There are no dice here. Try 6d6 white, 2d6 red, 1d20.</source>
        <translation>Hier stehen keine Würfel. Versuch 6W6 weiß, 2W6 rot, 1W20.</translation>
    </message>
</context>
<context>
    <name>bag.no-die</name>
    <message>
        <source>“%1” names no die. Write each kind as in 6d6 white.</source>
        <translation>„%1“ nennt keinen Würfel. Schreib jede Sorte wie in 6W6 weiß.</translation>
    </message>
</context>
<context>
    <name>bag.too-many-kinds</name>
    <message>
        <source>This is more than %1 kinds of die.</source>
        <translation>Das sind mehr als %1 Sorten Würfel.</translation>
    </message>
</context>
<context>
    <name>bag.unexpected</name>
    <message>
        <source>“%1” is not understood in a bag. Write each kind as in 6d6 white.</source>
        <translation>„%1“ ist in einem Würfelbeutel unverständlich. Schreib jede Sorte wie in 6W6 weiß.</translation>
    </message>
</context>
<context>
    <name>birthday.ambiguous-count</name>
    <message>
        <source>In “%1” the sign could mark thousands or decimals. Save the counts without thousands separators.</source>
        <translation>In „%1“ könnte das Zeichen Tausender oder Dezimalstellen abtrennen. Speichere die Anzahlen ohne Tausenderzeichen.</translation>
    </message>
</context>
<context>
    <name>birthday.ambiguous-date</name>
    <message>
        <source>In line %1, “%2” could have the day or the month first, and no other date tells.</source>
        <translation>In Zeile %1 kann „%2“ mit dem Tag oder mit dem Monat beginnen, und kein anderes Datum verrät es.</translation>
    </message>
</context>
<context>
    <name>birthday.ambiguous-point</name>
    <message>
        <source>In “%1” the “%2” could mark thousands or decimals. Write the number without it.</source>
        <translation>In „%1“ kann „%2“ Tausender oder Nachkommastellen abtrennen. Schreib die Zahl ohne dieses Zeichen.</translation>
    </message>
</context>
<context>
    <name>birthday.ambiguous-word</name>
    <message>
        <source>“%1” is not the same number in every language. Write a power, such as 1e9 or 1e12.</source>
        <translation>„%1“ ist nicht in jeder Sprache dieselbe Zahl. Schreib eine Potenz wie 1e9 oder 1e12.</translation>
    </message>
</context>
<context>
    <name>birthday.below-one</name>
    <message>
        <source>Each number must be at least 1.</source>
        <translation>Jede Zahl muss mindestens 1 sein.</translation>
    </message>
</context>
<context>
    <name>birthday.below-zero</name>
    <message>
        <source>A count must be 0 or more.</source>
        <translation>Eine Anzahl muss mindestens 0 sein.</translation>
    </message>
</context>
<context>
    <name>birthday.calendar-too-long</name>
    <message>
        <source>A calendar may have at most 10,000 days.</source>
        <translation>Ein Kalender darf höchstens 10.000 Tage haben.</translation>
    </message>
</context>
<context>
    <name>birthday.calendar-without-births</name>
    <message>
        <source>The counts must be 0 or more, and not all of them 0.</source>
        <translation>Die Anzahlen müssen 0 oder größer sein, und nicht alle 0.</translation>
    </message>
</context>
<context>
    <name>birthday.chance-near-certainty</name>
    <message>
        <source>For a calendar or for near matches, ask for a chance of at most 1 − 1e-14, or for certainty.</source>
        <translation>Frag bei einem Kalender oder bei nahen Treffern nach einer Chance von höchstens 1 − 1e-14 oder nach Gewissheit.</translation>
    </message>
</context>
<context>
    <name>birthday.chance-out-of-range</name>
    <message>
        <source>A chance must be above 0 and at most 1, or 100%.</source>
        <translation>Eine Chance muss über 0 liegen und darf höchstens 1 oder 100 % sein.</translation>
    </message>
</context>
<context>
    <name>birthday.counts-missing</name>
    <message>
        <source>Enter how many births fall on each day.</source>
        <translation>Gib ein, wie viele Geburten auf jeden Tag fallen.</translation>
    </message>
</context>
<context>
    <name>birthday.empty-line</name>
    <message>
        <source>Line %1 is empty, which would shift the later days. Write 0 for a day without births, or take the line out.</source>
        <translation>Zeile %1 ist leer, und das würde die späteren Tage verschieben. Schreib 0 für einen Tag ohne Geburten, oder lösch die Zeile.</translation>
    </message>
</context>
<context>
    <name>birthday.fraction-too-long</name>
    <message>
        <source>The exact fraction is past its limit: K × N² × log2(days) may be at most 5e11.</source>
        <translation>Der exakte Bruch liegt jenseits der Grenze: K × N² × log2(Tage) darf höchstens 5e11 sein.</translation>
    </message>
</context>
<context>
    <name>birthday.missing-date</name>
    <message>
        <source>Day %1 of month %2 has no count. Give every day one, even if it is 0.</source>
        <translation>Für den %1.%2. fehlt die Anzahl. Gib für jeden Tag eine an, auch wenn sie 0 ist.</translation>
    </message>
</context>
<context>
    <name>birthday.missing-month</name>
    <message>
        <source>Month %1 has no count. Give every month one, even if it is 0.</source>
        <translation>Für Monat %1 fehlt die Anzahl. Gib für jeden Monat eine an, auch wenn sie 0 ist.</translation>
    </message>
</context>
<context>
    <name>birthday.mixed-decimal-signs</name>
    <message>
        <source>“%1” is not written like the other counts. Use one decimal sign for all of them.</source>
        <translation>„%1“ ist anders geschrieben als die übrigen Anzahlen. Verwende für alle dasselbe Dezimalzeichen.</translation>
    </message>
</context>
<context>
    <name>birthday.nearly-a-year</name>
    <message>
        <source>Lines %1 to %2 hold %3 counts, but a year has 365 or 366. Give each its date or its number.</source>
        <translation>Die Zeilen %1 bis %2 enthalten %3 Anzahlen, ein Jahr hat aber 365 oder 366. Gib jeder ihr Datum oder ihre Nummer.</translation>
    </message>
</context>
<context>
    <name>birthday.negative-count</name>
    <message>
        <source>Line %1 has a count below 0.</source>
        <translation>In Zeile %1 steht eine Anzahl unter 0.</translation>
    </message>
</context>
<context>
    <name>birthday.no-birthday</name>
    <message>
        <source>Line %1, “%2”, has no birthday. Give it one, or take the line out.</source>
        <translation>In Zeile %1, „%2“, steht kein Geburtstag. Ergänz ihn, oder lösch die Zeile.</translation>
    </message>
</context>
<context>
    <name>birthday.no-birthdays</name>
    <message>
        <source>There are no birthdays here.</source>
        <translation>Hier stehen keine Geburtstage.</translation>
    </message>
</context>
<context>
    <name>birthday.no-counts</name>
    <message>
        <source>There are no counts here. Give one number for each day.</source>
        <translation>Hier stehen keine Anzahlen. Gib für jeden Tag eine Zahl an.</translation>
    </message>
</context>
<context>
    <name>birthday.no-number</name>
    <message>
        <source>A number is missing.</source>
        <translation>Eine Zahl fehlt.</translation>
    </message>
</context>
<context>
    <name>birthday.no-such-date</name>
    <message>
        <source>Line %1 has no date of which the day and month are clear.</source>
        <translation>In Zeile %1 steht kein Datum, dessen Tag und Monat eindeutig sind.</translation>
    </message>
</context>
<context>
    <name>birthday.no-worksheet</name>
    <message>
        <source>There is a worksheet only for the question whether several share a day.</source>
        <translation>Ein Arbeitsblatt gibt es nur zu der Frage, ob mehrere denselben Geburtstag haben.</translation>
    </message>
</context>
<context>
    <name>birthday.not-a-chance</name>
    <message>
        <source>“%1” is not a chance. Write one such as 50%, 1/2 or 1e-6.</source>
        <translation>„%1“ ist keine Chance. Schreib etwa 50 %, 1/2 oder 1e-6.</translation>
    </message>
</context>
<context>
    <name>birthday.not-a-duration</name>
    <message>
        <source>“%1” is not a time. Write one such as 10 years.</source>
        <translation>„%1“ ist keine Dauer. Schreib etwa 10 Jahre.</translation>
    </message>
</context>
<context>
    <name>birthday.not-a-number</name>
    <message>
        <source>“%1” is not a number. Write a whole number from 1 up, such as 23, 1e6 or 2^64.</source>
        <translation>„%1“ ist keine Zahl. Schreib eine ganze Zahl ab 1, etwa 23, 1e6 oder 2^64.</translation>
    </message>
</context>
<context>
    <name>birthday.not-a-rate</name>
    <message>
        <source>“%1” is not a rate. Write one such as 1000/s or 2 million a day.</source>
        <translation>„%1“ ist keine Rate. Schreib etwa 1000/s oder 2 Millionen pro Tag.</translation>
    </message>
</context>
<context>
    <name>birthday.not-a-width</name>
    <message>
        <source>“%1” is not a number of days apart. Write a whole number from 0 to 999,999,999.</source>
        <translation>„%1“ ist kein Abstand in Tagen. Schreib eine ganze Zahl von 0 bis 999.999.999.</translation>
    </message>
</context>
<context>
    <name>birthday.not-an-alphabet</name>
    <message>
        <source>“%1” is not an alphabet. Write one such as digits, hex or base62.</source>
        <translation>„%1“ ist kein Alphabet. Schreib etwa Ziffern, hex oder base62.</translation>
    </message>
</context>
<context>
    <name>birthday.not-printed</name>
    <message>
        <source>The page could not be sent to the printer.</source>
        <translation>Die Seite konnte nicht an den Drucker gesendet werden.</translation>
    </message>
</context>
<context>
    <name>birthday.not-two-groups</name>
    <message>
        <source>“%1” is not two numbers. Write the sizes of the two groups, without thousands separators, such as “15, 15”.</source>
        <translation>„%1“ sind nicht zwei Zahlen. Schreib die Größen der beiden Gruppen ohne Tausendertrennzeichen, etwa „15, 15“.</translation>
    </message>
</context>
<context>
    <name>birthday.not-two-numbers</name>
    <message>
        <source>“%1” is not two numbers. Write how many share a day and how many people there are, without thousands separators, such as “2, 23”.</source>
        <translation>„%1“ sind nicht zwei Zahlen. Schreib ohne Tausenderzeichen, wie viele einen Tag teilen und wie viele Personen es sind, etwa „2, 23“.</translation>
    </message>
</context>
<context>
    <name>birthday.not-whole</name>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>„%1“ ist keine ganze Zahl.</translation>
    </message>
</context>
<context>
    <name>birthday.number-too-long</name>
    <message>
        <source>A field holds up to 2,000 characters. Write a large number as a power, such as 1e9.</source>
        <translation>Ein Feld fasst bis zu 2.000 Zeichen. Schreib eine große Zahl als Potenz, etwa 1e9.</translation>
    </message>
</context>
<context>
    <name>birthday.odd-row</name>
    <message>
        <source>Line %1, “%2”, does not hold a count as the other lines do.</source>
        <translation>Zeile %1, „%2“, enthält keine Anzahl wie die anderen Zeilen.</translation>
    </message>
</context>
<context>
    <name>birthday.only-groups-in-time</name>
    <message>
        <source>This identifier starts with the time. Ask whether several have the same value.</source>
        <translation>Diese Kennung beginnt mit der Zeit. Frag, ob mehrere denselben Wert haben.</translation>
    </message>
</context>
<context>
    <name>birthday.open-alphabet</name>
    <message>
        <source>“%1” does not say which characters. Write, for example, “%2”, “%3” or “%4”.</source>
        <translation>„%1“ sagt nicht, welche Zeichen gemeint sind. Schreib etwa „%2“, „%3“ oder „%4“.</translation>
    </message>
</context>
<context>
    <name>birthday.open-case</name>
    <message>
        <source>In “%1”, are capitals and small letters both used? Write “%2” for one kind, or “%3” for both.</source>
        <translation>Kommen bei „%1“ große und kleine Buchstaben vor? Schreib „%2“ für eine Sorte oder „%3“ für beide.</translation>
    </message>
</context>
<context>
    <name>birthday.other-dates</name>
    <message>
        <source>The only dates, in column %1, are headed “%2”. If they are birthdays, head them “birthday”.</source>
        <translation>Die einzigen Daten, in Spalte %1, stehen unter „%2“. Wenn es Geburtstage sind, schreib „Geburtstag“ darüber.</translation>
    </message>
</context>
<context>
    <name>birthday.power-too-long</name>
    <message>
        <source>A power may have at most 100,000 digits.</source>
        <translation>Eine Potenz darf höchstens 100.000 Stellen haben.</translation>
    </message>
</context>
<context>
    <name>birthday.pupil-or-title</name>
    <message>
        <source>The date in line %1 could be a birthday or the date of the list. Take the line out, or put it among the others.</source>
        <translation>Das Datum in Zeile %1 kann ein Geburtstag oder das Datum der Liste sein. Lösch die Zeile, oder setz sie zwischen die anderen.</translation>
    </message>
</context>
<context>
    <name>birthday.rate-needed</name>
    <message>
        <source>This identifier starts with the time, so the chance depends on the rate.</source>
        <translation>Diese Kennung beginnt mit der Zeit, deshalb hängt die Chance von der Rate ab.</translation>
    </message>
</context>
<context>
    <name>birthday.rate-without-time</name>
    <message>
        <source>“%1” is a rate. Say for how long, as in 1000/s for 10 years.</source>
        <translation>„%1“ ist eine Rate. Gib auch die Dauer an, etwa 1000/s für 10 Jahre.</translation>
    </message>
</context>
<context>
    <name>birthday.repeated-date</name>
    <message>
        <source>Line %1 repeats the date of line %2.</source>
        <translation>Zeile %1 wiederholt das Datum von Zeile %2.</translation>
    </message>
</context>
<context>
    <name>birthday.repeated-rows</name>
    <message>
        <source>From line %1, the list repeats itself. Take the repeated rows out.</source>
        <translation>Ab Zeile %1 wiederholt sich die Liste. Nimm die wiederholten Zeilen heraus.</translation>
    </message>
</context>
<context>
    <name>birthday.risk-is-certainty</name>
    <message>
        <source>A risk must be below 1, or 100%.</source>
        <translation>Ein Risiko muss unter 1 oder 100 % liegen.</translation>
    </message>
</context>
<context>
    <name>birthday.room-too-large</name>
    <message>
        <source>A sample room can show up to 1,000 days and 10,000,000 people.</source>
        <translation>Ein Beispielraum zeigt bis zu 1.000 Tage und 10.000.000 Personen.</translation>
    </message>
</context>
<context>
    <name>birthday.several-count-columns</name>
    <message>
        <source>Columns %1 and %2 could both hold the counts. Head one of them “count”, or leave the other out.</source>
        <translation>Die Anzahlen könnten in Spalte %1 oder %2 stehen. Gib einer die Überschrift „Anzahl“, oder lass die andere weg.</translation>
    </message>
</context>
<context>
    <name>birthday.several-date-columns</name>
    <message>
        <source>Columns %1 and %2 could both hold the birthdays. Head one of them “birthday”, or leave the other out.</source>
        <translation>Die Geburtstage können in Spalte %1 oder in Spalte %2 stehen. Gib einer die Überschrift „Geburtstag“, oder lass die andere weg.</translation>
    </message>
</context>
<context>
    <name>birthday.single-count</name>
    <message>
        <source>There is only one count here. Give one number for each day.</source>
        <translation>Hier steht nur eine Anzahl. Gib für jeden Tag eine Zahl an.</translation>
    </message>
</context>
<context>
    <name>birthday.text-too-long</name>
    <message>
        <source>The limit is 2 MB of text.</source>
        <translation>Die Grenze liegt bei 2 MB Text.</translation>
    </message>
</context>
<context>
    <name>birthday.too-large-to-chart</name>
    <message>
        <source>A chart can show up to 1e100 people, and groups of up to 10,000,000 that share a day.</source>
        <translation>Ein Diagramm zeigt bis zu 1e100 Personen und Gruppen von bis zu 10.000.000 am selben Tag.</translation>
    </message>
</context>
<context>
    <name>birthday.too-many-bits</name>
    <message>
        <source>That takes more than the limit of 256 bits.</source>
        <translation>Dafür reicht die Grenze von 256 Bit nicht.</translation>
    </message>
</context>
<context>
    <name>birthday.too-many-days</name>
    <message>
        <source>The limit is 2^256 days.</source>
        <translation>Die Grenze liegt bei 2^256 Tagen.</translation>
    </message>
</context>
<context>
    <name>birthday.too-many-for-calendar</name>
    <message>
        <source>For days that are not equally likely, the limit is 100,000 people.</source>
        <translation>Bei Tagen, die nicht gleich wahrscheinlich sind, liegt die Grenze bei 100.000 Personen.</translation>
    </message>
</context>
<context>
    <name>birthday.too-many-pairs</name>
    <message>
        <source>Among %1 people, the limit is %2 pairs. More than that are too rare to count.</source>
        <translation>Bei %1 Personen liegt die Grenze bei %2 Paaren. Noch mehr sind zu selten, um sie zu berechnen.</translation>
    </message>
</context>
<context>
    <name>birthday.too-many-people</name>
    <message>
        <source>Past 10,000,000 people, at most 100,000 may share a day. Past 10^18 people, at most 1,000 may.</source>
        <translation>Bei mehr als 10.000.000 Personen dürfen höchstens 100.000 einen Tag teilen, bei mehr als 10^18 höchstens 1.000.</translation>
    </message>
</context>
<context>
    <name>birthday.too-many-to-tally</name>
    <message>
        <source>For this question, the limit is 20,000 people.</source>
        <translation>Für diese Frage liegt die Grenze bei 20.000 Personen.</translation>
    </message>
</context>
<context>
    <name>birthday.too-much-text</name>
    <message>
        <source>That is too much text. The limits are 2 MB, 20,000 lines and 100,000 characters a line.</source>
        <translation>Das ist zu viel Text. Die Grenzen sind 2 MB, 20.000 Zeilen und 100.000 Zeichen je Zeile.</translation>
    </message>
</context>
<context>
    <name>birthday.too-much-to-tally</name>
    <message>
        <source>That count has too many ways to come about. Ask about fewer people, or a number nearer the average.</source>
        <translation>Diese Anzahl kann auf zu viele Arten zustande kommen. Frag nach weniger Personen oder einer Anzahl näher am Mittel.</translation>
    </message>
</context>
<context>
    <name>birthday.window-too-costly</name>
    <message>
        <source>%1 within %2 days is past the limit. What would fit: %3 within %2 days, or %1 within %4 days.</source>
        <translation>%1 mit höchstens %2 Tagen Abstand liegt über der Grenze. Möglich wären %3 mit höchstens %2 oder %1 mit höchstens %4 Tagen Abstand.</translation>
    </message>
</context>
<context>
    <name>birthday.window-too-wide</name>
    <message>
        <source>%1 within %2 days is past the limit. What would fit: %1 within %3 days.</source>
        <translation>%1 mit höchstens %2 Tagen Abstand liegt über der Grenze. Möglich wären %1 mit höchstens %3 Tagen Abstand.</translation>
    </message>
</context>
<context>
    <name>birthday.year-or-count</name>
    <message>
        <source>Line %1, “%2”, could be a year or the first count. Take it out if it is a year, or else write “births” in a line above it.</source>
        <translation>Zeile %1, „%2“, kann ein Jahr oder die erste Anzahl sein. Ist es ein Jahr, lösch sie; sonst schreib „Geburten“ in eine Zeile darüber.</translation>
    </message>
</context>
<context>
    <name>book.bad-line</name>
    <message>
        <source>Line %1 of the book is malformed.</source>
        <translation>Zeile %1 des Buchs ist fehlerhaft.</translation>
    </message>
</context>
<context>
    <name>book.bad-tree</name>
    <message>
        <source>Tree %1 of the book is not a new, reduced tree.</source>
        <translation>Baum %1 des Buchs ist kein neuer, reduzierter Baum.</translation>
    </message>
</context>
<context>
    <name>book.misspelt-entry</name>
    <message>
        <source>The book&apos;s entry %1 is not a position that it can hold.</source>
        <translation>Der Bucheintrag %1 ist keine Stellung, die das Buch aufnehmen kann.</translation>
    </message>
</context>
<context>
    <name>book.newer-version</name>
    <message>
        <source>This opening book was made by a newer version of Napkin.</source>
        <translation>Dieses Eröffnungsbuch stammt von einer neueren Version von Napkin.</translation>
    </message>
</context>
<context>
    <name>book.not-a-book</name>
    <message>
        <source>This is not an opening book.</source>
        <translation>Dies ist kein Eröffnungsbuch.</translation>
    </message>
</context>
<context>
    <name>book.unproven-entry</name>
    <message>
        <source>The book does not prove its entry %1 with the value %2.</source>
        <translation>Das Buch beweist seinen Eintrag %1 mit dem Wert %2 nicht.</translation>
    </message>
</context>
<context>
    <name>book.unproven-pendant</name>
    <message>
        <source>The book’s rule for the pendant %1 cannot be proven.</source>
        <translation>Die Regel des Buchs für das Anhängsel %1 lässt sich nicht beweisen.</translation>
    </message>
</context>
<context>
    <name>book.unproven-start</name>
    <message>
        <source>The book does not prove its result for the %1-spot game. It may be cut short.</source>
        <translation>Das Buch beweist sein Ergebnis für das %1-Punkte-Spiel nicht. Vielleicht ist es abgeschnitten.</translation>
    </message>
</context>
<context>
    <name>checkpoint.foreign</name>
    <message>
        <source>“%1” is damaged, or is not a checkpoint that this Napkin made. It is left as it is.</source>
        <translation>„%1“ ist beschädigt oder kein Zwischenstand, den dieses Napkin angelegt hat. Die Datei bleibt, wie sie ist.</translation>
    </message>
</context>
<context>
    <name>checkpoint.misere</name>
    <message>
        <source>“%1” is a checkpoint of misère play, and this search is for normal play.</source>
        <translation>„%1“ ist ein Zwischenstand des Misère-Spiels, diese Suche gilt aber dem normalen Spiel.</translation>
    </message>
</context>
<context>
    <name>checkpoint.normal</name>
    <message>
        <source>“%1” is a checkpoint of normal play, and this search is for misère play.</source>
        <translation>„%1“ ist ein Zwischenstand des normalen Spiels, diese Suche gilt aber dem Misère-Spiel.</translation>
    </message>
</context>
<context>
    <name>dice.ambiguous-name</name>
    <message>
        <source>This could be “%1” or “%2”.</source>
        <translation>Das kann „%1“ oder „%2“ sein.</translation>
    </message>
</context>
<context>
    <name>dice.assumed-save</name>
    <message>
        <source>This roll names no save, so a Dexterity save for half is assumed.</source>
        <translation>Dieser Wurf nennt keinen Rettungswurf. Angenommen wird einer auf Geschicklichkeit, der den Schaden halbiert.</translation>
    </message>
</context>
<context>
    <name>dice.assumed-target</name>
    <message>
        <source>There is no target yet, so %1 is assumed.</source>
        <translation>Es gibt noch kein Ziel, also wird %1 angenommen.</translation>
    </message>
</context>
<context>
    <name>dice.attacks-incomplete</name>
    <message>
        <source>A volley reads like “20 attacks, +4 vs AC 17, 1d6+2” or “60 shots, hit 3+, wound 4+, save 5+”.</source>
        <translation>Eine Salve lautet etwa „20 Angriffe, +4 gegen RK 17, 1W6+2“ oder „60 Schüsse, treffen 3+, verwunden 4+, Rüstung 5+“.</translation>
    </message>
</context>
<context>
    <name>dice.average-is-off</name>
    <message>
        <source>%1 is not the average of %2. The dice were used.</source>
        <translation>%1 ist nicht der Durchschnitt von %2. Es gelten die Würfel.</translation>
    </message>
</context>
<context>
    <name>dice.bands</name>
    <message>
        <source>“%1” must name every total once, as in miss 6-, weak hit 7-9, strong hit 10+.</source>
        <translation>„%1“ muss jede Summe genau einmal nennen, etwa Fehlschlag 6-, Teilerfolg 7-9, Erfolg 10+.</translation>
    </message>
</context>
<context>
    <name>dice.bare-comparison</name>
    <message>
        <source>Rollers disagree on %1. Write %1=%2 or %1=%3.</source>
        <translation>Würfelprogramme deuten %1 verschieden. Schreib %1=%2 oder %1=%3.</translation>
    </message>
</context>
<context>
    <name>dice.bare-reroll</name>
    <message>
        <source>Rollers disagree on r. Write ro to reroll once or rr to keep rerolling.</source>
        <translation>Würfelprogramme deuten r verschieden. Schreib ro, um einmal neu zu würfeln, oder rr, um es immer wieder zu tun.</translation>
    </message>
</context>
<context>
    <name>dice.body</name>
    <message>
        <source>BODY is counted on plain d6, as in 12d6 stun with body.</source>
        <translation>BODY wird auf einfachen W6 gezählt, wie in 12W6 stun mit body.</translation>
    </message>
</context>
<context>
    <name>dice.budget</name>
    <message>
        <source>The budget must be from 1 to %1 dice.</source>
        <translation>Die Höchstzahl muss zwischen 1 und %1 Würfeln liegen.</translation>
    </message>
</context>
<context>
    <name>dice.chance-too-small</name>
    <message>
        <source>This chance is above 0, but too small to work out.</source>
        <translation>Diese Chance ist größer als 0, aber zu klein zum Berechnen.</translation>
    </message>
</context>
<context>
    <name>dice.clause-twice</name>
    <message>
        <source>“%1” says again what the volley has said.</source>
        <translation>„%1“ wiederholt eine Angabe der Salve.</translation>
    </message>
</context>
<context>
    <name>dice.count-of-bonuses</name>
    <message>
        <source>With %1 bonuses, the number of attacks must be a multiple of %1.</source>
        <translation>Bei %1 Boni muss die Zahl der Angriffe ein Vielfaches von %1 sein.</translation>
    </message>
</context>
<context>
    <name>dice.counts-or-compares</name>
    <message>
        <source>“%1” was read as counting the dice that pass. Avrae compares their total.</source>
        <translation>„%1“ wurde als Zählen der erfolgreichen Würfel gelesen. Avrae vergleicht ihre Summe.</translation>
    </message>
</context>
<context>
    <name>dice.counts-or-explodes</name>
    <message>
        <source>“%1” was read as counting successes. In Roll20 it names the faces that explode.</source>
        <translation>„%1“ wurde als Zählen von Erfolgen gelesen. In Roll20 nennt es die Augenzahlen, die explodieren.</translation>
    </message>
</context>
<context>
    <name>dice.counts-or-highlights</name>
    <message>
        <source>“%1” was read as counting successes. In Roll20 it only marks critical hits.</source>
        <translation>„%1“ wurde als Zählen von Erfolgen gelesen. In Roll20 hebt es nur kritische Treffer hervor.</translation>
    </message>
</context>
<context>
    <name>dice.critical-range</name>
    <message>
        <source>“%1” is a critical range or multiplier, not arithmetic. Leave it out.</source>
        <translation>„%1“ ist ein kritischer Bereich oder Multiplikator, keine Rechnung. Lass es weg.</translation>
    </message>
</context>
<context>
    <name>dice.cross-before-sign</name>
    <message>
        <source>In “%1” the x could multiply or explode. Write * or ! in its place.</source>
        <translation>In „%1“ könnte das x malnehmen oder explodieren lassen. Eindeutig sind * und !.</translation>
    </message>
</context>
<context>
    <name>dice.damage-without-type</name>
    <message>
        <source>The damage has no type, so a defence against %1 changes nothing.</source>
        <translation>Der Schaden hat keine Art, daher ändert ein Schutz gegen %1 nichts.</translation>
    </message>
</context>
<context>
    <name>dice.defence-in-part</name>
    <message>
        <source>Of “%1”, only the plain damage types were taken.</source>
        <translation>Von „%1“ wurden nur die einfachen Schadensarten übernommen.</translation>
    </message>
</context>
<context>
    <name>dice.defence-left-out</name>
    <message>
        <source>The defence against “%1” holds only at times, and was left out.</source>
        <translation>Der Schutz gegen „%1“ gilt nur manchmal und wurde weggelassen.</translation>
    </message>
</context>
<context>
    <name>dice.die-or-number</name>
    <message>
        <source>“D%1” could be a die or a number. Write “damage 1d%1” or “damage %1”.</source>
        <translation>„D%1“ kann ein Würfel oder eine Zahl sein. Eindeutig sind „Schaden 1W%1“ und „Schaden %1“.</translation>
    </message>
</context>
<context>
    <name>dice.different-targets</name>
    <message>
        <source>The Strikes of “%1” go to several targets. This is their sum.</source>
        <translation>Die Angriffe von „%1“ gehen auf mehrere Ziele. Dies ist ihre Summe.</translation>
    </message>
</context>
<context>
    <name>dice.division-by-dice</name>
    <message>
        <source>Dividing by dice is not supported.</source>
        <translation>Teilen durch Würfel wird nicht unterstützt.</translation>
    </message>
</context>
<context>
    <name>dice.division-by-zero</name>
    <message>
        <source>Nothing can be divided by zero.</source>
        <translation>Durch null lässt sich nicht teilen.</translation>
    </message>
</context>
<context>
    <name>dice.division-of-types</name>
    <message>
        <source>Divide each damage type by itself, as in 8d6/2 fire + 4d6/2 cold.</source>
        <translation>Teil jede Schadensart für sich, etwa 8W6/2 Feuer + 4W6/2 Kälte.</translation>
    </message>
</context>
<context>
    <name>dice.division-too-fine</name>
    <message>
        <source>This divisor is too large to work out exactly for these dice.</source>
        <translation>Dieser Teiler ist zu groß, um ihn für diese Würfel exakt zu berechnen.</translation>
    </message>
</context>
<context>
    <name>dice.drop-of-rolled-count</name>
    <message>
        <source>With a rolled number of dice, say how many to keep, as in (1d4)d6kh2.</source>
        <translation>Bei einer erwürfelten Anzahl muss dastehen, wie viele Würfel bleiben, wie in (1W4)W6kh2.</translation>
    </message>
</context>
<context>
    <name>dice.empty</name>
    <message>
        <source>There is no roll here. Try 8d6+4.</source>
        <translation>Hier steht kein Wurf. Versuch 8W6+4.</translation>
    </message>
</context>
<context>
    <name>dice.endless-explosion</name>
    <message>
        <source>These dice would explode for ever.</source>
        <translation>Diese Würfel würden endlos explodieren.</translation>
    </message>
</context>
<context>
    <name>dice.ends-after-sign</name>
    <message>
        <source>The roll ends after a sign.</source>
        <translation>Der Wurf endet nach einem Rechenzeichen.</translation>
    </message>
</context>
<context>
    <name>dice.every-face-rerolled</name>
    <message>
        <source>Every face would be rerolled.</source>
        <translation>Jede Augenzahl würde neu gewürfelt.</translation>
    </message>
</context>
<context>
    <name>dice.exploding-keep</name>
    <message>
        <source>Rollers disagree on keeping exploding dice. Write !! to count a die and the dice that it earns as one, as in 6d10!!kh3.</source>
        <translation>Würfelprogramme behalten explodierende Würfel verschieden. Mit !! zählt ein Würfel samt seinen Zusatzwürfeln als einer, wie in 6W10!!kh3.</translation>
    </message>
</context>
<context>
    <name>dice.factor-after-type</name>
    <message>
        <source>“%1” could be meant for the whole sum or for its last term. Use brackets, as in (10d6+40)/2 force.</source>
        <translation>„%1“ kann für die ganze Summe gelten oder nur für ihr letztes Glied. Setze Klammern, wie in (10W6+40)/2 Energie.</translation>
    </message>
</context>
<context>
    <name>dice.foregone-count</name>
    <message>
        <source>“%1” counts the dice that pass, and here all or none do. To compare their total, put it in brackets, as in (2d6)&gt;=7.</source>
        <translation>„%1“ zählt die Würfel, die das schaffen, und hier sind es alle oder keiner. In Klammern wird die Summe verglichen, wie in (2W6)&gt;=7.</translation>
    </message>
</context>
<context>
    <name>dice.foundry-lacks-ro</name>
    <message>
        <source>Foundry has no “%1”. There, r rerolls once.</source>
        <translation>Foundry kennt „%1“ nicht. Dort wiederholt r einmal.</translation>
    </message>
</context>
<context>
    <name>dice.fraction-as-operand</name>
    <message>
        <source>Round the fraction in this first, as in floor(3d6/2).</source>
        <translation>Der Bruch darin muss erst gerundet werden, wie in floor(3W6/2).</translation>
    </message>
</context>
<context>
    <name>dice.glitch</name>
    <message>
        <source>A glitch needs a plain count of successes, as in 12d6&gt;=5 with glitch.</source>
        <translation>Ein Patzer braucht einfach gezählte Erfolge, wie in 12W6&gt;=5 mit Patzer.</translation>
    </message>
</context>
<context>
    <name>dice.group-of-one</name>
    <message>
        <source>Rollers disagree on a rule after one roll in braces. Write 4d6kh3 for the dice, or (2d6+1)&gt;=7 for the total.</source>
        <translation>Eine Regel hinter einem einzelnen Wurf in geschweiften Klammern lesen Würfelprogramme verschieden. 4W6kh3 meint die Würfel, (2W6+1)&gt;=7 die Summe.</translation>
    </message>
</context>
<context>
    <name>dice.keep</name>
    <message>
        <source>From 1 to %1 of these dice must be kept.</source>
        <translation>Von diesen Würfeln müssen 1 bis %1 behalten werden.</translation>
    </message>
</context>
<context>
    <name>dice.keep-by-face</name>
    <message>
        <source>Avrae reads “%1” as keeping that face. Write kh to keep the highest dice.</source>
        <translation>Avrae behält bei „%1“ diese Augenzahl. Mit kh bleiben die höchsten Würfel.</translation>
    </message>
</context>
<context>
    <name>dice.left-over</name>
    <message>
        <source>The number %1 is left over. Is a sign missing before it?</source>
        <translation>Die Zahl %1 bleibt übrig. Fehlt davor ein Rechenzeichen?</translation>
    </message>
</context>
<context>
    <name>dice.look-alike</name>
    <message>
        <source>“%1” has a letter in place of a digit. Did you mean %2?</source>
        <translation>„%1“ enthält einen Buchstaben statt einer Ziffer. Meinst du %2?</translation>
    </message>
</context>
<context>
    <name>dice.mixed-games</name>
    <message>
        <source>Only attacks, saves and shots of one game can be added up.</source>
        <translation>Nur Angriffe, Rettungswürfe und Schüsse eines Spiels lassen sich addieren.</translation>
    </message>
</context>
<context>
    <name>dice.most-rerolls</name>
    <message>
        <source>“%1” limits how many dice are thrown again, which Napkin cannot work out.</source>
        <translation>„%1“ begrenzt, wie viele Würfel neu geworfen werden. Das kann Napkin nicht berechnen.</translation>
    </message>
</context>
<context>
    <name>dice.no-ac</name>
    <message>
        <source>No AC is given, so every attack is taken to hit.</source>
        <translation>Die RK fehlt, daher gilt jeder Angriff als Treffer.</translation>
    </message>
</context>
<context>
    <name>dice.no-attack-penalty</name>
    <message>
        <source>No multiple attack penalty was applied, as if each attack were another creature&apos;s. For one creature, write %1.</source>
        <translation>Es wurde kein Malus für Mehrfachangriffe angewendet, als käme jeder Angriff von einer anderen Kreatur. Für eine einzelne Kreatur lautet der Bonus %1.</translation>
    </message>
</context>
<context>
    <name>dice.no-bonus</name>
    <message>
        <source>No bonus to hit is given, so every attack is taken to hit.</source>
        <translation>Der Angriffsbonus fehlt, daher gilt jeder Angriff als Treffer.</translation>
    </message>
</context>
<context>
    <name>dice.no-critical-hit</name>
    <message>
        <source>A volley, or a roll with a second score, cannot be made a critical hit.</source>
        <translation>Eine Salve oder ein Wurf mit zweiter Wertung kann kein kritischer Treffer werden.</translation>
    </message>
</context>
<context>
    <name>dice.no-dc</name>
    <message>
        <source>No DC is given, so every save is taken to fail.</source>
        <translation>Der SG fehlt, daher gilt jeder Rettungswurf als misslungen.</translation>
    </message>
</context>
<context>
    <name>dice.no-defences</name>
    <message>
        <source>“%1” has no defences, so it cannot be a target.</source>
        <translation>„%1“ hat keine Verteidigungswerte und kann kein Ziel sein.</translation>
    </message>
</context>
<context>
    <name>dice.no-dice</name>
    <message>
        <source>A throw needs at least one die.</source>
        <translation>Ein Wurf braucht mindestens einen Würfel.</translation>
    </message>
</context>
<context>
    <name>dice.no-face</name>
    <message>
        <source>A face must follow “%1”.</source>
        <translation>Auf „%1“ muss eine Augenzahl folgen.</translation>
    </message>
</context>
<context>
    <name>dice.no-rider</name>
    <message>
        <source>No damage hangs on this save. Name it after the hit, as in “then 2d8 poison”.</source>
        <translation>An diesem Rettungswurf hängt kein Schaden. Er gehört hinter den Treffer, etwa „dann 2W8 Gift“.</translation>
    </message>
</context>
<context>
    <name>dice.no-roll-in-text</name>
    <message>
        <source>This text holds no dice. Paste the part with the roll, such as 8d6 fire damage.</source>
        <translation>Dieser Text enthält keine Würfel. Gebraucht wird die Stelle mit dem Wurf, etwa 8W6 Feuerschaden.</translation>
    </message>
</context>
<context>
    <name>dice.no-save-bonus</name>
    <message>
        <source>No bonus to save is given, so every save is taken to fail.</source>
        <translation>Der Bonus auf den Rettungswurf fehlt, daher gilt jeder als misslungen.</translation>
    </message>
</context>
<context>
    <name>dice.no-sides</name>
    <message>
        <source>The number of sides is missing, as in d6.</source>
        <translation>Die Zahl der Seiten fehlt, wie in W6.</translation>
    </message>
</context>
<context>
    <name>dice.no-such-explosion</name>
    <message>
        <source>No face of these dice would explode with “%1”.</source>
        <translation>Mit „%1“ würde keine Seite dieser Würfel explodieren.</translation>
    </message>
</context>
<context>
    <name>dice.no-such-face</name>
    <message>
        <source>A %1 cannot show “%2”.</source>
        <translation>Ein %1 kann nicht „%2“ zeigen.</translation>
    </message>
</context>
<context>
    <name>dice.no-such-level</name>
    <message>
        <source>This spell has the levels %1 to %2.</source>
        <translation>Dieser Zauber hat die Grade %1 bis %2.</translation>
    </message>
</context>
<context>
    <name>dice.no-such-score</name>
    <message>
        <source>There is no score “%1” here, only %2.</source>
        <translation>Hier gibt es keinen Wert „%1“, nur %2.</translation>
    </message>
</context>
<context>
    <name>dice.no-toughness</name>
    <message>
        <source>Strength or toughness is missing, so every hit is taken to wound.</source>
        <translation>Stärke oder Widerstand fehlt, daher gilt jeder Treffer als Verwundung.</translation>
    </message>
</context>
<context>
    <name>dice.nobody-acts</name>
    <message>
        <source>Every count is 0, so nobody acts.</source>
        <translation>Jede Anzahl ist 0, also handelt niemand.</translation>
    </message>
</context>
<context>
    <name>dice.not-added</name>
    <message>
        <source>“%1” was not counted. Write the number in its place.</source>
        <translation>„%1“ wurde nicht mitgezählt. An diese Stelle gehört die Zahl.</translation>
    </message>
</context>
<context>
    <name>dice.not-whole</name>
    <message>
        <source>“%1” is not a plain whole number. Write 1080 for 1.080, or *3/2 for *1.5.</source>
        <translation>„%1“ ist keine einfache ganze Zahl. Schreib 1080 für 1.080 oder *3/2 für *1,5.</translation>
    </message>
</context>
<context>
    <name>dice.nothing-to-add</name>
    <message>
        <source>Nothing can be added to a roll with a second score.</source>
        <translation>Zu einem Wurf mit einem zweiten Wert lässt sich nichts addieren.</translation>
    </message>
</context>
<context>
    <name>dice.nothing-to-bless</name>
    <message>
        <source>“%1” changes a bonus, and none is given.</source>
        <translation>„%1“ ändert einen Bonus, aber es ist keiner angegeben.</translation>
    </message>
</context>
<context>
    <name>dice.nothing-to-throw</name>
    <message>
        <source>“%1” has nothing to throw.</source>
        <translation>„%1“ hat nichts zu würfeln.</translation>
    </message>
</context>
<context>
    <name>dice.number-in-remark</name>
    <message>
        <source>“%1” stands in a remark and would not be counted.</source>
        <translation>„%1“ steht in einer Bemerkung und würde nicht mitgezählt.</translation>
    </message>
</context>
<context>
    <name>dice.number-too-large</name>
    <message>
        <source>This makes a number of more than a million million.</source>
        <translation>Das ergibt eine Zahl über einer Billion.</translation>
    </message>
</context>
<context>
    <name>dice.one-of-several</name>
    <message>
        <source>This is the damage of one hit. The spell makes %1 attacks.</source>
        <translation>Das ist der Schaden eines Treffers. Der Zauber macht %1 Angriffe.</translation>
    </message>
</context>
<context>
    <name>dice.only-a-label</name>
    <message>
        <source>“%1” is only a label here, and changes nothing.</source>
        <translation>„%1“ ist hier nur eine Bezeichnung und ändert nichts.</translation>
    </message>
</context>
<context>
    <name>dice.only-heightening</name>
    <message>
        <source>The spell has no dice at its own rank. This is only what heightening adds.</source>
        <translation>Der Zauber hat auf seinem eigenen Grad keine Würfel. Dies ist nur, was das Erhöhen hinzufügt.</translation>
    </message>
</context>
<context>
    <name>dice.out-of-range</name>
    <message>
        <source>%1 must be from %2 to %3 here.</source>
        <translation>%1 muss hier zwischen %2 und %3 liegen.</translation>
    </message>
</context>
<context>
    <name>dice.outcome.critical</name>
    <message>
        <source>critical success</source>
        <translation>kritischer Erfolg</translation>
    </message>
</context>
<context>
    <name>dice.outcome.extreme</name>
    <message>
        <source>extreme success</source>
        <translation>extremer Erfolg</translation>
    </message>
</context>
<context>
    <name>dice.outcome.failure</name>
    <message>
        <source>failure</source>
        <translation>Misserfolg</translation>
    </message>
</context>
<context>
    <name>dice.outcome.fumble</name>
    <message>
        <source>fumble</source>
        <translation>Patzer</translation>
    </message>
</context>
<context>
    <name>dice.outcome.hard</name>
    <message>
        <source>hard success</source>
        <translation>schwieriger Erfolg</translation>
    </message>
</context>
<context>
    <name>dice.outcome.miss</name>
    <message>
        <source>miss</source>
        <translation>Fehlschlag</translation>
    </message>
</context>
<context>
    <name>dice.outcome.partial</name>
    <message>
        <source>partial success</source>
        <translation>Teilerfolg</translation>
    </message>
</context>
<context>
    <name>dice.outcome.strong-hit</name>
    <message>
        <source>strong hit</source>
        <translation>starker Treffer</translation>
    </message>
</context>
<context>
    <name>dice.outcome.success</name>
    <message>
        <source>success</source>
        <translation>Erfolg</translation>
    </message>
</context>
<context>
    <name>dice.outcome.weak-hit</name>
    <message>
        <source>weak hit</source>
        <translation>schwacher Treffer</translation>
    </message>
</context>
<context>
    <name>dice.own-faces</name>
    <message>
        <source>List the faces as whole numbers with commas, as in 3d{0,1,1,2}.</source>
        <translation>Die Seiten sind ganze Zahlen mit Kommas dazwischen, wie in 3W{0,1,1,2}.</translation>
    </message>
</context>
<context>
    <name>dice.parameter.ability</name>
    <message>
        <source>Saving throw</source>
        <translation>Rettungswurf</translation>
    </message>
</context>
<context>
    <name>dice.parameter.ac</name>
    <message>
        <source>AC</source>
        <translation>RK</translation>
    </message>
</context>
<context>
    <name>dice.parameter.advantage</name>
    <message>
        <source>Advantage</source>
        <translation>Vorteil</translation>
    </message>
</context>
<context>
    <name>dice.parameter.agile</name>
    <message>
        <source>Agile</source>
        <translation>Agil</translation>
    </message>
</context>
<context>
    <name>dice.parameter.anti</name>
    <message>
        <source>Anti</source>
        <translation>Anti</translation>
    </message>
</context>
<context>
    <name>dice.parameter.ap</name>
    <message>
        <source>Armour penetration</source>
        <translation>Durchschlag</translation>
    </message>
</context>
<context>
    <name>dice.parameter.armour</name>
    <message>
        <source>Saves on</source>
        <translation>Rüstungswurf ab</translation>
    </message>
</context>
<context>
    <name>dice.parameter.bands</name>
    <message>
        <source>Outcomes</source>
        <translation>Ausgänge</translation>
    </message>
</context>
<context>
    <name>dice.parameter.basic</name>
    <message>
        <source>Basic save</source>
        <translation>Einfacher Rettungswurf</translation>
    </message>
</context>
<context>
    <name>dice.parameter.blast</name>
    <message>
        <source>Blast weapons</source>
        <translation>Explosiv-Waffen</translation>
    </message>
</context>
<context>
    <name>dice.parameter.bonus</name>
    <message>
        <source>Bonus to hit</source>
        <translation>Angriffsbonus</translation>
    </message>
</context>
<context>
    <name>dice.parameter.bonus-dice</name>
    <message>
        <source>Bonus dice</source>
        <translation>Bonuswürfel</translation>
    </message>
</context>
<context>
    <name>dice.parameter.count</name>
    <message>
        <source>How many</source>
        <translation>Wie viele</translation>
    </message>
</context>
<context>
    <name>dice.parameter.cover</name>
    <message>
        <source>Cover</source>
        <translation>Deckung</translation>
    </message>
</context>
<context>
    <name>dice.parameter.crit</name>
    <message>
        <source>Critical hit from</source>
        <translation>Kritischer Treffer ab</translation>
    </message>
</context>
<context>
    <name>dice.parameter.damage</name>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
</context>
<context>
    <name>dice.parameter.dc</name>
    <message>
        <source>DC</source>
        <translation>SG</translation>
    </message>
</context>
<context>
    <name>dice.parameter.deadly</name>
    <message>
        <source>Deadly</source>
        <translation>Tödlich</translation>
    </message>
</context>
<context>
    <name>dice.parameter.devastating</name>
    <message>
        <source>Devastating wounds</source>
        <translation>Verheerende Verwundungen</translation>
    </message>
</context>
<context>
    <name>dice.parameter.dice</name>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
</context>
<context>
    <name>dice.parameter.disadvantage</name>
    <message>
        <source>Disadvantage</source>
        <translation>Nachteil</translation>
    </message>
</context>
<context>
    <name>dice.parameter.fatal</name>
    <message>
        <source>Fatal</source>
        <translation>Fatal</translation>
    </message>
</context>
<context>
    <name>dice.parameter.first-hit</name>
    <message>
        <source>Extra on the first hit</source>
        <translation>Zusatz beim ersten Treffer</translation>
    </message>
</context>
<context>
    <name>dice.parameter.follow-up</name>
    <message>
        <source>Another attack after a hit</source>
        <translation>Weiterer Angriff nach einem Treffer</translation>
    </message>
</context>
<context>
    <name>dice.parameter.half</name>
    <message>
        <source>Half on a save</source>
        <translation>Hälfte bei Rettung</translation>
    </message>
</context>
<context>
    <name>dice.parameter.hit</name>
    <message>
        <source>Hits on</source>
        <translation>Trifft ab</translation>
    </message>
</context>
<context>
    <name>dice.parameter.hp</name>
    <message>
        <source>Hit points</source>
        <translation>Trefferpunkte</translation>
    </message>
</context>
<context>
    <name>dice.parameter.ignores-cover</name>
    <message>
        <source>Ignores cover</source>
        <translation>Ignoriert Deckung</translation>
    </message>
</context>
<context>
    <name>dice.parameter.immune</name>
    <message>
        <source>Immune to</source>
        <translation>Immun gegen</translation>
    </message>
</context>
<context>
    <name>dice.parameter.invuln</name>
    <message>
        <source>Invulnerable save</source>
        <translation>Rettungswurf (unverwundbar)</translation>
    </message>
</context>
<context>
    <name>dice.parameter.lethal</name>
    <message>
        <source>Lethal hits</source>
        <translation>Tödliche Treffer</translation>
    </message>
</context>
<context>
    <name>dice.parameter.models</name>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
</context>
<context>
    <name>dice.parameter.modifier</name>
    <message>
        <source>Modifier</source>
        <translation>Modifikator</translation>
    </message>
</context>
<context>
    <name>dice.parameter.penalty-dice</name>
    <message>
        <source>Penalty dice</source>
        <translation>Strafwürfel</translation>
    </message>
</context>
<context>
    <name>dice.parameter.reroll</name>
    <message>
        <source>Reroll</source>
        <translation>Wiederholen</translation>
    </message>
</context>
<context>
    <name>dice.parameter.resist</name>
    <message>
        <source>Resists</source>
        <translation>Resistent gegen</translation>
    </message>
</context>
<context>
    <name>dice.parameter.rider</name>
    <message>
        <source>Then, with a save</source>
        <translation>Danach, mit Rettungswurf</translation>
    </message>
</context>
<context>
    <name>dice.parameter.roll</name>
    <message>
        <source>Roll</source>
        <translation>Wurf</translation>
    </message>
</context>
<context>
    <name>dice.parameter.rounds</name>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
</context>
<context>
    <name>dice.parameter.save</name>
    <message>
        <source>Bonus to save</source>
        <translation>Rettungsbonus</translation>
    </message>
</context>
<context>
    <name>dice.parameter.skill</name>
    <message>
        <source>Skill</source>
        <translation>Fertigkeit</translation>
    </message>
</context>
<context>
    <name>dice.parameter.splash</name>
    <message>
        <source>Splash</source>
        <translation>Spritzschaden</translation>
    </message>
</context>
<context>
    <name>dice.parameter.strength</name>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
</context>
<context>
    <name>dice.parameter.sustained</name>
    <message>
        <source>Sustained hits</source>
        <translation>Zusatztreffer</translation>
    </message>
</context>
<context>
    <name>dice.parameter.targets</name>
    <message>
        <source>Targets</source>
        <translation>Ziele</translation>
    </message>
</context>
<context>
    <name>dice.parameter.times</name>
    <message>
        <source>Times</source>
        <translation>Wie oft</translation>
    </message>
</context>
<context>
    <name>dice.parameter.torrent</name>
    <message>
        <source>Torrent</source>
        <translation>Schwall</translation>
    </message>
</context>
<context>
    <name>dice.parameter.toughness</name>
    <message>
        <source>Toughness</source>
        <translation>Widerstand</translation>
    </message>
</context>
<context>
    <name>dice.parameter.twin-linked</name>
    <message>
        <source>Twin-linked</source>
        <translation>Synchronisiert</translation>
    </message>
</context>
<context>
    <name>dice.parameter.vulnerable</name>
    <message>
        <source>Vulnerable to</source>
        <translation>Anfällig für</translation>
    </message>
</context>
<context>
    <name>dice.parameter.ward</name>
    <message>
        <source>Ward</source>
        <translation>Rettung</translation>
    </message>
</context>
<context>
    <name>dice.parameter.weak</name>
    <message>
        <source>Weakness</source>
        <translation>Schwäche</translation>
    </message>
</context>
<context>
    <name>dice.parameter.wound</name>
    <message>
        <source>Wounds on</source>
        <translation>Verwundet ab</translation>
    </message>
</context>
<context>
    <name>dice.parameter.wound-bonus</name>
    <message>
        <source>Bonus to wound</source>
        <translation>Verwundungsbonus</translation>
    </message>
</context>
<context>
    <name>dice.parameter.wounds</name>
    <message>
        <source>Wounds</source>
        <translation>Wunden</translation>
    </message>
</context>
<context>
    <name>dice.partly-understood</name>
    <message>
        <source>“%1” may not be wholly understood. Check the result.</source>
        <translation>„%1“ wurde vielleicht nicht ganz verstanden. Bitte das Ergebnis prüfen.</translation>
    </message>
</context>
<context>
    <name>dice.product-of-types</name>
    <message>
        <source>Multiply each damage type by its dice, as in 1d6*1d4 fire + 1d8*1d4 cold.</source>
        <translation>Jede Schadensart wird für sich malgenommen, wie in 1W6*1W4 Feuer + 1W8*1W4 Kälte.</translation>
    </message>
</context>
<context>
    <name>dice.range</name>
    <message>
        <source>One number may be a range of up to %1 rising values, as in AC 10..20.</source>
        <translation>Eine Zahl darf ein Bereich von bis zu %1 steigenden Werten sein, etwa RK 10..20.</translation>
    </message>
</context>
<context>
    <name>dice.rank-unknown</name>
    <message>
        <source>The text does not give the spell&apos;s own rank, so it was taken as 1.</source>
        <translation>Der Text nennt den Grad des Zaubers nicht, daher gilt Grad 1.</translation>
    </message>
</context>
<context>
    <name>dice.read-as-digits</name>
    <message>
        <source>“%1” was read as %2.</source>
        <translation>„%1“ wurde als %2 gelesen.</translation>
    </message>
</context>
<context>
    <name>dice.repeated-area</name>
    <message>
        <source>How many drop is worked out for one throw on several targets. Leave out the hit points or the repeats.</source>
        <translation>Wie viele fallen, wird für einen Wurf auf mehrere Ziele berechnet. Die Trefferpunkte oder die Wiederholungen müssen entfallen.</translation>
    </message>
</context>
<context>
    <name>dice.roll-left-out</name>
    <message>
        <source>“%1” was left out.</source>
        <translation>„%1“ wurde ausgelassen.</translation>
    </message>
</context>
<context>
    <name>dice.roller-lacks</name>
    <message>
        <source>%1 has no way to write “%2”.</source>
        <translation>In %1 lässt sich „%2“ nicht schreiben.</translation>
    </message>
</context>
<context>
    <name>dice.rounded-down</name>
    <message>
        <source>“%1” was rounded down, which this roller does not do.</source>
        <translation>„%1“ wurde abgerundet, was dieses Würfelprogramm nicht tut.</translation>
    </message>
</context>
<context>
    <name>dice.rule-in-words</name>
    <message>
        <source>“%1” would change the roll. Write that in signs, as in 8d6/2, 2d6*2, 2d20kh1 or 2d6ro1.</source>
        <translation>„%1“ würde den Wurf ändern. Schreib das in Zeichen, etwa 8d6/2, 2d6*2, 2d20kh1 oder 2d6ro1.</translation>
    </message>
</context>
<context>
    <name>dice.rule-not-applied</name>
    <message>
        <source>“%1” was not applied to the roll.</source>
        <translation>„%1“ wurde nicht auf den Wurf angewandt.</translation>
    </message>
</context>
<context>
    <name>dice.rule-order</name>
    <message>
        <source>Write each rule once, in this order: reroll, min, max, explode, keep or drop, count successes, count failures.</source>
        <translation>Jede Regel steht einmal, in dieser Reihenfolge: neu würfeln, min, max, explodieren, behalten oder streichen, Erfolge zählen, Fehlschläge zählen.</translation>
    </message>
</context>
<context>
    <name>dice.rules-clash</name>
    <message>
        <source>The rules in “%1” do not go together. Leave one out.</source>
        <translation>Die Regeln in „%1“ passen nicht zusammen. Eine muss wegfallen.</translation>
    </message>
</context>
<context>
    <name>dice.search-too-large</name>
    <message>
        <source>These multipliers are too large to search. Leave them out and multiply the total instead.</source>
        <translation>Diese Faktoren sind zu groß für die Suche. Lass sie weg und multiplizier stattdessen die Summe.</translation>
    </message>
</context>
<context>
    <name>dice.several-targets</name>
    <message>
        <source>Aim at one card or one of the party at a time.</source>
        <translation>Als Ziel geht jeweils nur eine Karte oder ein Mitglied der Heldengruppe.</translation>
    </message>
</context>
<context>
    <name>dice.shots-of-types</name>
    <message>
        <source>Shots can deal only one type of damage.</source>
        <translation>Schüsse können nur eine Schadensart verursachen.</translation>
    </message>
</context>
<context>
    <name>dice.sign-after-name</name>
    <message>
        <source>“%1” could be a name or part of the sum. Put a colon after a name, as in Fireball: 8d6, or write the number that it stands for.</source>
        <translation>„%1“ kann ein Name sein oder zur Summe gehören. Setze hinter einen Namen einen Doppelpunkt, wie in Feuerball: 8W6, oder schreibe die gemeinte Zahl.</translation>
    </message>
</context>
<context>
    <name>dice.sixes-without-hit</name>
    <message>
        <source>Sustained and lethal hits need a roll to hit, such as hit 3+.</source>
        <translation>„sustained“ und „lethal“ brauchen einen Trefferwurf, etwa treffen 3+.</translation>
    </message>
</context>
<context>
    <name>dice.strike-left-out</name>
    <message>
        <source>These are only the dice of “%1” itself, without its Strike.</source>
        <translation>Dies sind nur die Würfel von „%1“ selbst, ohne den Angriff.</translation>
    </message>
</context>
<context>
    <name>dice.taken-to-apply</name>
    <message>
        <source>“%1” was taken to apply to the target.</source>
        <translation>Es wurde angenommen, dass „%1“ für das Ziel gilt.</translation>
    </message>
</context>
<context>
    <name>dice.times-or-explodes</name>
    <message>
        <source>“%1” was read as multiplying. In Foundry the x explodes the dice. Write * or ! to be sure.</source>
        <translation>„%1“ wurde als Malnehmen gelesen. In Foundry lässt das x die Würfel explodieren. Eindeutig sind * und !.</translation>
    </message>
</context>
<context>
    <name>dice.times-or-repeats</name>
    <message>
        <source>“%1” was read as one throw, multiplied. To throw so many times, write all the dice.</source>
        <translation>„%1“ wurde als ein Wurf gelesen, der malgenommen wird. Für mehrere Würfe müssen alle Würfel dastehen.</translation>
    </message>
</context>
<context>
    <name>dice.too-deep</name>
    <message>
        <source>This is more than %1 nested brackets.</source>
        <translation>Das sind mehr als %1 verschachtelte Klammern.</translation>
    </message>
</context>
<context>
    <name>dice.too-few-sides</name>
    <message>
        <source>A die needs at least two sides.</source>
        <translation>Ein Würfel braucht mindestens zwei Seiten.</translation>
    </message>
</context>
<context>
    <name>dice.too-long</name>
    <message>
        <source>This is more than %1 characters.</source>
        <translation>Das sind mehr als %1 Zeichen.</translation>
    </message>
</context>
<context>
    <name>dice.too-many-attacks</name>
    <message>
        <source>This is more than %1 attacks or shots.</source>
        <translation>Das sind mehr als %1 Angriffe oder Schüsse.</translation>
    </message>
</context>
<context>
    <name>dice.too-many-bonuses</name>
    <message>
        <source>This is more than %1 bonuses in a row.</source>
        <translation>Das sind mehr als %1 Boni in einer Reihe.</translation>
    </message>
</context>
<context>
    <name>dice.too-many-dice</name>
    <message>
        <source>This is more than %1 dice.</source>
        <translation>Das sind mehr als %1 Würfel.</translation>
    </message>
</context>
<context>
    <name>dice.too-many-faces</name>
    <message>
        <source>There are more faces here than dice.</source>
        <translation>Hier stehen mehr Augenzahlen als Würfel.</translation>
    </message>
</context>
<context>
    <name>dice.too-many-in-group</name>
    <message>
        <source>This is more than %1 rolls to keep among.</source>
        <translation>Das sind mehr als %1 Würfe zur Auswahl.</translation>
    </message>
</context>
<context>
    <name>dice.too-many-in-keep</name>
    <message>
        <source>This is more than %1 dice in a keep or drop.</source>
        <translation>Das sind mehr als %1 Würfel zum Behalten oder Streichen.</translation>
    </message>
</context>
<context>
    <name>dice.too-many-parts</name>
    <message>
        <source>This action has more than %1 parts.</source>
        <translation>Diese Aktion hat mehr als %1 Teile.</translation>
    </message>
</context>
<context>
    <name>dice.too-many-sides</name>
    <message>
        <source>This die has more than %1 sides.</source>
        <translation>Dieser Würfel hat mehr als %1 Seiten.</translation>
    </message>
</context>
<context>
    <name>dice.too-many-totals</name>
    <message>
        <source>This roll spans more than a million possible totals.</source>
        <translation>Dieser Wurf umfasst mehr als eine Million möglicher Summen.</translation>
    </message>
</context>
<context>
    <name>dice.too-many-types</name>
    <message>
        <source>This is more than %1 damage types in one hit.</source>
        <translation>Das sind mehr als %1 Schadensarten in einem Treffer.</translation>
    </message>
</context>
<context>
    <name>dice.too-much-work</name>
    <message>
        <source>The odds of this roll would take too long to work out. Try fewer dice or sides.</source>
        <translation>Die Chancen dieses Wurfs zu berechnen würde zu lange dauern. Mit weniger Würfeln oder Seiten geht es.</translation>
    </message>
</context>
<context>
    <name>dice.two-rolled-counts</name>
    <message>
        <source>Give the number of attackers as a plain number here.</source>
        <translation>Die Zahl der Angreifer muss hier eine feste Zahl sein.</translation>
    </message>
</context>
<context>
    <name>dice.unclosed</name>
    <message>
        <source>This bracket is never closed.</source>
        <translation>Diese Klammer wird nie geschlossen.</translation>
    </message>
</context>
<context>
    <name>dice.unexpected</name>
    <message>
        <source>“%1” is not understood at this place.</source>
        <translation>„%1“ ist an dieser Stelle unverständlich.</translation>
    </message>
</context>
<context>
    <name>dice.unknown-clause</name>
    <message>
        <source>“%1” is not understood in this action.</source>
        <translation>„%1“ wird in dieser Aktion nicht verstanden.</translation>
    </message>
</context>
<context>
    <name>dice.unknown-level</name>
    <message>
        <source>“%1” has no level %2.</source>
        <translation>„%1“ hat keine Stufe %2.</translation>
    </message>
</context>
<context>
    <name>dice.unknown-name</name>
    <message>
        <source>There is no card called “%1”, and nobody in the party.</source>
        <translation>Keine Karte und niemand aus der Heldengruppe heißt „%1“.</translation>
    </message>
</context>
<context>
    <name>dice.wrong-average</name>
    <message>
        <source>%1 is not the average of %2. To multiply or add, write the sign.</source>
        <translation>%1 ist nicht der Mittelwert von %2. Zum Multiplizieren oder Addieren schreib das Rechenzeichen.</translation>
    </message>
</context>
<context>
    <name>file.busy</name>
    <message>
        <source>Another window is saving it. Please try again.</source>
        <translation>Ein anderes Fenster speichert gerade. Bitte versuche es noch einmal.</translation>
    </message>
</context>
<context>
    <name>file.disk-full</name>
    <message>
        <source>The disk is full.</source>
        <translation>Der Datenträger ist voll.</translation>
    </message>
</context>
<context>
    <name>file.folder-not-made</name>
    <message>
        <source>The folder “%1” could not be made.</source>
        <translation>Der Ordner „%1“ konnte nicht angelegt werden.</translation>
    </message>
</context>
<context>
    <name>file.foreign</name>
    <message>
        <source>“%1” is damaged, or is not the kind of file that belongs here.</source>
        <translation>„%1“ ist beschädigt oder nicht die Art von Datei, die hierher gehört.</translation>
    </message>
</context>
<context>
    <name>file.in-the-way</name>
    <message>
        <source>A file is in its way.</source>
        <translation>Eine Datei ist im Weg.</translation>
    </message>
</context>
<context>
    <name>file.kept-aside</name>
    <message>
        <source>A damaged file has been kept as “%1”, and Napkin has begun a new one.</source>
        <translation>Eine beschädigte Datei ist als „%1“ aufbewahrt, und Napkin hat eine neue begonnen.</translation>
    </message>
</context>
<context>
    <name>file.no-folder</name>
    <message>
        <source>Its folder does not exist.</source>
        <translation>Den Ordner gibt es nicht.</translation>
    </message>
</context>
<context>
    <name>file.not-a-file</name>
    <message>
        <source>A folder or a device has that name.</source>
        <translation>Ein Ordner oder ein Gerät trägt diesen Namen.</translation>
    </message>
</context>
<context>
    <name>file.not-json</name>
    <message>
        <source>“%1” is not valid JSON at line %2.</source>
        <translation>„%1“ ist in Zeile %2 kein gültiges JSON.</translation>
    </message>
</context>
<context>
    <name>file.not-opened</name>
    <message>
        <source>“%1” could not be opened: %2.</source>
        <translation>„%1“ ließ sich nicht öffnen: %2.</translation>
    </message>
</context>
<context>
    <name>file.not-saved</name>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>„%1“ konnte nicht gespeichert werden.</translation>
    </message>
</context>
<context>
    <name>file.not-set-aside</name>
    <message>
        <source>“%1” is damaged and could not be set aside: %2. It is left as it is.</source>
        <translation>„%1“ ist beschädigt und ließ sich nicht beiseitelegen: %2. Die Datei bleibt, wie sie ist.</translation>
    </message>
</context>
<context>
    <name>file.not-text</name>
    <message>
        <source>“%1” cannot be read.</source>
        <translation>„%1“ ist nicht lesbar.</translation>
    </message>
</context>
<context>
    <name>file.read-only</name>
    <message>
        <source>The file or its folder is read-only.</source>
        <translation>Die Datei oder ihr Ordner ist schreibgeschützt.</translation>
    </message>
</context>
<context>
    <name>file.system-cause</name>
    <message>
        <source>The system says: %1.</source>
        <translation>Das System meldet: %1.</translation>
    </message>
</context>
<context>
    <name>file.too-large</name>
    <message>
        <source>“%1” is larger than the limit of %2 MB.</source>
        <translation>„%1“ ist größer als die Grenze von %2 MB.</translation>
    </message>
</context>
<context>
    <name>file.too-new</name>
    <message>
        <source>“%1” is from a newer Napkin, and is left as it is.</source>
        <translation>„%1“ stammt von einem neueren Napkin und bleibt, wie es ist.</translation>
    </message>
</context>
<context>
    <name>job.unfinished</name>
    <message>
        <source>Napkin could not finish this: %1</source>
        <translation>Napkin konnte das nicht abschließen: %1</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>A game of Sprouts to open.</source>
        <translation>Eine Sprouts-Partie, die geöffnet wird.</translation>
    </message>
</context>
<context>
    <name>napkin::ui::ActionForm</name>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Formular</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Angriffe</translation>
    </message>
    <message>
        <source>Saving throws</source>
        <translation>Rettungswürfe</translation>
    </message>
    <message>
        <source>Pathfinder strikes</source>
        <translation>Pathfinder-Angriffe</translation>
    </message>
    <message>
        <source>Pathfinder saves</source>
        <translation>Pathfinder-Rettungswürfe</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Schüsse</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Wurf</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
</context>
<context>
    <name>napkin::ui::ActionList</name>
    <message>
        <source>Actions</source>
        <translation>Aktionen</translation>
    </message>
    <message>
        <source>average %1</source>
        <translation>im Mittel %1</translation>
    </message>
</context>
<context>
    <name>napkin::ui::AimBar</name>
    <message>
        <source>Strikes each</source>
        <translation>Angriffe je Kreatur</translation>
    </message>
    <message>
        <source>The second and third take the multiple attack penalty</source>
        <translation>Der zweite und dritte erhalten den Malus für Mehrfachangriffe</translation>
    </message>
    <message>
        <source>Spell DC</source>
        <translation>Zauber-SG</translation>
    </message>
    <message>
        <source>Spell attack bonus</source>
        <translation>Zauberangriffsbonus</translation>
    </message>
    <message>
        <source>One of the party, “12 goblins”, “AC 15”, or a line of a datasheet</source>
        <translation>Jemand aus der Heldengruppe, „12 Goblins“, „RK 15“ oder eine Zeile eines Datenblatts</translation>
    </message>
    <message>
        <source>A name, or AC 15</source>
        <translation>Ein Name oder RK 15</translation>
    </message>
    <message>
        <source>Party…</source>
        <translation>Helden …</translation>
    </message>
    <message>
        <source>A&amp;gainst</source>
        <translation>&amp;Gegen</translation>
    </message>
    <message>
        <source>Advantage</source>
        <translation>Vorteil</translation>
    </message>
    <message>
        <source>Disadvantage</source>
        <translation>Nachteil</translation>
    </message>
    <message>
        <source>Bless</source>
        <translation>Segnen</translation>
    </message>
    <message>
        <source>Bane</source>
        <translation>Verderben</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Deckung</translation>
    </message>
    <message>
        <source>For the target: half cover in D&amp;D, standard cover in Pathfinder</source>
        <translation>Für das Ziel: halbe Deckung in D&amp;D, normale Deckung in Pathfinder</translation>
    </message>
    <message>
        <source>For whoever throws the d20: the attacker, or those who save</source>
        <translation>Für den, der den W20 wirft: den Angreifer oder die, die sich retten</translation>
    </message>
    <message>
        <source>Damage type</source>
        <translation>Schadensart</translation>
    </message>
    <message>
        <source>Spell rank</source>
        <translation>Zaubergrad</translation>
    </message>
    <message>
        <source>Spell &amp;level</source>
        <translation>Zauber&amp;stufe</translation>
    </message>
    <message>
        <source>Caster&apos;s &amp;level</source>
        <translation>Charakter&amp;stufe</translation>
    </message>
    <message>
        <source>Add %1</source>
        <comment>a roll</comment>
        <translation>Dazu %1</translation>
    </message>
    <message>
        <source>The target’s defences depend on the weapon</source>
        <translation>Die Verteidigung des Ziels hängt von der Waffe ab</translation>
    </message>
    <message>
        <source>Weapon: %1</source>
        <translation>Waffe: %1</translation>
    </message>
</context>
<context>
    <name>napkin::ui::AnalysisActions</name>
    <message>
        <source>&amp;Analyse</source>
        <translation>&amp;Analysieren</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Re&amp;view the game</source>
        <translation>Partie prü&amp;fen</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Work on the open positions until you stop it</source>
        <translation>Rechnet an den offenen Stellungen, bis du es anhältst</translation>
    </message>
    <message>
        <source>Ne&amp;xt mistake</source>
        <translation>&amp;Nächster Fehler</translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
    <message>
        <source>Play &amp;from here</source>
        <translation>Ab &amp;hier spielen</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>End the analysis, and play on against the computer</source>
        <translation>Beendet die Analyse und spielt gegen den Computer weiter</translation>
    </message>
    <message>
        <source>Pr&amp;omote variation</source>
        <translation>Variante h&amp;ochstufen</translation>
    </message>
    <message>
        <source>Ctrl+U</source>
        <translation>Ctrl+U</translation>
    </message>
    <message>
        <source>&amp;Delete from this move…</source>
        <translation>Ab diesem &amp;Zug löschen …</translation>
    </message>
    <message>
        <source>Comme&amp;nt</source>
        <translation>Ko&amp;mmentieren</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>S&amp;top thinking</source>
        <translation>Anha&amp;lten</translation>
    </message>
    <message>
        <source>&amp;Think longer</source>
        <translation>&amp;Länger rechnen</translation>
    </message>
    <message>
        <source>Delete move %1?</source>
        <translation>Zug %1 löschen?</translation>
    </message>
    <message numerus="yes">
        <source>Delete move %1 and the %n move(s) after it?</source>
        <translation>
            <numerusform>Zug %1 und den %n Zug danach löschen?</numerusform>
            <numerusform>Zug %1 und die %n Züge danach löschen?</numerusform>
        </translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>napkin::ui::AnswerCard</name>
    <message>
        <source>What to throw</source>
        <translation>Was zu werfen ist</translation>
    </message>
    <message>
        <source>Handiest: %1</source>
        <translation>Am handlichsten: %1</translation>
    </message>
    <message>
        <source>Throw the damage again</source>
        <translation>Den Schaden neu würfeln</translation>
    </message>
    <message>
        <source>%1 damage. How many save? %2</source>
        <translation>%1 Schaden. Wie viele retten sich? %2</translation>
    </message>
</context>
<context>
    <name>napkin::ui::AnswerList</name>
    <message>
        <source>The gap is the most by which the chance of reaching
any total differs from the original&apos;s.</source>
        <translation>Der Abstand gibt an, wie weit die Chance, eine Summe zu
erreichen, höchstens vom Original abweicht.</translation>
    </message>
    <message>
        <source>An&amp;swers</source>
        <translation>Ant&amp;worten</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>K&amp;opieren</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>shows no glitch</source>
        <translation>zeigt keinen Patzer</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Copy this answer for a chat roller, which you can choose in the Edit menu</source>
        <translation>Diese Antwort für ein Würfelprogramm kopieren; wählen kannst du es im Menü Bearbeiten</translation>
    </message>
    <message>
        <source>C&amp;opy for %1</source>
        <comment>a chat roller</comment>
        <translation>Für %1 k&amp;opieren</translation>
    </message>
</context>
<context>
    <name>napkin::ui::Autosave</name>
    <message>
        <source>This game will not be back at the next start. %1</source>
        <translation>Diese Partie wird beim nächsten Start fehlen. %1</translation>
    </message>
    <message>
        <source>The last game could not be brought back, and is kept as “%1”. %2</source>
        <translation>Die letzte Partie ließ sich nicht wiederherstellen und liegt unter „%1“. %2</translation>
    </message>
    <message>
        <source>Napkin was stopped while it opened the last game, so it has not tried again. The game is kept under File → Open recent.</source>
        <translation>Napkin brach beim Öffnen der letzten Partie ab und hat es nicht noch einmal versucht. Sie liegt unter Datei → Zuletzt geöffnet.</translation>
    </message>
    <message>
        <source>The game in “%1” is left as it is. %2</source>
        <translation>Die Partie in „%1“ bleibt, wie sie ist. %2</translation>
    </message>
</context>
<context>
    <name>napkin::ui::BagDialog</name>
    <message>
        <source>My dice</source>
        <translation>Meine Würfel</translation>
    </message>
    <message>
        <source>&amp;Add dice</source>
        <translation>Würfel &amp;hinzufügen</translation>
    </message>
    <message>
        <source>Add a &amp;polyhedral set</source>
        <translation>&amp;Rollenspielsatz hinzufügen</translation>
    </message>
    <message>
        <source>Or &amp;type them:</source>
        <translation>Oder &amp;tipp sie ein:</translation>
    </message>
    <message>
        <source>&amp;Use these dice</source>
        <translation>Diese Würfel &amp;verwenden</translation>
    </message>
    <message>
        <source>Which dice do you own? Give each kind that you can tell apart a row of its own. More colours give handier answers.</source>
        <translation>Welche Würfel hast du? Gib jeder Sorte, die du unterscheiden kannst, eine eigene Zeile. Mehr Farben ergeben handlichere Antworten.</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Wie viele</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>napkin::ui::BirthdayAnswerCard</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Count again</source>
        <translation>Erneut zählen</translation>
    </message>
    <message>
        <source>Copy &amp;decimal</source>
        <translation>&amp;Dezimalzahl kopieren</translation>
    </message>
    <message>
        <source>Copy &amp;fraction</source>
        <translation>&amp;Bruch kopieren</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Zählung</translation>
    </message>
    <message>
        <source>Decimal</source>
        <translation>Dezimal</translation>
    </message>
    <message>
        <source>Fraction</source>
        <translation>Bruch</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>The answer appears when the question is complete.</source>
        <translation>Die Antwort erscheint, sobald die Frage vollständig ist.</translation>
    </message>
    <message>
        <source>Too long to count; the guide gives the limit</source>
        <translation>Zu lang zum Zählen; die Anleitung nennt die Grenze</translation>
    </message>
    <message>
        <source>%1   (digits: %L2 over %L3)</source>
        <translation>%1   (Stellen: %L2 durch %L3)</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Zähle …</translation>
    </message>
    <message>
        <source>Working out the chance…</source>
        <translation>Die Chance wird berechnet …</translation>
    </message>
    <message>
        <source>%1 if all %2 were equally likely</source>
        <translation>%1, wenn alle %2 gleich wahrscheinlich wären</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>The decimal, the fraction and the method</source>
        <translation>Dezimalzahl, Bruch und Methode</translation>
    </message>
    <message>
        <source>Not counted for this question</source>
        <translation>Wird für diese Frage nicht gezählt</translation>
    </message>
</context>
<context>
    <name>napkin::ui::BirthdayChartCard</name>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Farbkarte</translation>
    </message>
    <message>
        <source>Sample room</source>
        <translation>Beispielraum</translation>
    </message>
    <message>
        <source>Kind of chart</source>
        <translation>Art des Diagramms</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>Your class</source>
        <translation>Deine Klasse</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
    <message>
        <source>The chart appears when the question is complete.</source>
        <translation>Das Diagramm erscheint, sobald die Frage vollständig ist.</translation>
    </message>
    <message>
        <source>Lengths</source>
        <translation>Längen</translation>
    </message>
    <message>
        <source>How many?</source>
        <translation>Wie viele?</translation>
    </message>
</context>
<context>
    <name>napkin::ui::BirthdayQuestionCard</name>
    <message>
        <source>&amp;People</source>
        <translation>&amp;Personen</translation>
    </message>
    <message>
        <source>&amp;Sharing a day</source>
        <translation>Am &amp;selben Tag</translation>
    </message>
    <message>
        <source>Da&amp;ys</source>
        <translation>&amp;Tage</translation>
    </message>
    <message>
        <source>Enter the counts…</source>
        <translation>Anzahlen eingeben …</translation>
    </message>
    <message>
        <source>How far apart the first and the last of a match may be. The year wraps round, and one week is 6 days apart.</source>
        <translation>Wie viele Tage zwischen dem ersten und dem letzten Geburtstag eines Treffers liegen dürfen. Das Jahr schließt sich zum Kreis, und eine Woche hat den Abstand 6.</translation>
    </message>
    <message>
        <source>&amp;Items</source>
        <translation>&amp;Kennungen</translation>
    </message>
    <message>
        <source>&amp;Sharing a month</source>
        <translation>Im &amp;selben Monat</translation>
    </message>
    <message>
        <source>M&amp;onths</source>
        <translation>&amp;Monate</translation>
    </message>
    <message>
        <source>&amp;Sharing a value</source>
        <translation>Mit &amp;selbem Wert</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>&amp;Größe</translation>
    </message>
    <message>
        <source>Months &amp;apart</source>
        <translation>Absta&amp;nd</translation>
    </message>
    <message>
        <source>Days &amp;apart</source>
        <translation>Absta&amp;nd</translation>
    </message>
    <message>
        <source>0 (the same month)</source>
        <translation>0 (derselbe Monat)</translation>
    </message>
    <message>
        <source>0 (the same day)</source>
        <translation>0 (derselbe Tag)</translation>
    </message>
    <message>
        <source>What is the chance that …</source>
        <translation>Wie wahrscheinlich ist es, dass …</translation>
    </message>
    <message>
        <source>&amp;So many</source>
        <translation>&amp;So viele</translation>
    </message>
    <message>
        <source>&amp;Second group</source>
        <translation>&amp;Zweite Gruppe</translation>
    </message>
    <message>
        <source>R&amp;ate</source>
        <translation>Rat&amp;e</translation>
    </message>
</context>
<context>
    <name>napkin::ui::BirthdayTab</name>
    <message>
        <source>Birthdays</source>
        <translation>Geburtstage</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken …</translation>
    </message>
    <message>
        <source>Print a &amp;worksheet…</source>
        <translation>&amp;Arbeitsblatt drucken …</translation>
    </message>
    <message>
        <source>Present a &amp;lesson</source>
        <translation>&amp;Schulstunde vorführen</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Schulstunde</translation>
    </message>
    <message>
        <source>A lesson for a projector, which starts with a guess</source>
        <translation>Eine Stunde für den Beamer, die mit einer Schätzung beginnt</translation>
    </message>
</context>
<context>
    <name>napkin::ui::BirthdayWording</name>
    <message>
        <source>1 person</source>
        <translation>1 Person</translation>
    </message>
    <message>
        <source>%1 people</source>
        <translation>%1 Personen</translation>
    </message>
    <message>
        <source>%1%</source>
        <comment>a percentage</comment>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>über %1</translation>
    </message>
    <message>
        <source>certain: there is no way to avoid it</source>
        <translation>sicher: Es lässt sich nicht vermeiden</translation>
    </message>
    <message>
        <source>about 1 in %1</source>
        <translation>etwa 1 von %1</translation>
    </message>
    <message>
        <source>short of certain by less than %1</source>
        <translation>zur Gewissheit fehlt weniger als %1</translation>
    </message>
    <message>
        <source>short of certain by about 1 in %1</source>
        <translation>zur Gewissheit fehlt etwa 1 von %1</translation>
    </message>
    <message>
        <source>Settled by the pigeonhole principle</source>
        <translation>Durch das Schubfachprinzip entschieden</translation>
    </message>
    <message>
        <source>Every possible way, counted exactly</source>
        <translation>Jede Möglichkeit exakt gezählt</translation>
    </message>
    <message>
        <source>The product formula for pairs, true to at least 13 digits</source>
        <translation>Die Produktformel für Paare, auf mindestens 13 Stellen genau</translation>
    </message>
    <message>
        <source>A binomial sum, true to at least 13 digits</source>
        <translation>Eine Binomialsumme, auf mindestens 13 Stellen genau</translation>
    </message>
    <message>
        <source>A saddle-point integral, true to at least 13 digits</source>
        <translation>Ein Sattelpunktintegral, auf mindestens 13 Stellen genau</translation>
    </message>
    <message>
        <source>A formula with a proven error bound, true to at least 9 digits</source>
        <translation>Eine Formel mit bewiesener Fehlerschranke, auf mindestens 9 Stellen genau</translation>
    </message>
    <message>
        <source>Proven to be 1 to at least 12 digits</source>
        <translation>Nachweislich 1, auf mindestens 12 Stellen genau</translation>
    </message>
    <message>
        <source>The year followed day by day, true to at least 10 digits</source>
        <translation>Das Jahr Tag für Tag durchgerechnet, auf mindestens 10 Stellen genau</translation>
    </message>
    <message>
        <source>A binomial sum for each day, true to at least 10 digits</source>
        <translation>Eine Binomialsumme für jeden Tag, auf mindestens 10 Stellen genau</translation>
    </message>
    <message>
        <source>1 item</source>
        <translation>1 Kennung</translation>
    </message>
    <message>
        <source>%1 items</source>
        <translation>%1 Kennungen</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Kennungen</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message numerus="yes">
        <source>have birthdays within %Ln day(s) of each other</source>
        <translation>
            <numerusform>höchstens %Ln Tag auseinander Geburtstag haben</numerusform>
            <numerusform>höchstens %Ln Tage auseinander Geburtstag haben</numerusform>
        </translation>
    </message>
    <message>
        <source>share a birthday</source>
        <translation>am selben Tag Geburtstag haben</translation>
    </message>
    <message numerus="yes">
        <source>have birth months at most %Ln apart</source>
        <translation>
            <numerusform>höchstens %Ln Monat auseinander Geburtstag haben</numerusform>
            <numerusform>höchstens %Ln Monate auseinander Geburtstag haben</numerusform>
        </translation>
    </message>
    <message>
        <source>were born in the same month</source>
        <translation>im selben Monat geboren sind</translation>
    </message>
    <message numerus="yes">
        <source>were born on weekdays at most %Ln apart</source>
        <translation>
            <numerusform>an Wochentagen mit höchstens %Ln Tag Abstand geboren sind</numerusform>
            <numerusform>an Wochentagen mit höchstens %Ln Tagen Abstand geboren sind</numerusform>
        </translation>
    </message>
    <message>
        <source>were born on the same weekday</source>
        <translation>am selben Wochentag geboren sind</translation>
    </message>
    <message numerus="yes">
        <source>lie at most %Ln apart on a round of %1 days</source>
        <translation>
            <numerusform>in einem Jahr von %1 Tagen höchstens %Ln Tag auseinander Geburtstag haben</numerusform>
            <numerusform>in einem Jahr von %1 Tagen höchstens %Ln Tage auseinander Geburtstag haben</numerusform>
        </translation>
    </message>
    <message>
        <source>share one of %1 days</source>
        <translation>am selben von %1 Tagen Geburtstag haben</translation>
    </message>
    <message>
        <source>get the same one of %1 values</source>
        <translation>denselben von %1 Werten bekommen</translation>
    </message>
    <message>
        <source>with leap years</source>
        <translation>mit Schaltjahren</translation>
    </message>
    <message>
        <source>by real births in the United States</source>
        <translation>nach echten Geburten in den USA</translation>
    </message>
    <message>
        <source>by your own counts</source>
        <translation>nach deinen eigenen Anzahlen</translation>
    </message>
    <message>
        <source>with %1 equally likely days</source>
        <translation>bei %1 gleich wahrscheinlichen Tagen</translation>
    </message>
    <message>
        <source>all equally likely</source>
        <translation>alle gleich wahrscheinlich</translation>
    </message>
    <message>
        <source>Births of 2000 to 2014: Social Security Administration, published by FiveThirtyEight, CC BY 4.0.</source>
        <translation>Geburten von 2000 bis 2014: Social Security Administration, veröffentlicht von FiveThirtyEight, CC BY 4.0.</translation>
    </message>
    <message>
        <source>29 February is a quarter as likely as the other days.</source>
        <translation>Der 29. Februar ist ein Viertel so wahrscheinlich wie die anderen Tage.</translation>
    </message>
    <message>
        <source>birthday</source>
        <translation>Geburtstag</translation>
    </message>
    <message>
        <source>birth month</source>
        <translation>Geburtsmonat</translation>
    </message>
    <message>
        <source>weekday</source>
        <translation>Wochentag</translation>
    </message>
    <message>
        <source>day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>months</source>
        <translation>Monate</translation>
    </message>
    <message>
        <source>weekdays</source>
        <translation>Wochentage</translation>
    </message>
    <message>
        <source>values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>get the same %1, made at %2 a second</source>
        <translation>bei %2 pro Sekunde dieselbe %1 bekommen</translation>
    </message>
    <message>
        <source>at random moments</source>
        <translation>zu zufälligen Zeitpunkten</translation>
    </message>
    <message>
        <source>with %1 equally likely values</source>
        <translation>bei %1 gleich wahrscheinlichen Werten</translation>
    </message>
    <message>
        <source>bits</source>
        <translation>Bit</translation>
    </message>
    <message>
        <source>digits</source>
        <translation>Ziffern</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bit(s)</source>
        <translation>
            <numerusform>%Ln Bit</numerusform>
            <numerusform>%Ln Bit</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln digit(s)</source>
        <translation>
            <numerusform>%Ln Ziffer</numerusform>
            <numerusform>%Ln Ziffern</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln character(s)</source>
        <translation>
            <numerusform>%Ln Zeichen</numerusform>
            <numerusform>%Ln Zeichen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 millisecond(s)</source>
        <translation>
            <numerusform>%1 Millisekunde</numerusform>
            <numerusform>%1 Millisekunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 second(s)</source>
        <translation>
            <numerusform>%1 Sekunde</numerusform>
            <numerusform>%1 Sekunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 minute(s)</source>
        <translation>
            <numerusform>%1 Minute</numerusform>
            <numerusform>%1 Minuten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 hour(s)</source>
        <translation>
            <numerusform>%1 Stunde</numerusform>
            <numerusform>%1 Stunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 day(s)</source>
        <translation>
            <numerusform>%1 Tag</numerusform>
            <numerusform>%1 Tage</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 year(s)</source>
        <translation>
            <numerusform>%1 Jahr</numerusform>
            <numerusform>%1 Jahre</numerusform>
        </translation>
    </message>
    <message>
        <source>1 in %1</source>
        <translation>1 von %1</translation>
    </message>
    <message>
        <source>impossible with this many</source>
        <translation>bei dieser Anzahl unmöglich</translation>
    </message>
    <message>
        <source>One group followed person by person, true to at least 10 digits</source>
        <translation>Eine Gruppe Person für Person durchgerechnet, auf mindestens 10 Stellen genau</translation>
    </message>
</context>
<context>
    <name>napkin::ui::BoardView</name>
    <message>
        <source>Sprouts board</source>
        <translation>Sprouts-Spielfeld</translation>
    </message>
    <message>
        <source>The arrow keys go from spot to spot, and Space picks one.</source>
        <translation>Die Pfeiltasten gehen von Punkt zu Punkt, die Leertaste wählt einen.</translation>
    </message>
    <message>
        <source>It is the computer’s turn.</source>
        <translation>Der Computer ist am Zug.</translation>
    </message>
    <message>
        <source>A line must start on a free arm.</source>
        <translation>Eine Linie muss an einem freien Arm beginnen.</translation>
    </message>
    <message>
        <source>That spot already has three lines.</source>
        <translation>Dieser Punkt hat schon drei Linien.</translation>
    </message>
    <message>
        <source>A line must start on a spot.</source>
        <translation>Eine Linie muss an einem Punkt beginnen.</translation>
    </message>
    <message>
        <source>No line can go there.</source>
        <translation>Dorthin führt keine Linie.</translation>
    </message>
    <message>
        <source>Press “Try again” to take your move back.</source>
        <translation>Mit „Neuer Versuch“ nimmst du deinen Zug zurück.</translation>
    </message>
</context>
<context>
    <name>napkin::ui::CalendarGrid</name>
    <message>
        <source>d MMMM</source>
        <comment>a date format</comment>
        <translation>d. MMMM</translation>
    </message>
    <message>
        <source>number %L1</source>
        <translation>Nummer %L1</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>niemand</translation>
    </message>
</context>
<context>
    <name>napkin::ui::ChanceView</name>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>&amp;Logarithmic:</source>
        <translation>&amp;Logarithmisch:</translation>
    </message>
    <message>
        <source>Logarithmic chance</source>
        <translation>Logarithmische Chance</translation>
    </message>
    <message>
        <source>Logarithmic count</source>
        <translation>Logarithmische Anzahl</translation>
    </message>
    <message>
        <source>Drag the marker to change the number.</source>
        <translation>Zieh die Marke, um die Zahl zu ändern.</translation>
    </message>
    <message>
        <source>With fewer than %1, the chance is 0, and there is no curve to mark.</source>
        <translation>Für weniger als %1 ist die Chance 0, und es gibt keine Kurve zu markieren.</translation>
    </message>
    <message>
        <source>&amp;Pin to compare</source>
        <translation>Zum Vergleich an&amp;heften</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Keep this question on the chart, to compare it with the next. Up to six can be pinned.</source>
        <translation>Behält diese Frage im Diagramm, um sie mit der nächsten zu vergleichen. Bis zu sechs lassen sich anheften.</translation>
    </message>
    <message>
        <source>Unpin all questions</source>
        <translation>Alle angehefteten Fragen lösen</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Anheften</translation>
    </message>
    <message>
        <source>Now ask the question to compare it with.</source>
        <translation>Stell jetzt die Frage, mit der du vergleichen willst.</translation>
    </message>
</context>
<context>
    <name>napkin::ui::ChartStage</name>
    <message>
        <source>Working out the chart</source>
        <translation>Das Diagramm wird berechnet</translation>
    </message>
    <message>
        <source>Working out the chart…</source>
        <translation>Das Diagramm wird berechnet …</translation>
    </message>
</context>
<context>
    <name>napkin::ui::ClassPanel</name>
    <message>
        <source>Birthdays of the class</source>
        <translation>Geburtstage der Klasse</translation>
    </message>
    <message>
        <source>Paste a table, or type one birthday a line, with or without a name</source>
        <translation>Füg eine Tabelle ein, oder tipp einen Geburtstag je Zeile, mit oder ohne Namen</translation>
    </message>
    <message>
        <source>Show the list</source>
        <translation>Ansicht der Liste</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>As read</source>
        <translation>Wie gelesen</translation>
    </message>
    <message>
        <source>Which column has the birthdays?</source>
        <translation>In welcher Spalte stehen die Geburtstage?</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen …</translation>
    </message>
    <message>
        <source>Column of the birthdays</source>
        <translation>Spalte der Geburtstage</translation>
    </message>
    <message>
        <source>Order of day and month</source>
        <translation>Reihenfolge von Tag und Monat</translation>
    </message>
    <message>
        <source>The rows as they were read</source>
        <translation>Die Zeilen, wie sie gelesen wurden</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen …</translation>
    </message>
    <message>
        <source>&amp;Save as…</source>
        <translation>&amp;Speichern unter …</translation>
    </message>
    <message>
        <source>class</source>
        <comment>a file name</comment>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>&amp;Forget this class</source>
        <translation>Diese Klasse &amp;vergessen</translation>
    </message>
    <message numerus="yes">
        <source>No date in line(s) %1, left out.</source>
        <translation>
            <numerusform>Kein Datum in Zeile %1, ausgelassen.</numerusform>
            <numerusform>Kein Datum in den Zeilen %1, ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1 looks like a title. Tick it if it is a pupil.</source>
        <translation>Zeile %1 sieht aus wie eine Überschrift. Hak sie an, wenn sie zur Klasse gehört.</translation>
    </message>
    <message>
        <source>Which date is “%1”?</source>
        <translation>Welches Datum ist „%1“?</translation>
    </message>
    <message>
        <source>The only dates are headed “%1”. Are they the birthdays?</source>
        <translation>Die einzigen Daten stehen unter „%1“. Sind das die Geburtstage?</translation>
    </message>
    <message>
        <source>Yes, they are</source>
        <translation>Ja, das sind sie</translation>
    </message>
    <message>
        <source>From line %1, the list repeats itself. Those rows are left out.</source>
        <translation>Ab Zeile %1 wiederholt sich die Liste. Diese Zeilen zählen nicht mit.</translation>
    </message>
</context>
<context>
    <name>napkin::ui::ClassReport</name>
    <message>
        <source>and %L1 more</source>
        <translation>und %L1 weitere</translation>
    </message>
    <message>
        <source>No match.</source>
        <translation>Kein Treffer.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es): %1.</source>
        <translation>
            <numerusform>%Ln Treffer: %1.</numerusform>
            <numerusform>%Ln Treffer: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its largest group is rarer than its pairs: in %1 of classes of %2, at least %L4 %3.</source>
        <translation>Auffälliger als die Zahl der Paare ist die größte Gruppe: In %1 der Klassen mit %2 Personen gibt es mindestens %L4, die %3.</translation>
    </message>
    <message numerus="yes">
        <source>at least %Ln pair(s)</source>
        <translation>
            <numerusform>mindestens %Ln Paar</numerusform>
            <numerusform>mindestens %Ln Paare</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>at most %Ln pair(s)</source>
        <translation>
            <numerusform>höchstens %Ln Paar</numerusform>
            <numerusform>höchstens %Ln Paare</numerusform>
        </translation>
    </message>
    <message>
        <source>no pair</source>
        <translation>kein Paar</translation>
    </message>
    <message>
        <source>%1 of classes of %2 have %3 with the same %4. The average is %5.</source>
        <translation>%1 der Klassen mit %2 Personen haben %3 mit gleichem %4. Im Mittel sind es %5.</translation>
    </message>
    <message>
        <source>The class is too large to compare with others.</source>
        <translation>Die Klasse ist zu groß, um sie mit anderen zu vergleichen.</translation>
    </message>
    <message>
        <source>This class is unusual.</source>
        <translation>Diese Klasse ist ungewöhnlich.</translation>
    </message>
    <message>
        <source>This class is not unusual.</source>
        <translation>Diese Klasse ist nicht ungewöhnlich.</translation>
    </message>
    <message>
        <source>The birthdays of %1</source>
        <translation>Die Geburtstage von %1</translation>
    </message>
    <message>
        <source>Our class</source>
        <translation>Unsere Klasse</translation>
    </message>
    <message>
        <source>Twins count as one.</source>
        <translation>Zwillinge zählen als eine Person.</translation>
    </message>
</context>
<context>
    <name>napkin::ui::ClassRowsModel</name>
    <message>
        <source>Twins count as one person, since their match is no coincidence.</source>
        <translation>Zwillinge zählen als eine Person, denn ihr Treffer ist kein Zufall.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Twin</source>
        <translation>Zwilling</translation>
    </message>
    <message>
        <source>line %L1</source>
        <translation>Zeile %L1</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>a date format</comment>
        <translation>d. MMM</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
</context>
<context>
    <name>napkin::ui::ClassView</name>
    <message>
        <source>Ask the question for a room of this size</source>
        <translation>Die Frage für einen Raum dieser Größe stellen</translation>
    </message>
    <message>
        <source>Ask for %L1</source>
        <translation>Für %L1 fragen</translation>
    </message>
    <message>
        <source>Choose how to read the dates, and the matches appear.</source>
        <translation>Wähl, wie die Daten zu lesen sind, dann erscheinen die Treffer.</translation>
    </message>
    <message>
        <source>Click each birthday in, or paste a list. It stays on this computer until you choose List › Forget this class.</source>
        <translation>Klick jeden Geburtstag an, oder füg eine Liste ein. Sie bleibt auf diesem Computer, bis du Liste › Diese Klasse vergessen wählst.</translation>
    </message>
</context>
<context>
    <name>napkin::ui::Coach</name>
    <message>
        <source>Thinking…</source>
        <translation>Denke nach …</translation>
    </message>
    <message>
        <source>Move %1, in red, threw away a win. The dotted line would have kept it.</source>
        <translation>Zug %1, in Rot, hat den Sieg verschenkt. Die gepunktete Linie hätte ihn gehalten.</translation>
    </message>
    <message>
        <source>Move %1 threw away a win. Step back to see a better one.</source>
        <translation>Zug %1 hat einen Sieg verschenkt. Geh einen Zug zurück, um einen besseren zu sehen.</translation>
    </message>
    <message>
        <source>No move threw away a win.</source>
        <translation>Kein Zug hat einen Sieg verschenkt.</translation>
    </message>
    <message>
        <source>You could not have won going second. Try going first.</source>
        <translation>Wer als Zweiter zieht, kann hier nicht gewinnen. Fang selbst an.</translation>
    </message>
    <message>
        <source>You could not have won going first. Try going second.</source>
        <translation>Wer anfängt, kann hier nicht gewinnen. Lass den Computer anfangen.</translation>
    </message>
    <message>
        <source>The dotted line is a proven win.</source>
        <translation>Die gepunktete Linie ist ein bewiesener Sieg.</translation>
    </message>
    <message>
        <source>No move wins against perfect play. The dotted line is a good try.</source>
        <translation>Gegen perfektes Spiel gewinnt kein Zug. Die gepunktete Linie ist ein guter Versuch.</translation>
    </message>
    <message>
        <source>The dotted line is a guess, not a proven win.</source>
        <translation>Die gepunktete Linie ist eine Vermutung, kein bewiesener Sieg.</translation>
    </message>
    <message>
        <source>You can force a win. That is proven.</source>
        <translation>Du kannst den Sieg erzwingen. Das ist bewiesen.</translation>
    </message>
    <message>
        <source>%1 can force a win. That is proven.</source>
        <translation>%1 kann den Sieg erzwingen. Das ist bewiesen.</translation>
    </message>
    <message>
        <source>Play the hint</source>
        <translation>Tipp ziehen</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Show where</source>
        <translation>Zeig, wo</translation>
    </message>
    <message>
        <source>Show the move</source>
        <translation>Zeig den Zug</translation>
    </message>
    <message>
        <source>Draw in the tinted region, from the lit spot.</source>
        <translation>Zieh im gefärbten Gebiet, vom leuchtenden Punkt aus.</translation>
    </message>
    <message>
        <source>The dotted line is a proven win. Suppose you draw it.</source>
        <translation>Die gepunktete Linie ist ein bewiesener Sieg. Angenommen, du zeichnest sie.</translation>
    </message>
    <message>
        <source>No mistake was found in this line, but some positions are still open.</source>
        <translation>In diesem Verlauf wurde kein Fehler gefunden, aber manche Stellungen sind noch offen.</translation>
    </message>
</context>
<context>
    <name>napkin::ui::CoachCard</name>
    <message>
        <source>Who wins?</source>
        <translation>Wer gewinnt?</translation>
    </message>
    <message>
        <source>Lands</source>
        <translation>Länder</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Trainer</translation>
    </message>
    <message>
        <source>Tint the parts of the board that are separate games, each with its nimber</source>
        <translation>Die Teile des Spielfelds einfärben, die eigene Spiele sind, jeden mit seiner Nim-Zahl</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Partie prüfen</translation>
    </message>
    <message>
        <source>Show winning moves</source>
        <translation>Gewinnzüge zeigen</translation>
    </message>
    <message>
        <source>List them, and say of a move that you pick whether it wins</source>
        <translation>Listet sie auf und sagt zu einem gewählten Zug, ob er gewinnt</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analysieren</translation>
    </message>
    <message>
        <source>End analysis</source>
        <translation>Analyse beenden</translation>
    </message>
</context>
<context>
    <name>napkin::ui::CommentBox</name>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>Comment on the game</source>
        <translation>Kommentar zur Partie</translation>
    </message>
    <message>
        <source>Comment on move %1</source>
        <translation>Kommentar zu Zug %1</translation>
    </message>
</context>
<context>
    <name>napkin::ui::ComparisonCard</name>
    <message>
        <source>Unpin</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>beats</source>
        <translation>schlägt</translation>
    </message>
    <message>
        <source>beats %1</source>
        <translation>schlägt %1</translation>
    </message>
    <message>
        <source>Now enter the roll to compare it with.</source>
        <translation>Gib jetzt den Wurf ein, mit dem du vergleichen willst.</translation>
    </message>
    <message>
        <source>The spread is the standard deviation. A tie beats nobody.</source>
        <translation>Die Streuung ist die Standardabweichung. Ein Gleichstand ist kein Sieg.</translation>
    </message>
</context>
<context>
    <name>napkin::ui::Counter</name>
    <message>
        <source>Move %1. Free arms: %2.</source>
        <translation>Zug %1. Freie Arme: %2.</translation>
    </message>
    <message>
        <source>One move is left.</source>
        <translation>Es bleibt ein Zug.</translation>
    </message>
    <message>
        <source>Exactly %1 moves are left.</source>
        <translation>Es bleiben genau %1 Züge.</translation>
    </message>
    <message>
        <source>The game can last %1 to %2 more moves.</source>
        <translation>Die Partie kann noch %1 bis %2 Züge dauern.</translation>
    </message>
    <message>
        <source>At least %1 and at most %2 moves are left.</source>
        <translation>Es bleiben mindestens %1 und höchstens %2 Züge.</translation>
    </message>
    <message numerus="yes">
        <source>%1 move(s)</source>
        <translation>
            <numerusform>%1 Zug</numerusform>
            <numerusform>%1 Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 lives − %2 = %3</source>
        <translation>%1 Leben − %2 = %3</translation>
    </message>
    <message>
        <source>%1 lives, so at most %2 moves</source>
        <translation>%1 Leben, also höchstens %2 Züge</translation>
    </message>
    <message>
        <source>Each move costs one life, and each survivor keeps one.</source>
        <translation>Jeder Zug kostet ein Leben, und jeder Überlebende behält eines.</translation>
    </message>
    <message>
        <source>Together: %1 = %2</source>
        <translation>Zusammen: %1 = %2</translation>
    </message>
    <message>
        <source>No game from %1 spots ends before move %2.</source>
        <translation>Keine Partie mit %1 Punkten endet vor Zug %2.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 future survivor(s)</source>
        <translation>
            <numerusform>%1 künftiger Überlebender</numerusform>
            <numerusform>%1 künftige Überlebende</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>napkin::ui::CountsDialog</name>
    <message>
        <source>Counts</source>
        <translation>Anzahlen</translation>
    </message>
    <message>
        <source>Your own counts</source>
        <translation>Eigene Anzahlen</translation>
    </message>
    <message>
        <source>&amp;Use these counts</source>
        <translation>Anzahlen &amp;verwenden</translation>
    </message>
    <message>
        <source>&amp;Open a file…</source>
        <translation>Datei ö&amp;ffnen …</translation>
    </message>
    <message>
        <source>Paste a column from a spreadsheet, or open a CSV file, with the births of each day or each month. Dates beside the counts, headings and a total may stay in.</source>
        <translation>Füg eine Spalte aus einer Tabelle ein oder öffne eine CSV-Datei, mit den Geburten jedes Tages oder Monats. Daten neben den Anzahlen, Überschriften und eine Summe dürfen stehen bleiben.</translation>
    </message>
    <message numerus="yes">
        <source>Read %Ln count(s).</source>
        <translation>
            <numerusform>%Ln Anzahl gelesen.</numerusform>
            <numerusform>%Ln Anzahlen gelesen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>napkin::ui::CountsView</name>
    <message>
        <source>What is counted</source>
        <translation>Was gezählt wird</translation>
    </message>
    <message>
        <source>Largest group</source>
        <translation>Größte Gruppe</translation>
    </message>
</context>
<context>
    <name>napkin::ui::CreatureCard</name>
    <message>
        <source>Card</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>The game whose rules apply</source>
        <translation>Das Spiel, dessen Regeln gelten</translation>
    </message>
    <message>
        <source>Encounter</source>
        <translation>Begegnung</translation>
    </message>
    <message>
        <source>Show the text</source>
        <translation>Text zeigen</translation>
    </message>
    <message>
        <source>Hide the text</source>
        <translation>Text verbergen</translation>
    </message>
    <message>
        <source>Done correcting</source>
        <translation>Fertig korrigiert</translation>
    </message>
    <message>
        <source>Correct a figure</source>
        <translation>Einen Wert korrigieren</translation>
    </message>
    <message>
        <source>Keep the changes</source>
        <translation>Änderungen behalten</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Show the traits</source>
        <translation>Merkmale zeigen</translation>
    </message>
    <message>
        <source>Hide the traits</source>
        <translation>Merkmale ausblenden</translation>
    </message>
</context>
<context>
    <name>napkin::ui::CurveCharts</name>
    <message>
        <source>If all %1 were equally likely</source>
        <translation>Wären alle %1 gleich wahrscheinlich</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>name: value</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>50% from %1</source>
        <translation>50&#xa0;% ab %1</translation>
    </message>
    <message>
        <source>50% line</source>
        <translation>50-%-Linie</translation>
    </message>
    <message>
        <source>The chance that so many %1, %2</source>
        <translation>Die Chance, dass so viele %1, %2</translation>
    </message>
    <message>
        <source>In one match, at least</source>
        <translation>Gruppe ab</translation>
    </message>
    <message>
        <source>%1, exactly alike</source>
        <translation>%1, genau gleich</translation>
    </message>
    <message>
        <source>past the limit</source>
        <translation>über der Grenze</translation>
    </message>
    <message>
        <source>under %1</source>
        <translation>unter %1</translation>
    </message>
    <message>
        <source>safe up to %1</source>
        <translation>sicher bis %1</translation>
    </message>
    <message>
        <source>Risk: %1</source>
        <translation>Risiko: %1</translation>
    </message>
    <message>
        <source>The chances compared</source>
        <translation>Die Chancen im Vergleich</translation>
    </message>
</context>
<context>
    <name>napkin::ui::DaysBox</name>
    <message>
        <source>365 (a year)</source>
        <translation>365 (ein Jahr)</translation>
    </message>
    <message>
        <source>366 (a leap year)</source>
        <translation>366 (ein Schaltjahr)</translation>
    </message>
    <message>
        <source>12 (months)</source>
        <translation>12 (Monate)</translation>
    </message>
    <message>
        <source>7 (weekdays)</source>
        <translation>7 (Wochentage)</translation>
    </message>
    <message>
        <source>With leap years</source>
        <translation>Mit Schaltjahren</translation>
    </message>
    <message>
        <source>Real births (USA)</source>
        <translation>Echte Geburten (USA)</translation>
    </message>
    <message>
        <source>Your own counts</source>
        <translation>Eigene Anzahlen</translation>
    </message>
    <message>
        <source>28 bits (a short commit hash)</source>
        <translation>28 Bit (ein kurzer Commit-Hash)</translation>
    </message>
    <message>
        <source>32 bits (a checksum)</source>
        <translation>32 Bit (eine Prüfsumme)</translation>
    </message>
    <message>
        <source>64 bits</source>
        <translation>64 Bit</translation>
    </message>
    <message>
        <source>122 bits (a random UUID)</source>
        <translation>122 Bit (eine zufällige UUID)</translation>
    </message>
    <message>
        <source>26*36^23 (a letter, then 23 letters or digits)</source>
        <translation>26*36^23 (ein Buchstabe, dann 23 Buchstaben oder Ziffern)</translation>
    </message>
    <message>
        <source>160 bits (SHA-1)</source>
        <translation>160 Bit (SHA-1)</translation>
    </message>
    <message>
        <source>256 bits (SHA-256)</source>
        <translation>256 Bit (SHA-256)</translation>
    </message>
    <message>
        <source>4 digits (an order number)</source>
        <translation>4 Ziffern (eine Bestellnummer)</translation>
    </message>
    <message>
        <source>8 base62 (letters and digits)</source>
        <translation>8 base62 (Buchstaben und Ziffern)</translation>
    </message>
    <message>
        <source>UUID v7 (the time, then 74 bits)</source>
        <translation>UUID v7 (die Zeit, dann 74 Bit)</translation>
    </message>
    <message>
        <source>ULID (the time, then 80 bits)</source>
        <translation>ULID (die Zeit, dann 80 Bit)</translation>
    </message>
    <message>
        <source>Nano ID (base64, 21 characters)</source>
        <translation>Nano ID (base64, 21 Zeichen)</translation>
    </message>
</context>
<context>
    <name>napkin::ui::Debrief</name>
    <message>
        <source>No mistake of yours shows at a glance. A review looks deeper.</source>
        <translation>Auf den ersten Blick ist kein Fehler von dir zu sehen. Die Analyse schaut genauer hin.</translation>
    </message>
    <message>
        <source>You never had a winning move: in this game the second player can force a win. Try swapping sides.</source>
        <translation>Du hattest nie einen Gewinnzug: In dieser Partie kann der zweite Spieler den Sieg erzwingen. Tausche doch die Seiten.</translation>
    </message>
    <message>
        <source>You never had a winning move: in this game the first player can force a win. Try swapping sides.</source>
        <translation>Du hattest nie einen Gewinnzug: In dieser Partie kann der erste Spieler den Sieg erzwingen. Tausche doch die Seiten.</translation>
    </message>
    <message>
        <source>Your first move was your only chance: after it, the computer made no mistake. Try a smaller game, or the other side.</source>
        <translation>Dein erster Zug war deine einzige Chance: Danach hat der Computer keinen Fehler gemacht. Versuch eine kleinere Partie oder die andere Seite.</translation>
    </message>
    <message>
        <source>Move %1 let a win slip.</source>
        <translation>Zug %1 hat einen Sieg verschenkt.</translation>
    </message>
    <message>
        <source>That position has joined your puzzles.</source>
        <translation>Diese Stellung gehört jetzt zu deinen Aufgaben.</translation>
    </message>
    <message>
        <source>Move %1 shows how the computer won.</source>
        <translation>Zug %1 zeigt, wie der Computer gewonnen hat.</translation>
    </message>
    <message>
        <source>Move %1 let a win slip, but that was very hard to see.</source>
        <translation>Zug %1 hat einen Sieg verschenkt, aber das war sehr schwer zu sehen.</translation>
    </message>
</context>
<context>
    <name>napkin::ui::DefenceFields</name>
    <message>
        <source>AC</source>
        <translation>RK</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Trefferpunkte</translation>
    </message>
    <message>
        <source>Also</source>
        <translation>Außerdem</translation>
    </message>
    <message>
        <source>such as %1</source>
        <translation>etwa %1</translation>
    </message>
</context>
<context>
    <name>napkin::ui::DiceModel</name>
    <message>
        <source>Pasted text</source>
        <translation>Eingefügter Text</translation>
    </message>
</context>
<context>
    <name>napkin::ui::DicePicture</name>
    <message>
        <source>The dice to throw</source>
        <translation>Die zu werfenden Würfel</translation>
    </message>
</context>
<context>
    <name>napkin::ui::DiceTab</name>
    <message>
        <source>Searching</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>&amp;Throw for me</source>
        <translation>&amp;Für mich würfeln</translation>
    </message>
    <message>
        <source>&amp;Copy answer for chat</source>
        <translation>&amp;Antwort für den Chat kopieren</translation>
    </message>
    <message>
        <source>&amp;Print or save a sheet…</source>
        <translation>Blatt &amp;drucken oder speichern …</translation>
    </message>
    <message>
        <source>Type a new &amp;roll</source>
        <translation>Neuen &amp;Wurf eingeben</translation>
    </message>
    <message>
        <source>Critical &amp;hit</source>
        <translation>Kritischer &amp;Treffer</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>&amp;Pin to compare</source>
        <translation>Zum Vergleich an&amp;heften</translation>
    </message>
    <message>
        <source>&amp;Volley…</source>
        <translation>Sal&amp;ve …</translation>
    </message>
    <message>
        <source>My &amp;dice…</source>
        <translation>Meine Würfe&amp;l …</translation>
    </message>
    <message>
        <source>My chat r&amp;oller</source>
        <translation>Mein Würfel&amp;programm</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no chat roller</comment>
        <translation>Keine Auswahl</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Kopiert: %1</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>Am Tisch</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Chancen</translation>
    </message>
    <message>
        <source>Table or &amp;odds</source>
        <translation>Tisch oder &amp;Chancen</translation>
    </message>
</context>
<context>
    <name>napkin::ui::EventWording</name>
    <message>
        <source>several have the same %1?</source>
        <translation>mehrere denselben %1 haben?</translation>
    </message>
    <message>
        <source>somebody shares my %1?</source>
        <translation>jemand meinen %1 teilt?</translation>
    </message>
    <message>
        <source>so many pairs match?</source>
        <translation>so viele Paare übereinstimmen?</translation>
    </message>
    <message>
        <source>so many share with another?</source>
        <translation>so viele mit anderen übereinstimmen?</translation>
    </message>
    <message>
        <source>so many %1 are taken?</source>
        <translation>so viele %1 belegt sind?</translation>
    </message>
    <message>
        <source>two groups share a %1?</source>
        <translation>zwei Gruppen einen %1 teilen?</translation>
    </message>
    <message>
        <source>all %1 are taken?</source>
        <translation>alle %1 belegt sind?</translation>
    </message>
    <message>
        <source>all share with another?</source>
        <translation>alle mit anderen übereinstimmen?</translation>
    </message>
    <message>
        <source>the last makes the first match?</source>
        <translation>der erste Treffer ganz zuletzt kommt?</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>exactly %1</source>
        <translation>genau %1</translation>
    </message>
    <message>
        <source>a given one of %1 has the value of another</source>
        <translation>eine bestimmte von %1 den Wert einer anderen hat</translation>
    </message>
    <message>
        <source>among %1, you included, somebody is at most %L3 away from your %2</source>
        <translation>unter %1, dich mitgezählt, jemand höchstens den Abstand %L3 zu deinem %2 hat</translation>
    </message>
    <message>
        <source>among %1, you included, somebody shares your %2</source>
        <translation>unter %1, dich mitgezählt, jemand deinen %2 teilt</translation>
    </message>
    <message>
        <source>at least %1 of %2 %3</source>
        <translation>mindestens %1 von %2 %3</translation>
    </message>
    <message>
        <source>%1 include %2 pair with the same %3</source>
        <translation>es unter %1 %2 Paar mit gleichem %3 gibt</translation>
    </message>
    <message>
        <source>%1 include %2 pairs with the same %3</source>
        <translation>es unter %1 %2 Paare mit gleichem %3 gibt</translation>
    </message>
    <message>
        <source>%1 of %2 share their %3 with another</source>
        <translation>%1 von %2 ihren %3 mit anderen teilen</translation>
    </message>
    <message>
        <source>%1 take %2 of the %3 %4</source>
        <translation>%1 %2 der %3 %4 belegen</translation>
    </message>
    <message>
        <source>one of %1 has the same %2 as one of %3 others</source>
        <translation>eine von %1 denselben %2 hat wie eine von %3 anderen</translation>
    </message>
    <message>
        <source>%1 take all %2 %3</source>
        <translation>%1 alle %2 %3 belegen</translation>
    </message>
    <message>
        <source>all %1 share their %2 with another</source>
        <translation>alle %1 ihren %2 mit anderen teilen</translation>
    </message>
    <message>
        <source>the first match comes with the last of %1</source>
        <translation>der erste Treffer erst mit der letzten von %1 kommt</translation>
    </message>
    <message>
        <source>The chance that %1 is</source>
        <translation>Die Chance, dass %1, beträgt</translation>
    </message>
    <message>
        <source>The chance that %1, %2, is</source>
        <translation>Die Chance, dass %1, beträgt %2</translation>
    </message>
    <message>
        <source>several %1</source>
        <translation>mehrere %1</translation>
    </message>
    <message>
        <source>The chance that %1, %2</source>
        <translation>Die Chance, dass %1, %2</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 oder mehr</translation>
    </message>
    <message>
        <source>a match with %1 others</source>
        <translation>ein Treffer mit %1 anderen</translation>
    </message>
    <message>
        <source>%1, up to %L2 apart</source>
        <translation>%1, Abstand bis %L2</translation>
    </message>
    <message>
        <source>Matching pairs</source>
        <translation>Übereinstimmende Paare</translation>
    </message>
    <message>
        <source>%1 with a match</source>
        <translation>%1 mit einem Treffer</translation>
    </message>
    <message>
        <source>Different %1</source>
        <translation>Verschiedene %1</translation>
    </message>
    <message>
        <source>No match.</source>
        <translation>Kein Treffer.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es), lit up.</source>
        <translation>
            <numerusform>%Ln Treffer, hervorgehoben.</numerusform>
            <numerusform>%Ln Treffer, hervorgehoben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only those between the groups count.</source>
        <translation>Es zählen nur die zwischen den Gruppen.</translation>
    </message>
    <message>
        <source>Your own day is lit.</source>
        <translation>Dein eigener Tag ist hervorgehoben.</translation>
    </message>
    <message>
        <source>Number %L1 made the first match.</source>
        <translation>Nummer %L1 brachte den ersten Treffer.</translation>
    </message>
    <message>
        <source>Still free, and lit up: %L1.</source>
        <translation>Noch frei und hervorgehoben: %L1.</translation>
    </message>
    <message>
        <source>Still alone, and lit up: %L1.</source>
        <translation>Noch allein und hervorgehoben: %L1.</translation>
    </message>
    <message>
        <source>%1: %L2.</source>
        <translation>%1: %L2.</translation>
    </message>
    <message>
        <source>On average, %1 are left alone.</source>
        <translation>Im Mittel bleiben %1 allein.</translation>
    </message>
    <message>
        <source>%1 on average: %2.</source>
        <translation>%1 im Mittel: %2.</translation>
    </message>
    <message>
        <source>The best place in the queue is number %1.</source>
        <translation>Der beste Platz in der Schlange ist Nummer %1.</translation>
    </message>
    <message>
        <source>It takes %1 on average.</source>
        <translation>Im Mittel braucht es %1.</translation>
    </message>
    <message>
        <source>somebody shares my %1</source>
        <translation>jemand teilt meinen %1</translation>
    </message>
    <message>
        <source>all %1 taken</source>
        <translation>alle %1 belegt</translation>
    </message>
    <message>
        <source>nobody alone</source>
        <translation>niemand allein</translation>
    </message>
    <message>
        <source>the first match</source>
        <translation>der erste Treffer</translation>
    </message>
</context>
<context>
    <name>napkin::ui::ExercisePanel</name>
    <message>
        <source>Lesson or puzzle</source>
        <translation>Lektion oder Aufgabe</translation>
    </message>
    <message>
        <source>Not this time. Start again, or undo a move.</source>
        <translation>Diesmal nicht. Fang neu an oder nimm einen Zug zurück.</translation>
    </message>
    <message>
        <source>Lesson %1 of %2</source>
        <translation>Lektion %1 von %2</translation>
    </message>
    <message>
        <source>Lesson %1, puzzle %2 of 3</source>
        <translation>Lektion %1, Aufgabe %2 von 3</translation>
    </message>
    <message>
        <source>Puzzle of grade %1</source>
        <translation>Aufgabe vom Grad %1</translation>
    </message>
    <message>
        <source>From your own game</source>
        <translation>Aus deiner Partie</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Lesson done. Three puzzles follow.</source>
        <translation>Lektion geschafft. Es folgen drei Aufgaben.</translation>
    </message>
    <message>
        <source>Find the answer to that move.</source>
        <translation>Finde die Antwort auf diesen Zug.</translation>
    </message>
    <message>
        <source>Win at misère</source>
        <translation>Gewinne im Misère-Spiel</translation>
    </message>
    <message>
        <source>Win from here</source>
        <translation>Gewinne von hier aus</translation>
    </message>
    <message>
        <source>This puzzle will come back later.</source>
        <translation>Diese Aufgabe kommt später wieder.</translation>
    </message>
    <message>
        <source>Solved with hints</source>
        <translation>Mit Tipps gelöst</translation>
    </message>
    <message>
        <source>Solved after a miss</source>
        <translation>Nach einem Fehler gelöst</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Gelöst!</translation>
    </message>
    <message>
        <source>The computer defends perfectly, but the right move beats it.</source>
        <translation>Der Computer verteidigt sich perfekt, aber der richtige Zug schlägt ihn.</translation>
    </message>
    <message>
        <source>Leave the last move to the computer.</source>
        <translation>Überlass dem Computer den letzten Zug.</translation>
    </message>
    <message>
        <source>Make sure that the last move is yours.</source>
        <translation>Sorge dafür, dass du den letzten Zug hast.</translation>
    </message>
</context>
<context>
    <name>napkin::ui::Explainer</name>
    <message>
        <source>Why that move loses</source>
        <translation>Warum dieser Zug verliert</translation>
    </message>
    <message>
        <source>Why this move wins</source>
        <translation>Warum dieser Zug gewinnt</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Richtig!</translation>
    </message>
    <message>
        <source>Watch the moves on the board.</source>
        <translation>Sieh dir die Züge auf dem Spielfeld an.</translation>
    </message>
    <message>
        <source>No move is left, and whoever made the last one has lost.</source>
        <translation>Es geht kein Zug mehr, und wer den letzten gemacht hat, hat verloren.</translation>
    </message>
    <message>
        <source>No move is left, and whoever made the last one has won.</source>
        <translation>Es geht kein Zug mehr, und wer den letzten gemacht hat, hat gewonnen.</translation>
    </message>
    <message>
        <source>This would have won</source>
        <translation>Das hätte gewonnen</translation>
    </message>
</context>
<context>
    <name>napkin::ui::Explanation</name>
    <message>
        <source>Each of %1 can be paired with %2 more. Counting each pair once gives %3 × %2 ÷ 2 = &lt;b&gt;%4&lt;/b&gt;.</source>
        <translation>Bei %1 bildet jede mit %2 anderen je ein Paar. Zählt man jedes Paar einmal, sind das %3 × %2 ÷ 2 = &lt;b&gt;%4&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>A match of %1 needs a group of that size, and there are &lt;b&gt;%2&lt;/b&gt; such groups.</source>
        <translation>Für einen Treffer von %1 braucht es eine Gruppe dieser Größe, und davon gibt es &lt;b&gt;%2&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>All differ only if each new item misses the values that are taken:</source>
        <translation>Ohne Treffer bleibt es nur, wenn keine neue Kennung einen schon vergebenen Wert bekommt:</translation>
    </message>
    <message>
        <source>All differ only if each newcomer misses everybody who came before:</source>
        <translation>Ohne Treffer bleibt es nur, wenn keine neue Person mit einer früheren übereinstimmt:</translation>
    </message>
    <message>
        <source>Your question has no such short product, so here is the plainest one: two that match exactly, with all %1 equally likely.</source>
        <translation>Für deine Frage gibt es kein so kurzes Produkt. Hier ist das einfachste: Zwei stimmen genau überein, und alle %1 sind gleich wahrscheinlich.</translation>
    </message>
    <message>
        <source>In every other case there is a match: &lt;b&gt;%1&lt;/b&gt;.</source>
        <translation>In jedem anderen Fall gibt es mindestens einen Treffer: &lt;b&gt;%1&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>About 1 pair in %1 matches, so %2 pairs hold &lt;b&gt;%3&lt;/b&gt; matches on average.</source>
        <translation>Etwa 1 von %1 Paaren ist ein Treffer, also enthalten %2 Paare im Mittel &lt;b&gt;%3&lt;/b&gt; Treffer.</translation>
    </message>
    <message>
        <source>About 1 group in %1 matches, so %2 groups hold &lt;b&gt;%3&lt;/b&gt; matches on average.</source>
        <translation>Etwa 1 von %1 Gruppen ist ein Treffer, also enthalten %2 Gruppen im Mittel &lt;b&gt;%3&lt;/b&gt; Treffer.</translation>
    </message>
    <message>
        <source>Sometimes there are several and sometimes none; the chance of at least one is %1.</source>
        <translation>Mal sind es mehrere, mal keiner; die Chance auf mindestens einen ist %1.</translation>
    </message>
    <message>
        <source>One given item is in only %1 of the %2 pairs, so another has its value with a chance of &lt;b&gt;%3&lt;/b&gt;. For even odds of that it takes %4.</source>
        <translation>Eine bestimmte Kennung gehört nur zu %1 der %2 Paare. Eine andere hat ihren Wert daher mit einer Chance von &lt;b&gt;%3&lt;/b&gt;. Für 50&#xa0;% braucht es %4.</translation>
    </message>
    <message>
        <source>There are too many to all differ, so a match is certain.</source>
        <translation>Es sind zu viele, als dass alle verschieden sein könnten. Mindestens ein Treffer ist also sicher.</translation>
    </message>
    <message>
        <source>With so many, there is always at least one.</source>
        <translation>Bei so vielen gibt es immer mindestens einen.</translation>
    </message>
    <message>
        <source>Hardly ever is there none; the chance of at least one is %1.</source>
        <translation>Fast immer gibt es Treffer; die Chance auf mindestens einen ist %1.</translation>
    </message>
    <message>
        <source>The chance of at least one is %1.</source>
        <translation>Die Chance auf mindestens einen ist %1.</translation>
    </message>
    <message>
        <source>You are in only %1 of the %2 pairs, so somebody shares your %5 with a chance of &lt;b&gt;%3&lt;/b&gt;. For even odds of that it takes about %4.</source>
        <translation>Du gehörst nur zu %1 der %2 Paare. Dass jemand denselben %5 hat wie du, hat daher nur eine Chance von &lt;b&gt;%3&lt;/b&gt;. Für 50&#xa0;% braucht es etwa %4.</translation>
    </message>
</context>
<context>
    <name>napkin::ui::ExplanationPanel</name>
    <message>
        <source>Replies</source>
        <translation>Mögliche Züge</translation>
    </message>
    <message>
        <source>The coach’s reason</source>
        <translation>Die Begründung des Trainers</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Each reply is highlighted, and its answer dashed. Click one to play it.</source>
        <translation>Der Zug ist jeweils markiert, die Antwort gestrichelt. Ein Klick spielt beide.</translation>
    </message>
</context>
<context>
    <name>napkin::ui::FieldGuideDialog</name>
    <message>
        <source>Moves to know</source>
        <translation>Züge zum Merken</translation>
    </message>
    <message>
        <source>Field guide</source>
        <translation>Länderatlas</translation>
    </message>
    <message>
        <source>Small lands</source>
        <translation>Kleine Länder</translation>
    </message>
    <message>
        <source>Most endgames are decided in these lands. Only the live spots count, and which of them share a region, so one land has many drawings. A seed has three lives, a shoot two and a bud one.</source>
        <translation>In diesen Ländern entscheiden sich die meisten Endspiele. Es zählen nur die lebenden Punkte und die Gebiete, an denen sie liegen, darum hat ein Land viele Zeichnungen. Ein Same hat drei Leben, ein Trieb zwei und eine Knospe eines.</translation>
    </message>
    <message>
        <source>It turns up in %1 of 100 games.</source>
        <translation>Es kommt in %1 von 100 Partien vor.</translation>
    </message>
</context>
<context>
    <name>napkin::ui::FileActions</name>
    <message>
        <source>&amp;New game…</source>
        <translation>&amp;Neue Partie …</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen …</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter …</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>Set &amp;up a position…</source>
        <translation>S&amp;tellung aufbauen …</translation>
    </message>
    <message>
        <source>&amp;Export picture…</source>
        <translation>Bild e&amp;xportieren …</translation>
    </message>
    <message>
        <source>&amp;Print sheets for a class…</source>
        <translation>Arbeitsblätter &amp;drucken …</translation>
    </message>
    <message>
        <source>Copy p&amp;icture…</source>
        <translation>B&amp;ild kopieren …</translation>
    </message>
</context>
<context>
    <name>napkin::ui::GameClipboard</name>
    <message>
        <source>Drawing the game…</source>
        <translation>Die Partie wird gezeichnet …</translation>
    </message>
    <message>
        <source>Copied the game up to move %1.</source>
        <translation>Die Partie wurde bis Zug %1 kopiert.</translation>
    </message>
    <message>
        <source>Copied the game in move notation.</source>
        <translation>Die Partie wurde in Zugnotation kopiert.</translation>
    </message>
    <message>
        <source>Copied the game with its variations.</source>
        <translation>Die Partie wurde mit ihren Varianten kopiert.</translation>
    </message>
    <message>
        <source>Copied the position as a string.</source>
        <translation>Die Stellung wurde in Kurzschrift kopiert.</translation>
    </message>
    <message numerus="yes">
        <source>Added %n move(s) to the game.</source>
        <translation>
            <numerusform>%n Zug wurde zur Partie hinzugefügt.</numerusform>
            <numerusform>%n Züge wurden zur Partie hinzugefügt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game has these moves already.</source>
        <translation>Die Partie hat diese Züge schon.</translation>
    </message>
    <message>
        <source>Paste a game</source>
        <translation>Partie einfügen</translation>
    </message>
    <message>
        <source>The text holds %1 games. Which one do you want?</source>
        <translation>Der Text enthält %1 Partien. Welche möchtest du?</translation>
    </message>
</context>
<context>
    <name>napkin::ui::GameFiles</name>
    <message>
        <source>Sprouts games (*.sprouts)</source>
        <translation>Sprouts-Partien (*.sprouts)</translation>
    </message>
    <message>
        <source>The last game is kept under File → Open recent.</source>
        <translation>Die letzte Partie liegt unter Datei → Zuletzt geöffnet.</translation>
    </message>
    <message>
        <source>game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Napkin could not keep the game of Sprouts: its disk may be full or its folder read-only. Do you want to save the game somewhere else?</source>
        <translation>Napkin konnte die Sprouts-Partie nicht aufbewahren: Vielleicht ist der Datenträger voll oder der Ordner schreibgeschützt. Möchtest du die Partie woanders speichern?</translation>
    </message>
    <message>
        <source>Opening the game…</source>
        <translation>Die Partie wird geöffnet …</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The file was changed elsewhere. Its new moves and comments have joined yours.</source>
        <translation>Die Datei wurde anderswo geändert. Ihre neuen Züge und Kommentare sind zu deinen hinzugekommen.</translation>
    </message>
    <message>
        <source>“%1” was changed elsewhere, and no longer holds this game.</source>
        <translation>„%1“ wurde anderswo geändert und enthält diese Partie nicht mehr.</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter …</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
</context>
<context>
    <name>napkin::ui::GameGraph</name>
    <message>
        <source>Graph of the game</source>
        <translation>Diagramm der Partie</translation>
    </message>
    <message>
        <source>The first player’s chance after each move. Positions proven: %1 of %2.</source>
        <translation>Die Chance des ersten Spielers nach jedem Zug. Bewiesene Stellungen: %1 von %2.</translation>
    </message>
    <message>
        <source>Move %1 threw away a win.</source>
        <translation>Zug %1 hat einen Sieg verschenkt.</translation>
    </message>
</context>
<context>
    <name>napkin::ui::GuideDialog</name>
    <message>
        <source>Page of the guide</source>
        <translation>Seite der Anleitung</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Willkommen</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Sprouts</source>
        <translation>Sprouts</translation>
    </message>
    <message>
        <source>Birthdays</source>
        <translation>Geburtstage</translation>
    </message>
</context>
<context>
    <name>napkin::ui::GuideView</name>
    <message>
        <source>en</source>
        <extracomment>The folder of docs/guide that is written in this language.</extracomment>
        <translation>de</translation>
    </message>
</context>
<context>
    <name>napkin::ui::HandoutDialog</name>
    <message>
        <source>Sheets for a class</source>
        <translation>Arbeitsblätter</translation>
    </message>
    <message>
        <source>Puzzles, with answers</source>
        <translation>Aufgaben mit Lösungen</translation>
    </message>
    <message>
        <source>Rules, with empty starts</source>
        <translation>Regeln mit leeren Spielfeldern</translation>
    </message>
    <message>
        <source>Sprouts: last move wins</source>
        <translation>Sprouts: Letzter Zug gewinnt</translation>
    </message>
    <message>
        <source>Misère: last move loses</source>
        <translation>Misère: Letzter Zug verliert</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>S&amp;heet:</source>
        <translation>&amp;Blatt:</translation>
    </message>
    <message>
        <source>&amp;Game:</source>
        <translation>Sp&amp;iel:</translation>
    </message>
    <message>
        <source>G&amp;rade:</source>
        <translation>&amp;Grad:</translation>
    </message>
    <message>
        <source>P&amp;uzzles:</source>
        <translation>&amp;Aufgaben:</translation>
    </message>
    <message>
        <source>&amp;Fewest spots:</source>
        <translation>&amp;Kleinste Punktzahl:</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>Als PDF &amp;speichern …</translation>
    </message>
    <message>
        <source>sprouts-sheet</source>
        <translation>sprouts-blatt</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF-Dateien (*.pdf)</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken …</translation>
    </message>
</context>
<context>
    <name>napkin::ui::HeatMapView</name>
    <message>
        <source>Every chance here is below 1%, too faint to see. Point at a cell to read it.</source>
        <translation>Jede Chance hier liegt unter 1&#xa0;% und ist zu blass, um sie zu sehen. Zeig auf ein Feld, um sie abzulesen.</translation>
    </message>
    <message>
        <source>Click a cell to ask its question.</source>
        <translation>Klick auf ein Feld, um seine Frage zu stellen.</translation>
    </message>
</context>
<context>
    <name>napkin::ui::HistoryCard</name>
    <message>
        <source>Last throws</source>
        <translation>Letzte Würfe</translation>
    </message>
    <message>
        <source>half %1</source>
        <translation>halb %1</translation>
    </message>
    <message>
        <source>Each total that you throw is noted here.</source>
        <translation>Hier steht jede Summe, die du wirfst.</translation>
    </message>
</context>
<context>
    <name>napkin::ui::KindBox</name>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>At least or exactly</source>
        <translation>Mindestens oder genau</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>mindestens</translation>
    </message>
    <message>
        <source>exactly</source>
        <translation>genau</translation>
    </message>
</context>
<context>
    <name>napkin::ui::LadderView</name>
    <message>
        <source>You have beaten the highest level.</source>
        <translation>Du hast die höchste Stufe besiegt.</translation>
    </message>
    <message>
        <source>Next to beat: level %1 of %2.</source>
        <translation>Als Nächstes wartet Stufe %1 von %2.</translation>
    </message>
</context>
<context>
    <name>napkin::ui::LearningActions</name>
    <message>
        <source>&amp;Learn…</source>
        <translation>&amp;Lernen …</translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation>Ctrl+Shift+N</translation>
    </message>
    <message>
        <source>Lessons, puzzles and the ladder of levels</source>
        <translation>Lektionen, Aufgaben und die Stufen des Computers</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeig es mir</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Seiten tauschen</translation>
    </message>
    <message>
        <source>Show me why</source>
        <translation>Zeig mir, warum</translation>
    </message>
    <message>
        <source>Why does the red move lose?</source>
        <translation>Warum verliert der rote Zug?</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Neuer Versuch</translation>
    </message>
    <message>
        <source>Play it out</source>
        <translation>Vorspielen</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Nächste Lektion</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Nächste Aufgabe</translation>
    </message>
    <message>
        <source>Go on to level %1</source>
        <translation>Weiter zu Stufe %1</translation>
    </message>
    <message>
        <source>Field guide…</source>
        <translation>Länderatlas …</translation>
    </message>
    <message>
        <source>Smaller game</source>
        <translation>Kleinere Partie</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>What wins?</source>
        <translation>Was gewinnt?</translation>
    </message>
    <message>
        <source>Every reply</source>
        <translation>Alle Fälle</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Field &amp;guide…</source>
        <translation>Länder&amp;atlas …</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
</context>
<context>
    <name>napkin::ui::LearningDialog</name>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Was du tun möchtest</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>%1 (%2 won, %3 lost)</source>
        <translation>%1 (%2 gewonnen, %3 verloren)</translation>
    </message>
    <message>
        <source>Field guide…</source>
        <translation>Länderatlas …</translation>
    </message>
    <message>
        <source>Each takes a minute or two, and ends in three puzzles.</source>
        <translation>Jede dauert ein, zwei Minuten und endet mit drei Aufgaben.</translation>
    </message>
    <message>
        <source>Each level sees a little farther than the one before.</source>
        <translation>Jede Stufe sieht etwas weiter als die vorige.</translation>
    </message>
</context>
<context>
    <name>napkin::ui::LengthsView</name>
    <message>
        <source>Alphabet</source>
        <translation>Alphabet</translation>
    </message>
    <message>
        <source>Length against risk</source>
        <translation>Länge und Risiko</translation>
    </message>
    <message>
        <source>The table appears when there is a risk below 100%.</source>
        <translation>Die Tabelle erscheint, sobald ein Risiko unter 100&#xa0;% angegeben ist.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>Bit</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>Risiko</translation>
    </message>
    <message>
        <source>Safe items</source>
        <translation>Sichere Anzahl</translation>
    </message>
    <message>
        <source>Safe for</source>
        <translation>Sichere Dauer</translation>
    </message>
    <message>
        <source>For %1, a risk of %2 takes %3.</source>
        <translation>Für %1 braucht es bei einem Risiko von %2 mindestens %3.</translation>
    </message>
    <message>
        <source>Double-click a length to ask about it.</source>
        <translation>Ein Doppelklick auf eine Länge übernimmt sie.</translation>
    </message>
</context>
<context>
    <name>napkin::ui::ListTransfer</name>
    <message>
        <source>add the starter rolls</source>
        <translation>mitgelieferte Würfe hinzufügen</translation>
    </message>
    <message>
        <source>The list has all of these already.</source>
        <translation>Das steht alles schon in der Liste.</translation>
    </message>
    <message numerus="yes">
        <source>%n entry(s) added.</source>
        <translation>
            <numerusform>%n Eintrag hinzugefügt.</numerusform>
            <numerusform>%n Einträge hinzugefügt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards and rolls (*.json)</source>
        <translation>Karten und Würfe (*.json)</translation>
    </message>
    <message>
        <source>import “%1”</source>
        <translation>„%1“ importieren</translation>
    </message>
</context>
<context>
    <name>napkin::ui::LookupView</name>
    <message>
        <source>The table</source>
        <translation>Die Tabelle</translation>
    </message>
</context>
<context>
    <name>napkin::ui::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Themen</translation>
    </message>
    <message>
        <source>Ctrl+%1</source>
        <translation>Ctrl+%1</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;About Napkin</source>
        <translation>&amp;Über Napkin</translation>
    </message>
    <message>
        <source>About Napkin</source>
        <translation>Über Napkin</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>The settings are from a newer Napkin and are left as they are, so changes to them will not be kept.</source>
        <translation>Die Einstellungen stammen von einem neueren Napkin und bleiben, wie sie sind. Änderungen daran werden darum nicht gespeichert.</translation>
    </message>
    <message>
        <source>&amp;Guide</source>
        <translation>&amp;Anleitung</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Napkin %1&lt;/h3&gt;&lt;p&gt;The mathematics that happens at a table.&lt;/p&gt;&lt;p&gt;Free software under the GNU General Public License, version 3 or later. Its source is in napkin-%1-source.tar.gz, which is offered in the same place as this program. SOURCE.txt in the package says where that of its libraries is.&lt;/p&gt;&lt;p&gt;The built-in rolls, creatures and spells are from the System Reference Document 5.1 by Wizards of the Coast, under the Creative Commons Attribution 4.0 International License.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Napkin %1&lt;/h3&gt;&lt;p&gt;Die Mathematik, die am Tisch entsteht.&lt;/p&gt;&lt;p&gt;Freie Software unter der GNU General Public License, Version 3 oder später. Ihr Quelltext steht in napkin-%1-source.tar.gz, das am selben Ort angeboten wird wie dieses Programm. SOURCE.txt im Paket sagt, wo der Quelltext der Bibliotheken ist.&lt;/p&gt;&lt;p&gt;Die mitgelieferten Würfe, Kreaturen und Zauber stammen aus dem System Reference Document 5.1 von Wizards of the Coast, unter der Lizenz Creative Commons Namensnennung 4.0 International.&lt;/p&gt;</translation>
    </message>
</context>
<context>
    <name>napkin::ui::Match</name>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
</context>
<context>
    <name>napkin::ui::MeaningsCard</name>
    <message>
        <source>It depends on the question</source>
        <translation>Es kommt auf die Frage an</translation>
    </message>
    <message>
        <source>past the limit</source>
        <translation>über der Grenze</translation>
    </message>
    <message>
        <source>on a day named beforehand</source>
        <translation>an einem vorher genannten Tag</translation>
    </message>
    <message>
        <source>on any one day</source>
        <translation>am selben Tag, egal an welchem</translation>
    </message>
    <message>
        <source>At least %1 of %2 have their birthday</source>
        <translation>Mindestens %1 von %2 haben Geburtstag</translation>
    </message>
    <message>
        <source>today</source>
        <translation>heute</translation>
    </message>
    <message>
        <source>this week</source>
        <translation>in dieser Woche</translation>
    </message>
    <message>
        <source>in any 7 days running</source>
        <translation>innerhalb von 7 Tagen</translation>
    </message>
    <message>
        <source>this month</source>
        <translation>in diesem Monat</translation>
    </message>
    <message>
        <source>in any one month</source>
        <translation>im selben Monat, egal in welchem</translation>
    </message>
    <message>
        <source>on the first day</source>
        <translation>am ersten Tag</translation>
    </message>
    <message>
        <source>Somebody shares your %1</source>
        <translation>Jemand teilt deinen %1</translation>
    </message>
</context>
<context>
    <name>napkin::ui::MoveField</name>
    <message>
        <source>Type a move</source>
        <translation>Zug eingeben</translation>
    </message>
    <message>
        <source>Type a move, like %1</source>
        <translation>Zug eingeben, etwa %1</translation>
    </message>
    <message>
        <source>It is the computer’s turn.</source>
        <translation>Der Computer ist am Zug.</translation>
    </message>
</context>
<context>
    <name>napkin::ui::MoveList</name>
    <message>
        <source>Moves so far</source>
        <translation>Bisherige Züge</translation>
    </message>
</context>
<context>
    <name>napkin::ui::MoveRows</name>
    <message>
        <source>in a variation</source>
        <translation>in einer Variante</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Du gewinnst!</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gewinnt</translation>
    </message>
    <message>
        <source>open</source>
        <translation>offen</translation>
    </message>
    <message>
        <source>You are winning now</source>
        <translation>Jetzt stehst du auf Gewinn</translation>
    </message>
    <message>
        <source>You are winning</source>
        <translation>Du stehst auf Gewinn</translation>
    </message>
    <message>
        <source>%1 is winning now</source>
        <translation>%1 gewinnt jetzt</translation>
    </message>
    <message>
        <source>%1 is winning</source>
        <translation>%1 steht auf Gewinn</translation>
    </message>
    <message>
        <source>you win</source>
        <translation>du gewinnst</translation>
    </message>
    <message>
        <source>you lose</source>
        <translation>du verlierst</translation>
    </message>
    <message>
        <source>first wins</source>
        <translation>Erster gewinnt</translation>
    </message>
    <message>
        <source>second wins</source>
        <translation>Zweiter gewinnt</translation>
    </message>
    <message>
        <source>unclear</source>
        <translation>unklar</translation>
    </message>
    <message>
        <source>first</source>
        <translation>Erster</translation>
    </message>
    <message>
        <source>second</source>
        <translation>Zweiter</translation>
    </message>
    <message>
        <source>%1 ~%2%</source>
        <translation>%1 ~%2 %</translation>
    </message>
</context>
<context>
    <name>napkin::ui::MovesCard</name>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
</context>
<context>
    <name>napkin::ui::NamedRollsCard</name>
    <message>
        <source>Add…</source>
        <translation>Neu …</translation>
    </message>
    <message>
        <source>Name this roll</source>
        <translation>Wurf benennen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Rename or &amp;edit…</source>
        <translation>Umbenennen oder &amp;bearbeiten …</translation>
    </message>
    <message>
        <source>Move &amp;up</source>
        <translation>Nach &amp;oben</translation>
    </message>
    <message>
        <source>Move &amp;down</source>
        <translation>Nach &amp;unten</translation>
    </message>
    <message>
        <source>Export on its &amp;own…</source>
        <translation>Ein&amp;zeln exportieren …</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>named-rolls</source>
        <translation>benannte-wuerfe</translation>
    </message>
    <message>
        <source>Add the &amp;starter rolls</source>
        <translation>&amp;Mitgelieferte Würfe hinzufügen</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Rückgängig: %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Wiederholen: %1</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>name “%1”</source>
        <translation>„%1“ benennen</translation>
    </message>
    <message>
        <source>edit “%1”</source>
        <translation>„%1“ bearbeiten</translation>
    </message>
    <message>
        <source>Rename this group</source>
        <translation>Gruppe umbenennen</translation>
    </message>
    <message>
        <source>Its new name, or nothing to dissolve it:</source>
        <translation>Ihr neuer Name, oder nichts, um sie aufzulösen:</translation>
    </message>
    <message>
        <source>rename “%1”</source>
        <translation>„%1“ umbenennen</translation>
    </message>
    <message>
        <source>remove “%1”</source>
        <translation>„%1“ entfernen</translation>
    </message>
    <message>
        <source>move “%1”</source>
        <translation>„%1“ verschieben</translation>
    </message>
    <message>
        <source>Cards and rolls</source>
        <translation>Karten und Würfe</translation>
    </message>
    <message>
        <source>Search the cards and rolls</source>
        <translation>Karten und Würfe durchsuchen</translation>
    </message>
    <message>
        <source>Keep the present card, or the present roll under a name</source>
        <translation>Die Karte behalten, oder den Wurf unter einem Namen speichern</translation>
    </message>
    <message>
        <source>&amp;Show as one mob</source>
        <translation>Als eine &amp;Horde zeigen</translation>
    </message>
    <message>
        <source>&amp;Import cards and rolls…</source>
        <translation>Karten und Würfe &amp;importieren …</translation>
    </message>
    <message>
        <source>E&amp;xport cards and rolls…</source>
        <translation>Karten und Würfe e&amp;xportieren …</translation>
    </message>
    <message>
        <source>The part&amp;y…</source>
        <translation>Die Helden&amp;gruppe …</translation>
    </message>
    <message>
        <source>Keep this card or &amp;name this roll</source>
        <translation>Karte behalten oder Wurf be&amp;nennen</translation>
    </message>
    <message>
        <source>&amp;Find a card or roll</source>
        <translation>Karte oder Wurf &amp;suchen</translation>
    </message>
    <message>
        <source>A mob takes a group with 1 to %1 creatures&apos; cards.</source>
        <translation>Eine Horde braucht eine Gruppe mit 1 bis %1 Karten von Kreaturen.</translation>
    </message>
    <message>
        <source>keep “%1”</source>
        <translation>„%1“ behalten</translation>
    </message>
    <message>
        <source>change the party</source>
        <translation>Heldengruppe ändern</translation>
    </message>
    <message>
        <source>Rename or edit</source>
        <translation>Umbenennen oder bearbeiten</translation>
    </message>
</context>
<context>
    <name>napkin::ui::NewGameDialog</name>
    <message>
        <source>New game</source>
        <translation>Neue Partie</translation>
    </message>
    <message>
        <source>Sprouts: last move wins</source>
        <translation>Sprouts: Letzter Zug gewinnt</translation>
    </message>
    <message>
        <source>Misère: last move loses</source>
        <translation>Misère: Letzter Zug verliert</translation>
    </message>
    <message>
        <source>Brussels Sprouts</source>
        <translation>Brussels Sprouts</translation>
    </message>
    <message>
        <source>&amp;Game:</source>
        <translation>&amp;Spiel:</translation>
    </message>
    <message>
        <source>&amp;First player:</source>
        <translation>&amp;Erster Spieler:</translation>
    </message>
    <message>
        <source>S&amp;econd player:</source>
        <translation>&amp;Zweiter Spieler:</translation>
    </message>
    <message>
        <source>Who can force a win, by the number of spots</source>
        <translation>Wer den Sieg erzwingen kann, nach Zahl der Punkte</translation>
    </message>
    <message>
        <source>Sprouts,
proven</source>
        <translation>Sprouts,
bewiesen</translation>
    </message>
    <message>
        <source>Sprouts,
conjecture</source>
        <translation>Sprouts,
vermutet</translation>
    </message>
    <message>
        <source>Misère,
proven</source>
        <translation>Misère,
bewiesen</translation>
    </message>
    <message>
        <source>Misère,
conjecture</source>
        <translation>Misère,
vermutet</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>&amp;Only change the players</source>
        <translation>&amp;Nur die Spieler wechseln</translation>
    </message>
    <message>
        <source>first</source>
        <translation>Erster</translation>
    </message>
    <message>
        <source>second</source>
        <translation>Zweiter</translation>
    </message>
    <message>
        <source>&amp;Crosses:</source>
        <translation>&amp;Kreuze:</translation>
    </message>
    <message>
        <source>&amp;Spots:</source>
        <translation>&amp;Punkte:</translation>
    </message>
    <message>
        <source>Crosses with four arms each. Play to the end to find out how much skill it takes.</source>
        <translation>Kreuze mit je vier Armen. Spiel bis zum Ende und finde heraus, wie viel Können es braucht.</translation>
    </message>
    <message>
        <source>Napkin has not proven who wins this game. Its perfect level plays its best, with no guarantee.</source>
        <translation>Napkin hat nicht bewiesen, wer dieses Spiel gewinnt. Die perfekte Stufe gibt ihr Bestes, ohne Garantie.</translation>
    </message>
    <message>
        <source>The first player can force a win.</source>
        <translation>Der erste Spieler kann den Sieg erzwingen.</translation>
    </message>
    <message>
        <source>The second player can force a win.</source>
        <translation>Der zweite Spieler kann den Sieg erzwingen.</translation>
    </message>
    <message>
        <source>Perfect play is guaranteed: the perfect level never loses from that side, and from the other it punishes every mistake.</source>
        <translation>Perfektes Spiel ist garantiert: Auf dieser Seite verliert die perfekte Stufe nie, auf der anderen bestraft sie jeden Fehler.</translation>
    </message>
    <message>
        <source>Perfect play is guaranteed from that side. From the other, the perfect level may overlook a mistake.</source>
        <translation>Auf dieser Seite ist perfektes Spiel garantiert. Auf der anderen kann die perfekte Stufe einen Fehler übersehen.</translation>
    </message>
    <message>
        <source>First player’s &amp;name:</source>
        <translation>&amp;Name des ersten Spielers:</translation>
    </message>
    <message>
        <source>Second player’s n&amp;ame:</source>
        <translation>N&amp;ame des zweiten Spielers:</translation>
    </message>
    <message>
        <source>Show who can force a &amp;win, by the number of spots</source>
        <translation>Zeigen, &amp;wer bei wie vielen Punkten den Sieg erzwingen kann</translation>
    </message>
</context>
<context>
    <name>napkin::ui::NoteFields</name>
    <message>
        <source>Traits, one to a line</source>
        <translation>Merkmale, eines pro Zeile</translation>
    </message>
    <message>
        <source>Recharge from</source>
        <translation>Aufladung ab</translation>
    </message>
    <message>
        <source>Extra damage</source>
        <translation>Zusatzschaden</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
</context>
<context>
    <name>napkin::ui::OddsCard</name>
    <message>
        <source>Chances</source>
        <translation>Chancen</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>Cha&amp;nce of</source>
        <translation>Cha&amp;nce auf</translation>
    </message>
    <message>
        <source>Exact totals</source>
        <translation>Genaue Summen</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>or more: original %1, replacement %2</source>
        <translation>oder mehr: Original %1, Ersatz %2</translation>
    </message>
    <message>
        <source>or more: %1</source>
        <translation>oder mehr: %1</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>What the chart counts</source>
        <translation>Was das Diagramm zählt</translation>
    </message>
    <message>
        <source>&amp;Pin</source>
        <translation>Anh&amp;eften</translation>
    </message>
    <message>
        <source>Keep this roll on the chart, to compare it with the next. Up to six can be pinned.</source>
        <translation>Diesen Wurf im Diagramm behalten, um ihn mit dem nächsten zu vergleichen. Bis zu sechs lassen sich anheften.</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Replacement</source>
        <translation>Ersatz</translation>
    </message>
    <message>
        <source>Un&amp;pin</source>
        <translation>Lös&amp;en</translation>
    </message>
    <message>
        <source>or more</source>
        <translation>oder mehr</translation>
    </message>
    <message>
        <source>Average %1  ·  standard deviation %2  ·  %3</source>
        <translation>Durchschnitt %1  ·  Standardabweichung %2  ·  %3</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Mittelwert</translation>
    </message>
</context>
<context>
    <name>napkin::ui::PartyDialog</name>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>The party</source>
        <translation>Die Heldengruppe</translation>
    </message>
    <message>
        <source>Enter each character once, with the bonuses of the saving throws. Any card can then be aimed at them by name.</source>
        <translation>Trag jede Figur einmal ein, mit den Boni ihrer Rettungswürfe. Dann kann jede Karte sie beim Namen zum Ziel nehmen.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Helden</translation>
    </message>
</context>
<context>
    <name>napkin::ui::PictureDialog</name>
    <message>
        <source>Copy picture</source>
        <translation>Bild kopieren</translation>
    </message>
    <message>
        <source>Export picture</source>
        <translation>Bild exportieren</translation>
    </message>
    <message>
        <source>Save %1…</source>
        <translation>%1 speichern …</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>PNG images (*.png)</source>
        <translation>PNG-Bilder (*.png)</translation>
    </message>
    <message>
        <source>SVG images (*.svg)</source>
        <translation>SVG-Bilder (*.svg)</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF-Dateien (*.pdf)</translation>
    </message>
    <message>
        <source>&amp;Style:</source>
        <translation>&amp;Stil:</translation>
    </message>
    <message>
        <source>Plain, as in a book</source>
        <translation>Schlicht, wie im Buch</translation>
    </message>
    <message>
        <source>As on the board</source>
        <translation>Wie auf dem Spielfeld</translation>
    </message>
    <message>
        <source>S&amp;how:</source>
        <translation>&amp;Inhalt:</translation>
    </message>
    <message>
        <source>Every move</source>
        <translation>Jeder Zug</translation>
    </message>
    <message>
        <source>This position</source>
        <translation>Diese Stellung</translation>
    </message>
    <message>
        <source>Spot &amp;numbers</source>
        <translation>Punkt&amp;nummern</translation>
    </message>
    <message>
        <source>Copied the picture.</source>
        <translation>Das Bild wurde kopiert.</translation>
    </message>
</context>
<context>
    <name>napkin::ui::PlainCharts</name>
    <message>
        <source>Exactly %L1: %2</source>
        <translation>Genau %L1: %2</translation>
    </message>
    <message>
        <source>%L1 to %L2: %3</source>
        <translation>%L1 bis %L2: %3</translation>
    </message>
    <message>
        <source>Size of the largest group</source>
        <translation>Größe der größten Gruppe</translation>
    </message>
    <message>
        <source>The last bar stands for %L1 or more.</source>
        <translation>Der letzte Balken steht für %L1 oder mehr.</translation>
    </message>
    <message>
        <source>Size of the largest group (the last bar: that size or more)</source>
        <translation>Größe der größten Gruppe (der letzte Balken: diese Größe oder mehr)</translation>
    </message>
    <message>
        <source>Share of all births</source>
        <translation>Anteil an allen Geburten</translation>
    </message>
    <message>
        <source>How likely each birthday is, %1.</source>
        <translation>Wie wahrscheinlich jeder Geburtstag ist, %1.</translation>
    </message>
    <message>
        <source>If all %1 were equally likely</source>
        <translation>Wären alle %1 gleich wahrscheinlich</translation>
    </message>
    <message>
        <source>They are all equal.</source>
        <translation>Sie sind alle gleich.</translation>
    </message>
    <message>
        <source>%1 and others</source>
        <translation>%1 und andere</translation>
    </message>
    <message>
        <source>Commonest: %1. Rarest: %2.</source>
        <translation>Am häufigsten: %1. Am seltensten: %2.</translation>
    </message>
    <message>
        <source>The largest group among %1 whose members %2, %3</source>
        <translation>Die größte Gruppe unter %1, deren Mitglieder %2, %3</translation>
    </message>
    <message>
        <source>How likely each size is for the largest group whose members %1. Sizes rarer than 1 in a million are left out.</source>
        <translation>Wie wahrscheinlich jede Größe der größten Gruppe ist, deren Mitglieder %1. Größen, die seltener als einmal in einer Million vorkommen, fehlen.</translation>
    </message>
    <message>
        <source>%1 among %2, %3</source>
        <translation>%1 unter %2, %3</translation>
    </message>
    <message>
        <source>your question</source>
        <translation>deine Frage</translation>
    </message>
    <message>
        <source>Counts rarer than 1 in a million are left out.</source>
        <translation>Anzahlen, die seltener als einmal in einer Million vorkommen, fehlen.</translation>
    </message>
</context>
<context>
    <name>napkin::ui::PlayActions</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Copy game</source>
        <translation>Partie &amp;kopieren</translation>
    </message>
    <message>
        <source>Ctrl+Shift+H</source>
        <translation>Ctrl+Shift+H</translation>
    </message>
    <message>
        <source>&amp;Move spots</source>
        <translation>Punkte &amp;verschieben</translation>
    </message>
    <message>
        <source>Ctrl+Shift+M</source>
        <translation>Ctrl+Shift+M</translation>
    </message>
    <message>
        <source>Drag spots instead of drawing. The right mouse button always does.</source>
        <translation>Punkte verschieben statt zeichnen. Die rechte Maustaste tut das immer.</translation>
    </message>
    <message>
        <source>Tid&amp;y the board</source>
        <translation>Spielfeld auf&amp;räumen</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>Play t&amp;he dotted line</source>
        <translation>Gepunk&amp;tete Linie ziehen</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>R&amp;esume</source>
        <translation>We&amp;iter</translation>
    </message>
    <message>
        <source>Paus&amp;e</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>Copy game &amp;with variations</source>
        <translation>Partie mit Varianten kopieren</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>Copy position &amp;string</source>
        <translation>&amp;Stellung in Kurzschrift kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste game, move or position</source>
        <translation>&amp;Einfügen: Partie, Zug oder Stellung</translation>
    </message>
    <message>
        <source>Type a move</source>
        <translation>Zug eingeben</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>Ctrl+Shift+P</source>
        <translation>Ctrl+Shift+P</translation>
    </message>
</context>
<context>
    <name>napkin::ui::Plot</name>
    <message>
        <source>%1%</source>
        <comment>a percentage</comment>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>name: value</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Zoom and export</source>
        <translation>Zoom und Export</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Reset zoom</source>
        <translation>Zoom &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>Copy c&amp;hart</source>
        <translation>D&amp;iagramm kopieren</translation>
    </message>
    <message>
        <source>Export chart as P&amp;NG…</source>
        <translation>Diagramm als P&amp;NG exportieren …</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>Export chart as S&amp;VG…</source>
        <translation>Diagramm als S&amp;VG exportieren …</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG-Zeichnung</translation>
    </message>
    <message>
        <source>Export chart as P&amp;DF…</source>
        <translation>Diagramm als PD&amp;F exportieren …</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF-Dokument</translation>
    </message>
    <message>
        <source>Export chart data as &amp;CSV…</source>
        <translation>Diagrammdaten als &amp;CSV exportieren …</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV-Tabelle</translation>
    </message>
    <message>
        <source>chart</source>
        <comment>a file name</comment>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>The chart was copied.</source>
        <translation>Das Diagramm wurde kopiert.</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
</context>
<context>
    <name>napkin::ui::Presentation</name>
    <message>
        <source>A lesson on birthdays</source>
        <translation>Eine Stunde über Geburtstage</translation>
    </message>
    <message>
        <source>%1 of %2   ·   Space: on   ·   ←: back   ·   R: again   ·   Esc: close</source>
        <translation>%1 von %2   ·   Leertaste: weiter   ·   ←: zurück   ·   R: noch einmal   ·   Esc: beenden</translation>
    </message>
</context>
<context>
    <name>napkin::ui::PreviewDialog</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Wird gezeichnet …</translation>
    </message>
    <message>
        <source>Drawing… %L1%</source>
        <translation>Wird gezeichnet … %L1 %</translation>
    </message>
</context>
<context>
    <name>napkin::ui::PrintDialog</name>
    <message>
        <source>&amp;Chart</source>
        <translation>&amp;Diagramm</translation>
    </message>
    <message>
        <source>With the &amp;answer</source>
        <translation>Mit &amp;Lösung</translation>
    </message>
    <message>
        <source>Working out the worksheet…</source>
        <translation>Das Arbeitsblatt wird berechnet …</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>&amp;Worksheet</source>
        <translation>Arbeits&amp;blatt</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken …</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>Als PDF &amp;speichern …</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>answers</source>
        <comment>a file name</comment>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>worksheet</source>
        <comment>a file name</comment>
        <translation>Arbeitsblatt</translation>
    </message>
    <message>
        <source>chart</source>
        <comment>a file name</comment>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF-Dokument</translation>
    </message>
    <message>
        <source>The page was sent to the printer.</source>
        <translation>Die Seite wurde an den Drucker gesendet.</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>Was gedruckt wird</translation>
    </message>
</context>
<context>
    <name>napkin::ui::Progress</name>
    <message>
        <source>Your progress is not being kept. %1</source>
        <translation>Dein Fortschritt wird nicht gespeichert. %1</translation>
    </message>
</context>
<context>
    <name>napkin::ui::PromptBar</name>
    <message>
        <source>Play it</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Try the next side or region (Page Down)</source>
        <translation>Die nächste Seite oder das nächste Gebiet versuchen (Bild ab)</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Way %1 of %2</source>
        <translation>Weg %1 von %2</translation>
    </message>
    <message>
        <source>Drag the new spot to slide it along the line.</source>
        <translation>Zieh den neuen Punkt, um ihn auf der Linie zu verschieben.</translation>
    </message>
    <message>
        <source>Let go where it is lit. Escape cancels.</source>
        <translation>Lass dort los, wo es leuchtet. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Now pick the other end, where it is lit.</source>
        <translation>Wähl nun das andere Ende, dort, wo es leuchtet.</translation>
    </message>
    <message>
        <source>Press Enter to play this line.</source>
        <translation>Drück die Eingabetaste, um diese Linie zu ziehen.</translation>
    </message>
    <message>
        <source>Pick a lit spot to move it to the other side of the line.</source>
        <translation>Wähl einen leuchtenden Punkt, um ihn auf die andere Seite der Linie zu bringen.</translation>
    </message>
    <message>
        <source>Drag a spot to move it. Switch off “Move spots” to draw again.</source>
        <translation>Zieh einen Punkt, um ihn zu verschieben. Schalte „Punkte verschieben“ aus, um wieder zu zeichnen.</translation>
    </message>
    <message>
        <source>No move is left: the game is over.</source>
        <translation>Kein Zug ist mehr möglich: Die Partie ist zu Ende.</translation>
    </message>
    <message>
        <source>Draw a line between two free arms, or click one and then the other.</source>
        <translation>Zeichne eine Linie zwischen zwei freien Armen, oder klick erst den einen, dann den anderen an.</translation>
    </message>
    <message>
        <source>Draw a line from a spot to a spot, or click one and then the other.</source>
        <translation>Zeichne eine Linie von Punkt zu Punkt, oder klick erst den einen, dann den anderen an.</translation>
    </message>
    <message>
        <source>Press Resume to let the computer play on from here, or Analyse to move for it.</source>
        <translation>Mit „Weiter“ spielt der Computer von hier aus weiter, mit „Analysieren“ ziehst du für ihn.</translation>
    </message>
    <message>
        <source>Move for either side. Another move than the next starts a variation.</source>
        <translation>Zieh für beide Seiten. Ein anderer Zug als der nächste beginnt eine Variante.</translation>
    </message>
    <message>
        <source>Move for either side.</source>
        <translation>Zieh für beide Seiten.</translation>
    </message>
    <message>
        <source>That spot has no room for another line.</source>
        <translation>Dieser Punkt hat keinen Platz für eine weitere Linie.</translation>
    </message>
    <message>
        <source>A loop counts as two lines, and that spot has room for only one.</source>
        <translation>Eine Schleife zählt als zwei Linien, und dieser Punkt hat nur noch Platz für eine.</translation>
    </message>
    <message>
        <source>Press on the loose end to draw on, or anywhere else to drop the line.</source>
        <translation>Drücke auf das lose Ende, um weiterzuzeichnen, oder woandershin, um die Linie zu verwerfen.</translation>
    </message>
    <message>
        <source>Tidying the board…</source>
        <translation>Das Spielfeld wird aufgeräumt…</translation>
    </message>
</context>
<context>
    <name>napkin::ui::ProofBar</name>
    <message>
        <source>%1 of %2 proven</source>
        <translation>%1 von %2 bewiesen</translation>
    </message>
    <message>
        <source>%1 of %2, %3 s</source>
        <translation>%1 von %2, %3 s</translation>
    </message>
</context>
<context>
    <name>napkin::ui::PuzzlesPage</name>
    <message>
        <source>Puzzles</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Sets of puzzles</source>
        <translation>Aufgabengruppen</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 von %3</translation>
    </message>
    <message>
        <source>Win against the perfect defence. A puzzle that you miss, or solve with hints, comes back later.</source>
        <translation>Gewinne gegen die perfekte Verteidigung. Was du verfehlst oder mit Tipps löst, kommt später wieder.</translation>
    </message>
    <message>
        <source>Misère %1</source>
        <translation>Misère %1</translation>
    </message>
    <message>
        <source>Grade %1</source>
        <translation>Grad %1</translation>
    </message>
    <message>
        <source>From your own games</source>
        <translation>Aus deinen Partien</translation>
    </message>
    <message>
        <source>From earlier sets</source>
        <translation>Frühere Aufgaben</translation>
    </message>
    <message>
        <source>%1, with hints</source>
        <translation>%1, mit Tipps</translation>
    </message>
    <message>
        <source>%1, missed</source>
        <translation>%1, verfehlt</translation>
    </message>
</context>
<context>
    <name>napkin::ui::QuestionBar</name>
    <message>
        <source>&amp;Critical hit</source>
        <translation>&amp;Kritischer Treffer</translation>
    </message>
    <message>
        <source>&amp;Roll</source>
        <translation>W&amp;urf</translation>
    </message>
    <message>
        <source>Volle&amp;y</source>
        <translation>Sal&amp;ve</translation>
    </message>
    <message>
        <source>Rule for critical hits</source>
        <translation>Regel für kritische Treffer</translation>
    </message>
    <message>
        <source>throw the dice twice</source>
        <translation>Würfel zweimal werfen</translation>
    </message>
    <message>
        <source>double the total</source>
        <translation>Summe verdoppeln</translation>
    </message>
    <message>
        <source>add the dice&apos;s maximum</source>
        <translation>Höchstwert der Würfel addieren</translation>
    </message>
    <message>
        <source>Type a roll or “8 skeletons”, or paste a spell or a monster</source>
        <translation>Tipp einen Wurf oder „8 Goblins“, oder füg einen Zauber oder ein Monster ein</translation>
    </message>
    <message>
        <source>A form for many attacks, saves or shots in one throw</source>
        <translation>Ein Formular für viele Angriffe, Rettungswürfe oder Schüsse in einem Wurf</translation>
    </message>
</context>
<context>
    <name>napkin::ui::RangeBar</name>
    <message>
        <source>from</source>
        <translation>von</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Variieren</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
</context>
<context>
    <name>napkin::ui::RateRow</name>
    <message>
        <source>Rate</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>For how long</source>
        <translation>Für wie lange</translation>
    </message>
    <message>
        <source>10 years</source>
        <translation>10 Jahre</translation>
    </message>
    <message>
        <source>for</source>
        <comment>a rate for a time</comment>
        <translation>für</translation>
    </message>
</context>
<context>
    <name>napkin::ui::ReadingNotes</name>
    <message>
        <source>Enter recalls “%1”.</source>
        <translation>Die Eingabetaste ruft „%1“ auf.</translation>
    </message>
    <message>
        <source>Point here for %1 more warnings.</source>
        <comment>two or more</comment>
        <translation>Zeig hierher, um %1 weitere Warnungen zu sehen.</translation>
    </message>
    <message>
        <source>Read it as %1</source>
        <translation>Als %1 lesen</translation>
    </message>
    <message>
        <source>Read it as %1, as in %2</source>
        <comment>a roll, chat rollers</comment>
        <translation>Als %1 lesen, wie in %2</translation>
    </message>
    <message>
        <source>Read as %1  ·  average %2</source>
        <translation>Gelesen als %1  ·  Durchschnitt %2</translation>
    </message>
    <message>
        <source>Critical hit: %1  ·  average %2</source>
        <translation>Kritischer Treffer: %1  ·  Durchschnitt %2</translation>
    </message>
    <message>
        <source>Read as %1</source>
        <translation>Gelesen als %1</translation>
    </message>
    <message>
        <source>Read as %1  ·  %2: average %3</source>
        <translation>Gelesen als %1  ·  %2: im Mittel %3</translation>
    </message>
</context>
<context>
    <name>napkin::ui::RecentGames</name>
    <message numerus="yes">
        <source>%n cross(es)</source>
        <translation>
            <numerusform>%n Kreuz</numerusform>
            <numerusform>%n Kreuze</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n spot(s), misère</source>
        <translation>
            <numerusform>%n Punkt, Misère</numerusform>
            <numerusform>%n Punkte, Misère</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n spot(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) so far</source>
        <translation>
            <numerusform>bisher %n Zug</numerusform>
            <numerusform>bisher %n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Unsaved game of %1</source>
        <translation>Ungespeicherte Partie vom %1</translation>
    </message>
    <message>
        <source>Older unsaved games…</source>
        <translation>Ältere ungespeicherte Partien …</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Noch keine Partien</translation>
    </message>
</context>
<context>
    <name>napkin::ui::ReverseCard</name>
    <message>
        <source>How many would it take?</source>
        <translation>Wie viele braucht es?</translation>
    </message>
    <message>
        <source>How many are safe?</source>
        <translation>Wie viele sind sicher?</translation>
    </message>
    <message>
        <source>&amp;Try it</source>
        <translation>&amp;Übernehmen</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Einsetzen</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche …</translation>
    </message>
    <message>
        <source>For a &amp;chance of</source>
        <translation>Für eine &amp;Chance von</translation>
    </message>
    <message>
        <source>For a &amp;risk of</source>
        <translation>Für ein &amp;Risiko von</translation>
    </message>
    <message>
        <source>Chance to reach</source>
        <translation>Zu erreichende Chance</translation>
    </message>
    <message>
        <source>Risk to stay within</source>
        <translation>Höchstes Risiko</translation>
    </message>
    <message>
        <source>Ask the question for this many</source>
        <translation>Die Frage für so viele stellen</translation>
    </message>
    <message>
        <source>Read as 100%. For one percent, write 1%.</source>
        <translation>Gelesen als 100&#xa0;%. Für ein Prozent schreib 1&#xa0;%.</translation>
    </message>
    <message>
        <source>Read as %1.</source>
        <translation>Gelesen als %1.</translation>
    </message>
    <message>
        <source>At least %1</source>
        <translation>Mindestens %1</translation>
    </message>
    <message>
        <source>At most %1</source>
        <translation>Höchstens %1</translation>
    </message>
    <message>
        <source>For %1, that risk takes %2.</source>
        <translation>Für %1 braucht es bei diesem Risiko %2.</translation>
    </message>
    <message>
        <source>%1 after %2</source>
        <translation>Bis %1 dauert es %2</translation>
    </message>
    <message>
        <source>Within %1 for %2</source>
        <translation>%2 lang höchstens %1</translation>
    </message>
    <message>
        <source>With that chance, the first match has come by then.</source>
        <translation>Mit dieser Chance gab es bis dahin schon einen Treffer.</translation>
    </message>
    <message>
        <source>No number does</source>
        <translation>Keine Anzahl reicht</translation>
    </message>
    <message>
        <source>It is likeliest for %1: %2.</source>
        <translation>Am wahrscheinlichsten ist es für %1: %2.</translation>
    </message>
</context>
<context>
    <name>napkin::ui::RollDialog</name>
    <message>
        <source>None, or a monster, a player, an encounter</source>
        <translation>Keine, oder ein Monster, eine Figur, eine Begegnung</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>&amp;Gruppe</translation>
    </message>
    <message>
        <source>&amp;Roll</source>
        <translation>W&amp;urf</translation>
    </message>
    <message>
        <source>This replaces “%1”, which is now %2.</source>
        <translation>Das ersetzt „%1“, bisher %2.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>napkin::ui::RoomView</name>
    <message>
        <source>Another room</source>
        <translation>Nächster Raum</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Only an example: %1 drawn at random</source>
        <translation>Nur ein Beispiel: %1, zufällig gezogen</translation>
    </message>
    <message>
        <source>Room %L1.</source>
        <translation>Raum %L1.</translation>
    </message>
    <message>
        <source>True: %1.</source>
        <translation>Wahrer Wert: %1.</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Räume</translation>
    </message>
    <message>
        <source>Tally</source>
        <translation>Gezählt</translation>
    </message>
    <message>
        <source>True</source>
        <translation>Wahrer Wert</translation>
    </message>
    <message>
        <source>Run fills room after room, and counts those in which it happens.</source>
        <translation>„Start“ füllt einen Raum nach dem anderen und zählt, in wie vielen das Ereignis eintritt.</translation>
    </message>
    <message>
        <source>Rooms in which it happened: %L1 of %L2, or %3.</source>
        <translation>Räume, in denen das Ereignis eintrat: %L1 von %L2, also %3.</translation>
    </message>
    <message>
        <source>Sample rooms of %1: %2</source>
        <translation>Beispielräume mit %1: %2</translation>
    </message>
</context>
<context>
    <name>napkin::ui::Scorekeeper</name>
    <message>
        <source>Score: %1 %2, %3 %4.</source>
        <translation>Stand: %1 %2, %3 %4.</translation>
    </message>
    <message>
        <source>Against level %1: %2 won, %3 lost.</source>
        <translation>Gegen Stufe %1: %2 gewonnen, %3 verloren.</translation>
    </message>
</context>
<context>
    <name>napkin::ui::SetUpBoard</name>
    <message>
        <source>The position</source>
        <translation>Die Stellung</translation>
    </message>
</context>
<context>
    <name>napkin::ui::SetUpDialog</name>
    <message>
        <source>Set up a position</source>
        <translation>Stellung aufbauen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Werkzeug</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Click for a spot, also on a line. Drag from spot to spot for a line.</source>
        <translation>Ein Klick setzt einen Punkt, auch auf eine Linie. Zieh von Punkt zu Punkt für eine Linie.</translation>
    </message>
    <message>
        <source>Drag a spot to move it.</source>
        <translation>Zieh einen Punkt, um ihn zu verschieben.</translation>
    </message>
    <message>
        <source>Click a spot or a line to erase it.</source>
        <translation>Klick auf einen Punkt oder eine Linie, um sie zu entfernen.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Sprouts: last move wins</source>
        <translation>Sprouts: Letzter Zug gewinnt</translation>
    </message>
    <message>
        <source>Misère: last move loses</source>
        <translation>Misère: Letzter Zug verliert</translation>
    </message>
    <message>
        <source>The first player</source>
        <translation>Der erste Spieler</translation>
    </message>
    <message>
        <source>The second player</source>
        <translation>Der zweite Spieler</translation>
    </message>
    <message>
        <source>&amp;Position string:</source>
        <translation>&amp;Kurzschrift:</translation>
    </message>
    <message>
        <source>&amp;Game:</source>
        <translation>&amp;Spiel:</translation>
    </message>
    <message>
        <source>&amp;First player:</source>
        <translation>&amp;Erster Spieler:</translation>
    </message>
    <message>
        <source>S&amp;econd player:</source>
        <translation>&amp;Zweiter Spieler:</translation>
    </message>
    <message>
        <source>To &amp;move:</source>
        <translation>&amp;Am Zug:</translation>
    </message>
    <message>
        <source>No move is left in this position.</source>
        <translation>In dieser Stellung gibt es keinen Zug mehr.</translation>
    </message>
</context>
<context>
    <name>napkin::ui::SheetDialog</name>
    <message>
        <source>&amp;Every roll from</source>
        <translation>&amp;Jeder Wurf von</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>Als PDF &amp;speichern …</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken …</translation>
    </message>
    <message>
        <source>The least number of dice</source>
        <translation>Kleinste Zahl der Würfel</translation>
    </message>
    <message>
        <source>The greatest number of dice</source>
        <translation>Größte Zahl der Würfel</translation>
    </message>
    <message>
        <source>The size of the dice</source>
        <translation>Größe der Würfel</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>dice-sheet</source>
        <translation>Würfelblatt</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF-Dateien (*.pdf)</translation>
    </message>
    <message>
        <source>Sheet for the table</source>
        <translation>Blatt für den Spieltisch</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Working out the answers: %1%</source>
        <translation>Antworten werden berechnet: %1 %</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>None</source>
        <comment>of the rolls</comment>
        <translation>Keine Auswahl</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n Seite</numerusform>
            <numerusform>%n Seiten</numerusform>
        </translation>
    </message>
    <message>
        <source>Tick the rolls that you want.</source>
        <translation>Kreuz die Würfe an, die du haben willst.</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>Wird gedruckt …</translation>
    </message>
    <message>
        <source>Cards a&amp;nd rolls</source>
        <translation>Karte&amp;n und Würfe</translation>
    </message>
    <message>
        <source>Cards and rolls</source>
        <translation>Karten und Würfe</translation>
    </message>
</context>
<context>
    <name>napkin::ui::Slides</name>
    <message>
        <source>How usual is our class?</source>
        <translation>Ist unsere Klasse ungewöhnlich?</translation>
    </message>
    <message>
        <source>How likely is it that at least two of %L1 people share a birthday?</source>
        <translation>Wie wahrscheinlich ist es, dass mindestens zwei von %L1 Personen am selben Tag Geburtstag haben?</translation>
    </message>
    <message>
        <source>Guess! Type the class’s guess, in percent.</source>
        <translation>Schätzt in Prozent und tippt eure Schätzung ein!</translation>
    </message>
    <message>
        <source>Person %L1: %2. That day is taken: a match!</source>
        <translation>Person %L1: %2. Der Tag ist schon belegt: ein Treffer!</translation>
    </message>
    <message>
        <source>Person %L1: %2</source>
        <translation>Person %L1: %2</translation>
    </message>
    <message>
        <source>They come in one by one, until two match</source>
        <translation>Der Raum füllt sich bis zum ersten Treffer</translation>
    </message>
    <message>
        <source>Was that luck? Many rooms of %L1 people</source>
        <translation>War das Zufall? Viele Räume mit je %L1 Personen</translation>
    </message>
    <message>
        <source>Rooms with a match: %L1 of %L2, or %3. Each shows its number of matching pairs.</source>
        <translation>Räume mit mindestens einem Treffer: %L1 von %L2, also %3. Jedes Feld zeigt die Zahl der Treffer.</translation>
    </message>
    <message>
        <source>People: %L1. Pairs: %2.</source>
        <translation>Personen: %L1. Paare: %2.</translation>
    </message>
    <message>
        <source>You are in only %L1 of them, so the chance that somebody shares your birthday is just %2.</source>
        <translation>Du gehörst nur zu %L1 davon. Dass jemand am selben Tag Geburtstag hat wie du, hat daher nur eine Chance von %2.</translation>
    </message>
    <message>
        <source>Why so often? Every pair is a chance</source>
        <translation>Warum so oft? Jedes Paar kann ein Treffer sein</translation>
    </message>
    <message>
        <source>For %L1 people, the chance is %2.</source>
        <translation>Bei %L1 Personen beträgt die Chance %2.</translation>
    </message>
    <message>
        <source>Our guess: %1</source>
        <translation>Unsere Schätzung: %1</translation>
    </message>
    <message>
        <source>We guessed %1.</source>
        <translation>Geschätzt hatten wir %1.</translation>
    </message>
    <message>
        <source>The true chance, for every size of room</source>
        <translation>Die wahre Chance, je nach Zahl der Personen</translation>
    </message>
    <message>
        <source>The list can be read in more than one way. Settle that under “Your class”.</source>
        <translation>Die Liste lässt sich verschieden lesen. Klär das unter „Deine Klasse“.</translation>
    </message>
    <message>
        <source>Paste your class list here with %1, or enter it under “Your class”.</source>
        <translation>Füg die Klassenliste hier mit %1 ein, oder gib sie unter „Deine Klasse“ ein.</translation>
    </message>
    <message>
        <source>Left out for want of a date: %L1.</source>
        <translation>Ohne Datum und deshalb ausgelassen: %L1.</translation>
    </message>
    <message>
        <source>And our class?</source>
        <translation>Und unsere Klasse?</translation>
    </message>
</context>
<context>
    <name>napkin::ui::SproutsTab</name>
    <message>
        <source>Sprouts</source>
        <translation>Sprouts</translation>
    </message>
</context>
<context>
    <name>napkin::ui::SquadLine</name>
    <message>
        <source>How many</source>
        <translation>Wie viele</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
</context>
<context>
    <name>napkin::ui::StepActions</name>
    <message>
        <source>Go to the start</source>
        <translation>Zum Anfang</translation>
    </message>
    <message>
        <source>Alt+Home</source>
        <translation>Alt+Home</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Voriger Zug</translation>
    </message>
    <message>
        <source>Alt+Left</source>
        <translation>Alt+Left</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Nächster Zug</translation>
    </message>
    <message>
        <source>Alt+Right</source>
        <translation>Alt+Right</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>Zum Ende</translation>
    </message>
    <message>
        <source>Alt+End</source>
        <translation>Alt+End</translation>
    </message>
    <message>
        <source>Replay the game</source>
        <translation>Partie abspielen</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
</context>
<context>
    <name>napkin::ui::SupplyControls</name>
    <message>
        <source>My &amp;dice…</source>
        <translation>Meine Würfe&amp;l …</translation>
    </message>
    <message>
        <source>&amp;Mix dice</source>
        <translation>Würfel &amp;mischen</translation>
    </message>
    <message>
        <source>The most dice to throw</source>
        <translation>Höchstzahl der Würfel</translation>
    </message>
    <message>
        <source>with at most</source>
        <comment>before a number of dice</comment>
        <translation>mit höchstens</translation>
    </message>
    <message>
        <source>Use any of the sizes that you own</source>
        <translation>Alle Würfelgrößen nutzen, die du besitzt</translation>
    </message>
    <message>
        <source>&amp;dice a type</source>
        <translation>Würfe&amp;ln je Art</translation>
    </message>
    <message>
        <source>&amp;dice</source>
        <translation>Würfe&amp;ln</translation>
    </message>
    <message>
        <source>Any dice, within a budget</source>
        <translation>Beliebige Würfel, mit Höchstzahl</translation>
    </message>
    <message>
        <source>Use my dice</source>
        <translation>Meine Würfel verwenden</translation>
    </message>
</context>
<context>
    <name>napkin::ui::TextBox</name>
    <message>
        <source>Lists and tables (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>Listen und Tabellen (*.csv *.tsv *.txt);;Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>napkin::ui::TextSizeMenu</name>
    <message>
        <source>Te&amp;xt size</source>
        <translation>Te&amp;xtgröße</translation>
    </message>
    <message>
        <source>&amp;Larger</source>
        <translation>&amp;Größer</translation>
    </message>
    <message>
        <source>&amp;Smaller</source>
        <translation>&amp;Kleiner</translation>
    </message>
    <message>
        <source>&amp;Usual size</source>
        <translation>&amp;Normale Größe</translation>
    </message>
    <message>
        <source>Text size: %L1%</source>
        <translation>Textgröße: %L1 %</translation>
    </message>
</context>
<context>
    <name>napkin::ui::ThrowBar</name>
    <message>
        <source>Key in what you threw, from left to right</source>
        <translation>Tipp ein, was du gewürfelt hast, von links nach rechts</translation>
    </message>
    <message>
        <source>F&amp;aces</source>
        <translation>Au&amp;gen</translation>
    </message>
    <message>
        <source>&amp;Throw for me</source>
        <translation>&amp;Für mich würfeln</translation>
    </message>
    <message>
        <source>Key in what you threw, such as 57</source>
        <translation>Tipp ein, was du geworfen hast, etwa 57</translation>
    </message>
</context>
<context>
    <name>napkin::ui::TotalPanel</name>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>What each target takes</source>
        <translation>Was jedes Ziel erleidet</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>No glitch</source>
        <translation>Kein Patzer</translation>
    </message>
</context>
<context>
    <name>napkin::ui::TurnCard</name>
    <message>
        <source>Survivors: %1</source>
        <translation>Überlebende: %1</translation>
    </message>
    <message>
        <source>Their dead neighbours: %1</source>
        <translation>Ihre toten Nachbarn: %1</translation>
    </message>
    <message>
        <source>Pharisees, the rest: %1</source>
        <translation>Pharisäer, der Rest: %1</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Du gewinnst!</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gewinnt</translation>
    </message>
    <message>
        <source>First player’s turn</source>
        <translation>Erster Spieler am Zug</translation>
    </message>
    <message>
        <source>Second player’s turn</source>
        <translation>Zweiter Spieler am Zug</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Du bist am Zug</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Computer’s turn…</source>
        <translation>Computer am Zug …</translation>
    </message>
    <message>
        <source>Survivors: 3n − m = %1 − %2 = %3
Moves: m = 2n + Pharisees/4
= %4 + %5/4 = %6</source>
        <translation>Überlebende: 3n − m = %1 − %2 = %3
Züge: m = 2n + Pharisäer/4
= %4 + %5/4 = %6</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>Show the arithmetic of the game</source>
        <translation>Die Rechnung hinter der Partie zeigen</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>%1 ist am Zug</translation>
    </message>
    <message>
        <source>Playing it out…</source>
        <translation>Es wird vorgespielt …</translation>
    </message>
    <message>
        <source>You made the last move, and in misère the last move loses.</source>
        <translation>Du hast den letzten Zug gemacht, und bei Misère verliert der letzte Zug.</translation>
    </message>
    <message>
        <source>%1 made the last move, and in misère the last move loses.</source>
        <translation>%1 hat den letzten Zug gemacht, und bei Misère verliert der letzte Zug.</translation>
    </message>
    <message>
        <source>You made the last move.</source>
        <translation>Du hast den letzten Zug gemacht.</translation>
    </message>
    <message>
        <source>%1 made the last move.</source>
        <translation>%1 hat den letzten Zug gemacht.</translation>
    </message>
    <message>
        <source>But that was settled from the start.</source>
        <translation>Aber das stand von Anfang an fest.</translation>
    </message>
    <message>
        <source>Each of the 4n free arms ends in a region of its own, and by Euler’s count
crosses − lines + regions = 2
(n + m) − 2m + 4n = 2
%1 − %2 + %3 = 2
So there are m = 5n − 2 = %4 moves,
and the first player wins exactly when n is odd.</source>
        <translation>Jeder der 4n freien Arme endet in einem eigenen Gebiet, und nach Euler gilt
Kreuze − Linien + Gebiete = 2
(n + m) − 2m + 4n = 2
%1 − %2 + %3 = 2
Also gibt es m = 5n − 2 = %4 Züge,
und der erste Spieler gewinnt genau dann, wenn n ungerade ist.</translation>
    </message>
    <message>
        <source>Spot %1 was joined to spot %2. %3</source>
        <translation>Punkt %1 wurde mit Punkt %2 verbunden. %3</translation>
    </message>
    <message>
        <source>Misère: the last move loses</source>
        <translation>Misère: Der letzte Zug verliert</translation>
    </message>
</context>
<context>
    <name>napkin::ui::ViewActions</name>
    <message>
        <source>Spot &amp;numbers</source>
        <translation>Punkt&amp;nummern</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>Make &amp;room after each move</source>
        <translation>Nach jedem Zug &amp;Platz schaffen</translation>
    </message>
    <message>
        <source>&amp;Tidy after each move</source>
        <translation>Nach jedem Zug auf&amp;räumen</translation>
    </message>
    <message>
        <source>&amp;Animate</source>
        <translation>&amp;Animieren</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Whole board</source>
        <translation>Ganzes &amp;Spielfeld</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
</context>
<context>
    <name>napkin::ui::WaysOutPanel</name>
    <message>
        <source>Mix dice</source>
        <translation>Würfel mischen</translation>
    </message>
    <message>
        <source>Nearest roll (approximate)</source>
        <translation>Nächster Wurf (ungefähr)</translation>
    </message>
    <message>
        <source>One d100 and a table</source>
        <translation>Ein W100 und eine Tabelle</translation>
    </message>
    <message>
        <source>So few of these dice cannot match this roll exactly. You could try:</source>
        <translation>So wenige dieser Würfel treffen den Wurf nicht exakt. Du kannst Folgendes versuchen:</translation>
    </message>
    <message>
        <source>Allow %1 dice</source>
        <comment>two or more</comment>
        <translation>%1 Würfel erlauben</translation>
    </message>
</context>
<context>
    <name>napkin::ui::WelcomeBar</name>
    <message>
        <source>No, thanks</source>
        <translation>Nein, danke</translation>
    </message>
    <message>
        <source>New to Sprouts? A guided game takes two minutes.</source>
        <translation>Neu bei Sprouts? Eine geführte Partie dauert zwei Minuten.</translation>
    </message>
</context>
<context>
    <name>napkin::ui::WelcomeCard</name>
    <message>
        <source>Napkin swaps a heap of dice, or a whole mob&apos;s attacks, for a handful of your own dice with the same odds.</source>
        <translation>Napkin ersetzt einen Haufen Würfel oder die Angriffe einer ganzen Horde durch eine Handvoll deiner Würfel mit denselben Chancen.</translation>
    </message>
    <message>
        <source>Tell Napkin my dice…</source>
        <translation>Meine Würfel angeben …</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Später</translation>
    </message>
</context>
<context>
    <name>napkin::ui::WhyView</name>
    <message>
        <source>One by one</source>
        <translation>Nacheinander</translation>
    </message>
    <message>
        <source>Worksheet…</source>
        <translation>Arbeitsblatt …</translation>
    </message>
    <message>
        <source>Let them come in one after another</source>
        <translation>Nacheinander hereinkommen lassen</translation>
    </message>
    <message>
        <source>How many have come in</source>
        <translation>Wie viele hereingekommen sind</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Erklärung</translation>
    </message>
    <message>
        <source>1. There are many pairs</source>
        <translation>1. Es gibt viele Paare</translation>
    </message>
    <message>
        <source>2. Factor by factor</source>
        <translation>2. Faktor für Faktor</translation>
    </message>
    <message>
        <source>3. The matches to expect</source>
        <translation>3. Die zu erwartenden Treffer</translation>
    </message>
    <message>
        <source>4. Matching a given one is much rarer</source>
        <translation>4. Eine bestimmte Kennung zu treffen ist viel seltener</translation>
    </message>
    <message>
        <source>Pairs among %1: %2. Only those of the first %L3 are drawn.</source>
        <translation>%1, Paare: %2. Gezeichnet sind nur die der ersten %L3.</translation>
    </message>
    <message>
        <source>Pairs among %1: %2. The last to come added %3, in orange.</source>
        <translation>%1, Paare: %2. Zuletzt neu, in Orange: %3.</translation>
    </message>
    <message>
        <source>4. “Somebody shares my %1” is much rarer</source>
        <translation>4. „Jemand teilt meinen %1“ ist viel seltener</translation>
    </message>
</context>
<context>
    <name>napkin::ui::WinningMoves</name>
    <message>
        <source>Thinking…</source>
        <translation>Denke nach …</translation>
    </message>
    <message numerus="yes">
        <source>Winning: %L1 of %Ln distinct move(s), or %L2%.</source>
        <translation>
            <numerusform>Gewinnzüge: %L1 von %Ln Zug, also %L2 %.</numerusform>
            <numerusform>Gewinnzüge: %L1 von %Ln verschiedenen, also %L2 %.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are more moves than Napkin can list.</source>
        <translation>Es gibt mehr Züge, als Napkin auflisten kann.</translation>
    </message>
    <message>
        <source>The list shows %L1 of them.</source>
        <translation>Die Liste zeigt %L1 davon.</translation>
    </message>
    <message>
        <source>This move wins.</source>
        <translation>Dieser Zug gewinnt.</translation>
    </message>
    <message>
        <source>This move loses.</source>
        <translation>Dieser Zug verliert.</translation>
    </message>
    <message>
        <source>The chance that this move wins is about %1% (estimated, not proven).</source>
        <translation>Die Chance, dass dieser Zug gewinnt, liegt bei etwa %1 % (geschätzt, nicht bewiesen).</translation>
    </message>
    <message>
        <source>Proven to win: %L1. Still open: %L2 of %L3.</source>
        <translation>Bewiesene Gewinnzüge: %L1. Noch offen: %L2 von %L3.</translation>
    </message>
    <message>
        <source>Each estimate is that move’s own chance.</source>
        <translation>Jede Schätzung gilt nur für diesen Zug.</translation>
    </message>
</context>
<context>
    <name>napkin::ui::WinningMovesList</name>
    <message>
        <source>Winning moves</source>
        <translation>Gewinnzüge</translation>
    </message>
    <message>
        <source>Chance to win: about %1% (estimated, not proven)</source>
        <translation>Gewinnchance: etwa %1 % (geschätzt, nicht bewiesen)</translation>
    </message>
    <message>
        <source>~%1%: %2</source>
        <translation>~%1 %: %2</translation>
    </message>
</context>
<context>
    <name>napkin::ui::Worksheet</name>
    <message>
        <source>The last misses the others</source>
        <translation>Keine neue Übereinstimmung</translation>
    </message>
    <message>
        <source>All differ</source>
        <translation>Alle verschieden</translation>
    </message>
    <message>
        <source>How likely is a match? The answers</source>
        <translation>Wie wahrscheinlich ist mindestens ein Treffer? Die Lösungen</translation>
    </message>
    <message>
        <source>How likely is a match?</source>
        <translation>Wie wahrscheinlich ist mindestens ein Treffer?</translation>
    </message>
    <message>
        <source>Name: %1 &amp;nbsp; Date: %2</source>
        <translation>Name: %1 &amp;nbsp; Datum: %2</translation>
    </message>
    <message>
        <source>Guess first. %1 …</source>
        <translation>Schätze zuerst. %1 …</translation>
    </message>
    <message>
        <source>How many different pairs are there among %1?</source>
        <translation>Wie viele verschiedene Paare lassen sich aus %1 bilden?</translation>
    </message>
    <message>
        <source>Multiply, factor by factor.</source>
        <translation>Multipliziere Faktor für Faktor.</translation>
    </message>
    <message>
        <source>How many matches are there on average?</source>
        <translation>Wie viele Treffer gibt es im Mittel?</translation>
    </message>
    <message>
        <source>How likely is it that another item has the value of a given one? Why is that so much rarer?</source>
        <translation>Wie wahrscheinlich ist es, dass eine bestimmte Kennung noch einmal vorkommt? Warum ist das so viel seltener?</translation>
    </message>
    <message>
        <source>Sketch how the chance in task 1 grows. Where does it pass 50%?</source>
        <translation>Skizziere, wie die Chance aus Aufgabe 1 wächst. Wo überschreitet sie 50&#xa0;%?</translation>
    </message>
    <message>
        <source>At least one match</source>
        <translation>Mindestens ein Treffer</translation>
    </message>
    <message>
        <source>You are one of them. How likely is it that somebody shares your %1? Why is that so much rarer?</source>
        <translation>Du bist eine dieser Personen. Wie wahrscheinlich ist es, dass jemand denselben %1 hat wie du? Warum ist das so viel seltener?</translation>
    </message>
</context>
<context>
    <name>player.game-over</name>
    <message>
        <source>The game is over.</source>
        <translation>Die Partie ist zu Ende.</translation>
    </message>
</context>
<context>
    <name>plot.unknown-format</name>
    <message>
        <source>A chart can be saved as PNG, SVG, PDF or CSV, not as “%1”.</source>
        <translation>Ein Diagramm lässt sich als PNG, SVG, PDF oder CSV speichern, nicht als „%1“.</translation>
    </message>
</context>
<context>
    <name>position.bad-number</name>
    <message>
        <source>Character %1: &quot;%2&quot; needs a number from 1 up.</source>
        <translation>Zeichen %1: „%2“ braucht eine Zahl ab 1.</translation>
    </message>
</context>
<context>
    <name>position.brussels</name>
    <message>
        <source>Brussels Sprouts has no position strings.</source>
        <translation>Für Brussels Sprouts gibt es keine Stellungsnotation.</translation>
    </message>
</context>
<context>
    <name>position.capital-in-one-region</name>
    <message>
        <source>Character %1: &quot;%2&quot; must lie in two different regions.</source>
        <translation>Zeichen %1: „%2“ muss in zwei verschiedenen Gebieten liegen.</translation>
    </message>
</context>
<context>
    <name>position.empty</name>
    <message>
        <source>The position is empty. Try 0*5, which is five untouched spots.</source>
        <translation>Die Stellung ist leer. Versuch 0*5, das sind fünf unberührte Punkte.</translation>
    </message>
</context>
<context>
    <name>position.letters-alternate</name>
    <message>
        <source>This position has no drawing: %1 and %2 alternate on one boundary, so lines would cross.</source>
        <translation>Diese Stellung lässt sich nicht zeichnen: %1 und %2 wechseln sich auf einem Rand ab, also würden sich Linien kreuzen.</translation>
    </message>
</context>
<context>
    <name>position.lines-cross</name>
    <message>
        <source>This position has no drawing: the lines through %1 would cross, whichever way round their regions are read.</source>
        <translation>Diese Stellung lässt sich nicht zeichnen: Die Linien durch %1 würden sich kreuzen, wie herum man ihre Gebiete auch liest.</translation>
    </message>
</context>
<context>
    <name>position.missing-spot</name>
    <message>
        <source>Character %1: a spot is missing.</source>
        <translation>Zeichen %1: Ein Punkt fehlt.</translation>
    </message>
</context>
<context>
    <name>position.open-bracket</name>
    <message>
        <source>Character %1: &quot;%2&quot; is not closed.</source>
        <translation>Zeichen %1: „%2“ wird nicht geschlossen.</translation>
    </message>
</context>
<context>
    <name>position.regions-meet-twice</name>
    <message>
        <source>This position has no drawing: a dot sets the boundary with %1 apart from another in its region, and yet the other regions connect the two.</source>
        <translation>Diese Stellung lässt sich nicht zeichnen: Das Zeichen „.“ trennt den Rand mit %1 von einem anderen in seinem Gebiet, und doch verbinden die übrigen Gebiete beide.</translation>
    </message>
</context>
<context>
    <name>position.strange-sign</name>
    <message>
        <source>Character %1: &quot;%2&quot; has no meaning here.</source>
        <translation>Zeichen %1: „%2“ hat hier keine Bedeutung.</translation>
    </message>
</context>
<context>
    <name>position.too-large</name>
    <message>
        <source>Character %1: a position may have 192 lives, as 64 untouched spots do.</source>
        <translation>Zeichen %1: Eine Stellung darf 192 Leben haben, so viele wie 64 unberührte Punkte.</translation>
    </message>
</context>
<context>
    <name>position.too-many-moves</name>
    <message>
        <source>The search met a land with over 100,000 moves, which is too many.</source>
        <translation>Die Suche stieß auf ein Land mit über 100.000 Zügen; das sind zu viele.</translation>
    </message>
</context>
<context>
    <name>position.unpaired-capital</name>
    <message>
        <source>Character %1: &quot;%2&quot; must occur exactly twice in its land.</source>
        <translation>Zeichen %1: „%2“ muss in seinem Land genau zweimal vorkommen.</translation>
    </message>
</context>
<context>
    <name>position.unpaired-small</name>
    <message>
        <source>Character %1: &quot;%2&quot; must occur exactly twice in its boundary.</source>
        <translation>Zeichen %1: „%2“ muss in seinem Rand genau zweimal vorkommen.</translation>
    </message>
</context>
<context>
    <name>position.zero-in-company</name>
    <message>
        <source>Character %1: 0 must stand alone in its boundary.</source>
        <translation>Zeichen %1: 0 muss in seinem Rand allein stehen.</translation>
    </message>
</context>
<context>
    <name>sheet.not-printed</name>
    <message>
        <source>The printer did not take the sheet.</source>
        <translation>Der Drucker hat das Blatt nicht angenommen.</translation>
    </message>
</context>
<context>
    <name>sprouts.answers-open</name>
    <message>
        <source>Not every move of this position could be judged.</source>
        <translation>Nicht jeder Zug dieser Stellung ließ sich beurteilen.</translation>
    </message>
</context>
<context>
    <name>sprouts.bad-start</name>
    <message>
        <source>The starting spots must lie apart and on the board.</source>
        <translation>Die Startpunkte müssen getrennt und auf dem Spielfeld liegen.</translation>
    </message>
</context>
<context>
    <name>sprouts.ends-nowhere</name>
    <message>
        <source>A line must end on a spot.</source>
        <translation>Eine Linie muss an einem Punkt enden.</translation>
    </message>
</context>
<context>
    <name>sprouts.ends-off-arm</name>
    <message>
        <source>A line must end on a free arm.</source>
        <translation>Eine Linie muss an einem freien Arm enden.</translation>
    </message>
</context>
<context>
    <name>sprouts.ends-on-dead</name>
    <message>
        <source>Spot %1 already has three lines.</source>
        <translation>Punkt %1 hat schon drei Linien.</translation>
    </message>
</context>
<context>
    <name>sprouts.file-cut-off</name>
    <message>
        <source>The file is cut off before its end.</source>
        <translation>Die Datei bricht vor ihrem Ende ab.</translation>
    </message>
</context>
<context>
    <name>sprouts.file-format</name>
    <message>
        <source>The file is not a saved Sprouts game.</source>
        <translation>Die Datei ist keine gespeicherte Sprouts-Partie.</translation>
    </message>
</context>
<context>
    <name>sprouts.file-move</name>
    <message>
        <source>Move %1 in the file is illegal.</source>
        <translation>Zug %1 in der Datei ist regelwidrig.</translation>
    </message>
</context>
<context>
    <name>sprouts.file-not-json</name>
    <message>
        <source>The file is damaged or is no saved game: it is not JSON.</source>
        <translation>Die Datei ist beschädigt oder keine gespeicherte Partie: Sie ist kein JSON.</translation>
    </message>
</context>
<context>
    <name>sprouts.file-points</name>
    <message>
        <source>A saved drawing may have at most %1 points.</source>
        <translation>Eine gespeicherte Zeichnung darf höchstens %1 Stützpunkte haben.</translation>
    </message>
</context>
<context>
    <name>sprouts.file-too-large</name>
    <message>
        <source>A saved game may have at most 20 MB.</source>
        <translation>Eine gespeicherte Partie darf höchstens 20 MB groß sein.</translation>
    </message>
</context>
<context>
    <name>sprouts.file-value</name>
    <message>
        <source>The file is damaged: “%1” is missing or has an impossible value.</source>
        <translation>Die Datei ist beschädigt: „%1“ fehlt oder hat einen unmöglichen Wert.</translation>
    </message>
</context>
<context>
    <name>sprouts.file-version</name>
    <message>
        <source>The file has format version %1 and needs a newer Napkin.</source>
        <translation>Die Datei hat die Formatversion %1 und braucht ein neueres Napkin.</translation>
    </message>
</context>
<context>
    <name>sprouts.illegal-move</name>
    <message>
        <source>The rules do not allow this move.</source>
        <translation>Die Regeln erlauben diesen Zug nicht.</translation>
    </message>
</context>
<context>
    <name>sprouts.leaves-board</name>
    <message>
        <source>A line may not leave the board.</source>
        <translation>Eine Linie darf das Spielfeld nicht verlassen.</translation>
    </message>
</context>
<context>
    <name>sprouts.loop-needs-two</name>
    <message>
        <source>A loop counts as two lines, and spot %1 has room for only one.</source>
        <translation>Eine Schleife zählt als zwei Linien, und Punkt %1 hat nur noch Platz für eine.</translation>
    </message>
</context>
<context>
    <name>sprouts.misses-spot</name>
    <message>
        <source>A line must start and end on a spot.</source>
        <translation>Eine Linie muss an einem Punkt beginnen und enden.</translation>
    </message>
</context>
<context>
    <name>sprouts.move-apart</name>
    <message>
        <source>In %1, the two spots are not in the same region.</source>
        <translation>In %1 liegen die beiden Punkte nicht im selben Gebiet.</translation>
    </message>
</context>
<context>
    <name>sprouts.move-new-spot</name>
    <message>
        <source>In %1, the new spot must be number %2.</source>
        <translation>In %1 muss der neue Punkt die Nummer %2 haben.</translation>
    </message>
</context>
<context>
    <name>sprouts.move-no-life</name>
    <message>
        <source>In %1, spot %2 would have more than three lines.</source>
        <translation>In %1 hätte Punkt %2 mehr als drei Linien.</translation>
    </message>
</context>
<context>
    <name>sprouts.move-no-spot</name>
    <message>
        <source>In %1, there is no spot %2 yet.</source>
        <translation>In %1 gibt es Punkt %2 noch nicht.</translation>
    </message>
</context>
<context>
    <name>sprouts.move-unfit</name>
    <message>
        <source>In %1, no line between the two spots fits the @, the list or the !.</source>
        <translation>In %1 passt keine Linie zwischen den beiden Punkten zum @, zur Liste oder zum !.</translation>
    </message>
</context>
<context>
    <name>sprouts.needs-arms</name>
    <message>
        <source>A line must join two free arms, each on its own side.</source>
        <translation>Eine Linie muss zwei freie Arme verbinden, jeden auf seiner Seite.</translation>
    </message>
</context>
<context>
    <name>sprouts.no-notation</name>
    <message>
        <source>Brussels Sprouts has no move notation.</source>
        <translation>Für Brussels Sprouts gibt es keine Zugnotation.</translation>
    </message>
</context>
<context>
    <name>sprouts.no-record</name>
    <message>
        <source>A record starts from bare spots, and this game from a set-up. Save it, or copy its position.</source>
        <translation>Eine Mitschrift beginnt mit freien Punkten, diese Partie aber mit einer aufgebauten Stellung. Speichere sie, oder kopiere ihre Stellung.</translation>
    </message>
</context>
<context>
    <name>sprouts.no-room</name>
    <message>
        <source>There is no room to draw this move.</source>
        <translation>Für diesen Zug ist kein Platz.</translation>
    </message>
</context>
<context>
    <name>sprouts.nothing-to-paste</name>
    <message>
        <source>The clipboard holds no game such as “3+ 1(4)2 3(5)3”, no move such as “1(4)2” and no position such as “0*2.AB|0.AB”.</source>
        <translation>Die Zwischenablage enthält keine Partie wie „3+ 1(4)2 3(5)3“, keinen Zug wie „1(4)2“ und keine Stellung wie „0*2.AB|0.AB“.</translation>
    </message>
</context>
<context>
    <name>sprouts.paste-too-long</name>
    <message>
        <source>Napkin reads at most 1 MB of pasted games.</source>
        <translation>Napkin liest höchstens 1 MB eingefügter Partien.</translation>
    </message>
</context>
<context>
    <name>sprouts.record-after-result</name>
    <message>
        <source>“%1” comes after the result, I or II, which ends a record.</source>
        <translation>„%1“ steht hinter dem Ergebnis I oder II, mit dem eine Partie endet.</translation>
    </message>
</context>
<context>
    <name>sprouts.record-number</name>
    <message>
        <source>There is no spot %1.</source>
        <translation>Einen Punkt %1 gibt es nicht.</translation>
    </message>
</context>
<context>
    <name>sprouts.record-start</name>
    <message>
        <source>A record starts with its number of spots and a sign, as in 8+ or, for misère, 8-.</source>
        <translation>Eine Mitschrift beginnt mit der Zahl der Punkte und einem Zeichen, etwa 8+ oder, für Misère, 8-.</translation>
    </message>
</context>
<context>
    <name>sprouts.record-syntax</name>
    <message>
        <source>“%1” is not a move. Moves look like 1(9)2 or 1(10)1[3,5-7].</source>
        <translation>„%1“ ist kein Zug. Züge sehen aus wie 1(9)2 oder 1(10)1[3,5-7].</translation>
    </message>
</context>
<context>
    <name>sprouts.record-too-long</name>
    <message>
        <source>A record may have at most %1 characters.</source>
        <translation>Eine Mitschrift darf höchstens %1 Zeichen haben.</translation>
    </message>
</context>
<context>
    <name>sprouts.set-up-brussels</name>
    <message>
        <source>Brussels Sprouts has no set-ups.</source>
        <translation>In Brussels Sprouts lässt sich keine Stellung aufbauen.</translation>
    </message>
</context>
<context>
    <name>sprouts.set-up-lines</name>
    <message>
        <source>Spot %1 would have more than three lines.</source>
        <translation>Punkt %1 hätte mehr als drei Linien.</translation>
    </message>
</context>
<context>
    <name>sprouts.set-up-size</name>
    <message>
        <source>A set-up may have 1 to %1 spots, dead ones included, and %2 lives.</source>
        <translation>Eine aufgebaute Stellung darf 1 bis %1 Punkte haben, tote mitgezählt, und %2 Leben.</translation>
    </message>
</context>
<context>
    <name>sprouts.set-up-touches</name>
    <message>
        <source>The spots and lines of a set-up must lie apart and on the board.</source>
        <translation>Die Punkte und Linien einer aufgebauten Stellung müssen getrennt und auf dem Spielfeld liegen.</translation>
    </message>
</context>
<context>
    <name>sprouts.spot-count</name>
    <message>
        <source>This kind of game starts with 1 to %1 spots.</source>
        <translation>Dieses Spiel beginnt mit 1 bis %1 Punkten.</translation>
    </message>
</context>
<context>
    <name>sprouts.spot-full</name>
    <message>
        <source>Spot %1 has no room for another line.</source>
        <translation>Punkt %1 hat keinen Platz für eine weitere Linie.</translation>
    </message>
</context>
<context>
    <name>sprouts.spot-too-near</name>
    <message>
        <source>There is a spot here already.</source>
        <translation>Hier ist schon ein Punkt.</translation>
    </message>
</context>
<context>
    <name>sprouts.too-intricate</name>
    <message>
        <source>This position is too intricate to fit on the board.</source>
        <translation>Diese Stellung ist zu verschachtelt für das Spielfeld.</translation>
    </message>
</context>
<context>
    <name>sprouts.too-many-points</name>
    <message>
        <source>A drawing may have at most %1 points.</source>
        <translation>Eine Zeichnung darf höchstens %1 Punkte haben.</translation>
    </message>
</context>
<context>
    <name>sprouts.touches-itself</name>
    <message>
        <source>A line may not touch or cross itself.</source>
        <translation>Eine Linie darf sich nicht selbst berühren oder kreuzen.</translation>
    </message>
</context>
<context>
    <name>sprouts.touches-line</name>
    <message>
        <source>A line may not touch or cross another line.</source>
        <translation>Eine Linie darf keine andere Linie berühren oder kreuzen.</translation>
    </message>
</context>
<context>
    <name>sprouts.touches-spot</name>
    <message>
        <source>A line may not run through a spot.</source>
        <translation>Eine Linie darf nicht durch einen Punkt laufen.</translation>
    </message>
</context>
<context>
    <name>sprouts.tree-too-large</name>
    <message>
        <source>A saved game may have at most %1 positions, and fewer if its drawings have very many points.</source>
        <translation>Eine gespeicherte Partie darf höchstens %1 Stellungen haben, bei sehr feinen Zeichnungen weniger.</translation>
    </message>
</context>
<context>
    <name>svg.missing</name>
    <message>
        <source>This build of Napkin cannot write SVG.</source>
        <translation>Diese Fassung von Napkin kann kein SVG schreiben.</translation>
    </message>
</context>
<context>
    <name>text.not-utf8</name>
    <message>
        <source>The text is not in UTF-8. Save it again with that encoding.</source>
        <translation>Der Text ist nicht in UTF-8. Speichere ihn noch einmal mit dieser Kodierung.</translation>
    </message>
</context>
</TS>
