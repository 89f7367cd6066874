import { FileCheck, FileClock, History } from "lucide-preact";
import { t } from "../language";
import { isKeeping } from "../state/keeping";
import { dialog } from "../state/panels";
import { unfiledCount } from "../state/work";
import { current, watchStore } from "../state/workspace";
import { isTrial } from "../storage/database";
import { textOf } from "../storage/documents";
import { isStored } from "../storage/store";

/** Where the open text is kept, and whether all the work is in a file too. */
export function SaveState() {
  watchStore();
  const { id, origin, lesson } = current.value;
  if (isTrial) return null;
  if (!id)
    return (
      <span class="save-state">
        <span>{origin && (lesson ? t("A change makes it your answer") : t("Your changes are saved as a copy"))}</span>
      </span>
    );
  const isFiled = unfiledCount.value === 0;
  return (
    <>
      <button
        type="button"
        class="save-state"
        title={t("Earlier versions")}
        onClick={() => (dialog.value = "versions")}
      >
        <History aria-hidden="true" /> {isStored(id) ? <span>{t("Saved in this browser")}</span> : t("Not saved")}
      </button>
      {(!isFiled || textOf(id) !== undefined) && (
        <button
          type="button"
          class={isFiled || isKeeping.value ? "file-state" : "file-state due"}
          title={t("Save or restore your work")}
          onClick={() => (dialog.value = "work")}
        >
          {isFiled ? <FileCheck aria-hidden="true" /> : <FileClock aria-hidden="true" />}
          <span>{isFiled ? t("In a file") : isKeeping.value ? t("Saving…") : t("Not yet in a file")}</span>
        </button>
      )}
    </>
  );
}
