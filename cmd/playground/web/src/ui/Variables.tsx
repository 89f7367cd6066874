import { X } from "lucide-preact";
import { t } from "../language";
import type { Display, Pause, Variable } from "../protocol";
import { attempt } from "../state/notices";
import { programName } from "../state/program";
import { enter } from "../state/session";
import { Button } from "./Button";

/** The debugger's view: where the script stands, the calls that led there, and the variables. */
export function Variables({ pause }: { pause: Pause }) {
  const { place, calls, displays, variables } = pause;
  const [locals, globals] = [variables.filter(({ local }) => local), variables.filter(({ local }) => !local)];
  const isElsewhere = place !== undefined && place.file !== programName.value;
  return (
    <section class="variables" aria-label={t("Variables")}>
      <p role="status">
        <b>{whereItStands(pause, isElsewhere)}</b>
        {isElsewhere && <code>{place.before + place.marked + place.after}</code>}
        {calls.length > 0 && (
          <span class="muted">
            {t(
              "in %s",
              calls.reduce((inner, outer) => t("%s, called by %s", inner, outer)),
            )}
          </span>
        )}
      </p>
      <div class="scroll" tabIndex={0} role="group" aria-label={t("Values")}>
        {variables.length === 0 && <p class="muted">{t("No variable has a value yet.")}</p>}
        <table>
          <Displays displays={displays} />
          <Rows title={globals.length > 0 ? t("Local") : ""} variables={locals} />
          <Rows title={locals.length > 0 ? t("Global") : ""} variables={globals} />
        </table>
        <AddDisplay displays={displays} />
      </div>
    </section>
  );
}

/** The debugger's command adds a display, or takes away the one that is written alike. */
const toggleDisplay = (expression: string) => enter(`display ${expression}`);

function whereItStands({ place, failed }: Pause, isElsewhere: boolean): string {
  if (!place) return t("The script has ended");
  const { line, file } = place;
  if (failed) return isElsewhere ? t("Failed on line %d of %s", line, file) : t("Failed on line %d", line);
  return isElsewhere ? t("Next: line %d of %s", line, file) : t("Next: line %d", line);
}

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
              label={t("Stop showing %s", expression)}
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
  const label = t("Add an expression to show at every pause");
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
          <td class="muted">{changed ? <b>{t("changed")}</b> : type}</td>
        </tr>
      ))}
    </tbody>
  );
}
