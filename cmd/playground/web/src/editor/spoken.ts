// The editors' own texts, in the page's language.
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { ViewPlugin } from "@codemirror/view";
import { computed } from "@preact/signals";
import { phrase, say, t } from "../language";

/** Returns an extension that is made anew whenever the language changes. */
export function spoken(make: () => Extension): Extension {
  const [compartment, made] = [new Compartment(), computed(make)];
  const follower = ViewPlugin.define((view) => {
    // New phrases make CodeMirror start its plugins again, this one too, so it must then find nothing to do.
    const follow = () => {
      const held = compartment.get(view.state);
      if (held && held !== made.value) view.dispatch({ effects: compartment.reconfigure(made.value) });
    };
    return { destroy: made.subscribe(() => queueMicrotask(follow)) };
  });
  return [compartment.of(made.peek()), follower];
}

/** What CodeMirror says, in its own words. */
const plain = [
  phrase("Completions"),
  phrase("Control character"),
  phrase("Diagnostics"),
  phrase("No diagnostics"),
  phrase("Selection deleted"),
  phrase("Go to line"),
  phrase("go"),
  phrase("close"),
  phrase("Find"),
  phrase("Replace"),
  phrase("next"),
  phrase("previous"),
  phrase("all"),
  phrase("match case"),
  phrase("regexp"),
  phrase("by word"),
  phrase("replace"),
  phrase("replace all"),
  phrase("current match"),
  phrase("on line"),
];

export const phrases = (): Extension =>
  EditorState.phrases.of({
    ...Object.fromEntries(plain.map((text) => [text, say(text)])),
    "replaced $ matches": t("replaced %s matches", "$"),
    "replaced match on line $": t("replaced match on line %s", "$"),
  });
