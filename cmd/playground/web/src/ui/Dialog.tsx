import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../language";
import { closeDialog } from "../state/panels";
import { Button } from "./Button";
import { Notice } from "./Notice";

interface Props {
  title: string;
  isWide?: boolean;
  children: ComponentChildren;
}

export function Dialog({ title, isWide, children }: Props) {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const shown = element.current;
    shown?.showModal();
    return () => shown?.close(); // which gives the focus back
  }, []);
  return (
    <dialog
      ref={element}
      class={isWide ? "wide" : undefined}
      aria-labelledby="dialog-title"
      onCancel={closeDialog}
      onMouseDown={({ target }) => target === element.current && closeDialog()}
    >
      <header>
        <h2 id="dialog-title">{title}</h2>
        <Button label={t("Close")} icon={X} showLabel="never" look="quiet" onClick={closeDialog} />
      </header>
      <div class="dialog-body">{children}</div>
      <Notice />
    </dialog>
  );
}
