import "./admin.css";
import type { ComponentType, ReactNode } from "react";
import { Navigate, NavLink, Route, Routes } from "react-router";
import { Role } from "@/gen/croupier/v1/account_pb";
import { hasRole, useAccount } from "@/kit";
import { Page } from "@/ui";
import { BanLists } from "./game/BanLists";
import { Polls } from "./game/Polls";
import { Reports } from "./game/Reports";
import { Logs } from "./logs/Logs";
import { useText } from "./messages";
import { Cluster } from "./service/Cluster";
import { News } from "./service/News";
import { Releases } from "./service/Releases";
import { Ticket } from "./tickets/Ticket";
import { Tickets } from "./tickets/Tickets";
import { Flags } from "./users/Flags";
import { Mutes } from "./users/Mutes";
import { Sanctions } from "./users/Sanctions";
import { User } from "./users/User";
import { Users } from "./users/Users";

/** By their paths, in the order of the tabs. */
const SECTIONS = {
  users: Users,
  sanctions: Sanctions,
  tickets: Tickets,
  flags: Flags,
  logs: Logs,
  balance: Reports,
  "ban-lists": BanLists,
  polls: Polls,
  releases: Releases,
  news: News,
  cluster: Cluster,
} satisfies Record<string, ComponentType>;

const PATHS = Object.keys(SECTIONS) as (keyof typeof SECTIONS)[];

export default function Console(): ReactNode {
  const [text, account] = [useText(), useAccount()];
  if (!hasRole(account, Role.ADMIN)) {
    return (
      <Page title={text.moderation} lead={text.audited}>
        <Mutes />
      </Page>
    );
  }
  return (
    <Page title={text.console} lead={text.audited}>
      <nav className="tabs admin-sections" aria-label={text.console}>
        {PATHS.map((path) => (
          <NavLink key={path} to={`/admin/${path}`}>
            {text.sections[path]}
          </NavLink>
        ))}
      </nav>
      <Routes>
        {PATHS.map((path) => (
          <Route key={path} path={path} Component={SECTIONS[path]} />
        ))}
        <Route path="mutes" Component={Mutes} />
        <Route path="users/:id" Component={User} />
        <Route path="tickets/:id" Component={Ticket} />
        <Route path="*" element={<Navigate to="/admin/users" replace />} />
      </Routes>
    </Page>
  );
}
