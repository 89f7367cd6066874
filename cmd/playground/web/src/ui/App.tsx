import { TriangleAlert } from "lucide-preact";
import type { FunctionComponent } from "preact";
import { isDeskOpen } from "../state/desk";
import { isDropping } from "../state/drop";
import { dialog, guide, type DialogName } from "../state/panels";
import { columnShare, rowShare } from "../storage/settings";
import { storageFault } from "../storage/store";
import { Button } from "./Button";
import { AddExercise } from "./desk/AddExercise";
import { ChooseExercises } from "./desk/ChooseExercises";
import { Desk } from "./desk/Desk";
import { Removed } from "./desk/Removed";
import { About } from "./dialogs/About";
import { Courses } from "./dialogs/Courses";
import { Examples } from "./dialogs/Examples";
import { Files } from "./dialogs/Files";
import { Keys } from "./dialogs/Keys";
import { Share } from "./dialogs/Share";
import { Versions } from "./dialogs/Versions";
import { Work } from "./dialogs/Work";
import { EditorPane } from "./EditorPane";
import { Guide } from "./Guide";
import { Header } from "./Header";
import { Notice } from "./Notice";
import { Results } from "./Results";
import { Splitter } from "./Splitter";

const dialogs: Record<DialogName, FunctionComponent> = {
  examples: Examples,
  courses: Courses,
  files: Files,
  versions: Versions,
  share: Share,
  work: Work,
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
        <Desk warning={<StorageWarning />} />
        <OpenDialog />
        {isDropping.value && <div class="drop-target">Drop files, a folder or a zip</div>}
      </>
    );
  }
  return (
    <>
      <Header />
      <StorageWarning />
      <main
        class={guide.value ? "with-guide" : undefined}
        style={{ "--columns": columnShare.value, "--rows": rowShare.value }}
      >
        <div class="writing">
          <Guide />
          <EditorPane />
        </div>
        <Splitter label="Width of the editor" share={columnShare} orientation="vertical" />
        <Results />
      </main>
      <OpenDialog />
      {isDropping.value && <div class="drop-target">Drop scripts, boards, or a zip of your work</div>}
    </>
  );
}

function StorageWarning() {
  if (!storageFault.value) return null;
  const cause = {
    refused: "This browser does not let the page store anything.",
    full: "This browser's storage is full; erasing files makes room.",
  }[storageFault.value];
  return (
    <div class="banner storage-warning" role="alert">
      <TriangleAlert aria-hidden="true" />
      <p>{cause} You can work on, but download your work before you close the page.</p>
      <Button label="Download my work" onClick={() => (dialog.value = "work")} />
    </div>
  );
}
