import { Target } from "lucide-react";
import { defineArea } from "@/kit";

export default defineArea({
  routes: [
    { path: "/progress", page: () => import("./Quests") },
    { path: "/progress/achievements", page: () => import("./Achievements") },
    { path: "/progress/cosmetics", page: () => import("./Cosmetics") },
  ],
  navigation: [
    {
      to: "/progress",
      label: { en: "Quests and rewards", ru: "Задания и награды" },
      icon: Target,
      group: "compete",
      order: 30,
    },
  ],
});
