// The real `nearmiss` command, as a server and as a judge of replays.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
const suffix = process.platform === "win32" ? ".exe" : "";
export const binary = process.env.NEARMISS ?? join(root, `target/debug/nearmiss${suffix}`);

const goldenFolder = join(root, "crates/games/tests/golden");
const goldenNames = readdirSync(goldenFolder).filter((name) => /^\w.*\.nmr$/.test(name));
export const goldens = goldenNames.map((name) => {
  const [game, mode, revision, pilot] = name.split(/[-.]/);
  return { game, mode, revision: Number(revision), pilot, name, path: join(goldenFolder, name) };
});
/** Every mode has golden runs, so a new game is tested with no edit here. */
export const everyMode = goldens.filter(
  ({ game, mode, revision, pilot }) =>
    pilot === "ace" && !goldenNames.includes(`${game}-${mode}-${revision + 1}-ace.nmr`),
);
/** Those on the menu. */
export const modes = everyMode.filter(({ game }) => game !== "starter");
export const games = [...new Set(modes.map(({ game }) => game))];

/** Runs a command, and returns its JSON lines. */
export function nearmiss(...words: string[]) {
  const output = execFileSync(binary, words, { encoding: "utf8", maxBuffer: 1 << 29 });
  return output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

export async function serve(...options: string[]) {
  const data = mkdtempSync(join(tmpdir(), "nearmiss-"));
  const anyPort = options.includes("--bind") ? [] : ["--bind", "127.0.0.1:0"];
  const ownData = options.includes("--data") ? [] : ["--data", data];
  const child = spawn(binary, ["serve", ...anyPort, ...ownData, ...options], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const exited = once(child, "exit");
  const [line] = await once(createInterface(child.stdout), "line");
  return {
    url: line.match(/http\S+/)[0] as string,
    async stop() {
      child.kill("SIGKILL");
      await exited;
      // Windows lets go of a killed program's files a moment later.
      rmSync(data, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
