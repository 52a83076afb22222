import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { EconomyService } from "@/gen/croupier/v1/economy_pb";
import { OrganizerService } from "@/gen/croupier/v1/organizer_pb";
import { TournamentService } from "@/gen/croupier/v1/tournament_pb";
import { expect, newAccount, test } from "./harness";
import { concede, expectTable } from "./harness/play";

const MARKUP = "<i>Eve</i>";

function button(scope: Page | Locator, name: string | RegExp): Locator {
  return scope.getByRole("button", { name, exact: true });
}

function openTab(page: Page, name: string): Promise<void> {
  return page.getByRole("tab", { name, exact: true }).click();
}

function tables(page: Page): Locator {
  return page.getByRole("list", { name: "Pairings" }).getByRole("listitem");
}

async function importRoster(desk: Page, sheet: string): Promise<void> {
  const file = { name: "roster.csv", mimeType: "text/csv", buffer: Buffer.from(sheet) };
  await desk.getByLabel("Import a CSV").setInputFiles(file);
}

/** Each table goes to whoever comes first in `ranking`. */
async function playRound(desk: Page, ranking: string[]): Promise<void> {
  await button(desk, "Start the round").click();
  await expect(desk.getByText(/^0 of \d results? in/)).toBeVisible();
  for (const table of await tables(desk).all()) {
    const seated = await table.innerText();
    const winner = ranking.find((name) => seated.includes(name));
    await table.getByRole("button", { name: `${winner} wins` }).click();
    await expect(button(table, "Change")).toBeVisible();
  }
}

test("a paper event runs from the desk, and a projector follows it", async ({
  organizer,
  player,
  page: projector,
}) => {
  const desk = organizer.page;
  await desk.goto("/tournaments");
  await desk.getByRole("link", { name: "New event" }).click();
  await desk.getByLabel("Name", { exact: true }).fill("Friday Cup");
  await desk.getByLabel("Games are played").selectOption("paper");
  await desk.getByLabel("Swiss rounds").fill("2");
  await desk.getByLabel("Top cut").selectOption("4");
  await button(desk, "Create the event").click();
  await expect(desk).toHaveURL(/desk$/);
  const address = desk.url().replace(/\/desk$/, "");
  await projector.goto(`${address}/projector`);

  await importRoster(desk, "name,login\nAichi,\nBob,no-such-login\n");
  await expect(desk.getByRole("alert")).toContainText("Nobody was added: row 3");
  await importRoster(desk, "\ufeffFriday;\r\n№;Имя\r\n1;Aichi\r\n2;Bob\r\n3;Вера\r\n4;=Dan\r\n");
  await expect(desk.getByText("4 of 4 checked in")).toBeVisible();
  await desk.getByLabel("Name", { exact: true }).fill(MARKUP);
  await button(desk, "Add").click();
  await expect(projector.getByText(MARKUP)).toBeVisible();
  await player.page.goto(address);
  await button(player.page, "Enter").click();
  await button(desk.getByRole("listitem", { name: player.login }), "Check in").click();
  await expect(player.page.getByText("You have checked in.")).toBeVisible();

  await button(desk, "Pair round 1").click();
  await expect(tables(projector)).toHaveCount(3);
  await desk.getByRole("link", { name: "Print" }).click();
  await openTab(desk, "By name");
  await expect(desk.getByRole("row")).toHaveCount(7);
  await desk.getByRole("link", { name: "Back to the desk" }).click();

  // The first round is entered the wrong way round, and then corrected.
  const ranking = ["Aichi", "Bob", "Вера", "=Dan", MARKUP, player.login];
  await playRound(desk, ranking.toReversed());
  await button(desk, "Pause").click();
  await expect(projector.getByRole("timer")).toContainText(/Paused3[0-5]:\d\d/);
  await button(desk, "Resume").click();
  await button(player.page, "Call a judge").click();
  await player.page.getByLabel("What is the matter?").fill("I lost, in fact");
  await player.page.keyboard.press("Enter");
  await expect(desk.getByText("I lost, in fact")).toBeVisible();
  await button(desk, "Answered").click();
  for (const table of await tables(desk).all()) {
    const seated = await table.innerText();
    await button(table, "Change").click();
    await desk
      .getByRole("radio", { name: `${ranking.find((name) => seated.includes(name))} wins` })
      .check();
    await desk.getByLabel("Reason, for the log").fill("Misread slip");
    await button(desk, "Save the result").click();
    await expect(desk.getByRole("dialog")).toBeHidden();
  }
  await expect(player.page.getByText(/^Your place: [456], with 0 points/)).toBeVisible();

  await button(desk, "Pair round 2").click();
  await playRound(desk, ranking);
  await button(desk, "Pair the cut").click();
  await playRound(desk, ranking);
  await button(desk, "Pair the next round").click();
  await playRound(desk, ranking);
  await openTab(projector, "Bracket");
  await expect(
    projector.getByRole("region", { name: "Semifinals" }).getByRole("listitem"),
  ).toHaveCount(2);
  await expect(projector.getByRole("region", { name: "Champion" })).toContainText("Aichi");
  await button(desk, "Finish the event").click();
  await button(desk.getByRole("dialog"), "Finish the event").click();
  await expect(desk.getByRole("row").nth(1)).toContainText(/^1Aichi\s*62–0–0/);

  await openTab(desk, "Sheets");
  const saving = desk.waitForEvent("download");
  await button(desk, "Standings").click();
  const sheet = await readFile(await (await saving).path(), "utf8");
  expect(sheet).toContain("\n1,Aichi,6,2,0,0,");
  expect(sheet).toContain(",'=Dan,");
  await openTab(desk, "Log");
  await expect(desk.getByText("(Misread slip)")).toHaveCount(3);
});

