/** IMBA's messages, under one name. */

export * from "@/gen/croupier/imba/v1/event_pb";
export * from "@/gen/croupier/imba/v1/intent_pb";
export * from "@/gen/croupier/imba/v1/query_pb";
export * from "@/gen/croupier/imba/v1/run_pb";
export * from "@/gen/croupier/imba/v1/spell_pb";
export * from "@/gen/croupier/imba/v1/view_pb";
