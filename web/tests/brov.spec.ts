import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import type { Locator, Page } from "@playwright/test";
import { draw } from "@/brov/rig/draw";
import { cuesOf, poseAt } from "@/brov/rig/pose";
import type { Drawing, Pose, Rig, Stage } from "@/brov/rig/types";
import { expect, test } from "./harness";
import { binary, serverUrl } from "./harness/settings";

const run = promisify(execFile);
const APPROVAL_AMBER = [0xf5, 0xa5, 0x24];

async function curl(token: string, event: string, fields: object = {}): Promise<unknown> {
  const payload = { hook_event_name: event, session_id: "one", cwd: "/src/shop", ...fields };
  const { stdout } = await run("curl", [
    ...["--silent", "--noproxy", "*", "--max-time", "120", `${serverUrl}/hooks/brov`],
    ...["--header", `Authorization: Bearer ${token}`, "--data", JSON.stringify(payload)],
  ]);
  return JSON.parse(stdout);
}

function shown(page: Page): Locator {
  return page.getByRole("status", { name: "What BroV shows" });
}

/** How many of the main character's pixels have this colour. */
function pixelsOf(page: Page, colour: number[]): Promise<number> {
  return page.locator(".brov-character canvas").evaluate((canvas: HTMLCanvasElement, wanted) => {
    const data =
      canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data ?? [];
    let count = 0;
    for (let at = 0; at < data.length; at += 4) {
      if (wanted.every((value, index) => Math.abs((data[at + index] ?? 0) - value) < 6)) count++;
    }
    return count;
  }, colour);
}

test("a request posted with curl makes the character ask, and Allow completes it", async ({
  player: { page },
}) => {
  await page.goto("/brov");
  await page.getByLabel("Token name").fill("laptop");
  await page.getByRole("button", { name: "Create token" }).click();
  const token = (await page.getByText("export BROV_TOKEN=").innerText()).split("=")[1] ?? "";
  await expect(shown(page)).toHaveText("Idle");
  expect(await pixelsOf(page, APPROVAL_AMBER)).toBeLessThan(50);

  const command = "echo '<b>hello</b>'";
  const approval = curl(token, "PermissionRequest", { tool_name: "Bash", tool_input: { command } });
  const card = page.getByRole("region", { name: "shop wants to use Bash" });
  await expect(card).toContainText(command);
  await expect(shown(page)).toHaveText("shop: Waiting for approval");
  await expect.poll(() => pixelsOf(page, APPROVAL_AMBER)).toBeGreaterThan(500);
  await card.getByRole("button", { name: "Allow" }).click();
  expect(await approval).toEqual({
    hookSpecificOutput: { hookEventName: "PermissionRequest", decision: { behavior: "allow" } },
  });
  await expect(shown(page)).toHaveText("shop: Working");

  const questions = [{ question: "Tabs?", options: [{ label: "Yes" }, { label: "Never" }] }];
  const asking = curl(token, "PreToolUse", {
    tool_name: "AskUserQuestion",
    tool_input: { questions },
  });
  await page.getByRole("radio", { name: "Never" }).check();
  await page.getByRole("button", { name: "Answer" }).click();
  expect(await asking).toMatchObject({
    hookSpecificOutput: { updatedInput: { questions, answers: { "Tabs?": "Never" } } },
  });

  await page.getByRole("button", { name: "Revoke" }).click();
  await expect(page.getByRole("table")).toBeHidden();
  expect(await curl(token, "Stop")).toMatchObject({ error: { reason: "TOKEN_INVALID" } });
});

test("the owner dresses, feeds and slaps it, and a second tab follows", async ({
  player: { page },
}) => {
  await page.goto("/brov");
  const character = page.getByRole("button", { name: "Slap BroV" });
  await character.click({ button: "right" });
  await page.getByRole("button", { name: "Pumpkin" }).click();
  const other = await page.context().newPage();
  await other.goto("/brov");
  await expect.poll(() => pixelsOf(other, [0xe8, 0x7a, 0x1e])).toBeGreaterThan(50);
  await other.close();

  const file = { name: "plan.txt", mimeType: "text/plain", buffer: Buffer.from("be smug") };
  await page.getByLabel("Drop or choose a file").setInputFiles(file);
  await expect(page.getByText("plan.txt")).toBeVisible();
  await expect(page.getByText("plan.txt")).toBeHidden();

  // On a busy machine, three clicks may not reach the server within 1.7 s.
  await expect(async () => {
    await character.click({ clickCount: 3 });
    await expect(shown(page)).toHaveText("Dizzy", { timeout: 3000 });
  }).toPass();

  await page.getByRole("button", { name: "Run the demo" }).click();
  await expect(page.getByRole("region", { name: "Agents" })).toContainText("demo:");
  await page.getByRole("button", { name: "Stop the demo" }).click();
  await expect(page.getByText("No agent has reported")).toBeVisible();
});

interface Vector {
  stage: Omit<Stage, "cues"> & {
    cues: { clip: number; target: number; at_ms: number; outfit: number }[];
  };
  size: number;
  colour: number | null;
  samples: { at: number; pose: Pose; drawing: Drawing | null }[];
}

/** The paths at which two values differ by more than rounding. */
function differences(found: unknown, expected: unknown, path: string): string[] {
  if (typeof found === "number" && typeof expected === "number") {
    return Math.abs(found - expected) < 1e-6 ? [] : [`${path}: ${found}, not ${expected}`];
  }
  if (!(found instanceof Object && expected instanceof Object)) {
    return found === expected ? [] : [`${path}: ${found}, not ${expected}`];
  }
  return Object.keys({ ...found, ...expected }).flatMap((key) =>
    differences(Reflect.get(found, key), Reflect.get(expected, key), `${path}.${key}`),
  );
}

test("the page's evaluator and renderer match the server's on its vectors", async () => {
  const folder = test.info().outputPath();
  await run(binary, ["brov", "export", folder]);
  const read = async (name: string) => JSON.parse(await readFile(join(folder, name), "utf8"));
  const rig: Rig = await read("rig.json");
  const vectors: Vector[] = (await read("vectors.json")).vectors;
  expect(vectors.length).toBeGreaterThan(70);

  for (const [index, { stage, size, colour, samples }] of vectors.entries()) {
    const sent = stage.cues.map((cue) => ({ ...cue, atMs: BigInt(cue.at_ms) }));
    const cues = cuesOf(sent, stage.target);
    const found = samples.map(({ at, drawing }) => {
      const pose = poseAt(rig.motion, { ...stage, cues }, at);
      return { at, pose, drawing: drawing && draw(rig.figure, pose, size, colour ?? undefined) };
    });
    expect(differences(found, samples, `vector ${index}`)).toEqual([]);
  }
});
