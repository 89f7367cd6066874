import type { FunctionComponent } from "preact";
import { t } from "../language";
import { isDeskOpen } from "../state/desk";
import { isDropping } from "../state/drop";
import { dialog, guide, type DialogName } from "../state/panels";
import { columnShare, rowShare } from "../storage/settings";
import { AddExercise } from "./desk/AddExercise";
import { ChooseExercises } from "./desk/ChooseExercises";
import { Desk } from "./desk/Desk";
import { Removed } from "./desk/Removed";
import { About } from "./dialogs/About";
import { Courses } from "./dialogs/Courses";
import { Examples } from "./dialogs/Examples";
import { Files } from "./dialogs/Files";
import { HandIn } from "./dialogs/HandIn";
import { Keys } from "./dialogs/Keys";
import { Restore } from "./dialogs/Restore";
import { Share } from "./dialogs/Share";
import { Versions } from "./dialogs/Versions";
import { Who } from "./dialogs/Who";
import { Work } from "./dialogs/Work";
import { EditorPane } from "./EditorPane";
import { Guide } from "./Guide";
import { Header } from "./Header";
import { Notice } from "./Notice";
import { Results } from "./Results";
import { Splitter } from "./Splitter";
import { Warnings } from "./Warnings";

const dialogs: Record<DialogName, FunctionComponent> = {
  examples: Examples,
  courses: Courses,
  files: Files,
  versions: Versions,
  share: Share,
  who: Who,
  work: Work,
  handIn: HandIn,
  restore: Restore,
  addExercise: AddExercise,
  chooseExercises: ChooseExercises,
  removed: Removed,
  keys: Keys,
  about: About,
};

export function App() {
  const OpenDialog = dialog.value ? dialogs[dialog.value] : Notice;
  if (isDeskOpen.value) {
    return (
      <>
        <Desk warning={<Warnings />} />
        <OpenDialog />
        {isDropping.value && <div class="drop-target">{t("Drop files, a folder or a zip")}</div>}
      </>
    );
  }
  return (
    <>
      <Header />
      <Warnings />
      <main
        class={guide.value ? "with-guide" : undefined}
        style={{ "--columns": columnShare.value, "--rows": rowShare.value }}
      >
        <div class="writing">
          <Guide />
          <EditorPane />
        </div>
        <Splitter label={t("Width of the editor")} share={columnShare} orientation="vertical" />
        <Results />
      </main>
      <OpenDialog />
      {isDropping.value && <div class="drop-target">{t("Drop scripts, boards, or a zip of your work")}</div>}
    </>
  );
}
