import { RadioTower } from "lucide-react";
import { defineArea } from "@/kit";

export default defineArea({
  routes: [
    { path: "/silence", page: () => import("./Gate"), layout: "full" },
    { path: "/silence/:matchId", page: () => import("./Bunker"), layout: "full" },
  ],
  game: {
    id: "silence",
    to: "/silence",
    title: { en: "Protocol of Silence", ru: "Протокол тишины" },
    blurb: {
      en: "One night in a bunker, three screens that disagree, and time enough to doubt.",
      ru: "Одна ночь в бункере, три несогласных экрана и время, чтобы усомниться.",
    },
    icon: RadioTower,
    colour: "#f2b04a",
  },
});
