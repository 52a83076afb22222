import { Swords } from "lucide-react";
import { defineArea } from "@/kit";

export default defineArea({
  routes: [{ path: "/", page: () => import("./Lobby") }],
  navigation: [
    { to: "/", label: { en: "Play", ru: "Играть" }, icon: Swords, group: "play", order: 0 },
  ],
  game: {
    id: "vanguard",
    to: "/",
    title: { en: "Vanguard", ru: "Vanguard" },
    blurb: {
      en: "The card duel of rides, guards and triggers, with a ladder and tournaments.",
      ru: "Карточная дуэль с Райдами, защитой и триггерами, рейтингом и турнирами.",
    },
    icon: Swords,
    colour: "#e6bb5c",
  },
  header: () => import("./Summons"),
});
