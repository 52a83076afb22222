//! The rule of each RPC, read from its `access` option.

use std::collections::HashMap;

use croupier_proto::v1::{Access, match_service_server};
use croupier_services::accounts::Role;
use prost_reflect::{DescriptorPool, MethodDescriptor};

use crate::GatewayError;
use crate::metrics::RpcMetrics;

/// The standard services, whose `.proto` files are not ours to annotate.
const STANDARD_METHODS: [(&str, Rule); 4] = [
    ("/grpc.health.v1.Health/Check", Rule::Health),
    ("/grpc.health.v1.Health/Watch", Rule::Health),
    ("/grpc.reflection.v1.ServerReflection/ServerReflectionInfo", Rule::Anyone),
    ("/grpc.reflection.v1alpha.ServerReflection/ServerReflectionInfo", Rule::Anyone),
];

/// The credential that an RPC needs, and the rate that it counts against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// Open and never limited: a refused probe would take the node out of service.
    Health,
    Anyone,
    /// Open, but it costs a bcrypt.
    SignIn,
    Ticket,
    /// A ticket, at the seat's rate of intents.
    Intent,
    Role(Role),
}

#[derive(Debug)]
pub struct Rpc {
    /// Such as `croupier.v1.MatchService/Play`.
    pub name: String,
    pub rule: Rule,
    /// Whether it answers with a stream, which may outlast the caller's right to it.
    pub is_stream: bool,
    pub is_open_to_banned: bool,
    pub metrics: RpcMetrics,
}

impl Rpc {
    pub fn is_match_stream(&self) -> bool {
        let service = self.name.split('/').next();
        self.is_stream && service == Some(match_service_server::SERVICE_NAME)
    }

    fn at(path: String, rule: Rule) -> (String, Self) {
        let name = path.trim_start_matches('/').to_owned();
        (
            path,
            Self {
                metrics: RpcMetrics::of(&name),
                name,
                rule,
                is_stream: false,
                is_open_to_banned: false,
            },
        )
    }
}

/// By request path.
#[derive(Debug)]
pub struct Rules(HashMap<String, Rpc>);

impl Rules {
    /// Fails if any RPC declares no rule.
    pub fn from_descriptors(descriptors: &[u8]) -> Result<Self, GatewayError> {
        let pool = DescriptorPool::decode(descriptors)
            .map_err(|error| GatewayError::Descriptors(error.to_string()))?;
        let mut rules = Vec::from(STANDARD_METHODS.map(|(path, rule)| Rpc::at(path.into(), rule)));
        for service in pool.services() {
            for method in service.methods() {
                let path = format!("/{}/{}", service.full_name(), method.name());
                let (path, rpc) = Rpc::at(path, rule_of(&method)?);
                let (is_stream, is_open_to_banned) =
                    (method.is_server_streaming(), is_open_to_banned(&method));
                rules.push((path, Rpc { is_stream, is_open_to_banned, ..rpc }));
            }
        }
        Ok(Self(rules.into_iter().collect()))
    }

    pub fn get(&self, path: &str) -> Option<&Rpc> {
        self.0.get(path)
    }
}

fn rule_of(method: &MethodDescriptor) -> Result<Rule, GatewayError> {
    Ok(match (declared_access(method).unwrap_or_default(), method.full_name()) {
        (Access::Unspecified, name) => return Err(GatewayError::NoAccessRule(name.into())),
        (
            Access::Anyone,
            "croupier.v1.AccountService.Register"
            | "croupier.v1.AccountService.Login"
            | "croupier.v1.AccountService.ResetPassword",
        ) => Rule::SignIn,
        (Access::Anyone, _) => Rule::Anyone,
        (Access::Ticket, "croupier.v1.MatchService.Submit") => Rule::Intent,
        (Access::Ticket, _) => Rule::Ticket,
        (Access::Player, _) => Rule::Role(Role::Player),
        (Access::Organizer, _) => Rule::Role(Role::Organizer),
        (Access::Moderator, _) => Rule::Role(Role::Moderator),
        (Access::Admin, _) => Rule::Role(Role::Admin),
    })
}

fn declared_access(method: &MethodDescriptor) -> Option<Access> {
    let option = method.parent_pool().get_extension_by_name("croupier.v1.access")?;
    Access::try_from(method.options().get_extension(&option).as_enum_number()?).ok()
}

fn is_open_to_banned(method: &MethodDescriptor) -> bool {
    let option = method.parent_pool().get_extension_by_name("croupier.v1.open_to_banned");
    option.is_some_and(|option| method.options().get_extension(&option).as_bool() == Some(true))
}

#[cfg(test)]
mod tests {
    use croupier_proto::PUBLIC_DESCRIPTORS;
    use prost::Message;

    use super::*;

    fn paths_where(wanted: impl Fn(Rule) -> bool) -> Vec<String> {
        let Rules(rules) = Rules::from_descriptors(PUBLIC_DESCRIPTORS).unwrap();
        let ours = rules.into_iter().filter(|(_, rpc)| wanted(rpc.rule));
        let mut paths: Vec<_> =
            ours.filter_map(|(path, _)| Some(path.strip_prefix("/croupier.v1.")?.into())).collect();
        paths.sort();
        paths
    }

    #[test]
    fn every_rpc_has_a_rule() {
        let pool = DescriptorPool::decode(PUBLIC_DESCRIPTORS).unwrap();
        let rpc_count: usize = pool.services().map(|service| service.methods().len()).sum();
        assert!(rpc_count > 0);
        assert_eq!(paths_where(|_| true).len(), rpc_count);
    }

    #[test]
    fn only_the_way_in_and_the_scoreboard_are_open_to_anyone() {
        assert_eq!(
            paths_where(|rule| rule == Rule::SignIn),
            ["AccountService/Login", "AccountService/Register", "AccountService/ResetPassword"]
        );
        assert_eq!(
            paths_where(|rule| matches!(rule, Rule::Anyone | Rule::Health)),
            [
                "AccountService/Logout",
                "AccountService/Refresh",
                "ReleaseService/GetManifest",
                "ReleaseService/GetServiceStatus",
                "ReleaseService/ListArticles",
                "SystemService/Handshake",
                "TournamentService/WatchTournament"
            ]
        );
    }

    #[test]
    fn every_staff_rpc_needs_a_staff_role() {
        let for_others =
            paths_where(|rule| !matches!(rule, Rule::Role(Role::Moderator | Role::Admin)));
        for service in ["StaffService/", "ModerationService/", "PublishingService/"] {
            assert_eq!(for_others.iter().find(|path| path.starts_with(service)), None);
        }
    }

    #[test]
    fn moderators_have_chat_only() {
        assert_eq!(
            paths_where(|rule| rule == Rule::Role(Role::Moderator)),
            [
                "ChatService/DeleteMessage",
                "ModerationService/ListSanctions",
                "ModerationService/MuteUser",
                "ModerationService/UnmuteUser",
                "StaffService/FindAccount"
            ]
        );
    }

    #[test]
    fn an_rpc_without_a_rule_stops_the_gateway() {
        // prost's descriptor types drop custom options.
        let stripped = prost_types::FileDescriptorSet::decode(PUBLIC_DESCRIPTORS).unwrap();
        let error = Rules::from_descriptors(&stripped.encode_to_vec()).unwrap_err();
        assert!(matches!(error, GatewayError::NoAccessRule(_)), "{error}");
    }
}
