// Puts the site's files together. Every address in them is relative, so it works below any path.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { type Compiled, ROOT } from "./compile";
import { allWords, type Words } from "./words";

const WEB = join(ROOT, "gen/web");
const SKY = "#6fc8fa";
const BROWSERS = ["chrome96", "firefox102", "safari16"];

export const PRIVACY = "privacy.html";

export type Site = Map<string, Buffer>;

const hash = (content: Buffer | string) => createHash("sha256").update(content).digest();

/** Returns the file's name. */
function addHashed(site: Site, stem: string, ending: string, content: Buffer): string {
  const name = `${stem}-${hash(content).toString("hex").slice(0, 12)}.${ending}`;
  site.set(name, content);
  return name;
}

function bundle(entry: string, constants: object = {}, alias: Record<string, string> = {}): Buffer {
  const values = Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]);
  const { outputFiles } = buildSync({
    entryPoints: [join(WEB, entry)],
    define: Object.fromEntries(values),
    alias,
    bundle: true,
    charset: "utf8",
    format: "esm",
    // wasm-bindgen lists a module once for each function that it takes from it.
    logOverride: { "duplicate-object-key": "silent" },
    minify: true,
    target: BROWSERS,
    write: false,
  });
  return Buffer.concat(outputFiles.map((file) => file.contents));
}

function manifest(language: string, words: Words): Buffer {
  const icon = (src: string, side: number, purpose: string) => ({
    src,
    sizes: `${side}x${side}`,
    type: "image/png",
    purpose,
  });
  const contents = {
    name: words["app-name"],
    short_name: words["app-name"],
    description: words["web-about"],
    lang: language,
    start_url: "./",
    scope: "./",
    display: "fullscreen",
    background_color: SKY,
    theme_color: SKY,
    categories: ["education", "games", "kids"],
    icons: [
      icon("icon-192.png", 192, "any"),
      icon("icon-512.png", 512, "any"),
      icon("icon-maskable.png", 512, "maskable"),
    ],
  };
  return Buffer.from(JSON.stringify(contents));
}

/** The style and the mole are in the page itself, so that its first paint waits for nothing. */
function page(script: string, about: string): Buffer {
  const style = bundle("style.css").toString().trim();
  const policy = [
    "default-src 'none'",
    "script-src 'self' 'wasm-unsafe-eval'",
    `style-src 'sha256-${hash(style).toString("base64")}'`,
    "img-src 'self'",
    "connect-src 'self'",
    "manifest-src 'self'",
    "worker-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const html = readFileSync(join(WEB, "index.html"), "utf8")
    .replace("%policy%", policy.join("; "))
    .replace("%about%", about)
    .replace("%script%", script)
    .replace("<!-- style -->", `<style>${style}</style>`)
    .replace("<!-- mole -->", readFileSync(join(ROOT, "assets/icon.svg"), "utf8"));
  return Buffer.from(html);
}

/**
 * One page holds every language, so it needs no script. Its text is not in `locales`, since the
 * wasm embeds each Chinese character that is there.
 */
function privacyPage(): Buffer {
  const style = bundle("privacy/style.css").toString().trim();
  const policy = [
    "default-src 'none'",
    `style-src 'sha256-${hash(style).toString("base64")}'`,
    "img-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const html = readFileSync(join(WEB, "privacy/index.html"), "utf8")
    .replace("%policy%", policy.join("; "))
    .replace("<!-- style -->", `<style>${style}</style>`);
  return Buffer.from(html);
}

export function assemble(compiled: Compiled): Site {
  const [site, words, wasm] = [new Map() as Site, allWords(), readFileSync(compiled.wasm)];
  const font = addHashed(site, "chinese", "otf", readFileSync(compiled.font));
  const constants = {
    WASM: { url: addHashed(site, "app", "wasm", wasm), bytes: wasm.length },
    FONT: font,
    PICTURES: addHashed(site, "pictures", "bin", readFileSync(compiled.pictures)),
    WORDS: words,
  };
  const alias = {
    "molehill-app": compiled.glue,
    "molehill-services": join(WEB, "src/services.ts"),
  };
  const script = addHashed(site, "app", "js", bundle("src/main.ts", constants, alias));
  for (const [language, own] of Object.entries(words)) {
    site.set(`${language}.webmanifest`, manifest(language, own));
  }
  for (const icon of readdirSync(join(WEB, "icons"))) {
    site.set(icon, readFileSync(join(WEB, "icons", icon)));
  }

  const files = [...site.keys()].filter((name) => name !== font);
  site.set(PRIVACY, privacyPage());
  site.set("index.html", page(script, words.en?.["web-about"] ?? ""));
  const version = hash(Buffer.concat([...site.values()]))
    .toString("hex")
    .slice(0, 12);
  const known = { SCRIPT: script, FILES: files, FONT: font, PRIVACY };
  // A browser installs a worker only if its text has changed.
  return site.set("worker.js", Buffer.from(`// ${version}\n${bundle("worker/worker.ts", known)}`));
}
