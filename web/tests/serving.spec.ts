import { expect, test } from "./harness";
import { serverUrl } from "./harness/settings";

test("the server sends its pages under a policy, and says what may be cached", async ({
  request,
}) => {
  const page = await request.get(`${serverUrl}/replay/anything`);
  const { etag = "", ...headers } = page.headers();
  expect(headers["content-type"]).toContain("text/html");
  expect(headers["content-security-policy"]).toContain("default-src 'none'");
  expect(headers["cache-control"]).toBe("no-cache");
  const again = await request.get(serverUrl, { headers: { "if-none-match": etag } });
  expect(again.status()).toBe(304);

  const scriptPath = /src="(\/assets\/[^"]+\.js)"/.exec(await page.text())?.[1];
  const script = await request.get(serverUrl + scriptPath, {
    headers: { "accept-encoding": "gzip" },
  });
  expect(script.headers()).toMatchObject({
    "cache-control": expect.stringContaining("immutable"),
    "content-encoding": "gzip",
    "content-type": expect.stringContaining("text/javascript"),
  });
  expect((await request.get(`${serverUrl}/assets/missing.js`)).status()).toBe(404);
});
