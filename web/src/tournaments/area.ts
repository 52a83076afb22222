import { Trophy } from "lucide-react";
import { defineArea } from "@/kit";

export default defineArea({
  routes: [
    { path: "/tournaments", page: () => import("./Events") },
    { path: "/tournaments/:id", page: () => import("./EventPage") },
    {
      path: "/tournaments/:id/projector",
      page: () => import("./Projector"),
      layout: "bare",
      access: "anyone",
    },
  ],
  navigation: [
    {
      to: "/tournaments",
      label: { en: "Tournaments", ru: "Турниры" },
      icon: Trophy,
      group: "compete",
      order: 20,
    },
  ],
});
