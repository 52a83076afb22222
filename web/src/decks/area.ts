import { Layers } from "lucide-react";
import { defineArea } from "@/kit";

export default defineArea({
  routes: [
    { path: "/decks", page: () => import("./MyDecks") },
    { path: "/decks/public", page: () => import("./PublicDecks") },
    { path: "/decks/new", page: () => import("./Builder") },
    { path: "/decks/:id", page: () => import("./DeckPage") },
    { path: "/decks/:id/edit", page: () => import("./Builder") },
  ],
  navigation: [
    { to: "/decks", label: { en: "Decks", ru: "Колоды" }, icon: Layers, group: "cards", order: 10 },
  ],
});
