// Writes the site: main.ts FOLDER. With PROFILE=ci it is quick to build, and too large to ship.

import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { compile } from "./compile";
import { assemble, PRIVACY, type Site } from "./site";

const MOST_MEGABYTES = 9;
const EARLIER_VERSION = /^(app|chinese|pictures)-[0-9a-f]{12}\.(js|wasm|otf|bin)$/;

function write(site: Site, folder: string): void {
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of site) writeFileSync(join(folder, name), content);
  for (const name of readdirSync(folder)) {
    if (EARLIER_VERSION.test(name) && !site.has(name)) rmSync(join(folder, name));
  }
}

function checkSize(site: Site): void {
  const first = [...site].filter(([name]) => !/\.(otf|bin)$/.test(name) && name !== PRIVACY);
  const megabytes = first.reduce((sum, [, content]) => sum + gzipSync(content).length, 0) / 1e6;
  console.log(`${megabytes.toFixed(2)} MB with gzip, before the home screen`);
  if (megabytes > MOST_MEGABYTES) throw new Error(`the limit is ${MOST_MEGABYTES} MB`);
}

const folder = process.argv[2];
if (folder === undefined) throw new Error("name the folder to write the site to");
const isForCi = process.env.PROFILE === "ci";
const scratch = mkdtempSync(join(tmpdir(), "molehill-web-"));
try {
  const site = assemble(compile(isForCi ? "dev" : "web", scratch));
  if (!isForCi) checkSize(site);
  write(site, folder);
  console.log(`The site is in ${folder}`);
} finally {
  rmSync(scratch, { recursive: true });
}
