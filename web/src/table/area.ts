import { defineArea } from "@/kit";

export default defineArea({
  routes: [{ path: "/match/:matchId", page: () => import("./Match"), layout: "full" }],
});
