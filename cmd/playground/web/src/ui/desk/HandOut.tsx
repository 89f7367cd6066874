import { Download, Eye } from "lucide-preact";
import { say, t } from "../../language";
import type { ExerciseSet } from "../../protocol";
import { openSet, record } from "../../state/desk";
import { handOut, savePage, tryAsPupil } from "../../state/handing";
import { proofOf } from "../../state/proofs";
import { change } from "../../storage/sets";
import { Button } from "../Button";
import { useAnswer } from "../hooks";
import { LanguageChoice } from "../LanguageChoice";
import { ProblemView } from "../ProblemView";
import { findings, SoundnessIcon } from "./ProofView";

/** The page for the class, and all that it holds. It is made anew whenever the set changes. */
export function HandOut({ set }: { set: ExerciseSet }) {
  const handing = useAnswer(() => handOut(set), [set]);
  const made = handing?.class;
  const proofs = set.exercises.map((name) => proofOf(set, name));
  const isProven = handing !== undefined && proofs.every(({ isFresh }) => isFresh);
  const isReady = isProven && made && !proofs.some(({ proof }) => proof && findings[proof.soundness].isFault);
  return (
    <div class="card">
      <div class="scroll">
        <div class="desk-sheet">
          <p>
            {t(
              "Save one page, and give it to your class as you would any file. It starts on these exercises, and holds no model, debrief or hidden test.",
            )}
          </p>
          <h2 class="overline">{t("The page's language")}</h2>
          <div>
            <LanguageChoice
              label={t("The page's language")}
              unset={t("Each pupil chooses")}
              value={set.language ?? ""}
              onChoose={(tag) => change(set.id, { language: tag || undefined })}
            />
          </div>
          <div class="actions">
            <Button
              label={t("Save the page for my class")}
              icon={Download}
              look="primary"
              disabled={!isReady}
              onClick={() => made && savePage(made)}
            />
            <Button label={t("Try as a pupil")} icon={Eye} disabled={!made} onClick={() => tryAsPupil(set)} />
          </div>
          <p class={isProven && !isReady ? "failed" : "muted"} role="status">
            {!isProven
              ? t("The exercises are being proven…")
              : !isReady
                ? t("The set is not ready to hand out.")
                : state()}
          </p>
          {handing?.problems.map((problem) => (
            <ProblemView problem={problem} />
          ))}
          {set.exercises.length > 0 && <h2 class="overline">{t("Exercises")}</h2>}
          <ol class="files">
            {set.exercises.map((name, i) => {
              const proof = proofs[i]?.proof;
              return (
                <li key={name}>
                  <button type="button" class="row" onClick={() => openSet(set.id, name)}>
                    <SoundnessIcon set={set} name={name} />
                    {proof?.title || name}
                    <small>{proof && say(findings[proof.soundness].name)}</small>
                  </button>
                </li>
              );
            })}
          </ol>
          {made && <h2 class="overline">{t("All that the page holds")}</h2>}
          {Object.entries(made?.files ?? {}).map(([name, text]) => (
            <details key={name}>
              <summary>{name}</summary>
              <pre class="code">{text}</pre>
            </details>
          ))}
        </div>
      </div>
    </div>
  );
}

function state(): string {
  const isInPage = record.value?.isInPage;
  if (isInPage === undefined) return t("The set is ready to hand out.");
  if (isInPage) return t("The page that you last saved holds the set as it stands.");
  return t("The set has changed since you saved its page. Save it again: on the new page, pupils find their work.");
}
