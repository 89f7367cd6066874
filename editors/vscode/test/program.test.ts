import assert from "node:assert/strict";
import { test } from "node:test";
import { diagnose } from "../src/program";

void test("grid itself will do", async () => {
  assert.equal(await diagnose("grid", "."), undefined);
});

void test("anything else gets advice", async () => {
  assert.match((await diagnose("no-such-grid", ".")) ?? "", /"no-such-grid" was not found\. Install grid.*"grid\.path"/);
  assert.match((await diagnose(process.cwd(), ".")) ?? "", /not its folder/);
  assert.match((await diagnose(process.execPath, ".")) ?? "", /has no language server/);
});
