import { FileCode, Files, FolderOpen } from "lucide-preact";
import { picked } from "../../chosen";
import { t } from "../../language";
import { attempt } from "../../state/notices";
import { findExercises } from "../../state/sets";
import { fileID, fileNames, textOf } from "../../storage/documents";
import { Button } from "../Button";
import { pickFiles } from "../pick";

const take = (files: File[]) => attempt(findExercises(picked(files)));

const takeOwnFiles = () =>
  findExercises(fileNames().map((path) => ({ path, file: new File([textOf(fileID(path)) ?? ""], path) })));

/** The ways to bring exercises that are written already. The label is that of the button for single files. */
export function FileButtons({ label }: { label: string }) {
  const hasOwn = fileNames().some((name) => textOf(fileID(name))?.includes("exercise"));
  return (
    <>
      <Button label={label} icon={Files} onClick={() => pickFiles({}, take)} />
      <Button label={t("Open a folder")} icon={FolderOpen} onClick={() => pickFiles({ webkitdirectory: true }, take)} />
      {hasOwn && <Button label={t("Use my playground files")} icon={FileCode} onClick={takeOwnFiles} />}
    </>
  );
}
