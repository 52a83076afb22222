import { MessagesSquare, UserRound, UsersRound } from "lucide-react";
import { defineArea } from "@/kit";

export default defineArea({
  routes: [
    { path: "/chat/:channel?", page: () => import("./Chat") },
    { path: "/friends", page: () => import("./Friends") },
    { path: "/players/:userId", page: () => import("./Profile") },
    { path: "/profile", page: () => import("./Profile") },
  ],
  navigation: [
    {
      to: "/friends",
      label: { en: "Friends", ru: "Друзья" },
      icon: UsersRound,
      group: "community",
      order: 1,
    },
    {
      to: "/chat",
      label: { en: "Chat", ru: "Чат" },
      icon: MessagesSquare,
      group: "community",
      order: 2,
    },
    {
      to: "/profile",
      label: { en: "Profile", ru: "Профиль" },
      icon: UserRound,
      group: "account",
      order: 1,
    },
  ],
  header: () => import("./Bell"),
});
