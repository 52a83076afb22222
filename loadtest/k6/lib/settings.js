// What `k6 run -e NAME=VALUE` can set. docs/load-testing.md lists the names.

export function number(name, fallback) {
  const value = __ENV[name] ? Number(__ENV[name]) : fallback;
  if (!Number.isFinite(value) || value < 0) {
    throw new Error(`${name} must be a number, 0 or more, not "${__ENV[name]}"`);
  }
  return value;
}

/** `ProvisionAccounts` makes at most 5,000 players. */
const MATCHES_MAX = 2500;

export function matchCount(fallback) {
  const matches = number("MATCHES", fallback);
  if (!Number.isInteger(matches) || matches < 1 || matches > MATCHES_MAX) {
    throw new Error(`MATCHES must be a whole number from 1 to ${MATCHES_MAX}, not ${matches}`);
  }
  return matches;
}

function parseTarget(url) {
  const parts = /^(?:(https?):\/\/)?([^/]+:\d+)\/?$/.exec(url.trim());
  if (!parts) {
    throw new Error(`TARGET must list addresses like http://127.0.0.1:7400, with commas between, not "${url}"`);
  }
  return { address: parts[2], plaintext: parts[1] !== "https" };
}

/** The variable `name`, or else the file that `name_FILE` names, or else the one that `croupier dev` wrote. */
function secret(name, devFile) {
  const file = __ENV[`${name}_FILE`] ?? `.croupier/${devFile}`;
  try {
    // k6 would look beside the script, not in the working folder.
    return __ENV[name] ?? open(file.startsWith("/") ? file : `${__ENV.PWD}/${file}`).trim();
  } catch (cause) {
    throw new Error(`cannot read ${file}: set ${name} or ${name}_FILE`, { cause });
  }
}

export const targets = (__ENV.TARGET ?? "http://127.0.0.1:7400").split(",").map(parseTarget);
export const queue = __ENV.QUEUE ?? "casual";
export const admin = { login: __ENV.ADMIN_LOGIN ?? "admin", password: secret("ADMIN_PASSWORD", "admin-password") };
export const adminTotp = secret("ADMIN_TOTP", "admin-totp");
