use croupier_proto::v1;
use croupier_proto::v1::economy_service_server::EconomyService;
use croupier_services::economy::{self, boosters, collection, shop};
use croupier_services::{ledger, settlement};
use tonic::{Request, Response};

use super::{Api, Reply};
use crate::failures;

#[tonic::async_trait]
impl EconomyService for Api {
    async fn get_shop(&self, request: Request<v1::GetShopRequest>) -> Reply<v1::GetShopResponse> {
        let (reader, _) = self.reader(request).await?;
        Ok(Response::new(shop::describe(reader.caller().game()?)))
    }

    async fn get_wallet(
        &self,
        request: Request<v1::GetWalletRequest>,
    ) -> Reply<v1::GetWalletResponse> {
        let (reader, _) = self.reader(request).await?;
        let wallet =
            economy::wallet(&self.0.database, reader.user).await.map_err(failures::database)?;
        Ok(Response::new(v1::GetWalletResponse { wallet: Some(wallet) }))
    }

    async fn list_ledger(
        &self,
        request: Request<v1::ListLedgerRequest>,
    ) -> Reply<v1::ListLedgerResponse> {
        let (reader, request) = self.reader(request).await?;
        Ok(Response::new(ledger::history(&self.0.database, reader.user, request).await?))
    }

    async fn get_settlement(
        &self,
        request: Request<v1::GetSettlementRequest>,
    ) -> Reply<v1::GetSettlementResponse> {
        let (reader, request) = self.reader(request).await?;
        let settlement = settlement::get(&self.0.database, reader.user, &request.match_id).await?;
        Ok(Response::new(v1::GetSettlementResponse { settlement: Some(settlement) }))
    }

    async fn claim_starter(
        &self,
        request: Request<v1::ClaimStarterRequest>,
    ) -> Reply<v1::ClaimStarterResponse> {
        self.change(request).await
    }

    async fn buy_trial_deck(
        &self,
        request: Request<v1::BuyTrialDeckRequest>,
    ) -> Reply<v1::BuyTrialDeckResponse> {
        self.change(request).await
    }

    async fn buy_boosters(
        &self,
        request: Request<v1::BuyBoostersRequest>,
    ) -> Reply<v1::BuyBoostersResponse> {
        self.change(request).await
    }

    async fn open_booster(
        &self,
        request: Request<v1::OpenBoosterRequest>,
    ) -> Reply<v1::OpenBoosterResponse> {
        self.change(request).await
    }

    async fn list_openings(
        &self,
        request: Request<v1::ListOpeningsRequest>,
    ) -> Reply<v1::ListOpeningsResponse> {
        let (reader, request) = self.reader(request).await?;
        Ok(Response::new(boosters::list(&self.0.database, reader.user, request).await?))
    }

    async fn get_collection(
        &self,
        request: Request<v1::GetCollectionRequest>,
    ) -> Reply<v1::GetCollectionResponse> {
        let (reader, request) = self.reader(request).await?;
        Ok(Response::new(collection::get(&self.0.database, reader.caller(), request).await?))
    }

    async fn craft(&self, request: Request<v1::CraftRequest>) -> Reply<v1::CraftResponse> {
        self.change(request).await
    }

    async fn disenchant(
        &self,
        request: Request<v1::DisenchantRequest>,
    ) -> Reply<v1::DisenchantResponse> {
        self.change(request).await
    }
}
