import { useSignal } from "@preact/signals";
import { rich, t } from "../../language";
import type { FoundSet } from "../../protocol";
import { record, records } from "../../state/desk";
import { addFound, found, openFound } from "../../state/sets";
import { spaced } from "../../wording";
import { Button } from "../Button";
import { Dialog } from "../Dialog";

/** Which of the exercises that were found are to be in the set. A folder may hold the exam as well. */
export function ChooseExercises() {
  return found.value ? <Choices key={found.value} found={found.value} /> : null;
}

function Choices({ found: { set, titles } }: { found: FoundSet }) {
  const open = record.value;
  const twin = records.value.find(({ id }) => id === set.id);
  // Nothing in a folder goes to pupils because a box was left as it came. A saved set was chosen when it was made.
  const ticked = useSignal(set.id || set.exercises.length === 1 ? set.exercises : []);
  const chosen = set.exercises.filter((name) => ticked.value.includes(name));
  const isNone = chosen.length === 0;
  const toggle = (name: string) =>
    (ticked.value = chosen.includes(name) ? chosen.filter((other) => other !== name) : [...chosen, name]);
  return (
    <Dialog title={t("Choose the exercises")}>
      <p>
        {spaced(t("Tick those that your pupils are to have."))}
        <button type="button" class="link" onClick={() => (ticked.value = set.exercises)}>
          {t("Tick all")}
        </button>
      </p>
      <fieldset class="options" aria-label={t("Exercises")}>
        {set.exercises.map((name, i) => (
          <label key={name}>
            <input type="checkbox" checked={chosen.includes(name)} onChange={() => toggle(name)} />
            <b>{titles[i]}</b>
            <small class="muted">
              {name}
              {open?.exercises.includes(name) &&
                ` · ${t("It replaces the exercise of this name, and pupils keep their answers.")}`}
            </small>
          </label>
        ))}
      </fieldset>
      {!open && twin && (
        <p>
          {rich(
            "This set is on the desk already, as %s. If you replace that, pupils keep their work, and its texts stay under Removed and replaced files. A new set starts them afresh.",
            <b>{twin.title}</b>,
          )}
        </p>
      )}
      <div class="actions">
        {open ? (
          <Button
            label={t("Add to this set")}
            look="primary"
            disabled={isNone}
            onClick={() => addFound(open.id, set, chosen)}
          />
        ) : (
          <Button
            label={twin ? t("Replace it") : set.id ? t("Open the set") : t("Make a set")}
            look="primary"
            disabled={isNone}
            onClick={() => openFound(set, chosen, false)}
          />
        )}
        {!open && set.id && (
          <Button label={t("Make a new set")} disabled={isNone} onClick={() => openFound(set, chosen, true)} />
        )}
      </div>
    </Dialog>
  );
}
