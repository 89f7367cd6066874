import { rich, t, tn } from "../../language";
import type { FoundClass } from "../../protocol";
import { mark, type Marking } from "../../state/marking";
import { attempt } from "../../state/notices";
import { sentence, sentences } from "../../wording";
import { Button } from "../Button";

const mostNames = 12;

/** Asks who the pupils are, where the files do not make it plain. */
export function Readings({ marking, found: { doubt, readings } }: { marking: Marking; found: FoundClass }) {
  return (
    <>
      <h2>{doubt ? t("Who are the pupils?") : t("Nobody's work was found")}</h2>
      {doubt && <p>{sentences(sentence(doubt), t("Nothing is marked until you choose."))}</p>}
      <div class="gallery">
        {readings.map(({ pattern, students, ignored }) => (
          <button type="button" class="tile" key={pattern} onClick={() => attempt(mark({ ...marking, pattern }))}>
            <b>{tn(students.length, "%d pupil", "%d pupils", students.length)}</b>
            <span>
              {students.slice(0, mostNames).join(", ")}
              {students.length > mostNames && ", …"}
            </span>
            <span class="muted">
              <code>{pattern}</code> {ignored > 0 && tn(ignored, "%d file left out", "%d files left out", ignored)}
            </span>
          </button>
        ))}
      </div>
      <PatternForm marking={marking} />
    </>
  );
}

/** Lets the teacher say where the names stand. */
export function PatternForm({ marking }: { marking: Marking }) {
  function submit(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    attempt(mark({ ...marking, pattern: (new FormData(event.currentTarget).get("pattern") as string).trim() }));
  }
  return (
    <form class="stack" onSubmit={submit}>
      <p id="pattern-help" class="muted">
        {rich(
          "You can say where a pupil's name stands in a file's path: %s is the name, and %s is any other text. For a folder for each section, write %s.",
          <code>{"{}"}</code>,
          <code>*</code>,
          <code>{"*/{}/"}</code>,
        )}
      </p>
      <div class="actions">
        <input
          name="pattern"
          aria-label={t("Where the names stand")}
          aria-describedby="pattern-help"
          autocapitalize="off"
          spellcheck={false}
          defaultValue={marking.pattern}
        />
        <Button label={t("Read the files again")} submits />
      </div>
    </form>
  );
}
