// Serves the built site below a sub-path, as GitHub Pages does.

import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

const PATH = "/some/where/";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

function builtFiles(): Map<string, Buffer> {
  const folder = process.env.SITE;
  if (folder === undefined) throw new Error("SITE must name the site's folder: use make test-web");
  return new Map(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));
}

export class Site {
  files = builtFiles();
  /** The names of the files that have been asked for. */
  asked: string[] = [];
  url = "";

  #server = createServer((request, response) => {
    const path = new URL(request.url ?? "", this.url).pathname;
    const name = path === PATH ? "index.html" : path.replace(PATH, "");
    const content = this.files.get(name);
    this.asked.push(name);
    response.writeHead(content === undefined ? 404 : 200, {
      "content-type": TYPES[extname(name)] ?? "application/octet-stream",
      "cache-control": "no-store",
    });
    response.end(content);
  });

  async start(): Promise<this> {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}${PATH}`;
    return this;
  }

  stop(): void {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  named(ending: string): string {
    return (
      [...this.files.keys()].find((name) => name.startsWith("app-") && name.endsWith(ending)) ?? ""
    );
  }

  /** Becomes a later version, whose script and wasm have new names. Returns those. */
  publishUpdate(): string[] {
    const renamed = [".js", ".wasm"].map(
      (it) => [this.named(it), `app-0123456789ab${it}`] as const,
    );
    const rename = (text: string) =>
      renamed.reduce((all, [old, now]) => all.replaceAll(old, now), text);
    const entries = [...this.files].map(([name, content]): [string, Buffer] => {
      if (![".html", ".js"].includes(extname(name))) return [rename(name), content];
      return [rename(name), Buffer.from(rename(content.toString()))];
    });
    this.files = new Map(entries);
    return renamed.map(([, now]) => now);
  }
}
