import { LogOut, Menu } from "lucide-react";
import { lazy, type ReactNode, Suspense, useEffect, useState } from "react";
import { Link, Outlet, useLocation, useNavigate } from "react-router";
import {
  connection,
  reasonOf,
  shared,
  useAction,
  useOptionalAccount,
  useSessionStream,
} from "@/kit";
import { Badge, Button, classes, LanguageSwitch, LinkButton } from "@/ui";
import { areas } from "./areas";
import { useText } from "./messages";
import { Navigation } from "./Navigation";

const headerParts = areas.flatMap(({ header }, key) => (header ? { key, Part: lazy(header) } : []));
const isOffline = shared(false);

/** The pages that work for a banned user. */
const OPEN_TO_BANNED = /^\/(support|settings|news)/;

function SessionStream(): null {
  const { reconnecting, error } = useSessionStream();
  const navigate = useNavigate();
  useEffect(() => isOffline.set(reconnecting), [reconnecting]);
  useEffect(() => {
    const isShutOut = reasonOf(error) === "BANNED" && !OPEN_TO_BANNED.test(location.pathname);
    if (isShutOut) void navigate("/support");
  }, [error, navigate]);
  return null;
}

/** Keeps a signed-in user online, on whichever page. */
export function Online(): ReactNode {
  const account = useOptionalAccount();
  return (
    <>
      {account && <SessionStream key={account.userId} />}
      <Outlet />
    </>
  );
}

function Brand(): ReactNode {
  return (
    <Link to="/" className="brand">
      <img src="/icon.svg" alt="" />
      <span>Croupier</span>
    </Link>
  );
}

export function Shell(): ReactNode {
  const [text, account, offline] = [useText(), useOptionalAccount(), isOffline.use()];
  const { key: visit, pathname } = useLocation();
  // The menu of a narrow window closes when it leads somewhere.
  const [menuVisit, setMenuVisit] = useState<string>();
  const isMenuOpen = menuVisit === visit;
  const signOut = useAction(() => connection.signOut(), { quiet: true });

  return (
    <div className={classes("shell", isMenuOpen && "menu-open")}>
      <a className="button skip-link" href="#main">
        {text.skip}
      </a>
      <header className="shell-header">
        <Button
          className="menu-button"
          variant="quiet"
          small
          icon={Menu}
          aria-label={text.menu}
          aria-expanded={isMenuOpen}
          onClick={() => setMenuVisit(isMenuOpen ? undefined : visit)}
        />
        <Brand />
        {account && offline && <Badge tone="gold">{text.offline}</Badge>}
        {account &&
          headerParts.map(({ key, Part }) => (
            <Suspense key={`${account.userId} ${key}`}>
              <Part />
            </Suspense>
          ))}
        {account ? (
          <strong className="shell-login">{account.login}</strong>
        ) : (
          <LinkButton small variant="primary" to="/sign-in" state={{ next: pathname }}>
            {text.signIn}
          </LinkButton>
        )}
      </header>
      <aside className="shell-menu">
        <Navigation />
        <footer className="row">
          <LanguageSwitch />
          {account && (
            <Button variant="quiet" small icon={LogOut} onClick={() => signOut.run()}>
              {text.signOut}
            </Button>
          )}
        </footer>
      </aside>
      <main id="main">
        <Outlet />
      </main>
    </div>
  );
}
