import type { Area } from "@/kit";

const files = import.meta.glob<Area>("../*/area.ts", { eager: true, import: "default" });

export const areas: Area[] = Object.values(files);
