import { TriangleAlert } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { startFault } from "../engine/module";
import { downloadsAre, frameAdvice } from "../frame";
import { isDeskOpen } from "../state/desk";
import { keptFile, resumeKeptFile } from "../state/keeping";
import { dialog } from "../state/panels";
import { storageFault, storeAgain } from "../storage/store";
import { Button } from "./Button";

/** What keeps the page from running scripts or from keeping work, for as long as it does. */
export function Warnings() {
  const [fault, file] = [storageFault.value, keptFile.value];
  return (
    <>
      {startFault.value && <Warning text={startFault.value}>{ownTab}</Warning>}
      {downloadsAre === "forbidden" && !startFault.value && (
        <Warning
          text={`The site around this page forbids saving files, so you cannot hand in from here. ${frameAdvice}`}
        >
          {ownTab}
        </Warning>
      )}
      {fault && (
        <Warning text={`${causes[fault]} You can work on, but save your work to a file before you close the page.`}>
          {fault === "full" && <Button label="Try again" look="quiet" onClick={storeAgain} />}
          {!isDeskOpen.value && <Button label="Save my work" onClick={() => (dialog.value = "work")} />}
        </Warning>
      )}
      {file && file.state !== "kept" && !isDeskOpen.value && (
        <Warning
          text={
            file.state === "paused"
              ? `${file.name} is not being kept up to date.`
              : `${file.name} was changed somewhere else, so it is not being written over.`
          }
        >
          <Button
            label={file.state === "paused" ? "Go on saving to it" : "See what it holds"}
            onClick={resumeKeptFile}
          />
        </Warning>
      )}
    </>
  );
}

const causes = {
  refused: "This browser does not let the page store anything.",
  full: "This browser's storage is full; erasing files makes room.",
};

const ownTab = window !== top && (
  <a class="link" href={location.href} target="_blank">
    Open in a new tab
  </a>
);

function Warning({ text, children }: { text: string; children: ComponentChildren }) {
  return (
    <div class="banner storage-warning" role="alert">
      <TriangleAlert aria-hidden="true" />
      <p>{text}</p>
      {children}
    </div>
  );
}
