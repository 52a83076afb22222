//! Health and reflection, which need no credential.

use croupier_client::Raw;
use prost::Message;
use prost_reflect::prost_types::FileDescriptorProto;
use tonic_health::pb::health_check_response::ServingStatus;
use tonic_health::pb::{HealthCheckRequest, health_client::HealthClient};
use tonic_prost::ProstCodec;
use tonic_reflection::pb::v1::server_reflection_request::MessageRequest;
use tonic_reflection::pb::v1::server_reflection_response::MessageResponse;
use tonic_reflection::pb::v1::{ServerReflectionRequest, ServerReflectionResponse};

use crate::support::{Cluster, within};

/// The two versions differ only in their name.
async fn reflect(raw: &Raw, version: &str, question: MessageRequest) -> MessageResponse {
    let path = format!("/grpc.reflection.{version}.ServerReflection/ServerReflectionInfo");
    let request = ServerReflectionRequest { message_request: Some(question), ..Default::default() };
    let mut grpc = tonic::client::Grpc::new(raw.0.clone());
    grpc.ready().await.unwrap();
    let codec = ProstCodec::<_, ServerReflectionResponse>::default();
    let response = grpc.unary(tonic::Request::new(request), path.parse().unwrap(), codec).await;
    response.unwrap().into_inner().message_response.unwrap()
}

#[tokio::test]
async fn reflection_describes_the_services_and_what_travels_in_an_any() {
    let cluster = Cluster::start().await;
    let raw = cluster.client(0).raw();
    for version in ["v1", "v1alpha"] {
        let listed = reflect(&raw, version, MessageRequest::ListServices(String::new())).await;
        let MessageResponse::ListServicesResponse(listed) = listed else { panic!("{listed:?}") };
        let names: Vec<_> = listed.service.iter().map(|service| service.name.as_str()).collect();
        assert!(names.contains(&"croupier.v1.MatchService"), "{names:?}");
        assert!(!names.iter().any(|name| name.starts_with("croupier.cluster")), "{names:?}");

        for (package, name) in [("croupier.vanguard.v1", "Intent"), ("google.rpc", "ErrorInfo")] {
            let question = MessageRequest::FileContainingSymbol(format!("{package}.{name}"));
            let found = reflect(&raw, version, question).await;
            let MessageResponse::FileDescriptorResponse(found) = found else { panic!("{found:?}") };
            let file = FileDescriptorProto::decode(&*found.file_descriptor_proto[0]).unwrap();
            assert!(file.message_type.iter().any(|message| message.name() == name));
        }
    }
}

#[tokio::test]
async fn health_follows_the_nodes_lease() {
    let mut cluster = Cluster::start().await;
    let request = HealthCheckRequest { service: "croupier.v1.MatchService".into() };
    let mut health = HealthClient::new(cluster.client(0).raw().0);
    let mut changes = health.watch(request).await.unwrap().into_inner();
    let mut until_status = async |wanted| {
        while within("health", changes.message()).await.unwrap().unwrap().status() != wanted {}
    };

    until_status(ServingStatus::Serving).await;
    cluster.postgres.crash().await;
    until_status(ServingStatus::NotServing).await;
    cluster.postgres.restart().await.unwrap();
    until_status(ServingStatus::Serving).await;
}
