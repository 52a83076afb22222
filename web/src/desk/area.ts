import { Role } from "@/gen/croupier/v1/account_pb";
import { defineArea } from "@/kit";

export default defineArea({
  routes: [
    { path: "/tournaments/new", page: () => import("./NewEvent"), access: Role.ORGANIZER },
    // A judge needs no role.
    { path: "/tournaments/:id/desk", page: () => import("./Desk") },
    { path: "/tournaments/:id/print", page: () => import("./Print") },
  ],
});
