import { Store, Wallet } from "lucide-react";
import { defineArea } from "@/kit";

export default defineArea({
  routes: [
    { path: "/shop", page: () => import("./Shop") },
    { path: "/shop/open/:set", page: () => import("./Opening") },
    { path: "/wallet", page: () => import("./Wallet") },
  ],
  navigation: [
    { to: "/shop", label: { en: "Shop", ru: "Магазин" }, icon: Store, group: "cards", order: 30 },
    {
      to: "/wallet",
      label: { en: "Wallet", ru: "Кошелёк" },
      icon: Wallet,
      group: "cards",
      order: 40,
    },
  ],
});
