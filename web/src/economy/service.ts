import { create } from "@bufbuild/protobuf";
import {
  EconomyService,
  type GetShopResponse,
  type Wallet,
  WalletSchema,
} from "@/gen/croupier/v1/economy_pb";
import { client, type Load, useLoad } from "@/kit";

export const economy = client(EconomyService);

export function useWallet(): Load<Wallet> {
  return useLoad(async () => (await economy.getWallet({})).wallet ?? create(WalletSchema), []);
}

export function useShop(): Load<GetShopResponse> {
  return useLoad(() => economy.getShop({}), []);
}
