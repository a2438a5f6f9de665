// The privacy policy, which is a page of its own beside the app.

import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { test } from "./harness/app";

test("the policy is readable in three languages, and fetches none of the app", async ({
  app: { page },
  site,
}) => {
  await page.goto(`${site.url}privacy.html`);
  for (const [language, title] of [
    ["中文", "隐私政策"],
    ["Dansk", "Privatlivspolitik"],
    ["English", "privacy policy"],
  ] as const) {
    await page.getByRole("link", { name: language }).tap();
    await expect(page.getByRole("heading", { name: title })).toBeInViewport();
  }
  expect(site.asked.filter((name) => !name.endsWith(".png"))).toEqual(["privacy.html"]);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test("only the service worker fetches the policy, and it serves it offline", async ({
  app,
  page,
  site,
}) => {
  await app.open();
  await app.isKeptOffline();
  expect(site.asked.indexOf("privacy.html")).toBeGreaterThan(site.asked.indexOf("worker.js"));
  site.stop();
  await page.goto(`${site.url}privacy.html?from=store#da`);
  await expect(page.getByRole("heading", { name: "Privatlivspolitik" })).toBeInViewport();
});
