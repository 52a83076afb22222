import { Smile } from "lucide-react";
import { defineArea } from "@/kit";

export default defineArea({
  routes: [{ path: "/brov", page: () => import("./Brov") }],
  game: {
    id: "brov",
    to: "/brov",
    title: { en: "BroV", ru: "BroV" },
    blurb: {
      en: "A smug potato that watches your coding agents, and asks before they act.",
      ru: "Самодовольная картошка следит за вашими ИИ-агентами и спрашивает за них разрешения.",
    },
    icon: Smile,
    colour: "#c49a6c",
  },
});
