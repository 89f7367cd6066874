import { carried } from "../../page";
import { Dialog } from "../Dialog";

export function About() {
  return (
    <Dialog title="About this page">
      <p>
        This is gridlang {VERSION}, whole, in one file. It runs the same interpreter as the <code>grid</code> command,
        needs no network, and sends nothing anywhere. Copy the file to wherever you like.
      </p>
      <p>
        Your work is kept in this browser, on this computer. Clearing the browser's data erases it, so download all your
        work now and then.
      </p>
      <details>
        <summary>Licences</summary>
        <pre class="code licences" tabIndex={0} role="group" aria-label="Licences">
          {JSON.parse(carried("licences")) as string}
        </pre>
      </details>
    </Dialog>
  );
}