test("players report on paper, and a judge settles their dispute", async ({ player, newUser }) => {
  const [host, rival, judge] = [await newAccount("organizer"), await newUser(), await newUser()];
  const staff = host.api.client(OrganizerService);
  const settings = { name: "Duel", paper: true, manual: true, bestOf: 3 };
  const { tournamentId = "" } = (await staff.createTournament({ settings })).tournament ?? {};
  await judge.page.goto(`/tournaments/${tournamentId}/desk`);
  await expect(judge.page.getByRole("alert")).toContainText("for the event's organizer and judges");
  await staff.manageTournament({
    tournamentId,
    action: { case: "appointJudge", value: { login: judge.login } },
  });
  for (const { page } of [player, rival]) {
    await page.goto(`/tournaments/${tournamentId}`);
    await button(page, "Enter").click();
    await button(page, "Check in").click();
    await expect(page.getByText("You have checked in.")).toBeVisible();
  }
  await staff.manageTournament({ tournamentId, action: { case: "startRound", value: 1 } });

  for (const { page, login } of [player, rival]) {
    await button(page, "Report the result").click();
    await page.getByRole("radio", { name: `${login} wins` }).check();
    await button(page.getByRole("dialog"), "Report the result").click();
  }
  await expect(judge.page.getByText("The reports differ at table 1.")).toBeVisible();
  await judge.page
    .getByRole("button", { name: new RegExp(`${rival.login} wins .(2–1|1–2)`) })
    .click();
  await expect(player.page.getByText(`Result: ${rival.login} wins 2–1`)).toBeVisible();
});

test("an online event seats its players, and publishes their decks", async ({ player }) => {
  const [host, rival] = [await newAccount("organizer"), await newAccount()];
  const staff = host.api.client(OrganizerService);
  const settings = { name: `Cup of ${host.login}`, breakTime: { seconds: 0n } };
  const { tournamentId = "" } = (await staff.createTournament({ settings })).tournament ?? {};
  const starter = { trialDeck: "TD01", skipTutorial: true };
  await player.api.client(EconomyService).claimStarter(starter);
  const { deckId } = await rival.api.client(EconomyService).claimStarter(starter);
  await rival.api.client(TournamentService).enterTournament({ tournamentId, deckId });
  await rival.api.client(TournamentService).checkIn({ tournamentId });

  const { page } = player;
  await page.goto("/tournaments");
  await page.getByRole("link", { name: settings.name }).click();
  await button(page, "Enter").click();
  await button(page, "Check in").click();
  await expect(page.getByText("You have checked in.")).toBeVisible();
  await staff.manageTournament({ tournamentId, action: { case: "startRound", value: 1 } });
  await expectTable(page);
  await concede(page);

  await page.goto(`/tournaments/${tournamentId}`);
  await openTab(page, "Decks");
  await page.getByText(`1. ${rival.login}`).click();
  await expect(button(page, "Blaster Blade")).toBeVisible();
});
