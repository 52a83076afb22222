import type { Locator, Page } from "@playwright/test";
import { EconomyService } from "@/gen/croupier/v1/economy_pb";
import { expect, test, type User } from "./harness";
import { playOn } from "./harness/clicker";
import { claimStarter, concede, expectTable, joinQueue } from "./harness/play";

async function openLobby({ api, page }: User, trialDeck: string): Promise<void> {
  await api.client(EconomyService).claimStarter({ trialDeck, skipTutorial: true });
  await page.goto("/");
}

const button = (page: Page, name: string): Locator =>
  page.getByRole("button", { name, exact: true });

/** Every card that a page shows on the table, with each unit's circle and power, and the piles' sizes. */
function tableOf(page: Page): Promise<(string | null)[]> {
  const named = page.locator(".table-half, .table-hand").getByRole("button");
  return named.evaluateAll((buttons) => buttons.map((each) => each.getAttribute("aria-label")));
}

test("two browsers play a whole match across a reload, and step through its replay", async ({
  newUser,
}) => {
  const [blue, red, fan] = [await newUser(), await newUser(), await newUser()];
  await openLobby(blue, "TD01");
  await openLobby(red, "TD02");
  await joinQueue(blue.page, "Ranked");
  await expect(blue.page.getByText("looking for an opponent")).toBeVisible();
  await joinQueue(red.page, "Ranked");
  await Promise.all([expectTable(blue.page), expectTable(red.page)]);
  const redPlays = playOn(red.page);

  await test.step("a reload resumes the same table, prompt and log", async () => {
    const { page } = blue;
    const log = page.getByRole("log");
    await playOn(page, async () =>
      /Turn [34].*Main phase/s.test(await page.locator(".table").innerText()),
    );
    const [table, prompt] = [
      await tableOf(page),
      await page.locator("[data-prompt]").getAttribute("data-prompt"),
    ];
    await page.reload();
    await expect(page.locator("[data-prompt]")).toHaveAttribute("data-prompt", prompt ?? "");
    expect(await tableOf(page)).toEqual(table);
    await expect(log).toContainText(`${red.login} stands up`);
  });

  await test.step("a spectator sees both fields and neither hand", async () => {
    await fan.page.goto(blue.page.url());
    await expectTable(fan.page);
    const hands = fan.page.getByRole("region", { name: /^Hand of/ });
    await expect(hands.getByRole("img", { name: "A face-down card" }).first()).toBeVisible();
    await expect(hands.getByRole("button")).toHaveCount(0);
    await fan.page.close();
  });

  await Promise.all([playOn(blue.page), redPlays]);
  const isBluesWin = await blue.page.getByRole("dialog", { name: "Victory" }).isVisible();
  const [winner, loser] = isBluesWin ? [blue, red] : [red, blue];
  await expect(loser.page.getByRole("dialog", { name: "Defeat" })).toContainText("Six damage");
  await expect(winner.page.getByRole("dialog", { name: "Victory" })).toContainText(
    /Match reward.*\+150 XP.*Rank: \+\d/,
  );

  await button(red.page, "Play again").click();
  await button(red.page, "Cancel").click();
  await expect(red.page.getByRole("button", { name: /^Ranked/ })).toBeEnabled();

  await test.step("the replay steps both ways, and ends where the match did", async () => {
    const { page } = blue;
    const lastTable = await tableOf(page);
    await page.getByRole("link", { name: "To the lobby" }).click();
    await page.getByRole("link", { name: "Match history" }).click();
    await page
      .getByRole("listitem")
      .filter({ hasText: red.login })
      .getByRole("link", { name: "Replay" })
      .click();
    await button(page, "Next turn").click();
    const firstTurn = await tableOf(page);
    await button(page, "Next turn").click();
    await expect(page.getByRole("heading", { name: "Turn 2" })).toBeVisible();
    expect(await tableOf(page)).not.toEqual(firstTurn);
    await page.keyboard.press("ArrowLeft");
    await expect(page.getByRole("heading", { name: "Turn 1" })).toBeVisible();
    await page.keyboard.press("ArrowRight");
    await button(page, "Previous turn").click();
    expect(await tableOf(page)).toEqual(firstTurn);

    await page.getByRole("slider").press("End");
    expect(await tableOf(page)).toEqual(lastTable);
    await page.getByRole("slider").press("Home");
    await button(page, "Next turn").click();
    await page.getByLabel("Cards shown").selectOption("All cards");
    const redsHand = page.getByRole("region", { name: `Hand of ${red.login}` });
    await expect(redsHand.getByRole("button").first()).toBeVisible();
  });
});

test("a new player finishes the tutorial on a phone, and takes a deck", async ({
  player: { page },
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto("/");
  await button(page, "Start the tutorial").click();
  await page.getByRole("button", { name: "Knight of Silence, Gallatin" }).click();
  await expect(page.locator(".table-why-not")).not.toBeEmpty();

  await button(page, "Options").click();
  await page.getByLabel("Pace of moves").selectOption("Fast");
  await page.keyboard.press("Escape");

  await playOn(page);
  await expect(page.getByRole("dialog", { name: "The tutorial is complete" })).toBeVisible();
  const lastBattle = /Drive check.*Critical trigger!.*Hit: .*(Damage check.*){2}/s;
  await expect(page.locator(".table-log")).toHaveText(lastBattle);
  await page.getByRole("link", { name: "To the lobby" }).click();
  await expect(page.getByText("Done", { exact: true })).toBeVisible();
  await claimStarter(page, "Kagero");
});

test("an invited player's lost answer is retried, and a second window takes the seat", async ({
  newUser,
}) => {
  const [host, guest] = [await newUser(), await newUser()];
  await openLobby(host, "TD01");
  await openLobby(guest, "TD02");
  await joinQueue(host.page, "Invite a player");
  await host.page.getByLabel("Their login").fill(guest.login);
  await host.page.keyboard.press("Enter");
  await button(guest.page, "Accept").click();
  for (const { page } of [host, guest]) await button(page, "Ready").click();

  await test.step("a move that the server took, but whose answer was lost, counts once", async () => {
    const { page } = guest;
    const sent: (Buffer | null)[] = [];
    await page.route("**/Submit", async (route) => {
      sent.push(route.request().postDataBuffer());
      const response = await route.fetch();
      await (sent.length === 1 ? route.abort() : route.fulfill({ response }));
    });
    const repeated = page.waitForResponse("**/Submit");
    await page
      .getByRole("region", { name: "Cards to choose from" })
      .getByRole("button")
      .first()
      .press("Enter");
    await button(page, "Confirm").press("Enter");
    await repeated;
    expect(sent).toEqual([sent[0], sent[0]]);
    await page.unrouteAll();
    await expect(page.getByText("Waiting for your opponent")).toBeVisible();
    await expect(page.locator(".toast")).toHaveCount(0);
  });

  await test.step("the seat moves to another window and back, through an outage", async () => {
    const { page } = guest;
    const second = await page.context().newPage();
    await second.goto(page.url());
    await expect(page.getByText("open in another window")).toBeVisible();
    await second.close();
    await page.route("**/Watch", (route) => route.abort());
    await button(page, "Play here").click();
    await expect(page.getByText("Connection lost")).toBeVisible();
    await expect(host.page.getByText(/Away: .* to return/)).toBeVisible();
    await page.unrouteAll();
    await expect(page.getByText("Connection lost")).toBeHidden();
  });

  await concede(guest.page);
  await expect(host.page.getByRole("dialog", { name: "Victory" })).toContainText("pays nothing");
});
