// The teacher's desk as the tests see it.
import type { Locator } from "@playwright/test";
import { expect, type Playground } from "./playground";

export class Desk {
  readonly editor: Locator;
  readonly finding: Locator;

  constructor(readonly app: Playground) {
    this.editor = app.page.getByRole("textbox", { name: "The file's text" });
    this.finding = app.page.locator(".finding");
  }

  async rename(title: string): Promise<void> {
    await this.app.page.getByLabel("The set's title").fill(title);
    await this.app.page.keyboard.press("Enter");
  }

  async addTemplate(template: string, title: string): Promise<void> {
    await this.app.press("Add an exercise");
    await this.app.dialog.getByRole("radio", { name: template }).check();
    await this.app.dialog.getByLabel("The exercise's title").fill(title);
    await this.app.press("Add");
    await expect(this.app.dialog).toBeHidden();
  }

  /** Replaces the open file's text. */
  async write(text: string): Promise<void> {
    await this.app.write(text, this.editor);
  }

  /** Saves the page for the class, and returns its path. */
  async handOut(): Promise<string> {
    await this.app.press("Hand out");
    return this.app.download("Save the page for my class");
  }
}
