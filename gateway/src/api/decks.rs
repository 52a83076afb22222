use croupier_proto::v1;
use croupier_proto::v1::deck_service_server::DeckService;
use croupier_services::decks::showing;
use tonic::{Request, Response};

use super::{Api, Reply};
use crate::failures;

#[tonic::async_trait]
impl DeckService for Api {
    async fn save_deck(
        &self,
        request: Request<v1::SaveDeckRequest>,
    ) -> Reply<v1::SaveDeckResponse> {
        self.change(request).await
    }

    async fn delete_deck(
        &self,
        request: Request<v1::DeleteDeckRequest>,
    ) -> Reply<v1::DeleteDeckResponse> {
        self.change(request).await
    }

    async fn list_decks(
        &self,
        request: Request<v1::ListDecksRequest>,
    ) -> Reply<v1::ListDecksResponse> {
        let (reader, request) = self.reader(request).await?;
        Ok(Response::new(showing::list_own(&self.0.database, reader.caller(), request).await?))
    }

    async fn get_deck(&self, request: Request<v1::GetDeckRequest>) -> Reply<v1::GetDeckResponse> {
        let (reader, request) = self.reader(request).await?;
        let id = failures::parse_id("deck_id", &request.deck_id)?;
        let mut connection = self.0.database.acquire().await.map_err(failures::database)?;
        let deck = showing::get(&mut connection, reader.caller(), id, &request.lang).await?;
        Ok(Response::new(v1::GetDeckResponse { deck: Some(deck) }))
    }

    async fn read_deck_list(
        &self,
        request: Request<v1::ReadDeckListRequest>,
    ) -> Reply<v1::ReadDeckListResponse> {
        let (reader, request) = self.reader(request).await?;
        Ok(Response::new(showing::read_list(&self.0.database, reader.caller(), request).await?))
    }

    async fn list_public_decks(
        &self,
        request: Request<v1::ListPublicDecksRequest>,
    ) -> Reply<v1::ListPublicDecksResponse> {
        let (reader, request) = self.reader(request).await?;
        Ok(Response::new(showing::list_public(&self.0.database, reader.caller(), request).await?))
    }

    async fn record_deck_view(
        &self,
        request: Request<v1::RecordDeckViewRequest>,
    ) -> Reply<v1::RecordDeckViewResponse> {
        self.change(request).await
    }

    async fn like_deck(
        &self,
        request: Request<v1::LikeDeckRequest>,
    ) -> Reply<v1::LikeDeckResponse> {
        self.change(request).await
    }
}
