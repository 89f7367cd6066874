import { ArrowLeft } from "lucide-preact";
import { t } from "../../language";
import { trial } from "../../state/handing";
import { Button } from "../Button";

/** The very page that the class would get, in a frame. */
export function Trial({ page }: { page: string }) {
  return (
    <>
      <div class="banner calm trial-bar" role="region" aria-label={t("Trial")}>
        <Button label={t("Back to the desk")} icon={ArrowLeft} onClick={() => (trial.value = undefined)} />
        <p>{t("This is your pupils' page. Nothing that you do on it is kept.")}</p>
      </div>
      <iframe class="trial" title={t("Your pupils' page")} srcdoc={page} />
    </>
  );
}
