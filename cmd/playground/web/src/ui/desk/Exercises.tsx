import type { EditorView } from "@codemirror/view";
import { ArrowDown, ArrowUp, Eye, FileText, Plus, Trash2 } from "lucide-preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { authoringView } from "../../editor/authoring";
import { reveal } from "../../editor/editor";
import { t } from "../../language";
import type { ExerciseSet } from "../../protocol";
import { selected, subject } from "../../state/desk";
import { tryAsPupil } from "../../state/handing";
import { notify } from "../../state/notices";
import { dialog } from "../../state/panels";
import { proofOf } from "../../state/proofs";
import { move } from "../../state/sets";
import { removeFile, saveFile } from "../../storage/sets";
import { Button } from "../Button";
import { useEditor } from "../hooks";
import { ProofView, SoundnessIcon } from "./ProofView";

/** A set's list of exercises, with the chosen one's text and proof. */
export function Exercises({ set }: { set: ExerciseSet }) {
  const name = selected.value;
  return (
    <div class="set">
      <List set={set} />
      {name !== undefined && name in set.files ? (
        <OpenFile key={name} set={set} name={name} />
      ) : (
        <div class="card set-empty">
          <p class="nothing">
            {set.exercises.length > 0
              ? t("Choose an exercise to edit it.")
              : t("Give the set a title above, and add its first exercise.")}
          </p>
        </div>
      )}
    </div>
  );
}

function List({ set }: { set: ExerciseSet }) {
  const others = Object.keys(set.files).filter((name) => !set.exercises.includes(name));
  const choosing = (name: string) => ({
    "aria-pressed": name === selected.value,
    onClick: () => (selected.value = name),
  });
  return (
    <section class="card set-list" aria-label={t("The set's files")}>
      <div class="bar">
        <Button
          label={t("Add an exercise")}
          icon={Plus}
          look="primary"
          onClick={() => (dialog.value = "addExercise")}
        />
      </div>
      <div class="scroll">
        <ol class="files">
          {set.exercises.map((name, i) => (
            <li key={name}>
              <button type="button" class="row" {...choosing(name)}>
                <span class="muted">{i + 1}</span>
                <span class="gap">{proofOf(set, name).proof?.title || name}</span>
                <SoundnessIcon set={set} name={name} />
              </button>
            </li>
          ))}
        </ol>
        {others.length > 0 && <h2 class="overline">{t("Other files")}</h2>}
        <ul class="files">
          {others.map((name) => (
            <li key={name}>
              <button type="button" class="row" {...choosing(name)}>
                <FileText aria-hidden="true" />
                {name}
              </button>
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}

/** Returns an editor of a set's file. It saves each edit, and follows what is stored by anything else. */
function useFileEditor({ id, files }: ExerciseSet, name: string): EditorView {
  const view = useMemo(() => {
    const save = (text: string, removed: number) =>
      text !== subject.peek()?.files[name] && saveFile(id, name, text, removed);
    return authoringView(name, files[name] ?? "", save);
  }, []);
  useEffect(() => () => view.destroy(), []);
  useLayoutEffect(() => {
    const stored = subject.peek()?.files[name];
    if (stored === undefined || stored === view.state.doc.toString()) return;
    view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: stored } });
  }, [files[name]]);
  return view;
}

function OpenFile({ set, name }: { set: ExerciseSet; name: string }) {
  const view = useFileEditor(set, name);
  const place = set.exercises.indexOf(name);
  function remove(): void {
    removeFile(set.id, name);
    selected.value = undefined;
    notify(t("%s is under Removed and replaced files, in the menu at the top.", name));
  }
  const small = { showLabel: "never", look: "quiet" } as const;
  const isLast = place < 0 || place === set.exercises.length - 1;
  return (
    <>
      <section class="card set-editor" aria-label={t("Editor")}>
        <div class="bar">
          <span class="muted gap">{name}</span>
          <Button
            label={t("Move up")}
            icon={ArrowUp}
            {...small}
            disabled={place <= 0}
            onClick={() => move(set, name, -1)}
          />
          <Button
            label={t("Move down")}
            icon={ArrowDown}
            {...small}
            disabled={isLast}
            onClick={() => move(set, name, 1)}
          />
          <Button label={t("Remove from the set")} icon={Trash2} {...small} onClick={remove} />
        </div>
        <div class="editor" ref={useEditor(view)} />
      </section>
      <section class="card set-proof" aria-label={t("Proof")}>
        <div class="bar">
          <Button label={t("Try as a pupil")} icon={Eye} disabled={place < 0} onClick={() => tryAsPupil(set, name)} />
        </div>
        <div class="scroll" tabIndex={0} role="group" aria-label={t("What the tests found")}>
          {place < 0 ? (
            <p class="muted">
              {t("This file is no exercise. Pupils get it only if what they see of an exercise loads or includes it.")}
            </p>
          ) : (
            <ProofView set={set} name={name} reveal={(place) => reveal(place, view)} />
          )}
        </div>
      </section>
    </>
  );
}
