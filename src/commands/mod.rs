pub(crate) mod admin;
pub(crate) mod dev;
pub(crate) mod migrate;
pub(crate) mod serve;
pub(crate) mod sim;
