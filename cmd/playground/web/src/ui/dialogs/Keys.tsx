import { t } from "../../language";
import { Dialog } from "../Dialog";
import { shortcut } from "../shortcuts";

const groups = (): Record<string, [keys: string[], does: string][]> => ({
  [t("Anywhere")]: [
    [[shortcut("Enter")], t("Run")],
    [[shortcut("Shift+Enter")], t("Check")],
    [[shortcut(".")], t("Stop")],
    [["F8", "Shift+F8"], t("Step forward, and back")],
    [[shortcut("S")], t("Download the script")],
  ],
  [t("In the editor")]: [
    [["Ctrl+Space"], t("Complete a word")],
    [[shortcut("I"), "F1"], t("Help on the word at the cursor")],
    [[shortcut("B"), "F9"], t("Breakpoint; or click a line's number")],
    [["Shift+F9"], t("Breakpoint with a condition; or right-click the number")],
    [[shortcut("Shift+M")], t("List the problems")],
    [["Shift+Alt+F"], t("Format")],
    [[shortcut("/")], t("Turn lines into comments, and back")],
    [["Esc", "Tab"], t("One after the other: leave the editor")],
  ],
  [t("At the prompt")]: [
    [["↑", "↓"], t("Earlier inputs")],
    [["Shift+Enter"], t("Add a line")],
  ],
  [t("On the board")]: [
    [["←", "↑", "→", "↓"], t("Move")],
    [["E", "R", "D", "F"], t("Larry's diagonals")],
    [["U", "H"], t("Undo a move; hint")],
    [[t("Space")], t("Step the robots; choose the next piece; paint a cell")],
    [["N", "P"], t("Next and previous level")],
  ],
});

export function Keys() {
  return (
    <Dialog title={t("Keys")}>
      {Object.entries(groups()).map(([group, rows]) => (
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
