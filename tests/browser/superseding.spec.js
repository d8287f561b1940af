// A forecast that nobody wants any more does not hold up the next.
import { button, expect, importPlan, test } from "./table.js";

const ROAD = {
  ruleset: "5a", weather: "clear", supply: 20, options: { encounters: "none" }, party: [{ name: "Ada" }],
  regions: [{ name: "Downs", type: "rolling-grasslands" }], route: [{ region: "Downs", miles: 96, road: true }],
};

test("a new forecast supersedes one that the worker never finishes", async ({ page }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      window.stuck ??= this;
      if (this !== window.stuck) post.call(this, message);
    };
  });
  await importPlan(page, ROAD);
  await page.waitForFunction(() => window.stuck);
  await button(page, "Make camp").click();
  await expect(page.getByRole("link", { name: /^Arrival about day 4/ })).toBeVisible({ timeout: 20_000 });
});
