import { rich, t } from "../../language";
import { carried } from "../../page";
import { Dialog } from "../Dialog";

export function About() {
  return (
    <Dialog title={t("About this page")}>
      <p>
        {rich(
          "This is gridlang %s, whole, in one file. It runs the same interpreter as the %s command, needs no network, and sends nothing anywhere. Copy the file to wherever you like.",
          VERSION,
          <code>grid</code>,
        )}
      </p>
      <p>
        {t(
          "Your work is kept in this browser, on this computer. Clearing the browser's data erases it, so download all your work now and then.",
        )}
      </p>
      <details>
        <summary>{t("Licences")}</summary>
        <pre class="code licences" tabIndex={0} role="group" aria-label={t("Licences")}>
          {JSON.parse(carried("licences")) as string}
        </pre>
      </details>
    </Dialog>
  );
}
