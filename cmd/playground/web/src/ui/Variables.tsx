import { X } from "lucide-preact";
import type { Display, Pause, Variable } from "../protocol";
import { attempt } from "../state/notices";
import { programName } from "../state/program";
import { enter } from "../state/session";
import { Button } from "./Button";

/** The debugger's view: where the script stands, the calls that led there, and the variables. */
export function Variables({ pause }: { pause: Pause }) {
  const { place, failed, calls, displays, locals, globals } = pause;
  const file = !place || place.file === programName.value ? "" : ` of ${place.file}`;
  return (
    <section class="variables" aria-label="Variables">
      <p role="status">
        <b>{place ? `${failed ? "Failed on" : "Next:"} line ${place.line}${file}` : "The script has ended"}</b>
        {place && file && <code>{place.before + place.marked + place.after}</code>}
        {calls.length > 0 && <span class="muted">in {calls.join(", called by ")}</span>}
      </p>
      <div class="scroll" tabIndex={0} role="group" aria-label="Values">
        {locals.length + globals.length === 0 && <p class="muted">No variable has a value yet.</p>}
        <table>
          <Displays displays={displays} />
          <Rows title={globals.length > 0 ? "Local" : ""} variables={locals} />
          <Rows title={locals.length > 0 ? "Global" : ""} variables={globals} />
        </table>
        <AddDisplay displays={displays} />
      </div>
    </section>
  );
}

/** The debugger's command adds a display, or takes away the one that is written alike. */
const toggleDisplay = (expression: string) => enter(`display ${expression}`);

function Displays({ displays }: { displays: Display[] }) {
  if (displays.length === 0) return null;
  return (
    <tbody class="displays">
      {displays.map(({ expression, text, failed, changed }) => (
        <tr key={expression} class={changed ? "changed" : undefined}>
          <th scope="row">{expression}</th>
          <td class={failed ? "value muted" : "value"}>{text}</td>
          <td class="muted">
            <Button
              label={`Stop showing ${expression}`}
              icon={X}
              showLabel="never"
              look="quiet"
              onClick={() => toggleDisplay(expression)}
            />
          </td>
        </tr>
      ))}
    </tbody>
  );
}

function AddDisplay({ displays }: { displays: Display[] }) {
  function onKeyDown({ key, currentTarget }: KeyboardEvent): void {
    const input = currentTarget as HTMLInputElement;
    const typed = input.value.replaceAll(" ", "");
    if (key !== "Enter" || typed === "") return;
    if (!displays.some(({ expression }) => expression.replaceAll(" ", "") === typed))
      attempt(toggleDisplay(input.value));
    input.value = "";
  }
  const label = "Add an expression to show at every pause";
  return <input aria-label={label} placeholder={label} autocapitalize="off" spellcheck={false} onKeyDown={onKeyDown} />;
}

function Rows({ title, variables }: { title: string; variables: Variable[] }) {
  if (variables.length === 0) return null;
  return (
    <tbody>
      {title && (
        <tr>
          <th class="overline" colSpan={3} scope="rowgroup">
            {title}
          </th>
        </tr>
      )}
      {variables.map(({ name, text, type, changed }) => (
        <tr key={name} class={changed ? "changed" : undefined}>
          <th scope="row">{name}</th>
          <td class="value">{text}</td>
          <td class="muted">{changed ? <b>changed</b> : type}</td>
        </tr>
      ))}
    </tbody>
  );
}
