import { Download, FileCode, Files, FolderOpen } from "lucide-preact";
import { attempt } from "../../state/notices";
import { classTitle, handouts, prepareHandouts, prepareOwnFiles, saveClassPage } from "../../state/teacher";
import { fileNames } from "../../storage/documents";
import { Button } from "../Button";
import { Dialog } from "../Dialog";
import { pickFiles } from "../pick";
import { ProblemView } from "../ProblemView";

const prepare = (files: File[]) => attempt(prepareHandouts(files));

export function Teacher() {
  const made = handouts.value;
  return (
    <Dialog title="A page for your class">
      <p>
        Open your exercises, and save a copy of this page that starts on them. The copy holds the handouts alone: no
        model answer and no hidden test. Pupils hand in one zip each, which <code>grid grade</code> marks.
      </p>
      <div class="actions">
        <Button label="Choose exercise files" icon={Files} onClick={() => pickFiles({}, prepare)} />
        <Button
          label="Choose a folder"
          icon={FolderOpen}
          onClick={() => pickFiles({ webkitdirectory: true }, prepare)}
        />
        {fileNames().length > 0 && <Button label="Use my files here" icon={FileCode} onClick={prepareOwnFiles} />}
      </div>
      <div aria-live="polite">
        {made?.problems.map((problem) => (
          <ProblemView problem={problem} />
        ))}
        {made && made.lessons.length > 0 && (
          <ol class="handouts">
            {made.lessons.map(({ name, title }) => (
              <li key={name}>
                {title} <small class="muted">{name}.grid</small>
              </li>
            ))}
          </ol>
        )}
      </div>
      {made && made.lessons.length > 0 && (
        <>
          <form
            class="field"
            onSubmit={(event) => {
              event.preventDefault();
              attempt(saveClassPage());
            }}
          >
            <label>
              Title
              <input
                required
                maxLength={80}
                placeholder="Year 9, week 3"
                value={classTitle}
                onInput={({ currentTarget }) => (classTitle.value = currentTarget.value)}
              />
            </label>
            <Button label="Save the page" icon={Download} look="primary" submits />
          </form>
          <p class="muted">
            Pupils' work is kept under the title. Give a corrected copy the same one, and their work is still there.
          </p>
        </>
      )}
    </Dialog>
  );
}
