import { Copy } from "lucide-preact";
import { analyser } from "../../engine/engines";
import { t } from "../../language";
import { attempt, notify } from "../../state/notices";
import { openLink } from "../../state/opening";
import { closeDialog } from "../../state/panels";
import { script } from "../../state/workspace";
import { linkTo } from "../../storage/link";
import { sentences } from "../../wording";
import { Button } from "../Button";
import { Dialog } from "../Dialog";
import { useAnswer } from "../hooks";

async function makeLink(): Promise<{ link: string; files: string[]; isHandout: boolean }> {
  const { name, lesson } = script.value;
  const { text, files, isHandout } = await analyser.call("share", script.value);
  return { link: await linkTo({ name, text, files, lesson }), files: Object.keys(files), isHandout };
}

async function copy(link: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(link);
    notify(t("The link is copied."));
  } catch {
    throw new Error(t("this browser does not let the page copy; select the link and copy it yourself"));
  }
}

async function follow(form: HTMLFormElement): Promise<void> {
  const link = form.querySelector("input")?.value.trim() ?? "";
  if (!(await openLink(link))) throw new Error(t("that link holds no program"));
  if (form.isConnected) closeDialog();
}

export function Share() {
  const made = useAnswer(makeLink, [script.value]);
  return (
    <Dialog title={t("Share")}>
      <p>
        {sentences(
          made?.isHandout
            ? t("The link holds this exercise's handout, without its model, debrief and hidden tests.")
            : t("The link holds the whole program."),
          made && made.files.length > 0 && t("These files go with it: %s.", made.files.join(", ")),
          t("Nothing is uploaded."),
        )}
      </p>
      <div class="field">
        <input
          readOnly
          aria-label={t("Link")}
          value={made?.link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <Button label={t("Copy")} icon={Copy} look="primary" disabled={!made} onClick={() => made && copy(made.link)} />
      </div>
      {location.protocol === "file:" && (
        <p class="muted">
          {t("This page is a file on your computer. Whoever gets the link can paste it below, in their own copy.")}
        </p>
      )}
      <h3 class="overline">{t("Open a link")}</h3>
      <form
        class="field"
        onSubmit={(event) => {
          event.preventDefault();
          attempt(follow(event.currentTarget));
        }}
      >
        <input
          required
          aria-label={t("A link that you were given")}
          placeholder={t("Paste a link that you were given")}
        />
        <Button label={t("Open")} submits />
      </form>
    </Dialog>
  );
}
