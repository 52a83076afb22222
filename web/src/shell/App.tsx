import { lazy, type ReactNode, Suspense, useEffect } from "react";
import {
  createBrowserRouter,
  Navigate,
  Outlet,
  type RouteObject,
  RouterProvider,
  ScrollRestoration,
  useLocation,
} from "react-router";
import { type AreaRoute, connection, hasRole, useLang, useLoad, useOptionalAccount } from "@/kit";
import { Loaded, Loading, Toasts } from "@/ui";
import { areas } from "./areas";
import { Crashed, Forbidden, NotFound } from "./DeadEnds";
import { Games } from "./Games";
import { Online, Shell } from "./Shell";

/** The pages come with their server, so no `min_client_version` is meant for them. */
const CLIENT_VERSION = "999999.0.0";

interface GateProps {
  access?: AreaRoute["access"];
  children: ReactNode;
}

function Gate({ access, children }: GateProps): ReactNode {
  const account = useOptionalAccount();
  const { pathname, search } = useLocation();
  if (access !== "anyone") {
    if (!account) return <Navigate to="/sign-in" state={{ next: pathname + search }} replace />;
    if (!hasRole(account, access)) return <Forbidden />;
  }
  // Nothing that one user has loaded may stay for the next.
  return (
    <Suspense key={account?.userId} fallback={<Loading />}>
      {children}
    </Suspense>
  );
}

function routesOf(wanted: AreaRoute["layout"]): RouteObject[] {
  const routes = areas.flatMap((area) => area.routes);
  return routes
    .filter(({ layout = "shell" }) => layout === wanted)
    .map(({ path, page, access }) => {
      const Content = lazy(page);
      const element = (
        <Gate key={path} access={access}>
          <Content />
        </Gate>
      );
      return { path, element, errorElement: <Crashed /> };
    });
}

function Root(): ReactNode {
  return (
    <>
      <Outlet />
      <ScrollRestoration />
    </>
  );
}

const games = (
  <Gate>
    <Games />
  </Gate>
);
const inShell: RouteObject[] = [
  ...routesOf("shell"),
  { path: "/games", element: games },
  { path: "*", element: <NotFound /> },
];
const online: RouteObject[] = [...routesOf("full"), { element: <Shell />, children: inShell }];
const router = createBrowserRouter([
  {
    element: <Root />,
    errorElement: <Crashed />,
    children: [...routesOf("bare"), { element: <Online />, children: online }],
  },
]);

async function greetServer(): Promise<true> {
  await connection.handshake(CLIENT_VERSION);
  // A match can go on with the account as it was saved, so a failure here stops nothing.
  if (connection.account) connection.reloadAccount().catch(console.warn);
  return true;
}

export function App(): ReactNode {
  const lang = useLang();
  const greeting = useLoad(greetServer, []);
  useEffect(() => {
    document.documentElement.lang = lang;
  }, [lang]);
  return (
    <>
      <Loaded load={greeting}>{() => <RouterProvider router={router} />}</Loaded>
      <Toasts />
    </>
  );
}
