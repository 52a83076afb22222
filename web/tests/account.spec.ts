import { readFile } from "node:fs/promises";
import { CREDENTIALS_KEY } from "@/connection";
import { expect, freshLogin, PASSWORD, test, totpCode } from "./harness";

test("a visitor registers, turns TOTP on, and needs a code to come back", async ({ page }) => {
  const login = freshLogin();
  await page.goto("/settings");
  await page.getByRole("tab", { name: "New account" }).click();
  await page.getByLabel("Login").fill(login);
  await page.getByLabel("Password").fill("short");
  await page.getByRole("button", { name: "Create account" }).click();
  await expect(page.getByRole("alert")).toContainText("A password has 8 to 72");
  await page.getByLabel("Password").fill(PASSWORD);
  await page.keyboard.press("Enter");

  const totp = page.getByRole("region", { name: "Two-step sign-in" });
  await totp.getByRole("button", { name: "Set up" }).click();
  const secret = await totp.locator("code").innerText();
  await totp.getByLabel("Password").fill(PASSWORD);
  await totp.getByLabel("Authenticator code").fill(totpCode(secret));
  await totp.getByRole("button", { name: "Turn on" }).click();
  await expect(totp.getByText("On", { exact: true })).toBeVisible();

  await page.getByRole("button", { name: "Sign out", exact: true }).click();
  await page.getByRole("button", { name: "Русский" }).click();
  await page.getByLabel("Логин").fill(login);
  await page.getByLabel("Пароль").fill(PASSWORD);
  await page.getByRole("button", { name: "Войти" }).click();
  await page.getByLabel("Код из приложения").fill(totpCode(secret, 1));
  await page.getByRole("button", { name: "Войти" }).click();
  await expect(page.getByRole("heading", { name: "Настройки" })).toBeVisible();
});

test("a refused token is refreshed unnoticed, and an ended session signs out", async ({
  admin,
}) => {
  const { page } = admin;
  await page.goto("/games");
  await page.evaluate((key) => {
    const saved = JSON.parse(localStorage.getItem(key) ?? "");
    saved.tokens.accessToken = "spoilt";
    localStorage.setItem(key, JSON.stringify(saved));
  }, CREDENTIALS_KEY);
  await page.getByRole("link", { name: "Settings" }).click();
  await expect(page.getByText("This one")).toBeVisible();

  await page.getByLabel("Current password").fill(PASSWORD);
  await page.getByLabel("New password").fill("another password");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Your password is changed")).toBeVisible();
  await page.getByRole("button", { name: "Sign out everywhere" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Sign out everywhere" }).click();
  await expect(page.getByRole("tab", { name: "Sign in" })).toBeVisible();
});

test("a player downloads their data, and then deletes their account", async ({ player }) => {
  const { page, login } = player;
  await page.goto("/profile");
  const downloaded = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download my data" }).click();
  expect(await readFile(await (await downloaded).path(), "utf8")).toContain(`"login": "${login}"`);

  await page.getByRole("button", { name: "Русский" }).click();
  await page.getByRole("button", { name: "Удалить учётную запись" }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Пароль").fill("not the password");
  await dialog.getByRole("button", { name: "Удалить навсегда" }).click();
  await expect(dialog.getByRole("alert")).toContainText("Неверный пароль");
  await dialog.getByLabel("Пароль").fill(PASSWORD);
  await dialog.getByRole("button", { name: "Удалить навсегда" }).click();

  await page.getByLabel("Логин").fill(login);
  await page.getByLabel("Пароль").fill(PASSWORD);
  await page.getByRole("button", { name: "Войти" }).click();
  await expect(page.getByRole("alert")).toContainText("Неверный логин или пароль");
});

test("a script that is written into a page does not run", async ({ page, faults }) => {
  await page.goto("/sign-in");
  await page.evaluate(() => {
    const script = document.createElement("script");
    script.textContent = "document.body.dataset.ran = 'yes'";
    document.body.append(script);
  });
  await expect.poll(() => faults.join()).toContain("Content Security Policy");
  await expect(page.locator("body")).not.toHaveAttribute("data-ran");
  faults.length = 0;
});
