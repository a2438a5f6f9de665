// The figures in docs/performance.md. Run it with `make bench-web`.

import { join } from "node:path";
import { chromium, type Page } from "@playwright/test";
import { App, test } from "./harness/app";
import { CHROMIUM, PHONE, TABLET } from "./harness/devices";

const LOADS = 7;

function noteWhenHome(): void {
  new MutationObserver((_, observer) => {
    if (document.querySelector("[data-screen=home]") === null) return;
    observer.disconnect();
    performance.mark("home");
  }).observe(document, { subtree: true, attributeFilter: ["data-screen"] });
}

const msToHome = (page: Page) =>
  page.evaluate(() => Math.round(performance.getEntriesByName("home")[0]?.startTime ?? 0));

function countFrames(page: Page): Promise<string> {
  return page.evaluate(async () => {
    const began = await new Promise<number>(requestAnimationFrame);
    let frames = 0;
    while ((await new Promise<number>(requestAnimationFrame)) < began + 10_000) frames += 1;
    const scale = (document.querySelector("canvas")?.width ?? 0) / innerWidth;
    return `${frames / 10} frames a second, at scale ${scale.toFixed(2)}`;
  });
}

/** Returns the share of ten seconds in which the page works, after twenty untouched ones. */
async function busyPercent({ devtools, page }: App): Promise<string> {
  await devtools.send("Performance.enable");
  const busySecondsAfter = async (ms: number) => {
    await page.waitForTimeout(ms);
    const { metrics } = await devtools.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN;
  };
  const before = await busySecondsAfter(20_000);
  return (10 * ((await busySecondsAfter(10_000)) - before)).toFixed(2);
}

for (const [name, device] of Object.entries({ phone: PHONE, tablet: TABLET })) {
  test(`${name} @bench`, async ({ site }, info) => {
    const profile = join(info.outputDir, "profile");
    const browser = await chromium.launchPersistentContext(profile, { ...CHROMIUM, ...device });
    const page = await browser.newPage();
    const app = await App.on(page, site);
    await page.addInitScript(noteWhenHome);
    await app.open();
    console.log(`First load to home: ${await msToHome(page)} ms`);
    await app.isKeptOffline();
    const times = [];
    while (times.length < LOADS) {
      await page.goto("about:blank");
      await page.waitForTimeout(2000);
      await app.open();
      times.push(await msToHome(page));
    }
    console.log(`Cached loads to home: ${times.sort((a, b) => a - b).join(", ")} ms`);

    console.log(`Home, untouched: ${await busyPercent(app)} % of a core`);
    await app.tap("play.whack start");
    await app.pause(4000);
    console.log(`Whack-a-Mole: ${await countFrames(page)}`);
    await app.tap("pause home play.quiz start wave.start");
    await app.pause(4000);
    console.log(`A wave of Quiz Defence: ${await countFrames(page)}`);
    await app.tap("pause");
    console.log(`Paused, with music: ${await busyPercent(app)} % of a core`);
    await browser.close();
  });
}

test("at rest without music @bench", async ({ app }) => {
  await app.open();
  await app.tap("settings music back");
  console.log(`Home, untouched and without music: ${await busyPercent(app)} % of a core`);
});
