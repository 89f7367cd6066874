import { useSignal } from "@preact/signals";
import { History } from "lucide-preact";
import { phrase, say, t } from "../../language";
import { notify } from "../../state/notices";
import { closeDialog } from "../../state/panels";
import { current, replaceText, text, watchStore } from "../../state/workspace";
import { versionsOf, type DocumentID, type Version } from "../../storage/documents";
import { lastPassOf } from "../../storage/progress";
import { dateAndTime, linesIn } from "../../wording";
import { Button } from "../Button";
import { Code } from "../Code";
import { Dialog } from "../Dialog";

function goBackTo(version: Version): void {
  replaceText(version.text, phrase("Before going back"));
  closeDialog();
  notify(t("That version is in the editor. The one that you had is among the earlier versions."));
}

/** Returns a document's versions, after the last answer that passed. */
function withLastPass(id: DocumentID): Version[] {
  const pass = lastPassOf(id);
  const others = versionsOf(id).filter((version) => version.text !== pass?.text);
  return pass ? [{ ...pass, key: "passed", reason: phrase("The last answer that passed") }, ...others] : others;
}

export function Versions() {
  watchStore();
  const { id, name } = current.value;
  const versions = (id ? withLastPass(id) : []).filter((version) => version.text !== text.value);
  const chosenKey = useSignal("");
  const chosen = versions.find(({ key }) => key === chosenKey.value) ?? versions[0];
  return (
    <Dialog title={t("Earlier versions of %s", name)} isWide={chosen !== undefined}>
      {chosen ? (
        <div class="versions">
          <ul>
            {versions.map((version) => (
              <li key={version.key}>
                <button
                  type="button"
                  class="row"
                  aria-pressed={version === chosen}
                  onClick={() => (chosenKey.value = version.key)}
                >
                  <b>{dateAndTime(version.at)}</b>
                  <small class="muted">{version.reason ? say(version.reason) : linesIn(version.text)}</small>
                </button>
              </li>
            ))}
          </ul>
          <div>
            <div class="scroll" tabIndex={0} role="group" aria-label={t("The chosen version")}>
              <Code text={chosen.text} />
            </div>
            <Button
              label={t("Go back to this version")}
              icon={History}
              look="primary"
              onClick={() => goBackTo(chosen)}
            />
          </div>
        </div>
      ) : (
        <p class="nothing">
          {t(
            "None yet. One is kept at each run, every few minutes as you type, and before anything replaces your text.",
          )}
        </p>
      )}
    </Dialog>
  );
}
