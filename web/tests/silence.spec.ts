import { create, fromBinary } from "@bufbuild/protobuf";
import { anyPack } from "@bufbuild/protobuf/wkt";
import type { Locator, Page } from "@playwright/test";
import { type Connection, Seat } from "@/connection";
import {
  Act,
  Command,
  Confidence,
  type Intent,
  IntentSchema,
  type Prompt,
  PromptSchema,
  Recommendation,
  type Signal,
  SignalType,
  type View,
  ViewSchema,
} from "@/silence/schema";
import { expect, test } from "./harness";

/** A cautious report, once the tools that Chronicle mode marks have found enough for one. */
function workOn({ number: signal, facts, useful, tried }: Signal, prompt: Prompt): Intent {
  const located = facts.find((fact) => fact.sector);
  if (!located?.sector || !prompt.reportable.includes(signal)) {
    const tool = useful.find((candidate) => !tried.includes(candidate));
    return create(IntentSchema, { action: { case: "inspect", value: { signal, tool } } });
  }
  const { column, row } = located.sector;
  const verdict = { type: SignalType.UNKNOWN, confidence: Confidence.LOW, facts: [located.tool] };
  const place = { signal, column, row, onsetSecond: located.onsetSecond };
  const value = { ...place, ...verdict, recommendation: Recommendation.OBSERVE };
  return create(IntentSchema, { action: { case: "fileReport", value } });
}

/** Answers everyone with the first reply on offer, reports every signal, and otherwise waits. */
function nextStep(view: View, prompt: Prompt): Intent | undefined {
  const offered = (...commands: Command[]): Intent | undefined =>
    prompt.intents.find(
      ({ action }) => action.case === "command" && commands.includes(action.value),
    );
  const signal = view.signals.find((it) => !it.reported && prompt.inspectable.includes(it.number));
  return (
    prompt.intents.find(({ action }) => action.case === "say") ??
    offered(Command.RESUME, Command.ANSWER, Command.ANSWER_BLACK, Command.ASK_TO_MOVE) ??
    (signal ? workOn(signal, prompt) : offered(Command.WAIT))
  );
}

async function playUntilTheFinale(api: Connection, matchId: string): Promise<void> {
  let [view, prompt, seq] = [create(ViewSchema), create(PromptSchema), 0n];
  let onUpdate = (): void => {};
  const nextUpdate = (): Promise<void> => new Promise((resolve) => (onUpdate = resolve));
  const seat = new Seat(api, matchId, {
    onTicket() {},
    onStatus() {},
    onUpdate(update) {
      if (!update.view) return;
      view = fromBinary(ViewSchema, update.view.value);
      prompt = fromBinary(PromptSchema, update.prompt?.value ?? new Uint8Array());
      seq = update.seq;
      onUpdate();
    },
  });
  void seat.watch();
  while (view.act < Act.FINALE) {
    const [step, seenSeq] = [nextStep(view, prompt), seq];
    if (step) await seat.submit(anyPack(IntentSchema, step));
    if (seq === seenSeq) await nextUpdate();
  }
  seat.close();
  expect(view.act).toBe(Act.FINALE);
}

const key = (within: Page | Locator, name: string | RegExp): Locator =>
  within.getByRole("button", { name, exact: true, disabled: false });

/** Answers, takes the first reply and waits, as a hurried player would, until `goal` shows. */
async function muddleOnUntil(page: Page, goal: Locator): Promise<void> {
  const reply = page.getByRole("region", { name: "Voices" }).getByRole("button");
  const steps = [reply, key(page, "Lift the receiver"), key(page, "Answer"), key(page, "Wait")];
  await expect(async () => {
    for (const step of steps) {
      if ((await goal.isVisible()) || (await step.count()) === 0) continue;
      const answered = page.waitForResponse(/MatchService\/Submit/, { timeout: 10_000 });
      await Promise.all([answered, step.first().click({ timeout: 5_000 })]);
      break;
    }
    await expect(goal).toBeVisible({ timeout: 400 });
  }).toPass({ intervals: [0], timeout: 200_000 });
}

async function inspect(page: Page, monitor: RegExp, tool: string, finding: string): Promise<void> {
  const screen = page.getByRole("region", { name: monitor });
  await key(screen, tool).click();
  await muddleOnUntil(page, screen.getByText(finding));
}

async function report(page: Page, type: string, facts: string[]): Promise<void> {
  await page.getByLabel("Type").selectOption(type);
  await page.getByLabel("Confidence").selectOption("High");
  for (const fact of facts) await page.getByRole("checkbox", { name: fact }).check();
  await muddleOnUntil(page, key(page, "Ring the Centre"));
  await key(page, "Ring the Centre").click();
}

test("the first signal is reported, and a finale is played from its checkpoint", async ({
  player: { page, api },
}) => {
  test.slow();
  await page.goto("/silence");
  await expect(page.getByText("This is a work of fiction")).toBeVisible();
  await page.getByRole("radio", { name: /^Chronicle/ }).check();
  await key(page, "Take the post").click();

  await test.step("the glint", async () => {
    await muddleOnUntil(page, key(page, "Siren off"));
    await inspect(page, /Optical/, "Grid", "A single white flash");
    await inspect(page, /Optical/, "Sun angle", "where ice would throw it back");
    await inspect(page, /Thermal/, "Heat curve", "One spike");
    await inspect(page, /Radar/, "Altitude", "Nothing is climbing");
    await report(page, "Glint", ["Sun angle", "Heat curve", "Altitude"]);
    await muddleOnUntil(page, page.getByText("I would still have a stomach"));
  });

  await page.getByRole("tab", { name: "Papers" }).click();
  await key(page, "The back of the drawing").click();
  await expect(page.getByText("THIS IS PAPA AT WORK")).toBeVisible();
  await page.getByRole("tab", { name: "Letter" }).click();
  await page.getByRole("radio", { name: "Find work with a window." }).click();
  await expect(page.getByRole("radio", { name: "Find work with a window." })).toBeChecked();

  const matchId = page.url().split("/").at(-1) ?? "";
  await page.goto("about:blank");
  await playUntilTheFinale(api, matchId);

  await test.step("the finale", async () => {
    await page.goto("/silence");
    await key(page.getByRole("listitem").filter({ hasText: "Finale" }), "Load").click();
    await key(page.getByRole("dialog"), "Load").click();
    await expect(page.getByText("The clocks are stopped")).toBeVisible();
    await key(page, "Return to the post").click();
    await inspect(page, /Optical/, "Grid", "A flash under cloud");
    await inspect(page, /Thermal/, "Heat curve", "the stage separates");
    await inspect(page, /Radar/, "Telemetry", "begins with 4417-B");
    await inspect(page, /Other/, "Archive", "certified as scrapped");
    await report(page, "Launch", ["Heat curve", "Telemetry", "Archive"]);
    await muddleOnUntil(page, key(page, "Send the intercept code"));
    await key(page, "Send the intercept code").click();

    await key(page, "Hold the silence").hover();
    await page.mouse.down();
    await expect(page.getByText("Say one word, Slutsky")).toBeVisible();
    await expect(page.getByText("handful of sparks")).toBeVisible({ timeout: 90_000 });
    await page.mouse.up();
  });

  await expect(page.getByRole("article", { name: "Letter" })).toContainText("with a window");
  await page.getByRole("link", { name: "Back to the gate" }).click();
  await expect(page.getByRole("region", { name: "Archive" })).toContainText("Endings: 1 of 10");
  await expect(key(page, "New Shift+")).toBeVisible();
});
