import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { attempt } from "../state/notices";
import { longestName, tidyPupilName } from "../storage/pupils";
import { Button } from "./Button";

interface Props {
  label: string;
  action: string;
  initial: string;
  isMain?: boolean;
  onName: (name: string) => Promise<void>;
}

/** A field for a pupil's name. It is no form, since a sandboxed frame may forbid those. */
export function NameField({ label, action, initial, isMain, onName }: Props) {
  const typed = useSignal(initial);
  const name = tidyPupilName(typed.value);
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (isMain) queueMicrotask(() => input.current?.focus()); // after the dialog has opened
  }, []);
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    const entered = tidyPupilName(typed.value);
    if (entered) attempt(onName(entered));
  }
  return (
    <div class="field">
      <label>
        {label}
        <input
          ref={input}
          maxLength={longestName}
          autocomplete="off"
          spellcheck={false}
          value={typed.value}
          onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
          onKeyDown={onKeyDown}
        />
      </label>
      <Button label={action} look={isMain ? "primary" : "plain"} disabled={!name} onClick={() => onName(name)} />
    </div>
  );
}
