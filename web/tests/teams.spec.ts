import { OrganizerService } from "@/gen/croupier/v1/organizer_pb";
import { TeamService } from "@/gen/croupier/v1/team_pb";
import { TournamentService } from "@/gen/croupier/v1/tournament_pb";
import { expect, newAccount, test } from "./harness";

test("a team is founded, recruits, picks a target and enters a 3×3 event", async ({ newUser }) => {
  const [leader, applicant, guest] = [await newUser(), await newUser(), await newAccount()];
  const tag = leader.login.slice(-5).toUpperCase();
  const { api: desk } = await newAccount("organizer");
  const settings = { name: `Trios ${tag}`, squads: true, paper: true };
  const { tournament } = await desk.client(OrganizerService).createTournament({ settings });

  const { page } = leader;
  await page.goto("/team");
  await page.getByLabel("Name").fill(`Wolves ${tag}`);
  await page.getByLabel("Tag").fill(tag);
  await page.getByLabel("Motto").fill("<b>Stand up</b>");
  await page.getByRole("radio", { name: "Flame" }).check();
  await page.getByRole("button", { name: "Found a team" }).click();
  await expect(page.getByText("<b>Stand up</b>")).toBeVisible();

  await applicant.page.goto("/teams");
  await applicant.page.getByLabel("Name or tag").fill(tag);
  await applicant.page.keyboard.press("Enter");
  await applicant.page.getByRole("link", { name: `Wolves ${tag}` }).click();
  await applicant.page.getByRole("button", { name: "Apply" }).click();

  // Neither page is reloaded: each hears of what the other did.
  await page.getByRole("button", { name: "Accept" }).click();
  await expect(applicant.page.getByRole("button", { name: "Leave the team" })).toBeVisible();
  await page.getByRole("button", { name: "Make an officer" }).click();
  await applicant.page.getByLabel("Nickname").fill(guest.login);
  await applicant.page.getByRole("button", { name: "Invite" }).click();
  await expect(applicant.page.getByText(`${applicant.login} invited ${guest.login}`)).toBeVisible();
  const guestTeams = guest.api.client(TeamService);
  const [invitation] = (await guestTeams.getMembership({})).prospects;
  await guestTeams.joinTeam({ teamId: invitation?.team?.teamId });

  await page.goto("/territories");
  await page.getByRole("button", { name: "Ash Pass" }).click();
  await page.getByRole("button", { name: "Make it our target" }).click();
  await expect(page.getByRole("button", { name: "Ash Pass" })).toContainText("Target");

  await page.goto("/team");
  await expect(page.getByText("Your wins earn control of Ash Pass.")).toBeVisible();
  const event = page.getByRole("link", { name: settings.name }).locator("..");
  await event.getByRole("button", { name: "Enter" }).click();
  await page.getByRole("checkbox", { name: applicant.login }).check();
  await page.getByRole("checkbox", { name: guest.login }).check();
  await page.getByRole("dialog").getByRole("button", { name: "Enter" }).click();
  const tournamentId = tournament?.tournamentId;
  await expect(page).toHaveURL(`/tournaments/${tournamentId}`);
  const { view } = await desk.client(TournamentService).getTournament({ tournamentId });
  expect(view?.entrants.map(({ name }) => name)).toEqual([`[${tag}] Wolves ${tag}`]);
});
