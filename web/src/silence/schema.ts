/** The game's messages, under one name. */

export * from "@/gen/croupier/silence/v1/event_pb";
export * from "@/gen/croupier/silence/v1/intent_pb";
export * from "@/gen/croupier/silence/v1/query_pb";
export * from "@/gen/croupier/silence/v1/setup_pb";
export * from "@/gen/croupier/silence/v1/view_pb";
export * from "@/gen/croupier/silence/v1/world_pb";
