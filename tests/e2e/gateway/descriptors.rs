//! The public RPCs, as their `.proto` files declare them.

use croupier_client::v1::Access;
use croupier_proto::PUBLIC_DESCRIPTORS;
use prost_reflect::{DescriptorPool, MethodDescriptor, Value};

pub fn methods() -> Vec<MethodDescriptor> {
    let pool = DescriptorPool::decode(PUBLIC_DESCRIPTORS).unwrap();
    pool.services().flat_map(|service| service.methods().collect::<Vec<_>>()).collect()
}

pub fn path(method: &MethodDescriptor) -> String {
    format!("/{}/{}", method.parent_service().full_name(), method.name())
}

pub fn option(method: &MethodDescriptor, name: &str) -> Value {
    let option = method.parent_pool().get_extension_by_name(&format!("croupier.v1.{name}"));
    method.options().get_extension(&option.unwrap()).into_owned()
}

pub fn access(method: &MethodDescriptor) -> Access {
    option(method, "access").as_enum_number().unwrap().try_into().unwrap()
}
