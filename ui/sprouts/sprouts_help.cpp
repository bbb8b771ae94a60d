#include "ui/sprouts/sprouts_tab.h"

namespace napkin::ui {

QString SproutsTab::help() const {
    return tr(R"(<h3>The rules</h3>
<p>Take turns to draw a line from a spot to a spot, or back to the same one. It may touch nothing on its way,
and it gets a new spot. No spot may have more than three lines: the green arcs show how many more it can take, its <b>lives</b>.
Whoever moves last wins or, in misère, loses.</p>
<h3>Making a move</h3>
<ul>
<li><b>Draw</b> it with the mouse, a pen or a finger. Escape cancels.</li>
<li><b>Click</b> its two ends. Then click other spots to put them inside or outside the line, and press Enter.</li>
<li><b>Keys:</b> the arrows go from spot to spot, Space picks, Page Down tries another way, Enter plays.</li>
<li><b>Type</b> it: 1(4)2 joins spots 1 and 2 and makes spot 4, and 1(4)1[2] is a loop around spot 2.</li>
</ul>
<p>Drag a spot with the right button, or with Shift and the arrows, to make room. The wheel zooms.
After each move the picture is tidied to leave room for the next; the View menu switches that off.</p>
<h3>The end</h3>
<p>The spots with a life left are the <b>survivors</b>, and each has two dead neighbours. The other dead spots are called
<b>Pharisees</b>. A game of n spots lasts 2n moves, and one more for every four Pharisees.</p>
<h3>The coach</h3>
<p><b>Hint</b> draws a dotted line, and pressed again plays it. After the game, <b>Review</b> shows where a win was thrown away,
and lets you play the better move instead.</p>
<p>A <b>land</b> is a part of the board that no move elsewhere can change. It plays like one heap in the game of Nim,
and its <b>nimber</b>, such as ∗2, is the size of that heap. Leave your opponent nimbers that cancel in pairs, and you win.</p>)");
}

} // namespace napkin::ui
