import { ArchiveRestore, Download } from "lucide-preact";
import { attempt } from "../../state/notices";
import { importFiles } from "../../state/opening";
import { downloadWork } from "../../state/work";
import { watchStore } from "../../state/workspace";
import { answeredLessons, fileNames } from "../../storage/documents";
import { studentName } from "../../storage/settings";
import { counted } from "../../wording";
import { Button } from "../Button";
import { Dialog } from "../Dialog";
import { pickFiles } from "../pick";

export function Work() {
  watchStore();
  return (
    <Dialog title="All your work">
      <p>
        One zip holds your {counted(answeredLessons().length, "answer")}, your progress and your{" "}
        {counted(fileNames().length, "file")}. Hand it to your teacher, or take it to another computer.
      </p>
      <form
        class="field"
        onSubmit={(event) => {
          event.preventDefault();
          attempt(downloadWork(studentName.value.trim()));
        }}
      >
        <label>
          Your name
          <input
            required
            pattern=".*\S.*"
            maxLength={80}
            autocomplete="name"
            value={studentName}
            onInput={({ currentTarget }) => (studentName.value = currentTarget.value)}
          />
        </label>
        <Button label="Download the zip" icon={Download} look="primary" submits />
      </form>
      <h3 class="overline">Restore</h3>
      <p class="muted">Whatever a zip replaces here is kept among the earlier versions.</p>
      <div class="actions">
        <Button
          label="Restore from a zip"
          icon={ArchiveRestore}
          onClick={() => pickFiles({ accept: ".zip" }, (files) => attempt(importFiles(files)))}
        />
      </div>
    </Dialog>
  );
}
