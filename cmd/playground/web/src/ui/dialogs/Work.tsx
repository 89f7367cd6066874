import { useSignal } from "@preact/signals";
import { Download, RefreshCw } from "lucide-preact";
import {
  canKeepFile,
  chooseKeptFile,
  keptFile,
  moveKeptFile,
  resumeKeptFile,
  stopKeepingFile,
} from "../../state/keeping";
import { notify } from "../../state/notices";
import { openLast } from "../../state/opening";
import { dialog } from "../../state/panels";
import { askWho, erasePupil, pupil, renamePupil, takeUnnamedWork } from "../../state/pupil";
import { downloadWork, unfiledCount } from "../../state/work";
import { watchStore } from "../../state/workspace";
import { textsOf } from "../../storage/documents";
import { nobody, owner } from "../../storage/pupils";
import { counted } from "../../wording";
import { Button } from "../Button";
import { Dialog } from "../Dialog";
import { NameField } from "../NameField";
import { amountOfWork, DidItArrive, RestoreButton } from "../SavingParts";

async function showAgain(): Promise<void> {
  await openLast();
  dialog.value = "work";
}

export function Work() {
  watchStore();
  const [name, unfiled] = [pupil.value, unfiledCount.value];
  return (
    <Dialog title={name ? `The work of ${name}` : "All your work"}>
      <p>A browser may forget what it stores, so keep a file. One zip holds your {amountOfWork(owner.value)}.</p>
      <p class={unfiled > 0 ? "file-state due" : "file-state"} role="status">
        {unfiled > 0 ? `Not yet in a file: ${counted(unfiled, "text")}.` : "Everything is in a file."}
      </p>
      <div class="actions">
        <Button label="Download the zip" icon={Download} look="primary" onClick={() => downloadWork()} />
        <RestoreButton />
      </div>
      <DidItArrive />
      {name && canKeepFile.value && <Keeping />}
      {name ? (
        <Identity name={name} />
      ) : (
        <div class="actions dialog-foot">
          <Button
            label="Put my name to this work"
            look="quiet"
            onClick={() => askWho(showAgain, { needsName: true })}
          />
        </div>
      )}
    </Dialog>
  );
}

function Keeping() {
  const file = keptFile.value;
  const words = file && {
    kept: `Each change is written to ${file.name}.`,
    paused: `${file.name} is not being kept up to date.`,
    changed: `${file.name} was changed somewhere else.`,
  };
  return (
    <>
      <h3 class="overline">A file that keeps itself up to date</h3>
      <p class="muted">
        {file ? words?.[file.state] : "Choose a place once, such as your own folder or a memory stick."}
      </p>
      <div class="actions">
        <Button
          label={file ? "Choose another file" : "Keep a file up to date"}
          icon={RefreshCw}
          onClick={chooseKeptFile}
        />
        {file && <Button label="Stop" look="quiet" onClick={stopKeepingFile} />}
        {file && file.state !== "kept" && <Button label="Go on with it" onClick={resumeKeptFile} />}
      </div>
    </>
  );
}

async function rename(name: string): Promise<void> {
  const before = owner.value;
  renamePupil(name);
  if (owner.value !== before) await moveKeptFile(before, owner.value);
  await openLast();
  notify(`Your work is now under the name ${name}.`);
}

async function take(): Promise<void> {
  takeUnnamedWork();
  await openLast();
  notify("That work is yours now.");
}

async function erase(): Promise<void> {
  await stopKeepingFile();
  erasePupil();
  await openLast();
}

/** What is seldom needed: another name, the work that has none, and leaving this browser. */
function Identity({ name }: { name: string }) {
  const isErasing = useSignal(false);
  return (
    <details class="dialog-foot identity">
      <summary>Your name, and removing your work</summary>
      <NameField label="Your name" action="Change the name" initial={name} onName={rename} />
      <div class="actions">
        <Button
          label="Remove my work from this browser"
          pressed={isErasing.value}
          onClick={() => (isErasing.value = !isErasing.value)}
        />
        {textsOf(nobody).length > 0 && (
          <Button label={`Take the ${amountOfWork(nobody)} with no name`} onClick={take} />
        )}
      </div>
      {isErasing.value && (
        <div class="banner arrival">
          <p>
            This erases {amountOfWork(owner.value)}, with their earlier versions. It cannot be undone.
            {unfiledCount.value > 0 && " Some of them are in no file."}
          </p>
          <Button label="Erase it all" look="danger" onClick={erase} />
        </div>
      )}
    </details>
  );
}
