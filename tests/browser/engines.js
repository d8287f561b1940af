// Real Firefox and WebKit, through WebDriver. Playwright drives only its own patched builds of them.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "@playwright/test";
import { Builder, By, until } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { findProgram } from "./programs.js";

const FIREFOX = ["firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"];

async function startFirefox() {
  const options = new firefox.Options().setBinary(findProgram(...FIREFOX)).addArguments("-headless");
  const service = new firefox.ServiceBuilder(findProgram("geckodriver")).setHostname("127.0.0.1");
  const driver = await new Builder().forBrowser("firefox").setFirefoxOptions(options).setFirefoxService(service).build();
  return { driver, stop: () => driver.quit() };
}

/** WebKitGTK has no headless mode, so it gets a virtual display. */
async function startWebKit() {
  const port = await findFreePort("127.0.0.1");
  const url = `http://127.0.0.1:${port}`;
  // In a process group of their own, the display, the driver and the browser can be ended together.
  const group = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], { detached: true, stdio: "ignore" });
  const ended = once(group, "exit");
  const end = async () => {
    if (group.exitCode === null) process.kill(-group.pid);
    await ended;
  };
  try {
    await waitForServer(url, 30_000);
    const driver = await new Builder().usingServer(url).withCapabilities({ browserName: "MiniBrowser" }).build();
    return { driver, stop: () => driver.quit().finally(end) };
  } catch (error) {
    await end();
    throw error;
  }
}

/** Each engine's programs, of which every entry lists its alternatives, and how to start it. */
export const ENGINES = {
  Firefox: { needs: [FIREFOX, ["geckodriver"]], start: startFirefox },
  WebKit: { needs: [["WebKitWebDriver"], ["xvfb-run"]], start: startWebKit },
};

/** Skips the test if an engine is not installed, or fails it where every engine is required. */
export function requireEngine(name) {
  const missing = ENGINES[name].needs.filter((names) => !findProgram(...names)).map((names) => names[0]);
  test.skip(missing.length > 0 && !process.env.RUTTER_ALL_ENGINES, `not installed: ${missing.join(", ")}`);
  expect(missing, `programs that ${name} needs`).toEqual([]);
}

/**
 * Presses Make camp through each halt until the next day. A second press within 400 ms is taken for a slip.
 * @param {import("selenium-webdriver").WebDriver} driver
 * @param {number} day
 */
export async function campUntil(driver, day) {
  const hasDawned = async () => (await driver.findElements(By.xpath(`//h1[contains(., "Day ${day}")]`))).length > 0;
  const press = async () => {
    await driver.wait(until.elementLocated(By.xpath('//button[normalize-space()="Make camp"]')), 30_000).click();
    await driver.sleep(450);
    return hasDawned();
  };
  await driver.wait(press, 30_000, `day ${day} did not come`);
}
