import { LifeBuoy, Newspaper, Vote } from "lucide-react";
import { defineArea, explainReasons } from "@/kit";
import { keepClientLog } from "./clientLog";

keepClientLog();
explainReasons({
  BANNED: {
    en: "Your account is banned. You can appeal on the Support page.",
    ru: "Ваш аккаунт заблокирован. Обжаловать это можно на странице поддержки.",
  },
});

export default defineArea({
  routes: [
    { path: "/support", page: () => import("./Support") },
    { path: "/support/new", page: () => import("./NewTicket") },
    { path: "/support/tickets/:id", page: () => import("./Ticket") },
    { path: "/polls", page: () => import("./Polls") },
    { path: "/news", page: () => import("./News"), access: "anyone" },
  ],
  navigation: [
    {
      to: "/news",
      label: { en: "News", ru: "Новости" },
      icon: Newspaper,
      group: "community",
      order: 80,
    },
    {
      to: "/polls",
      label: { en: "Polls", ru: "Опросы" },
      icon: Vote,
      group: "community",
      order: 85,
    },
    {
      to: "/support",
      label: { en: "Support", ru: "Поддержка" },
      icon: LifeBuoy,
      group: "account",
      order: 95,
    },
  ],
});
