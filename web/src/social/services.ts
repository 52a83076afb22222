import { ChatService } from "@/gen/croupier/v1/chat_pb";
import { ProfileService } from "@/gen/croupier/v1/profile_pb";
import { SocialService } from "@/gen/croupier/v1/social_pb";
import { client } from "@/kit";

export const chat = client(ChatService);
export const profiles = client(ProfileService);
export const social = client(SocialService);
