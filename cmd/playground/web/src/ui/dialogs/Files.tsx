import { ArchiveRestore, Download, FileCode, FilePlus, FileText, Trash2, Upload } from "lucide-preact";
import { download } from "../../download";
import { attempt, notify } from "../../state/notices";
import { deleteFile, importFiles, newScript, openOwnFile } from "../../state/opening";
import { isScriptName, watchStore } from "../../state/workspace";
import * as documents from "../../storage/documents";
import { counted } from "../../wording";
import { Button } from "../Button";
import { Dialog } from "../Dialog";
import { pickFiles } from "../pick";

export function Files() {
  watchStore();
  const names = documents.fileNames();
  const deleted = documents.deletedFileNames();
  return (
    <Dialog title="Your files">
      <div class="actions">
        <Button label="New script" icon={FilePlus} look="primary" onClick={newScript} />
        <Button
          label="Open from this computer"
          icon={Upload}
          onClick={() => pickFiles({}, (files) => attempt(importFiles(files)))}
        />
      </div>
      <p class="muted">
        They are kept in this browser. A script can <code>load</code> or <code>include</code> any of them by its name.
        You can also drop files on the page.
      </p>
      {names.length === 0 && <p class="nothing">No files yet. Change an example, and your copy appears here.</p>}
      <ul class="files">
        {names.map((name) => (
          <FileRow key={name} name={name} />
        ))}
      </ul>
      {deleted.length > 0 && <h3 class="overline">Deleted</h3>}
      <ul class="files">
        {deleted.map((name) => (
          <li key={name}>
            <span class="row muted">{name}</span>
            <Button
              label={`Restore ${name}`}
              icon={ArchiveRestore}
              showLabel="never"
              look="quiet"
              onClick={() => restore(name)}
            />
            <Button
              label={`Erase ${name} for good`}
              icon={Trash2}
              showLabel="never"
              look="quiet"
              onClick={() => erase(name)}
            />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

function FileRow({ name }: { name: string }) {
  const text = documents.textOf(documents.fileID(name)) ?? "";
  const Icon = isScriptName(name) ? FileCode : FileText;
  return (
    <li>
      <button type="button" class="row" onClick={() => attempt(openOwnFile(name))}>
        <Icon aria-hidden="true" />
        <span>{name}</span>
        <small class="muted">{counted(text === "" ? 0 : text.trimEnd().split("\n").length, "line")}</small>
      </button>
      <Button
        label={`Download ${name}`}
        icon={Download}
        showLabel="never"
        look="quiet"
        onClick={() => download(name, text)}
      />
      <Button label={`Delete ${name}`} icon={Trash2} showLabel="never" look="quiet" onClick={() => deleteFile(name)} />
    </li>
  );
}

function restore(name: string): void {
  const id = documents.fileID(name);
  documents.save(id, documents.versionsOf(id)[0]?.text ?? "", undefined);
  notify(`${name} is back among your files.`);
}

function erase(name: string): void {
  if (confirm(`Erase ${name} and all its earlier versions? This cannot be undone.`))
    documents.erase(documents.fileID(name));
}
