import { Dialog } from "../Dialog";
import { shortcut } from "../shortcuts";

const groups: Record<string, [keys: string[], does: string][]> = {
  Anywhere: [
    [[shortcut("Enter")], "Run"],
    [[shortcut("Shift+Enter")], "Check"],
    [[shortcut(".")], "Stop"],
    [["F8", "Shift+F8"], "Step forward, and back"],
    [[shortcut("S")], "Download the script"],
  ],
  "In the editor": [
    [["Ctrl+Space"], "Complete a word"],
    [[shortcut("I"), "F1"], "Help on the word at the cursor"],
    [[shortcut("B"), "F9"], "Breakpoint; or click a line's number"],
    [["Shift+F9"], "Breakpoint with a condition; or right-click the number"],
    [[shortcut("Shift+M")], "List the problems"],
    [["Shift+Alt+F"], "Format"],
    [[shortcut("/")], "Turn lines into comments, and back"],
    [["Esc", "Tab"], "One after the other: leave the editor"],
  ],
  "At the prompt": [
    [["↑", "↓"], "Earlier inputs"],
    [["Shift+Enter"], "Add a line"],
  ],
  "On the board": [
    [["←", "↑", "→", "↓"], "Move"],
    [["E", "R", "D", "F"], "Larry's diagonals"],
    [["U", "H"], "Undo a move; hint"],
    [["Space"], "Step the robots; choose the next piece; paint a cell"],
    [["N", "P"], "Next and previous level"],
  ],
};

export function Keys() {
  return (
    <Dialog title="Keys">
      {Object.entries(groups).map(([group, rows]) => (
        <section key={group} tabIndex={0} aria-label={group}>
          <h3 class="overline">{group}</h3>
          <dl class="keys">
            {rows.map(([keys, does]) => (
              <div>
                <dt>{does}</dt>
                <dd>
                  {keys.map((key) => (
                    <kbd>{key}</kbd>
                  ))}
                </dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
    </Dialog>
  );
}
