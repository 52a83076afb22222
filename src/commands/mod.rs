pub(crate) mod admin;
pub(crate) mod content;
pub(crate) mod dev;
pub(crate) mod migrate;
pub(crate) mod publishing;
pub(crate) mod replay;
pub(crate) mod serve;
pub(crate) mod sim;
