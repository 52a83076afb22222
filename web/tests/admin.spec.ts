import { BalanceService } from "@/gen/croupier/v1/balance_pb";
import { ChatService } from "@/gen/croupier/v1/chat_pb";
import { expect, newAccount, test, totpCode } from "./harness";

test("an admin signs in with TOTP and bans a user, who appeals and is let back", async ({
  page,
  player,
}) => {
  await player.page.goto("/polls");
  await expect(player.page.getByRole("heading", { name: "Polls" })).toBeVisible();

  const admin = await newAccount("admin");
  await page.goto("/admin");
  await page.getByLabel("Login").fill(admin.login);
  await page.getByLabel("Password").fill(admin.password);
  await page.keyboard.press("Enter");
  await page.getByLabel("Authenticator code").fill(totpCode(admin.totpSecret ?? "", 1));
  await page.keyboard.press("Enter");

  await page.getByLabel("Login, id or address").fill(player.login);
  await page.keyboard.press("Enter");
  await page.getByRole("link", { name: player.login }).click();
  await page.getByRole("button", { name: "Ban", exact: true }).click();
  await page.getByRole("dialog").getByLabel("Reason").fill("<b>Botting</b>");
  await page.getByRole("dialog").getByRole("button", { name: "Ban" }).click();
  await expect(page.getByText("Banned", { exact: true })).toBeVisible();

  // The end of their stream takes the player to the notice, with no click of theirs.
  await expect(player.page.getByRole("alert")).toContainText("Reason: <b>Botting</b>");
  await player.page.getByRole("link", { name: "Appeal" }).click();
  await player.page.getByLabel("Subject").fill(`Appeal of ${player.login}`);
  await player.page.getByLabel("Message").fill("I am just fast.");
  await player.page.getByRole("button", { name: "Send" }).click();
  await expect(player.page.getByText("Staff should answer by")).toBeVisible();

  await page.getByRole("link", { name: "Tickets" }).click();
  await page.getByRole("link", { name: `Appeal of ${player.login}` }).click();
  await page.getByLabel("Reply").fill("So you are. Sorry.");
  await page.getByLabel("Uphold the appeal").check();
  await page.getByRole("button", { name: "Apply" }).click();
  await expect(page.getByRole("definition").getByText("Resolved")).toBeVisible();
  await page.getByRole("link", { name: player.login }).click();
  await page.getByRole("tab", { name: "Staff history" }).click();
  await expect(page.getByRole("row", { name: "for 7days: <b>Botting</b>" })).toBeVisible();

  await player.page.reload();
  await expect(player.page.getByText("So you are. Sorry.")).toBeVisible();
  await player.api.client(BalanceService).listPolls({});
});

test("a moderator's console only mutes", async ({ newUser }) => {
  const [{ page }, loud] = [await newUser("moderator"), await newAccount()];
  await page.goto(`/admin/mutes?login=${loud.login}`);
  await page.getByLabel("Reason").fill("Shouting");
  await page.getByRole("button", { name: "Mute", exact: true }).click();
  await expect(page.getByRole("row", { name: loud.login })).toContainText("Muted until");
  await expect(page.getByRole("link", { name: "Tickets" })).toBeHidden();
  await expect(loud.api.client(ChatService).sendMessage({ text: "hello" })).rejects.toThrow(
    /muted/,
  );
});

test("what an admin publishes reaches the players", async ({ admin: { page } }) => {
  const submit = (name: string): Promise<void> =>
    page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
  const stamp = Date.now();

  await page.goto("/admin/releases");
  await page.getByRole("button", { name: "Add release" }).click();
  await page.getByLabel("Version").fill(`1.0.${stamp}`);
  const file = { path: "game.exe", sha256: "a".repeat(64), size: 5, url: "https://cdn.example/a" };
  await page.getByLabel("List of files").fill(JSON.stringify([file]));
  await submit("Add release");
  await page
    .getByRole("row", { name: `1.0.${stamp}` })
    .getByRole("button")
    .click();
  await submit("Publish");
  await expect(page.getByRole("region", { name: "Beta" })).toContainText(`1.0.${stamp}`);

  await page.goto("/admin/news");
  await page.getByRole("button", { name: "Write" }).click();
  await page.getByLabel("Title in English").fill(`Notes ${stamp}`);
  await page.getByLabel("Text in English").fill("Faster boosters.");
  await submit("Publish");
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.goto("/news");
  await expect(page.getByRole("region", { name: `Notes ${stamp}` })).toContainText(
    "Faster boosters.",
  );

  await page.goto("/admin/polls");
  await page.getByRole("button", { name: "Create poll" }).click();
  await page.getByLabel("Question in English").fill(`Question ${stamp}`);
  await page.getByLabel("Choices in English").fill("Yes\nNo");
  await submit("Create poll");
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.goto("/polls");
  const poll = page.getByRole("region", { name: `Question ${stamp}` });
  await poll.getByRole("radio", { name: "No" }).click();
  await expect(poll).toContainText("1 vote");

  await page.goto("/admin/cluster");
  await expect(page.getByRole("region", { name: "Shards" }).getByRole("listitem")).toHaveCount(128);
});
