import { Settings } from "lucide-react";
import { defineArea } from "@/kit";

export default defineArea({
  routes: [
    { path: "/sign-in", page: () => import("./SignIn"), layout: "bare", access: "anyone" },
    { path: "/settings", page: () => import("./Settings") },
  ],
  navigation: [
    {
      to: "/settings",
      label: { en: "Settings", ru: "Настройки" },
      icon: Settings,
      group: "account",
      order: 90,
    },
  ],
});
