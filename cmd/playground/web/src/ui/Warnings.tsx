import { TriangleAlert } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { startFault } from "../engine/module";
import { downloadsAre, withFrameAdvice } from "../frame";
import { t } from "../language";
import { isDeskOpen } from "../state/desk";
import { keptFile, resumeKeptFile } from "../state/keeping";
import { dialog } from "../state/panels";
import { storageFault, storeAgain } from "../storage/store";
import { sentences } from "../wording";
import { Button } from "./Button";

/** What keeps the page from running scripts or from keeping work, for as long as it does. */
export function Warnings() {
  const [fault, file] = [storageFault.value, keptFile.value];
  return (
    <>
      {startFault.value && (
        <Warning text={startFault.value()}>
          <OwnTab />
        </Warning>
      )}
      {downloadsAre === "forbidden" && !startFault.value && (
        <Warning
          text={withFrameAdvice(t("The site around this page forbids saving files, so you cannot hand in from here."))}
        >
          <OwnTab />
        </Warning>
      )}
      {fault && (
        <Warning
          text={sentences(
            causes()[fault],
            t("You can work on, but save your work to a file before you close the page."),
          )}
        >
          {fault === "full" && <Button label={t("Try again")} look="quiet" onClick={storeAgain} />}
          {!isDeskOpen.value && <Button label={t("Save my work")} onClick={() => (dialog.value = "work")} />}
        </Warning>
      )}
      {file && file.state !== "kept" && !isDeskOpen.value && (
        <Warning
          text={
            file.state === "paused"
              ? t("%s is not being kept up to date.", file.name)
              : t("%s was changed somewhere else, so it is not being written over.", file.name)
          }
        >
          <Button
            label={file.state === "paused" ? t("Go on saving to it") : t("See what it holds")}
            onClick={resumeKeptFile}
          />
        </Warning>
      )}
    </>
  );
}

const causes = () => ({
  refused: t("This browser does not let the page store anything."),
  full: t("This browser's storage is full; erasing files makes room."),
});

const OwnTab = () =>
  window !== top && (
    <a class="link" href={location.href} target="_blank">
      {t("Open in a new tab")}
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
