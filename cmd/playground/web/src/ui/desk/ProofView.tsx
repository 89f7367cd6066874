import { Check, CircleCheck, CircleDashed, CircleX, TriangleAlert, X } from "lucide-preact";
import { SmallBoard } from "../../board/Thumbnail";
import { phrase, say, t, type Phrase } from "../../language";
import type { ExerciseSet, Place, Soundness } from "../../protocol";
import { proofOf } from "../../state/proofs";
import { ProblemView } from "../ProblemView";
import { Prose } from "../Prose";

/** What each finding is called, what it means, and whether it stops the set from being handed out. */
export const findings: Record<Soundness, { name: Phrase; meaning: Phrase; isFault?: true }> = {
  sound: { name: phrase("Sound"), meaning: phrase("The model passes every test, and the starter does not.") },
  broken: { name: phrase("It cannot run"), meaning: phrase("Mend the error, and it is tried again."), isFault: true },
  noModel: {
    name: phrase("Not proven"),
    meaning: phrase("It has no model, so nothing shows that its tests can be passed."),
  },
  modelFails: {
    name: phrase("The model fails"),
    meaning: phrase("Mend the model or the test, or marks will be unfair."),
    isFault: true,
  },
  starterPasses: { name: phrase("It asks for nothing"), meaning: phrase("The starter passes every test as it is.") },
};

interface Props {
  set: ExerciseSet;
  name: string;
}

export function SoundnessIcon({ set, name }: Props) {
  const { proof, isFresh } = proofOf(set, name);
  if (!proof || !isFresh) return <CircleDashed role="img" aria-label={t("Being proven")} />;
  const finding = findings[proof.soundness];
  if (proof.soundness === "sound") return <CircleCheck class="passed" role="img" aria-label={say(finding.name)} />;
  if (finding.isFault) return <CircleX class="failed" role="img" aria-label={say(finding.name)} />;
  return <TriangleAlert class="doubtful" role="img" aria-label={say(finding.name)} />;
}

const Outcome = ({ passed }: { passed: boolean }) =>
  passed ? <Check role="img" aria-label={t("Passes")} /> : <X role="img" aria-label={t("Fails")} />;

/** How an exercise's model and starter do, and its task as pupils will read it. */
export function ProofView({ set, name, reveal }: Props & { reveal: (place: Place) => void }) {
  const { proof, isFresh } = proofOf(set, name);
  const finding = proof && findings[proof.soundness];
  return (
    <div class="stack">
      <div class="finding" role="status">
        <SoundnessIcon set={set} name={name} />
        <p>
          <b>{isFresh ? finding && say(finding.name) : t("Being proven…")}</b>
          <br />
          <span class="muted">{finding && say(finding.meaning)}</span>
        </p>
      </div>
      {proof?.problems.map((problem) => (
        <ProblemView problem={problem} editor={{ file: name, reveal }} />
      ))}
      {proof && proof.tests.length > 0 && (
        <table class="proof-tests">
          <thead>
            <tr>
              <th>{t("Test")}</th>
              <th>{t("Worth")}</th>
              <th>{t("Model")}</th>
              <th>{t("Starter")}</th>
            </tr>
          </thead>
          <tbody>
            {proof.tests.map((test) => (
              <tr>
                <td>
                  {test.name} {test.hidden && <small class="muted">{t("hidden")}</small>}
                </td>
                <td>{test.worth}</td>
                <td class={test.model ? "passed" : "failed"}>
                  <Outcome passed={test.model} />
                </td>
                <td class="muted">
                  <Outcome passed={test.starter} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {proof?.tests
        .filter(({ explanation }) => explanation)
        .slice(0, 1)
        .map((test) => (
          <pre class="code">{`${test.name}\n${test.explanation}`}</pre>
        ))}
      {proof && (proof.task.length > 0 || proof.given) && (
        <article class="prose">
          <h2 class="overline">{t("What pupils read")}</h2>
          <Prose paragraphs={proof.task} />
          {proof.given && (
            <div class="small-boards">
              <SmallBoard drawing={proof.given} />
            </div>
          )}
        </article>
      )}
    </div>
  );
}
