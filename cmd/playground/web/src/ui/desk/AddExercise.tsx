import { useSignal } from "@preact/signals";
import { analyser } from "../../engine/engines";
import { t } from "../../language";
import { subject } from "../../state/desk";
import { attempt } from "../../state/notices";
import { addFromTemplate } from "../../state/sets";
import { Button } from "../Button";
import { Dialog } from "../Dialog";
import { useAnswer } from "../hooks";
import { FileButtons } from "./FileButtons";

export function AddExercise() {
  const templates = useAnswer(() => analyser.call("templates", {}), []);
  const chosen = useSignal("walk");
  const title = useSignal("");
  const isAdding = useSignal(false);
  function add(event: Event): void {
    event.preventDefault();
    const name = title.value.trim() || templates?.find((template) => template.name === chosen.value)?.title;
    if (!subject.value || !name || isAdding.value) return;
    isAdding.value = true;
    attempt(addFromTemplate(subject.value, chosen.value, name).finally(() => (isAdding.value = false)));
  }
  // The dialog waits for the templates, which would push its buttons down.
  if (!templates) return null;
  return (
    <Dialog title={t("Add an exercise")}>
      <form class="stack" onSubmit={add}>
        <fieldset class="options">
          <legend class="overline">{t("Begin from a template")}</legend>
          {templates.map(({ name, title, summary }) => (
            <label key={name}>
              <input
                type="radio"
                name="template"
                checked={chosen.value === name}
                onChange={() => (chosen.value = name)}
              />
              <b>{title}</b>
              <small class="muted">{summary}</small>
            </label>
          ))}
        </fieldset>
        <div class="field">
          <label>
            {t("The exercise's title")}
            <input maxLength={60} value={title} onInput={({ currentTarget }) => (title.value = currentTarget.value)} />
          </label>
          <Button label={t("Add")} look="primary" submits />
        </div>
      </form>
      <h3 class="overline">{t("Or bring your own")}</h3>
      <div class="actions">
        <FileButtons label={t("Open files")} />
      </div>
    </Dialog>
  );
}
