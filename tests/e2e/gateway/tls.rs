//! TLS on the public port.

use std::fs;
use std::sync::Arc;

use croupier_client::{Client, Settings, v1};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio_rustls::TlsConnector;
use tokio_rustls::rustls::{ClientConfig, RootCertStore};

use crate::support::{Cluster, PASSWORD, eventually, within};

fn write(cluster: &Cluster, name: &str, text: &str) -> String {
    let path = cluster.dir().join(name);
    fs::write(&path, text).unwrap();
    path.to_str().unwrap().into()
}

#[tokio::test]
async fn with_a_certificate_the_port_speaks_grpc_and_grpc_web_only_over_tls() {
    let mut cluster = Cluster::with(0, &[]).await;
    let identity = rcgen::generate_simple_self_signed(["127.0.0.1".into()]).unwrap();
    let cert = write(&cluster, "cert.pem", &identity.cert.pem());
    let key = write(&cluster, "key.pem", &identity.signing_key.serialize_pem());
    let node = cluster.spawn_node(&[("public.tls_cert", &cert), ("public.tls_key", &key)]);
    let address = cluster.address(node);
    // It never begins its handshake, and must hold up nobody.
    let _silent = eventually("the port", async || TcpStream::connect(address).await.ok()).await;

    let settings = Settings { ca_pem: Some(identity.cert.pem().into()), ..Default::default() };
    let client = Client::with_settings([format!("https://{address}")], settings).unwrap();
    assert_eq!(client.register("kai", PASSWORD).await.unwrap().login, "kai");
    let hello = v1::HandshakeRequest { client_version: "1.0.0".into(), ..Default::default() };
    cluster.client(node).raw().system().handshake(hello).await.unwrap_err();

    let mut roots = RootCertStore::empty();
    roots.add(identity.cert.der().clone()).unwrap();
    #[allow(deprecated, reason = "its successor needs ring's provider, which is deprecated too")]
    let mut config = ClientConfig::builder().with_root_certificates(roots).with_no_client_auth();
    config.alpn_protocols = vec![b"http/1.1".into()];
    let socket = TcpStream::connect(address).await.unwrap();
    let connector = TlsConnector::from(Arc::new(config));
    let mut stream = connector.connect(address.ip().into(), socket).await.unwrap();
    let request = [
        "POST /grpc.health.v1.Health/Check HTTP/1.1",
        "host: localhost",
        "connection: close",
        "content-type: application/grpc-web",
        "content-length: 5",
        "",
        "\0\0\0\0\0",
    ];
    stream.write_all(request.join("\r\n").as_bytes()).await.unwrap();
    let mut response = Vec::new();
    within("the response", stream.read_to_end(&mut response)).await.unwrap();
    let response = String::from_utf8_lossy(&response);
    assert!(
        response.starts_with("HTTP/1.1 200") && response.contains("grpc-status:0"),
        "{response}"
    );
}

#[tokio::test]
async fn a_node_does_not_start_with_half_a_tls_setup() {
    let mut cluster = Cluster::with(0, &[]).await;
    let junk = write(&cluster, "junk.pem", "not a certificate");
    let cases: [(&[(&str, &str)], &str); 2] = [
        (&[("public.tls_cert", &junk)], "must be set together"),
        (&[("public.tls_cert", &junk), ("public.tls_key", &junk)], "junk.pem"),
    ];
    for (settings, complaint) in cases {
        let node = cluster.spawn_node(settings);
        assert!(!cluster.until_exit(node).await.success());
        assert!(cluster.log(node).contains(complaint), "{}", cluster.log(node));
    }
}
