// Starts the page: checks the browser, fetches the app, opens the save and runs.

import load, { Molehill } from "molehill-app";
import { takeBack } from "./back";
import { showNotice, showProgress } from "./cover";
import { openDatabase } from "./database";
import { followDevice } from "./device";
import { address, canvas } from "./dom";
import { takeFiles } from "./files";
import { followFocus } from "./focus";
import { keepFont } from "./font";
import { takeInput } from "./input";
import { followLifecycle, leaveForOtherTab, whenVisible } from "./lifecycle";
import { fetchAndKeep, fetchPatiently, keepOffline } from "./offline";
import { run, showWayBack, tell } from "./runner";
import { claimSave } from "./tabs";
import { preferredLanguages, setLanguage } from "./words";

/** The share of the bar that the download fills. Starting takes the rest. */
const DOWNLOAD = 0.9;

async function followDownload(response: Response): Promise<void> {
  const reader = response.body?.getReader();
  let bytes = 0;
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    bytes += chunk.value.length;
    showProgress((DOWNLOAD * bytes) / WASM.bytes);
  }
}

async function download(): Promise<void> {
  const response = await fetchAndKeep(WASM.url);
  await Promise.all([followDownload(response.clone()), load({ module_or_path: response })]);
}

function seed(): bigint | undefined {
  const text = address.get("seed") ?? "";
  return /^\d+$/.test(text) ? BigInt(text) : undefined;
}

async function start(): Promise<void> {
  setLanguage(...preferredLanguages());
  if (globalThis.WebAssembly === undefined || globalThis.BroadcastChannel === undefined) {
    return showNotice("web-too-old");
  }
  // The engine gets this same context, and has no use for alpha, depth or multisampling in it.
  const graphics = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
  if (graphics === null) return showNotice("web-no-webgl");

  try {
    await download();
  } catch (fault) {
    console.error(fault);
    const isTooOld = fault instanceof WebAssembly.CompileError;
    return showNotice(isTooOld ? "web-too-old" : "web-no-download", "web-again");
  }
  const pictures = fetchPatiently(PICTURES);
  pictures.then(keepOffline);
  // An installed app may never be online again when a Chinese name is first typed.
  if (!matchMedia("(display-mode: browser)").matches) keepFont();

  // A tab that opens in the background must not take the save from one that is being played.
  await whenVisible();
  let hasLeft = false;
  await claimSave((mayWrite) => {
    hasLeft = true;
    return leaveForOtherTab(mayWrite);
  });
  await openDatabase();
  if (hasLeft) return;

  showProgress(1);
  followDevice();
  followLifecycle();
  takeInput();
  followFocus();
  takeFiles();
  takeBack();
  run(
    new Molehill(seed(), address.has("reveal")),
    graphics.getParameter(graphics.MAX_TEXTURE_SIZE),
  );
  const bytes = await pictures;
  tell((app) => app.addPictures(bytes));
}

start().catch((fault) => {
  console.error(fault);
  showWayBack();
});
