// The site as something that is installed, kept and updated.

import { join } from "node:path";
import { chromium, expect } from "@playwright/test";
import { App, test } from "./harness/app";
import { CHROMIUM, PHONE } from "./harness/devices";

test("a whole round's score is there the next day, with the server stopped", async ({
  site,
}, info) => {
  const launch = async () => {
    const profile = join(info.outputDir, "profile");
    const browser = await chromium.launchPersistentContext(profile, { ...CHROMIUM, ...PHONE });
    const app = await App.on(await browser.newPage(), site);
    await app.open();
    return { app, browser };
  };
  const first = await launch();
  await first.app.isKeptOffline();
  const { installabilityErrors } = await first.app.devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors).toEqual([]);
  site.stop();

  await first.app.tap("play.whack start");
  await first.app.answerUntil("score", 20);
  await expect(first.app.surface).toHaveAttribute("data-screen", "whack.results", {
    timeout: 200_000,
  });
  const score = await first.app.value("score");
  await first.app.reload();
  await first.app.tap("play.whack");
  expect(await first.app.value("best")).toBe(score);
  await first.browser.close();

  const second = await launch();
  await second.app.tap("play.whack");
  expect(await second.app.value("best")).toBe(score);
  await second.browser.close();
});

test("an update takes over whole at the next start, or not at all, and keeps the save", async ({
  app,
  page,
  site,
}) => {
  await app.open();
  await app.isKeptOffline();
  const score = await app.scoreSome();
  const loaded = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .flatMap((it) => it.name.match(/app-.*/) ?? [])
        .sort(),
    );
  const lookForUpdate = () =>
    page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      while (registration.installing) await new Promise((resolve) => setTimeout(resolve, 100));
      return registration.waiting !== null;
    });
  const earlier = await loaded();
  const later = site.publishUpdate();

  const whole = new Map(site.files);
  site.files.delete(site.named(".wasm"));
  expect(await lookForUpdate()).toBe(false);
  await app.reload();
  expect(await loaded()).toEqual(earlier);

  site.files = whole;
  await expect.poll(lookForUpdate).toBe(true);
  site.stop();
  await app.reload();
  expect(await loaded()).toEqual(later);
  expect(await app.savedScore()).toBe(score);
  const isEarlierKept = () =>
    page.evaluate((name) => caches.match(name).then(Boolean), earlier[1] ?? "");
  await expect.poll(isEarlierKept).toBe(false);
});

test("the mole and a bar show before any script, and a failed download says so", async ({
  app,
  page,
  site,
}) => {
  const whole = new Map(site.files);
  site.files.delete(site.named(".js"));
  await page.goto(site.url);
  await expect(page.locator("#picture #mole")).toBeVisible();
  await expect(page.getByRole("progressbar")).toBeVisible();

  site.files = new Map(whole);
  site.files.delete(site.named(".wasm"));
  await page.goto(`${site.url}?lang=da`);
  await expect(page.getByRole("alert")).toContainText("kunne ikke hentes");
  site.files = whole;
  await page.getByRole("button", { name: "Prøv igen" }).tap();
  await app.reaches("home");
});

test("without WebGL 2 there is a plain message, and nothing large is fetched", async ({ site }) => {
  const browser = await chromium.launch({ ...CHROMIUM, args: ["--disable-webgl2"] });
  const page = await browser.newPage();
  await page.goto(site.url);
  await expect(page.getByRole("alert")).toContainText("needs WebGL 2");
  expect(site.asked).not.toContain(site.named(".wasm"));
  await browser.close();
});

test("a Chinese name is typed, and its font is fetched only then, and kept", async ({
  app,
  page,
  site,
}) => {
  const fonts = () => site.asked.filter((name) => name.endsWith(".otf"));
  const isFontKept = () =>
    page.evaluate(async () => {
      const cache = await caches.open((await caches.keys())[0] ?? "");
      return (await cache.keys()).some((request) => request.url.endsWith(".otf"));
    });
  await app.open();
  await app.isKeptOffline();
  await app.tap("settings back profile edit name");
  expect(fonts()).toEqual([]);

  await expect(page.getByRole("textbox", { name: "Name" })).toBeFocused();
  await page.keyboard.type("Åse ");
  await app.devtools.send("Input.imeSetComposition", {
    text: "xin",
    selectionStart: 3,
    selectionEnd: 3,
  });
  await page.keyboard.insertText("鑫婷");
  await page.keyboard.press("Enter");
  await app.shows("name", "Åse 鑫婷");
  await expect.poll(isFontKept).toBe(true);
  await expect(app.node("name")).toHaveAttribute("data-clipped", "false");

  site.stop();
  await app.reload();
  await app.tap("profile edit");
  await app.shows("name", "Åse 鑫婷");
  await expect(app.node("name")).toHaveAttribute("data-clipped", "false");
  expect(fonts()).toHaveLength(1);
});
