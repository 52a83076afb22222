import { Dices } from "lucide-react";
import { defineArea } from "@/kit";

export default defineArea({
  routes: [{ path: "/draft", page: () => import("./Draft") }],
  navigation: [
    {
      to: "/draft",
      label: { en: "Draft Run", ru: "Драфт" },
      icon: Dices,
      group: "play",
      order: 15,
    },
  ],
});
