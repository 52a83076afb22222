import { create } from "@bufbuild/protobuf";
import { anyPack } from "@bufbuild/protobuf/wkt";
import type { Locator, Page } from "@playwright/test";
import { IntentSchema } from "@/gen/croupier/twin_cores/v1/intent_pb";
import { RunService } from "@/gen/croupier/v1/run_pb";
import { expect, newAccount, test } from "./harness";

const PHONE = { width: 390, height: 760 };

function slot(page: Page, key: string): Locator {
  return page.locator(`[data-slot="${key}"]`);
}

function button(page: Page, name: string | RegExp): Locator {
  return page.getByRole("button", { name, exact: true });
}

async function centre(target: Locator): Promise<[number, number]> {
  const box = await target.boundingBox();
  if (!box) throw new Error("It is not on the screen.");
  return [box.x + box.width / 2, box.y + box.height / 2];
}

async function hold(from: Locator, to: Locator): Promise<void> {
  const { mouse } = from.page();
  await mouse.move(...(await centre(from)));
  await mouse.down();
  await mouse.move(...(await centre(to)), { steps: 4 });
}

/** Without `to`, it lets go over the artifact, where there is no slot. */
async function drag(page: Page, from: string, to?: string): Promise<void> {
  await hold(slot(page, from), to ? slot(page, to) : page.locator(".twin-artifact"));
  await page.mouse.up();
}

async function equip(page: Page, key: string, law: string): Promise<void> {
  await slot(page, key).click();
  await button(page, new RegExp(`^${law}`)).click();
  await button(page, "Equip").click();
  await expect(slot(page, key)).toHaveAccessibleName(new RegExp(law));
  await expect(slot(page, key), "the panel closes, and gives the focus back").toBeFocused();
}

/** The label comes from the server's view, and the line is what a sighted user sees. */
async function expectBridge(pages: Page[], to?: { key: string; law: string }): Promise<void> {
  for (const page of pages) {
    const label = `Real core, slot 1, Lever, ${to ? `bridge to ${to.law}` : "no bridge"}`;
    await expect(slot(page, "real-1")).toHaveAccessibleName(label);
    await expect(page.locator("[data-bridge]")).toHaveCount(to ? 1 : 0);
    if (to)
      await expect(page.locator("[data-bridge]")).toHaveAttribute(
        "data-bridge",
        `real-1 ${to.key}`,
      );
  }
}

const EMBER = { key: "fantasy-1", law: "Ember" };
const WARD = { key: "fantasy-2", law: "Ward" };

test("drags create, move, delete and restore a bridge, and a second tab follows", async ({
  player,
}) => {
  const { page } = player;
  await page.setViewportSize(PHONE);
  await page.goto("/twin-cores");
  await button(page, "Pass the first trial").click();
  const tab = await page.context().newPage();
  await tab.goto("/twin-cores");
  const both = [page, tab];
  // Chromium gives a tab in the background one pointer move a second.
  await page.bringToFront();

  await equip(page, "real-1", "Lever");
  await equip(page, "fantasy-1", "Ember");
  await drag(page, "real-1");
  await expectBridge(both);
  await drag(page, "real-1", "fantasy-1");
  await expectBridge(both, EMBER);
  await expect(tab.locator('[data-stat="power"] b')).toHaveText("161");
  await expect(page.locator(".twin-panel"), "a swipe is not a tap").toHaveCount(0);

  await button(tab, "Take the trial").click();
  await expect(page.getByRole("heading", { name: "Level 2" })).toBeVisible();
  await drag(page, "real-1", "fantasy-2");
  await expect(page.getByText("Equip a law first")).toBeVisible();
  await expectBridge(both, EMBER);
  await equip(page, "fantasy-2", "Ward");
  await drag(page, "real-1", "fantasy-2");
  await expectBridge(both, WARD);

  await drag(page, "fantasy-2");
  await button(page, "Undo").click();
  await expect(button(tab, "Undo")).toBeHidden();
  await expectBridge(both, WARD);
  await drag(page, "real-1");
  await expectBridge(both);
  await drag(page, "fantasy-1", "real-1");
  await expectBridge(both, EMBER);

  await test.step("a press that moves 11 px is a tap, and the panel leaves every slot in sight", async () => {
    const [x, y] = await centre(slot(page, "real-1"));
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + 11, y);
    await page.mouse.up();
    const cards = page.getByRole("region", { name: "Laws — Real core" }).getByRole("listitem");
    await expect(cards).toHaveCount(18);
    await expect(cards.nth(11)).toBeInViewport({ ratio: 0.99 });
    await expect(cards.nth(12)).toBeInViewport();
    await expect(cards.nth(12)).not.toBeInViewport({ ratio: 0.9 });
    await slot(page, "real-5").click();
    await expect(page.getByText("Opens at level 8")).toBeVisible();
  });

  await test.step("replacing a bridged law asks first", async () => {
    await button(page, /^Lens/).click();
    await button(page, "Equip").click();
    await expect(page.getByText("The bridge of this slot will be deleted.")).toBeVisible();
    await button(page, "Replace").click();
    await expect(slot(tab, "real-1")).toHaveAccessibleName("Real core, slot 1, Lens, no bridge");
  });
});

test("keys and a finger do the same, and a refused change is rolled back", async ({ player }) => {
  const { page, userId } = player;
  const runs = (await newAccount("admin")).api.client(RunService);
  const operate = (intentId: string, fields: Parameters<typeof create<typeof IntentSchema>>[1]) =>
    runs.operate({
      userId,
      game: "twin-cores",
      intentId,
      intent: anyPack(IntentSchema, create(IntentSchema, fields)),
    });
  await page.goto("/twin-cores");
  await expect(button(page, "Pass the first trial")).toBeVisible();
  await operate("level", { action: { case: "setLevel", value: { level: 2 } } });
  await equip(page, "fantasy-1", "Ember");
  await equip(page, "fantasy-2", "Ward");
  const press = async (...keys: string[]): Promise<void> => {
    for (const key of keys) await page.keyboard.press(key);
  };

  await press("ArrowLeft", "ArrowUp", "Enter");
  await expect(button(page, "Lever, New")).toBeFocused();
  await press("Enter", "Tab");
  await expect(button(page, "Equip")).toBeFocused();
  await press("Enter");
  await expect(slot(page, "real-1")).toBeFocused();
  await expectBridge([page]);
  await press("b", "ArrowRight", "ArrowDown", "Enter");
  await expectBridge([page], WARD);
  await press("Delete");
  await expectBridge([page]);
  await press("Control+z");
  await expectBridge([page], WARD);

  const touch = await page.context().newCDPSession(page);
  for (const [type, key] of [
    ["touchStart", "real-1"],
    ["touchMove", "fantasy-2"],
    ["touchMove", "fantasy-1"],
  ] as const) {
    const [x, y] = await centre(slot(page, key));
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
  }
  await expect(slot(page, "fantasy-1")).toHaveAttribute("data-over", "true");
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expectBridge([page], EMBER);

  // The operator blocks the target while the move is on its way.
  await page.route("**/Submit", async (route) => {
    await expect(page.locator("[data-bridge]")).toHaveAttribute("data-bridge", "real-1 fantasy-2");
    await operate("block", {
      action: { case: "setBlocked", value: { law: "ward", blocked: true } },
    });
    await route.continue();
  });
  await drag(page, "real-1", "fantasy-2");
  await expect(page.locator(".twin-snackbar")).toHaveText("Equip a law first");
  await expectBridge([page], EMBER);
});
