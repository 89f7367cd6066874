import { t } from "../../language";
import { openSet, subject } from "../../state/desk";
import { putBack, removedFrom } from "../../storage/sets";
import { dateAndTime } from "../../wording";
import { Button } from "../Button";
import { Dialog } from "../Dialog";

export function Removed() {
  const id = subject.value?.id ?? "";
  const files = removedFrom(id);
  return (
    <Dialog title={t("Removed and replaced files")}>
      {files.length === 0 && <p class="nothing">{t("Nothing has been removed from this set.")}</p>}
      {files.map((file) => (
        <div class="removed" key={`${file.at} ${file.name}`}>
          <details>
            <summary>
              {file.name} <small class="muted">{dateAndTime(file.at)}</small>
            </summary>
            <pre class="code">{file.text}</pre>
          </details>
          <Button
            label={t("Put back")}
            title={t("Put %s back", file.name)}
            onClick={() => {
              putBack(id, file);
              openSet(id, file.name);
            }}
          />
        </div>
      ))}
    </Dialog>
  );
}
