import type { EditorView } from "@codemirror/view";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { language } from "../language";
import { complain } from "../state/notices";

/** Returns the answer to a request, or nothing while it is awaited. It is made again when the inputs or the language change. */
export function useAnswer<T>(request: () => Promise<T>, given: unknown[]): T | undefined {
  const inputs = [...given, language.value];
  const [answer, setAnswer] = useState<{ inputs: unknown[]; value: T }>();
  useEffect(() => {
    let isWanted = true;
    request().then((value) => isWanted && setAnswer({ inputs, value }), complain);
    return () => {
      isWanted = false;
    };
  }, inputs);
  return answer?.inputs.every((input, i) => input === inputs[i]) ? answer.value : undefined;
}

/** Returns the ref of an element that is to hold an editor. */
export function useEditor(view: EditorView) {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.append(view.dom), [view]);
  return holder;
}
