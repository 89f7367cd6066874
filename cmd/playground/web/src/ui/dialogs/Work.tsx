import { useSignal } from "@preact/signals";
import { Download, RefreshCw } from "lucide-preact";
import { t, tn } from "../../language";
import {
  canKeepFile,
  chooseKeptFile,
  keptFile,
  moveKeptFile,
  resumeKeptFile,
  stopKeepingFile,
} from "../../state/keeping";
import { notify } from "../../state/notices";
import { askWhoFor, openLast } from "../../state/opening";
import { closeDialog } from "../../state/panels";
import { erasePupil, pupil, renamePupil, takeUnnamedWork } from "../../state/pupil";
import { downloadWork, unfiledCount } from "../../state/work";
import { watchStore } from "../../state/workspace";
import { textsOf } from "../../storage/documents";
import { nobody, owner } from "../../storage/pupils";
import { sentences } from "../../wording";
import { Button } from "../Button";
import { Dialog } from "../Dialog";
import { NameField } from "../NameField";
import { amountOfWork, DidItArrive, RestoreButton } from "../SavingParts";

export function Work() {
  watchStore();
  const [name, unfiled] = [pupil.value, unfiledCount.value];
  return (
    <Dialog title={name ? t("The work of %s", name) : t("All your work")}>
      <p>
        {t("A browser may forget what it stores, so keep a file. One zip holds your %s.", amountOfWork(owner.value))}
      </p>
      <p class={unfiled > 0 ? "file-state due" : "file-state"} role="status">
        {unfiled > 0
          ? tn(unfiled, "Not yet in a file: %d text.", "Not yet in a file: %d texts.", unfiled)
          : t("Everything is in a file.")}
      </p>
      <div class="actions">
        <Button label={t("Download the zip")} icon={Download} look="primary" onClick={() => downloadWork()} />
        <RestoreButton />
      </div>
      <DidItArrive />
      {name && canKeepFile.value && <Keeping />}
      {name ? (
        <Identity name={name} />
      ) : (
        <div class="actions dialog-foot">
          <Button
            label={t("Put my name to this work")}
            look="quiet"
            onClick={() => askWhoFor("work", { needsName: true })}
          />
        </div>
      )}
    </Dialog>
  );
}

function Keeping() {
  const file = keptFile.value;
  const words = file && {
    kept: t("Each change is written to %s.", file.name),
    paused: t("%s is not being kept up to date.", file.name),
    changed: t("%s was changed somewhere else.", file.name),
  };
  return (
    <>
      <h3 class="overline">{t("A file that keeps itself up to date")}</h3>
      <p class="muted">
        {file ? words?.[file.state] : t("Choose a place once, such as your own folder or a memory stick.")}
      </p>
      <div class="actions">
        <Button
          label={file ? t("Choose another file") : t("Keep a file up to date")}
          icon={RefreshCw}
          onClick={chooseKeptFile}
        />
        {file && <Button label={t("Stop")} look="quiet" onClick={stopKeepingFile} />}
        {file && file.state !== "kept" && <Button label={t("Go on with it")} onClick={resumeKeptFile} />}
      </div>
    </>
  );
}

async function rename(name: string): Promise<void> {
  const before = owner.value;
  renamePupil(name);
  closeDialog();
  await Promise.all([openLast(), owner.value !== before && moveKeptFile(before, owner.value)]);
  notify(t("Your work is now under the name %s.", name));
}

async function take(): Promise<void> {
  takeUnnamedWork();
  closeDialog();
  await openLast();
  notify(t("That work is yours now."));
}

async function erase(): Promise<void> {
  const stopped = stopKeepingFile();
  erasePupil();
  closeDialog();
  await Promise.all([stopped, openLast()]);
}

/** What is seldom needed: another name, the work that has none, and leaving this browser. */
function Identity({ name }: { name: string }) {
  const isErasing = useSignal(false);
  return (
    <details class="dialog-foot identity">
      <summary>{t("Your name, and removing your work")}</summary>
      <NameField label={t("Your name")} action={t("Change the name")} initial={name} onName={rename} />
      <div class="actions">
        <Button
          label={t("Remove my work from this browser")}
          pressed={isErasing.value}
          onClick={() => (isErasing.value = !isErasing.value)}
        />
        {textsOf(nobody).length > 0 && (
          <Button label={t("Take the %s with no name", amountOfWork(nobody))} onClick={take} />
        )}
      </div>
      {isErasing.value && (
        <div class="banner arrival">
          <p>
            {sentences(
              t("This erases %s, with their earlier versions. It cannot be undone.", amountOfWork(owner.value)),
              unfiledCount.value > 0 && t("Some of them are in no file."),
            )}
          </p>
          <Button label={t("Erase it all")} look="danger" onClick={erase} />
        </div>
      )}
    </details>
  );
}
