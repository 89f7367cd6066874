import { Copy } from "lucide-preact";
import { analyser } from "../../engine/engines";
import { attempt, notify } from "../../state/notices";
import { openLink } from "../../state/opening";
import { script } from "../../state/workspace";
import { linkTo } from "../../storage/link";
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
    notify("The link is copied.");
  } catch {
    throw new Error("this browser does not let the page copy; select the link and copy it yourself");
  }
}

async function follow(form: HTMLFormElement): Promise<void> {
  const link = form.querySelector("input")?.value.trim() ?? "";
  if (!(await openLink(link))) throw new Error("that link holds no program");
}

export function Share() {
  const made = useAnswer(makeLink, []);
  return (
    <Dialog title="Share">
      <p>
        {made?.isHandout
          ? "The link holds this exercise's handout, without its model, debrief and hidden tests."
          : "The link holds the whole program."}{" "}
        {made && made.files.length > 0 && `These files go with it: ${made.files.join(", ")}.`} Nothing is uploaded.
      </p>
      <div class="field">
        <input readOnly aria-label="Link" value={made?.link} onFocus={({ currentTarget }) => currentTarget.select()} />
        <Button label="Copy" icon={Copy} look="primary" disabled={!made} onClick={() => made && copy(made.link)} />
      </div>
      {location.protocol === "file:" && (
        <p class="muted">
          This page is a file on your computer. Whoever gets the link can paste it below, in their own copy.
        </p>
      )}
      <h3 class="overline">Open a link</h3>
      <form
        class="field"
        onSubmit={(event) => {
          event.preventDefault();
          attempt(follow(event.currentTarget));
        }}
      >
        <input required aria-label="A link that you were given" placeholder="Paste a link that you were given" />
        <Button label="Open" submits />
      </form>
    </Dialog>
  );
}
