// A seeded monkey, with real touches and keys. `MONKEY_STEPS` and `MONKEY_SEED` vary it.

import { createHash } from "node:crypto";
import { expect, type Page } from "@playwright/test";
import { type App, test } from "./harness/app";
import { SMALL_PHONE } from "./harness/devices";

const STEPS = Number(process.env.MONKEY_STEPS ?? 50);
const SEED = process.env.MONKEY_SEED ?? "1";
const KEYS = ["Tab", "Enter", "Space", "Escape", "ArrowDown", "Backspace", "1", "b"];
const SIZES = [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
  { width: 320, height: 568 },
  { width: 600, height: 800 },
];
const TARGETS = '#elements [data-tap="true"]';

/** Returns a function that draws whole numbers below its argument, the same ones for each seed. */
function seeded(seed: string): (limit: number) => number {
  let draws = 0;
  return (limit) =>
    createHash("sha256").update(`${seed} ${draws++}`).digest().readUInt32BE() % limit;
}

function targets(page: Page): Promise<{ id: string; x: number; y: number }[]> {
  return page.locator(TARGETS).evaluateAll((nodes) =>
    nodes.map((node) => {
      const { x, y, width, height } = node.getBoundingClientRect();
      return { id: node.getAttribute("data-id") ?? "", x: x + width / 2, y: y + height / 2 };
    }),
  );
}

async function step(app: App, below: (limit: number) => number): Promise<void> {
  const { page } = app;
  const { width, height } = page.viewportSize() ?? SMALL_PHONE.viewport;
  const anywhere = () => ({ x: below(width), y: below(height) });
  const touch = async (points: { x: number; y: number }[], type: "touchEnd" | "touchCancel") => {
    const touchPoints = points.map(({ x, y }, id) => ({ id, x, y }));
    await app.devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await app.devtools.send("Input.dispatchTouchEvent", { type, touchPoints: [] });
  };
  const roll = below(100);
  if (await page.locator("dialog[open]").isVisible()) {
    await page.keyboard.type("Åse 3");
    await page.keyboard.press("Escape");
  } else if (roll < 72) {
    // The field's cells are most of the targets, and would leave the rest untouched.
    const all = (await targets(page)).filter(({ id }) => !id.startsWith("cell.") || below(10) < 1);
    await touch([all[below(all.length || 1)] ?? anywhere()], "touchEnd");
  } else if (roll < 78) {
    await touch([anywhere(), anywhere(), anywhere()], below(2) ? "touchEnd" : "touchCancel");
  } else if (roll < 83) {
    await app.dragUp(below(width), below(height), below(400) - 200);
  } else if (roll < 93) {
    await page.keyboard.press(KEYS[below(KEYS.length)] ?? "Tab");
  } else if (roll < 96) {
    await page.setViewportSize(SIZES[below(SIZES.length)] ?? SMALL_PHONE.viewport);
  } else if (roll < 99) {
    await app.setHidden(true);
    await app.setHidden(false);
  } else {
    await app.reload();
  }
  await app.pause(100);
}

test.use(SMALL_PHONE);

test("a monkey finds no error and no dead end", async ({ app, page }) => {
  test.setTimeout(300_000 + 1000 * STEPS);
  const [errors, seen, below] = [[] as string[], new Set<string | null>(), seeded(SEED)];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => {
    if (message.text().includes("panicked")) errors.push(message.text());
  });
  await app.open();
  for (let done = 0; done < STEPS; done++) {
    await step(app, below);
    await expect(page.locator(TARGETS).first(), `step ${done}`).toBeAttached();
    expect(errors, `step ${done}`).toEqual([]);
    seen.add(await app.screen());
  }
  console.log(`It saw ${seen.size} screens: ${[...seen].sort().join(" ")}`);
  expect(seen.size).toBeGreaterThan(2);
});
