import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { serve } from "./server.js";
import { button, dialog, expect, expectDay, openTab, playDay, playSample, test } from "./table.js";

const PACKAGE = fileURLToPath(new URL("../../.ci/package.sh", import.meta.url));

test("the archive, unpacked elsewhere and served under a sub-path, plays a day", async ({ page, context }) => {
  const elsewhere = mkdtempSync(path.join(tmpdir(), "rutter site "));
  execFileSync(PACKAGE, ["site.tar.gz"], { cwd: elsewhere });
  execFileSync("tar", ["-xzf", "site.tar.gz"], { cwd: elsewhere });
  expect(existsSync(path.join(elsewhere, "rutter", "LICENSE"))).toBe(true);

  const site = await serve(path.join(elsewhere, "rutter"));
  const strays = [];
  context.on("request", (request) => request.url().startsWith(site.url) || strays.push(request.url()));
  context.on("response", (response) => response.status() >= 400 && strays.push(response.url()));
  try {
    await playSample(page, "5A", { url: site.url });
    await playDay(page);
    await page.reload();
    await expectDay(page, 2);

    // These two need the files that are fetched later: the worker and the reference.
    await button(page, "Isaude: Pathfinding").click();
    await expect(dialog(page).getByText(/Expect /).first()).toBeVisible();
    await page.keyboard.press("Escape");
    await openTab(page, "Rules");
    await expect(page.getByRole("link", { name: /^Forced march/ })).toBeVisible();
    expect(strays).toEqual([]);
  } finally {
    await site.stop();
    rmSync(elsewhere, { recursive: true });
  }
});
