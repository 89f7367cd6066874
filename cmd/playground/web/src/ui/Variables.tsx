import type { Pause, Variable } from "../protocol";
import { programName } from "../state/program";

/** The debugger's view: where the script stands, the calls that led there, and the variables. */
export function Variables({ pause }: { pause: Pause }) {
  const { place, failed, calls, locals, globals } = pause;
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
          <Rows title={globals.length > 0 ? "Local" : ""} variables={locals} />
          <Rows title={locals.length > 0 ? "Global" : ""} variables={globals} />
        </table>
      </div>
    </section>
  );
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
