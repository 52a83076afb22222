import { Feather } from "lucide-react";
import { defineArea } from "@/kit";

export default defineArea({
  routes: [
    { path: "/imba", page: () => import("./Menu"), layout: "full" },
    { path: "/imba/:matchId", page: () => import("./Run"), layout: "full" },
  ],
  game: {
    id: "imba",
    to: "/imba",
    title: { en: "IMBA", ru: "IMBA" },
    blurb: {
      en: "A cursed Raven builds spells word by word, and a living World answers each one.",
      ru: "Заклятый Ворон собирает заклинания слово за словом, и на каждое отвечает живой Мир.",
    },
    icon: Feather,
    colour: "#4be3a4",
  },
});
