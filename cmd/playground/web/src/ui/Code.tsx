import { Play } from "lucide-preact";
import { tokensOf } from "../editor/colouring";
import { analyser } from "../engine/engines";
import { language, t } from "../language";
import { openExample } from "../state/opening";
import { Button } from "./Button";
import { useAnswer } from "./hooks";

/** A script in the editor's colours. */
export function Code({ text }: { text: string }) {
  const colours = useAnswer(() => analyser.call("colours", text), [text]);
  let end = 0;
  const parts = (colours ? tokensOf(colours) : []).flatMap(({ from, to, className }) => {
    const gap = text.slice(end, from);
    end = to;
    return [gap, <span class={className}>{text.slice(from, to)}</span>];
  });
  return (
    <pre class="code">
      {parts}
      {text.slice(end)}
    </pre>
  );
}

/** A script of the manual's, with a button that opens and runs it. */
export function Example({ name, text }: { name: string; text: string }) {
  return (
    <div class="example" lang={language.value}>
      <Code text={text} />
      <Button label={t("Run this")} icon={Play} onClick={() => openExample(`${name}.grid`, text + "\n")} />
    </div>
  );
}

/** What an example prints. It may have boards side by side, so it scrolls rather than wraps. */
export function Printed({ text }: { text: string }) {
  return (
    <pre class="code printed" tabIndex={0}>
      {text}
    </pre>
  );
}
