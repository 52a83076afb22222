import { Orbit } from "lucide-react";
import { defineArea } from "@/kit";

export default defineArea({
  // Bare, so that each tab holds one of the browser's six connections and not two.
  routes: [{ path: "/twin-cores", page: () => import("./TwinCores"), layout: "bare" }],
  game: {
    id: "twin-cores",
    to: "/twin-cores",
    title: { en: "Twin Cores", ru: "Twin Cores" },
    blurb: {
      en: "Set laws in two cores, bridge them, and pass ten trials.",
      ru: "Установите законы в два ядра, соедините их мостами и пройдите десять испытаний.",
    },
    icon: Orbit,
    colour: "#5ad8f5",
  },
});
