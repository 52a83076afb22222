import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { EconomyService } from "@/gen/croupier/v1/economy_pb";
import { expect, freshLogin, test } from "./harness";
import { claimStarter, concede, expectTable, joinQueue } from "./harness/play";

async function visit(page: Page, entry: string): Promise<void> {
  await page.getByRole("navigation", { name: "Menu" }).getByRole("link", { name: entry }).click();
}

/** Replaces the cards in the builder. */
async function importList(page: Page, list: string): Promise<void> {
  await page.getByRole("button", { name: "Import" }).click();
  await page.getByLabel("A list, a deck code or a link").fill(list);
  await page.getByRole("button", { name: /^Use these/ }).click();
}

test("a new player goes from a booster to a ranked game", async ({ player, newUser }) => {
  const { page } = player;
  await claimStarter(page);

  await visit(page, "Shop");
  await page.getByLabel("Boosters").selectOption("5");
  await page.getByRole("button", { name: "Buy for 5 tokens" }).click();
  await expect(page.getByTitle("Tokens")).toHaveText("0");
  await page.getByRole("link", { name: "Open your boosters (5)" }).click();
  await page.getByRole("button", { name: "Open the booster" }).click();
  for (const place of [1, 2, 3, 4, 5]) {
    await page.getByRole("button", { name: `Turn card ${place} over` }).click();
  }
  const shown = page.getByRole("list", { name: "Your cards" });
  const { openings } = await player.api.client(EconomyService).listOpenings({});
  await expect(shown.getByText("New", { exact: true })).toHaveCount(
    new Set(openings[0]?.cards).size,
  );
  for (const left of [4, 3, 2, 1]) {
    await page.getByRole("button", { name: `Open another (${left})` }).click();
    await page.getByRole("button", { name: "Reveal all" }).click();
  }
  await page.getByRole("link", { name: "Build a deck" }).click();

  // A card from the boosters takes the place of one from the trial deck.
  await page.getByRole("link", { name: "Edit" }).click();
  const deck = page.getByRole("region", { name: "Deck", exact: true });
  const pool = page.getByRole("region", { name: "Cards", exact: true });
  await deck.getByRole("button", { name: "Remove Wingal" }).click();
  await expect(deck.getByText(/49.*50|50.*49/).last()).toBeVisible();
  await expect(deck.getByText("The deck is legal.")).toBeHidden();
  await pool.getByLabel("Set").selectOption("BT01");
  await pool.getByLabel("Kind").selectOption("No trigger");
  const ofAnotherClan = pool
    .getByRole("button", { name: /^Add / })
    .filter({ hasNotText: "Royal Paladin" });
  await ofAnotherClan.first().click();
  await expect(deck.getByText("The deck is legal.")).toBeVisible();
  await page.getByLabel("Deck name").fill("First try");
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByText("The deck is saved.")).toBeVisible();

  const rival = await newUser();
  await claimStarter(rival.page, "Kagero");
  await joinQueue(rival.page, "Ranked");
  await visit(page, "Ladder");
  await expect(page.getByText("0 wins in 0 matches")).toBeVisible();
  await joinQueue(page, "Ranked", "First try");
  await expectTable(page);
  await expectTable(rival.page);
  await concede(rival.page);

  await expect(async () => {
    await page.goto("/ladder");
    await expect(page.getByText("1 win in 1 match")).toBeVisible({ timeout: 5000 });
  }).toPass();
  await expect(page.getByRole("row", { name: player.login })).toContainText("1/1");
  await visit(page, "Decks");
  await expect(page.getByText("1 win, 0 losses")).toBeVisible();
  await visit(page, "Wallet");
  await expect(page.getByText("Opened a booster")).toHaveCount(5);
});

test("a deck is imported, published, copied, and guards its cards from dust", async ({
  newUser,
  player,
}) => {
  const { page } = await newUser("player", freshLogin("test"));
  await claimStarter(page);
  await visit(page, "Decks");
  await page.getByRole("link", { name: "Edit" }).click();
  await page.getByRole("button", { name: "Export" }).click();
  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save as a file" }).click();
  const list = await readFile(await (await saving).path(), "utf8");

  await page.goto("/decks/new");
  await page.getByRole("button", { name: "Import" }).click();
  await page.getByLabel("A list, a deck code or a link").fill("4 Wingal\n4 Blaster Blaid");
  await expect(page.getByRole("dialog").getByText(/Line 2.*Blaster Blade/)).toBeVisible();
  await page.keyboard.press("Escape");
  await importList(page, list.replace(/.*Tristan/, "3x Blaster Blade BT01/002EN"));
  await expect(page.getByText("The deck is legal.")).toBeVisible();
  const name = `<b>${freshLogin("deck")}</b>`;
  await page.getByLabel("Deck name").fill(name);
  await page.getByRole("button", { name: "Details" }).click();
  await page.getByLabel("Let everyone see it").check();
  await page.getByRole("button", { name: "Done" }).click();
  await visit(page, "Collection");
  await page.getByRole("dialog", { name: "Leave without saving?" }).getByText("Cancel").click();
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page).toHaveURL(/edit$/);

  await visit(page, "Collection");
  await page.getByLabel("Name or text").fill("bt01/002");
  await page.getByRole("button", { name: "BT01/002EN: you have 4" }).click();
  await page.getByRole("button", { name: /^Disenchant for/ }).click();
  await expect(page.getByText("You have 3 copies")).toBeVisible();
  await page.getByRole("button", { name: /^Disenchant for/ }).click();
  await page.getByRole("button", { name: "Disenchant anyway" }).click();
  await expect(page.getByText("You have 2 copies")).toBeVisible();
  await page.getByRole("button", { name: /^Craft for/ }).click();
  await expect(page.getByText("You have 3 copies")).toBeVisible();

  await player.page.goto("/decks/public");
  await player.page.getByRole("link", { name }).click();
  await player.page.getByRole("button", { name: "0 likes" }).click();
  await expect(player.page.getByRole("button", { name: "1 like" })).toBeVisible();
  await player.page.getByRole("link", { name: "Make a copy" }).click();
  await expect(player.page.getByText("50 cards missing")).toBeVisible();
});

test("a Draft Run's deck is changed, and a cosmetic is equipped", async ({ newUser }) => {
  const { page } = await newUser("player", freshLogin("test"));
  await page.goto("/draft");
  await page.getByRole("button", { name: /^Start for/ }).click();
  const deck = page.getByRole("region", { name: "Deck", exact: true });
  await deck
    .getByRole("button", { name: /^Remove / })
    .first()
    .click();
  await expect(page.getByRole("button", { name: "Save the deck" })).toBeDisabled();
  const untaken = page.getByRole("listitem").filter({ hasText: "Free", hasNotText: "×" });
  await untaken.getByRole("button", { name: /^Add / }).last().click();
  await page.getByRole("button", { name: "Save the deck" }).click();
  await page.getByRole("button", { name: "Find a match" }).click();
  await page.getByRole("button", { name: "Stop looking" }).click();
  await page.getByRole("button", { name: "Retire" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Retire" }).click();
  await expect(page.getByText("How it works")).toBeVisible();

  await page.goto("/progress/cosmetics");
  const avatars = page.getByRole("region", { name: "Avatars" }).getByRole("listitem");
  for (const name of ["Squire", "Smith"]) {
    await avatars.filter({ hasText: name }).getByRole("button").click();
    await expect(avatars.filter({ hasText: "Equipped" })).toHaveText(new RegExp(name));
  }
});
