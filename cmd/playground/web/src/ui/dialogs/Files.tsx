import {
  ArchiveRestore,
  Download,
  Eraser,
  FileCode,
  FilePlus,
  FileText,
  Trash2,
  Upload,
  type LucideIcon,
} from "lucide-preact";
import { useRef } from "preact/hooks";
import { picked } from "../../chosen";
import { download } from "../../download";
import { rich, t } from "../../language";
import { importFiles } from "../../state/importing";
import { attempt } from "../../state/notices";
import { deleteFile, newScript, openOwnFile } from "../../state/opening";
import { closeDialog } from "../../state/panels";
import { isScriptName, watchStore } from "../../state/workspace";
import * as documents from "../../storage/documents";
import { linesIn } from "../../wording";
import { Button } from "../Button";
import { Dialog } from "../Dialog";
import { pickFiles } from "../pick";

export function Files() {
  watchStore();
  // A file keeps its row while the dialog is open, so that no other file's button slides under the pointer.
  const deletedAtFirst = useRef(documents.deletedFileNames()).current;
  const listed = useRef(new Set<string>()).current;
  const present = new Set([...documents.fileNames(), ...documents.deletedFileNames()]);
  for (const name of present) if (!deletedAtFirst.includes(name)) listed.add(name);
  const names = [...listed].filter((name) => present.has(name));
  const deleted = deletedAtFirst.filter((name) => present.has(name));
  return (
    <Dialog title={t("Your files")}>
      <div class="actions">
        <Button label={t("New script")} icon={FilePlus} look="primary" onClick={() => leaveFor(newScript())} />
        <Button
          label={t("Open from this computer")}
          icon={Upload}
          onClick={() => pickFiles({}, (files) => attempt(importFiles(picked(files))))}
        />
      </div>
      <p class="muted">
        {rich(
          "They are kept in this browser. A script can %s or %s any of them by its name. You can also drop files on the page.",
          <code>load</code>,
          <code>include</code>,
        )}
      </p>
      {names.length === 0 && <p class="nothing">{t("No files yet. Change an example, and your copy appears here.")}</p>}
      <ul class="files" onClickCapture={firstClickOnly}>
        {names.map((name) => (
          <FileRow key={name} name={name} />
        ))}
      </ul>
      {deleted.length > 0 && <h3 class="overline">{t("Deleted")}</h3>}
      <ul class="files" onClickCapture={firstClickOnly}>
        {deleted.map((name) => (
          <FileRow key={name} name={name} />
        ))}
      </ul>
    </Dialog>
  );
}

function FileRow({ name }: { name: string }) {
  watchStore();
  const id = documents.fileID(name);
  const text = documents.textOf(id);
  const Icon = isScriptName(name) ? FileCode : FileText;
  const tool = (label: string, icon: LucideIcon, onClick: () => unknown) => (
    <Button label={label} icon={icon} showLabel="never" look="quiet" onClick={onClick} />
  );
  if (text === undefined) {
    return (
      <li>
        <span class="row muted">
          <Icon aria-hidden="true" />
          <s>{name}</s>
          <small>{t("deleted")}</small>
        </span>
        {tool(t("Erase %s for good", name), Eraser, () => erase(name))}
        {tool(t("Restore %s", name), ArchiveRestore, () => documents.undelete(id))}
      </li>
    );
  }
  return (
    <li>
      <button type="button" class="row" onClick={() => leaveFor(openOwnFile(name))}>
        <Icon aria-hidden="true" />
        <span>{name}</span>
        <small class="muted">{linesIn(text)}</small>
      </button>
      {tool(t("Download %s", name), Download, () => download(name, text))}
      {tool(t("Delete %s", name), Trash2, () => deleteFile(name))}
    </li>
  );
}

function leaveFor(opening: Promise<void>): void {
  closeDialog();
  attempt(opening);
}

function erase(name: string): void {
  if (confirm(t("Erase %s and all its earlier versions? This cannot be undone.", name)))
    documents.erase(documents.fileID(name));
}

/** Delete and Restore are one button, which keeps the focus, so a double click would undo itself. */
function firstClickOnly(event: MouseEvent): void {
  if (event.detail > 1) event.stopPropagation();
}
