import { Medal } from "lucide-react";
import { defineArea } from "@/kit";

export default defineArea({
  routes: [{ path: "/ladder", page: () => import("./Ladder") }],
  navigation: [
    {
      to: "/ladder",
      label: { en: "Ladder", ru: "Рейтинг" },
      icon: Medal,
      group: "compete",
      order: 10,
    },
  ],
});
