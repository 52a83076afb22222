import { ShieldCheck } from "lucide-react";
import { Role } from "@/gen/croupier/v1/account_pb";
import { defineArea } from "@/kit";

export default defineArea({
  routes: [{ path: "/admin/*", page: () => import("./Console"), access: Role.MODERATOR }],
  navigation: [
    {
      to: "/admin",
      label: { en: "Console", ru: "Консоль" },
      icon: ShieldCheck,
      group: "staff",
      order: 90,
      role: Role.MODERATOR,
    },
  ],
});
