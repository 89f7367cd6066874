import { Files, FolderOpen } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { picked } from "../../chosen";
import { language, t } from "../../language";
import type { ExerciseSet } from "../../protocol";
import { forget, mark, marking, openCell, sheet, takeHandIns } from "../../state/marking";
import { attempt } from "../../state/notices";
import { sentence } from "../../wording";
import { Button } from "../Button";
import { pickFiles } from "../pick";
import { ProblemView } from "../ProblemView";
import { Answer } from "./Answer";
import { Gradebook } from "./Gradebook";
import { Readings } from "./Readings";
import { Sheet } from "./Sheet";

/** The marking of a set. The marks are always those of the set as it stands. */
export function Marking({ set }: { set: ExerciseSet }) {
  const now = marking.value?.set.id === set.id ? marking.value : undefined;
  const isStale =
    now?.found !== undefined && (JSON.stringify(now.set) !== JSON.stringify(set) || now.language !== language.value);
  useLayoutEffect(() => {
    if (isStale) attempt(mark({ ...now, set }));
  }, [isStale]);
  useLayoutEffect(() => () => void (openCell.value = undefined), []);

  if (!now) return <Start set={set} />;
  const { found } = now;
  if (!found || isStale) {
    return (
      <Page>
        <p role="status">{t("Reading what was handed in…")}</p>
        <div class="actions">
          <Button label={t("Cancel")} onClick={forget} />
        </div>
      </Page>
    );
  }
  if (found.faults.length > 0) {
    return (
      <Page>
        <p class="failed">{t("The set has a fault, so nothing is marked. Mend it under Exercises, and come back.")}</p>
        {found.faults.map((problem) => (
          <ProblemView problem={problem} editor={noEditor} />
        ))}
      </Page>
    );
  }
  if (found.doubt || found.pupils.length === 0) {
    return (
      <Page>
        {found.unread.map((reason) => (
          <p class="failed">{sentence(reason)}</p>
        ))}
        <Readings marking={now} found={found} />
        <Pickers set={set} />
      </Page>
    );
  }
  if (sheet.value) {
    return (
      <Page>
        <Sheet {...sheet.value} outOf={found.exercises.reduce((sum, e) => sum + e.max_score, 0)} />
      </Page>
    );
  }
  if (openCell.value) return <Answer set={set} found={found} cell={openCell.value} />;
  return <Gradebook marking={now} found={found} />;
}

const noEditor = { file: "", reveal: () => {} };

function Page({ children }: { children: ComponentChildren }) {
  return (
    <div class="card">
      <div class="scroll">
        <div class="desk-sheet">{children}</div>
      </div>
    </div>
  );
}

function Start({ set }: { set: ExerciseSet }) {
  return (
    <Page>
      <p>
        {t(
          "Drop here what your pupils handed in: their files, a folder of them, or the download from Moodle, Canvas or Teams. Every test runs, the hidden ones too.",
        )}
      </p>
      <Pickers set={set} isMain />
      <p class="muted">{t("Nothing is uploaded, and nothing of your pupils' is kept in this browser.")}</p>
    </Page>
  );
}

function Pickers({ set, isMain }: { set: ExerciseSet; isMain?: boolean }) {
  const take = (files: File[]) => attempt(takeHandIns(set, picked(files)));
  return (
    <div class="actions">
      <Button
        label={t("Choose files")}
        icon={Files}
        look={isMain ? "primary" : "plain"}
        onClick={() => pickFiles({}, take)}
      />
      <Button
        label={t("Choose a folder")}
        icon={FolderOpen}
        onClick={() => pickFiles({ webkitdirectory: true }, take)}
      />
    </div>
  );
}
