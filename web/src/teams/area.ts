import { Flag, MapIcon, ShieldHalf } from "lucide-react";
import { defineArea } from "@/kit";

export default defineArea({
  routes: [
    { path: "/team", page: () => import("./OwnTeam") },
    { path: "/teams", page: () => import("./Leaderboard") },
    { path: "/teams/:teamId", page: () => import("./AnyTeam") },
    { path: "/territories", page: () => import("./Territories") },
  ],
  navigation: [
    {
      to: "/team",
      label: { en: "My team", ru: "Моя команда" },
      icon: ShieldHalf,
      group: "community",
      order: 50,
    },
    {
      to: "/teams",
      label: { en: "Teams", ru: "Команды" },
      icon: Flag,
      group: "community",
      order: 51,
    },
    {
      to: "/territories",
      label: { en: "Territories", ru: "Территории" },
      icon: MapIcon,
      group: "community",
      order: 52,
    },
  ],
});
