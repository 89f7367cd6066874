import { view } from "../editor/editor";
import { t } from "../language";
import type { Command } from "../protocol";

/**
 * Writes a call at the cursor: an action on a line of its own, and a question where the cursor stands.
 * The editor gets the focus only for arguments, since on a tablet the keyboard comes with it.
 */
function insert({ name, usage, givesValue }: Command): void {
  const { doc, selection } = view.state;
  // Until the cursor is put somewhere, a program grows at its end.
  const head = selection.main.head || doc.toString().trimEnd().length;
  const line = doc.lineAt(head);
  const indent = /^\s*/.exec(line.text)?.[0] ?? "";
  const isOpen = line.text.trimEnd().endsWith("{");
  const isInBraces = /{\s*$/.test(doc.sliceString(line.from, head)) && /^\s*}/.test(doc.sliceString(head, line.to));
  const inner = `\n${indent}  `;
  let [from, before, after] = [line.to, isOpen ? inner : `\n${indent}`, ""];
  if (givesValue) [from, before] = [head, /\w$/.test(doc.sliceString(line.from, head)) ? " " : ""];
  else if (isInBraces) [from, before, after] = [head, inner, `\n${indent}`];
  else if (line.text.trim() === "") before = "";
  const call = `${before}${name}()`;
  const takesArguments = usage !== `${name}()`;
  view.dispatch({
    changes: { from, insert: call + after },
    selection: { anchor: from + call.length - Number(takesArguments) },
    scrollIntoView: true,
  });
  if (takesArguments) view.focus();
}

/** The functions that an exercise provides, each with its help. A tap writes one into the answer. */
export function Commands({ commands }: { commands: Command[] }) {
  if (commands.length === 0) return null;
  return (
    <section class="commands" aria-labelledby="commands">
      <h3 class="overline" id="commands">
        {t("Your commands")}
      </h3>
      {commands.map((command) => (
        <button type="button" class="tile" title={t("Add this to your program")} onClick={() => insert(command)}>
          <code>{command.usage}</code> <span>{command.help}</span>
        </button>
      ))}
    </section>
  );
}
