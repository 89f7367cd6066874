import { useSignal } from "@preact/signals";
import { ArrowLeft, Download } from "lucide-preact";
import { fromBase64 } from "../../bytes";
import { download, stem } from "../../download";
import { t, tn } from "../../language";
import type { File as Sent, Filled } from "../../protocol";
import { marker, sheet } from "../../state/marking";
import { messageOf, sentence } from "../../wording";
import { Button } from "../Button";
import { useAnswer } from "../hooks";

interface Props {
  file: Sent;
  headings: string[];
  outOf: number;
}

/** Fills in the sheet that a platform exported. It shows whoever is left out before anything is saved. */
export function Sheet({ file, headings, outOf }: Props) {
  const column = useSignal(headings.indexOf("Grade"));
  const fill = async (): Promise<Filled | string | undefined> =>
    column.value < 0 ? undefined : marker.call("fillSheet", { sheet: file, column: column.value }).catch(messageOf);
  const outcome = useAnswer(fill, [file, column.value]);
  const filled = typeof outcome === "object" ? outcome : undefined;
  return (
    <>
      <h2>{t("Fill in %s", file.name)}</h2>
      <p>
        {t(
          "Each pupil's total, out of %d, goes into one column of a copy. All else stays as it is, so that you can import the copy where the sheet came from.",
          outOf,
        )}
      </p>
      <div class="actions">
        <Button label={t("All marks")} icon={ArrowLeft} onClick={() => (sheet.value = undefined)} />
        <select
          aria-label={t("The column for the totals")}
          value={column.value}
          onChange={({ currentTarget }) => (column.value = Number(currentTarget.value))}
        >
          <option value={-1}>{t("Choose the column…")}</option>
          {headings.map((heading, i) => (
            <option value={i}>{heading}</option>
          ))}
        </select>
        <Button
          label={t("Save the filled-in sheet")}
          icon={Download}
          look="primary"
          disabled={!filled}
          onClick={() => filled && download(`${stem(file.name)}-filled.csv`, fromBase64(filled.data))}
        />
      </div>
      <div role="status">
        {typeof outcome === "string" && <p class="failed">{sentence(outcome)}</p>}
        {filled && <p>{tn(filled.count, "Ready to save: %d total.", "Ready to save: %d totals.", filled.count)}</p>}
        {filled && filled.replaced > 0 && (
          <p class="doubtful">
            {tn(
              filled.replaced,
              "The column holds something else in %d row. The total takes its place.",
              "The column holds something else in %d rows. The total takes its place.",
              filled.replaced,
            )}
          </p>
        )}
      </div>
      <Names heading={t("Marked, but no row of the sheet is surely theirs")} names={filled?.notInSheet} />
      <Names heading={t("Left as they were, since no work is surely theirs")} names={filled?.noWork} />
      <Names heading={t("Left as they were, since nothing says which answer to mark")} names={filled?.undecided} />
    </>
  );
}

function Names({ heading, names = [] }: { heading: string; names: string[] | undefined }) {
  if (names.length === 0) return null;
  return (
    <>
      <h3 class="overline">{heading}</h3>
      <ul>
        {names.map((name) => (
          <li>{name}</li>
        ))}
      </ul>
    </>
  );
}
