import { ArrowLeft, Copy, Ellipsis, History, Save, Trash2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { t } from "../../language";
import type { ExerciseSet } from "../../protocol";
import { closeSet, deskTab, isDeskOpen, record, subject, type DeskTab } from "../../state/desk";
import { trial } from "../../state/handing";
import { dialog } from "../../state/panels";
import { deleteSet, duplicate, saveSet } from "../../state/sets";
import * as sets from "../../storage/sets";
import { Button } from "../Button";
import { Choice } from "../Choice";
import { Settings } from "../Header";
import { Marking } from "../marking/Marking";
import { Menu, MenuItem } from "../Menu";
import { Exercises } from "./Exercises";
import { HandOut } from "./HandOut";
import { Shelf } from "./Shelf";
import { Trial } from "./Trial";

const tabs = (): { value: DeskTab; label: string }[] => [
  { value: "exercises", label: t("Exercises") },
  { value: "handout", label: t("Hand out") },
  { value: "marking", label: t("Marking") },
];

/** The teacher's desk, which takes the whole page: all the sets, or the one that is open. */
export function Desk({ warning }: { warning: ComponentChildren }) {
  const set = subject.value;
  const isOwn = record.value !== undefined;
  if (trial.value) return <Trial page={trial.value} />;
  return (
    <>
      <header class="desk-top">
        {set ? (
          <Button key="sets" label={t("All sets")} icon={ArrowLeft} look="quiet" onClick={closeSet} />
        ) : (
          <Button label={t("Playground")} icon={ArrowLeft} look="quiet" onClick={() => (isDeskOpen.value = false)} />
        )}
        <h1>{set && isOwn ? <TitleField set={set} /> : (set?.title ?? t("Teacher's desk"))}</h1>
        {isOwn && (
          <Choice label={t("Part")} options={tabs()} value={deskTab.value} onChoose={(tab) => (deskTab.value = tab)} />
        )}
        <div class="desk-tools">
          {set && isOwn && <SetTools set={set} />}
          <Settings />
        </div>
      </header>
      {warning}
      <main class="desk">{set ? <Part key={set.id} set={set} /> : <Shelf />}</main>
    </>
  );
}

function Part({ set }: { set: ExerciseSet }) {
  switch (deskTab.value) {
    case "exercises":
      return <Exercises set={set} />;
    case "handout":
      return <HandOut set={set} />;
    case "marking":
      return <Marking set={set} />;
  }
}

function TitleField({ set }: { set: ExerciseSet }) {
  function commit(input: HTMLInputElement): void {
    const title = input.value.trim() || set.title;
    if (title !== set.title) sets.change(set.id, { title });
    input.value = title;
  }
  return (
    <input
      aria-label={t("The set's title")}
      title={t("Rename")}
      maxLength={80}
      key={`${set.id} ${set.title}`}
      defaultValue={set.title}
      onChange={({ currentTarget }) => commit(currentTarget)}
    />
  );
}

function SetTools({ set }: { set: ExerciseSet }) {
  return (
    <>
      <span class="muted save-note">{record.value?.isInFile ? t("Saved in a file") : t("Not yet in a file")}</span>
      <Button label={t("Save the set")} icon={Save} showLabel="wide" onClick={() => saveSet(set)} />
      <Menu label={t("More for this set")} icon={Ellipsis}>
        <MenuItem label={t("Duplicate as a new set")} icon={Copy} onClick={() => duplicate(set)} />
        <MenuItem label={t("Removed and replaced files")} icon={History} onClick={() => (dialog.value = "removed")} />
        <MenuItem label={t("Delete the set")} icon={Trash2} onClick={() => deleteSet(set)} />
      </Menu>
    </>
  );
}
