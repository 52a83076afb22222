import { History } from "lucide-react";
import { defineArea } from "@/kit";

export default defineArea({
  routes: [
    { path: "/history", page: () => import("./History") },
    { path: "/replay/:matchId", page: () => import("./Replay"), layout: "full" },
  ],
  navigation: [
    {
      to: "/history",
      label: { en: "Match history", ru: "История матчей" },
      icon: History,
      group: "play",
      order: 80,
    },
  ],
});
