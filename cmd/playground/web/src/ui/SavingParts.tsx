// What the dialogs that save and restore work have in common.
import { ArchiveRestore } from "lucide-preact";
import { picked } from "../chosen";
import { withFrameAdvice } from "../frame";
import { t } from "../language";
import { importFiles } from "../state/importing";
import { attempt } from "../state/notices";
import { doubtfulZip } from "../state/work";
import { answeredLessons, fileNames } from "../storage/documents";
import type { Owner } from "../storage/pupils";
import { answersAndFiles } from "../wording";
import { Button } from "./Button";
import { pickFiles } from "./pick";

/** Returns how much work somebody has: "3 answers and 1 file". */
export function amountOfWork(who: Owner): string {
  return answersAndFiles(answeredLessons(who).length, fileNames(who).length);
}

export function RestoreButton() {
  const pick = () => pickFiles({ accept: ".zip,.grid,.txt" }, (files) => attempt(importFiles(picked(files))));
  return <Button label={t("Restore from a file")} icon={ArchiveRestore} onClick={pick} />;
}

/** In a frame, a download may silently do nothing, so the work counts as in a file only on the pupil's word. */
export function DidItArrive() {
  const zip = doubtfulZip.value;
  if (!zip) return null;
  const confirm = () => {
    zip.markFiled();
    doubtfulZip.value = undefined;
  };
  return (
    <div class="banner arrival">
      <p>
        {withFrameAdvice(t("Is %s among your downloads? If not, the site around this page forbids them.", zip.name))}
      </p>
      <Button label={t("It is there")} onClick={confirm} />
    </div>
  );
}
