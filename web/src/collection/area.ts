import { LibraryBig } from "lucide-react";
import { defineArea } from "@/kit";

export default defineArea({
  routes: [{ path: "/collection", page: () => import("./Collection") }],
  navigation: [
    {
      to: "/collection",
      label: { en: "Collection", ru: "Коллекция" },
      icon: LibraryBig,
      group: "cards",
      order: 20,
    },
  ],
});
