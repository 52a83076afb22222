import { expect, test } from "./harness";

test("two players become friends, talk, and keep a part of a profile private", async ({
  newUser,
}) => {
  const [kai, ren] = [await newUser(), await newUser()];
  await kai.page.goto("/friends");
  await kai.page.getByLabel("Their login").fill(ren.login);
  await kai.page.getByRole("button", { name: "Add friend" }).click();

  await ren.page.goto("/profile");
  await ren.page.getByRole("button", { name: "Privacy" }).click();
  await ren.page.getByRole("checkbox", { name: "Rank" }).uncheck();
  await ren.page.getByRole("button", { name: "Save" }).click();
  await ren.page.getByRole("button", { name: "Notifications: 1" }).click();
  await ren.page.getByRole("link", { name: "1 friend request" }).click();
  await ren.page.getByRole("button", { name: "Accept" }).click();
  await expect(kai.page.getByRole("region", { name: "Your friends" })).toContainText("Online");

  const markup = "<img src=x onerror=alert(1)> shall we play?";
  await kai.page.getByRole("link", { name: `Write to ${ren.login}` }).click();
  await kai.page.getByLabel("Your message").fill(markup);
  await kai.page.keyboard.press("Enter");
  await ren.page.getByRole("button", { name: "Notifications: 1" }).click();
  await ren.page.getByRole("link", { name: "New message" }).click();
  await expect(ren.page.getByRole("log")).toContainText(markup);

  await ren.page.getByLabel("Your message").fill("YES PLEASE RIGHT NOW");
  await ren.page.keyboard.press("Enter");
  await expect(ren.page.getByRole("alert")).toHaveText("Use fewer capitals.");
  await ren.page.getByLabel("Your message").fill("Yes, please");
  await ren.page.keyboard.press("Enter");
  await expect(kai.page.getByRole("log").getByRole("listitem")).toContainText([
    markup,
    "Yes, please",
  ]);

  await kai.page.getByRole("log").getByRole("link", { name: ren.login }).click();
  await expect(kai.page.getByRole("region", { name: "Rank" })).toContainText(
    "The player hides this.",
  );
});
